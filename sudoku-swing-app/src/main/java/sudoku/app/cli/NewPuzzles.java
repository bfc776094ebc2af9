package sudoku.app.cli;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Random;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;
import sudoku.engine.generate.PuzzleOrder;
import sudoku.engine.logic.core.Technique;
import sudoku.engine.puzzle.Level;

/** The options that choose new puzzles, with their defaults. */
final class NewPuzzles {
    @Option(names = "--variant", paramLabel = "ID", descriptionKey = "generate.variant", order = 1)
    private @Nullable String variantId;

    @Option(names = "--level", paramLabel = "LEVEL", descriptionKey = "generate.level", order = 2)
    private @Nullable Level level;

    // Its default differs, so the text is each command's own: picocli looks under NAME.count.
    @Option(names = "--count", paramLabel = "N", descriptionKey = "count", order = 3)
    private Values.@Nullable Count count;

    @Option(names = "--seed", paramLabel = "S", descriptionKey = "generate.seed", order = 4)
    private @Nullable Long seed;

    @Option(names = "--needs", paramLabel = "TECHNIQUE", descriptionKey = "generate.needs", order = 5)
    private @Nullable Technique needs;

    @Option(names = "--symmetric", descriptionKey = "generate.symmetric", order = 5)
    private boolean symmetric;

    private final long chance = new Random().nextLong();

    /** Returns the names of the options that were given. */
    List<String> given() {
        List<String> given = new ArrayList<>();
        if (variantId != null) {
            given.add("--variant");
        }
        if (level != null) {
            given.add("--level");
        }
        if (count != null) {
            given.add("--count");
        }
        if (seed != null) {
            given.add("--seed");
        }
        if (needs != null) {
            given.add("--needs");
        }
        if (symmetric) {
            given.add("--symmetric");
        }
        return given;
    }

    void refuseOtherLevel() {
        if (needs != null && level != null && level != order().level()) {
            throw Context.refusal(
                    "generate.other-level", needs.id(), order().level().id(), level.id());
        }
    }

    PuzzleOrder order() {
        return (needs == null ? PuzzleOrder.at(level()) : PuzzleOrder.needing(needs)).withSymmetry(symmetric);
    }

    String variantId() {
        return Objects.requireNonNullElse(variantId, "classic");
    }

    Level level() {
        return Objects.requireNonNullElse(level, Level.EASY);
    }

    long countOr(long usual) {
        return count == null ? usual : count.value();
    }

    /** Returns the seed of the whole run. */
    long seed() {
        return Objects.requireNonNullElse(seed, chance);
    }
}
