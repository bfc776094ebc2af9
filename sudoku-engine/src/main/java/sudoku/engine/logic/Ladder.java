package sudoku.engine.logic;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import sudoku.engine.solve.Cancellation;

/** Tries the techniques in order, starting again from the easiest after each step. */
public final class Ladder {
    private static final List<Technique> TECHNIQUES = List.of(Technique.values());
    private static final List<Finder> FINDERS =
            Stream.of(Technique.values()).map(Ladder::finderFor).toList();
    private static final int LAST_QUICK_RUNG = TECHNIQUES.indexOf(Technique.INTERSECTION);
    private static final int FIRST_CHAIN_RUNG = TECHNIQUES.indexOf(Technique.ALTERNATING_CHAIN);

    private Ladder() {}

    /** Returns the easiest step there is, if any. */
    public static Optional<Step> nextStep(Board board) {
        for (int rung = 0; rung < FINDERS.size(); rung++) {
            Cancellation.check();
            Optional<Finding> finding = FINDERS.get(rung).easiest(board);
            if (finding.isPresent()) {
                return Optional.of(finding.get().toStep(TECHNIQUES.get(rung)));
            }
        }
        return Optional.empty();
    }

    /** Returns every use of one technique, whether or not there is an easier step. */
    public static List<Step> everyStep(Board board, Technique technique) {
        List<Step> steps = new ArrayList<>();
        finderFor(technique).search(board, finding -> {
            steps.add(finding.toStep(technique));
            return false;
        });
        return steps;
    }

    /**
     * Fills in the board as far as techniques up to the ceiling can, and returns the hardest that it had to use. Once
     * that is a chain, the order of steps changes nothing but the speed.
     */
    public static Optional<Technique> climb(Board board, Technique ceiling) {
        int top = TECHNIQUES.indexOf(ceiling);
        int hardest = -1;
        int rung = 0;
        while (rung <= top && !board.isFull()) {
            if (FINDERS.get(rung).advance(board)) {
                hardest = Math.max(hardest, rung);
                rung = 0;
            } else if (rung == LAST_QUICK_RUNG
                    && hardest >= FIRST_CHAIN_RUNG
                    && FINDERS.get(hardest).advance(board)) {
                // Chains do much at once, and mostly include what the rungs below them would find.
                rung = 0;
            } else {
                Cancellation.check();
                rung++;
            }
        }
        return hardest < 0 ? Optional.empty() : Optional.of(TECHNIQUES.get(hardest));
    }

    private static Finder finderFor(Technique technique) {
        return switch (technique) {
            case HIDDEN_SINGLE -> new HiddenSingle();
            case NAKED_SINGLE -> new NakedSingle();
            case INTERSECTION -> new Intersection();
            case NAKED_PAIR -> Subset.naked(2);
            case HIDDEN_PAIR -> Subset.hidden(2);
            case NAKED_TRIPLE -> Subset.naked(3);
            case HIDDEN_TRIPLE -> Subset.hidden(3);
            case NAKED_QUAD -> Subset.naked(4);
            case HIDDEN_QUAD -> Subset.hidden(4);
            case LAW_OF_LEFTOVERS -> new LawOfLeftovers();
            case X_WING -> new Fish(2);
            case SKYSCRAPER, KITE, TURBOT_FISH -> new TurbotFish(technique);
            case XY_WING -> new PivotWing(2);
            case XYZ_WING -> new PivotWing(3);
            case W_WING -> new WWing();
            case SWORDFISH -> new Fish(3);
            case JELLYFISH -> new Fish(4);
            case ALTERNATING_CHAIN -> new AlternatingChain();
            case FORCING_CHAIN -> new ForcingChain();
        };
    }
}
