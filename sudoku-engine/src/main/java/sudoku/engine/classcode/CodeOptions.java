package sudoku.engine.classcode;

import java.util.List;
import java.util.Optional;
import sudoku.engine.generate.PuzzleOrder;
import sudoku.engine.logic.core.Technique;
import sudoku.engine.puzzle.Level;

/**
 * What a class code asks for beyond a variant and a graded level. Its bits, from the lowest, are: hints off, symmetric,
 * beginner, and seven for a technique. The rest are 0, and a later version may give them a meaning.
 */
public record CodeOptions(PuzzleOrder order, boolean hintsOff) {
    private static final int TECHNIQUE_SHIFT = 3;

    /** A code holds a technique's place here, from 1, so new ones go at the end. */
    private static final List<String> TECHNIQUES = List.of("""
            hidden-single naked-single sum-combinations rising-bounds clue-partners house-sum intersection
            common-peers clue-pointing block-sum naked-pair hidden-pair clue-claiming rival-clues naked-triple
            hidden-triple naked-quad hidden-quad law-of-leftovers leftover-group leftover-difference x-wing
            skyscraper kite turbot-fish xy-wing xyz-wing w-wing swordfish jellyfish unique-rectangle
            bug-plus-one empty-rectangle simple-colouring finned-x-wing finned-swordfish x-chain xy-chain
            alternating-chain grouped-chain als-xz clue-chain forcing-chain clue-cases many-cases""".split("\\s+", -1));

    public static CodeOptions at(Level level) {
        return new CodeOptions(PuzzleOrder.at(level), false);
    }

    /** Returns nothing if some bit means nothing to this version. */
    static Optional<CodeOptions> read(int levelBits, int bits) {
        int technique = bits >>> TECHNIQUE_SHIFT;
        if (technique > TECHNIQUES.size()) {
            return Optional.empty();
        }
        PuzzleOrder order = technique > 0
                ? PuzzleOrder.needing(
                        Technique.withId(TECHNIQUES.get(technique - 1)).orElseThrow())
                : PuzzleOrder.at(
                        (bits & 4) != 0 ? Level.BEGINNER : Level.generated().get(levelBits));
        return Optional.of(new CodeOptions(order.withSymmetry((bits & 2) != 0), turnsHintsOff(bits)));
    }

    static boolean turnsHintsOff(int bits) {
        return (bits & 1) != 0;
    }

    int levelBits() {
        return Math.max(0, Level.generated().indexOf(order.level()));
    }

    /** Returns 0 where a code of ten characters says it all. */
    int bits() {
        int technique = order.technique()
                .map(wanted -> TECHNIQUES.indexOf(wanted.id()) + 1)
                .orElse(0);
        return technique << TECHNIQUE_SHIFT
                | (order.level() == Level.BEGINNER ? 4 : 0)
                | (order.symmetric() ? 2 : 0)
                | (hintsOff ? 1 : 0);
    }
}
