package sudoku.console.cli;

import java.util.List;
import java.util.Objects;
import java.util.Random;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;
import sudoku.engine.generate.PuzzleOrder;
import sudoku.engine.logic.core.Technique;
import sudoku.engine.puzzle.Level;

/** The options that choose new puzzles, with their defaults. */
@SuppressWarnings("NullAway.Init") // Picocli sets the two specs.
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

    @Spec
    private CommandSpec options;

    @Spec(Spec.Target.MIXEE)
    private CommandSpec command;

    private final long chance = new Random().nextLong();

    /** Returns the names of those of these options that were given. */
    List<String> given() {
        return options.options().stream()
                .map(OptionSpec::longestName)
                .filter(this::wasGiven)
                .toList();
    }

    /** Tells whether an option was given, be it one of these or the command's own. */
    boolean wasGiven(String name) {
        return command.commandLine().getParseResult().hasMatchedOption(name);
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
