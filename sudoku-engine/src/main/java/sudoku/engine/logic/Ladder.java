package sudoku.engine.logic;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.stream.Stream;
import sudoku.engine.board.CellSet;
import sudoku.engine.logic.chains.AlternatingChain;
import sudoku.engine.logic.chains.ForcingChain;
import sudoku.engine.logic.chains.NamedChain;
import sudoku.engine.logic.clues.ClueClaiming;
import sudoku.engine.logic.clues.CluePointing;
import sudoku.engine.logic.clues.OneClue;
import sudoku.engine.logic.clues.RivalClues;
import sudoku.engine.logic.clues.RuleOf45;
import sudoku.engine.logic.core.Board;
import sudoku.engine.logic.core.Finder;
import sudoku.engine.logic.core.Finding;
import sudoku.engine.logic.core.Step;
import sudoku.engine.logic.core.Technique;
import sudoku.engine.logic.patterns.AlmostLockedSets;
import sudoku.engine.logic.patterns.BugPlusOne;
import sudoku.engine.logic.patterns.CommonPeers;
import sudoku.engine.logic.patterns.Fish;
import sudoku.engine.logic.patterns.HiddenSingle;
import sudoku.engine.logic.patterns.Intersection;
import sudoku.engine.logic.patterns.LawOfLeftovers;
import sudoku.engine.logic.patterns.NakedSingle;
import sudoku.engine.logic.patterns.PivotWing;
import sudoku.engine.logic.patterns.SimpleColouring;
import sudoku.engine.logic.patterns.Subset;
import sudoku.engine.logic.patterns.TurbotFish;
import sudoku.engine.logic.patterns.UniqueRectangle;
import sudoku.engine.logic.patterns.WWing;
import sudoku.engine.puzzle.Candidate;
import sudoku.engine.puzzle.Level;
import sudoku.engine.puzzle.Puzzle;
import sudoku.engine.solve.Cancellation;

/** Tries the techniques in order, starting again from the easiest after each step. */
public final class Ladder {
    /** A technique, and what looks for it. */
    public record Rung(Technique technique, Finder finder) {}

    private static final List<Rung> WITHOUT_CLUES = rungs(technique -> !technique.needsClues());

    /** The forcing chain is left out, since the clue chain finds all that it would. */
    private static final List<Rung> WITH_CLUES = rungs(technique -> technique != Technique.FORCING_CHAIN);

    private static final List<Rung> GRADED_WITHOUT_CLUES = graded(WITHOUT_CLUES);
    private static final List<Rung> GRADED_WITH_CLUES = graded(WITH_CLUES);

    /** More uses of one technique than anyone would page through. */
    private static final int MOST_LISTED = 20;

    private Ladder() {}

    /** Returns the easiest step there is, if any. */
    public static Optional<Step> nextStep(Board board) {
        return firstStep(board, rungsFor(board));
    }

    /** Returns the easiest step among the techniques that decide a grade. */
    public static Optional<Step> nextGradedStep(Board board) {
        return firstStep(board, gradedRungsFor(board));
    }

    private static Optional<Step> firstStep(Board board, List<Rung> rungs) {
        for (Rung rung : rungs) {
            Cancellation.check();
            Optional<Finding> finding = rung.finder().easiest(board);
            if (finding.isPresent()) {
                return Optional.of(finding.get().toStep(rung.technique()));
            }
        }
        return Optional.empty();
    }

    /** Tells whether the easiest steps, one after another, come to use a technique. */
    public static boolean comesTo(Puzzle puzzle, Technique technique) {
        Board board = Board.of(puzzle);
        List<Rung> rungs = rungsFor(board);
        for (int next = 0; next < rungs.size() && !board.isFull(); ) {
            Cancellation.check();
            Optional<Finding> finding = rungs.get(next).finder().easiest(board);
            if (finding.isPresent() && rungs.get(next).technique() == technique) {
                return true;
            }
            finding.ifPresent(found -> board.apply(found.placements(), found.eliminations()));
            next = finding.isPresent() ? 0 : next + 1;
        }
        return false;
    }

    /** Returns the steps that apply now, easiest first and no two with one effect. Of each kind of chain it gives the best. */
    public static List<Step> stepsOn(Board board) {
        List<Step> steps = new ArrayList<>();
        Set<List<Set<Candidate>>> effects = new HashSet<>();
        for (Rung rung : rungsFor(board)) {
            Cancellation.check();
            int enough = steps.size() + MOST_LISTED;
            Consumer<Finding> list = finding -> {
                if (effects.add(List.of(Set.copyOf(finding.placements()), Set.copyOf(finding.eliminations())))) {
                    steps.add(finding.toStep(rung.technique()));
                }
            };
            if (rung.technique().level() == Level.EXPERT) {
                rung.finder().easiest(board).ifPresent(list);
            } else {
                rung.finder().search(board, finding -> {
                    list.accept(finding);
                    return steps.size() >= enough;
                });
            }
        }
        return steps;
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
        return climb(board, ceiling, board.emptyCells());
    }

    /** Climbs only until some cells are filled. */
    public static Optional<Technique> climb(Board board, Technique ceiling, CellSet wanted) {
        List<Rung> rungs = gradedRungsFor(board);
        int hardest = -1;
        int next = 0;
        while (next < rungs.size() && rungs.get(next).technique().compareTo(ceiling) <= 0 && board.hasEmpty(wanted)) {
            Rung rung = rungs.get(next);
            if (rung.finder().advance(board)) {
                hardest = Math.max(hardest, next);
                next = 0;
            } else if (rung.technique() == Technique.INTERSECTION
                    && hardest >= 0
                    && rungs.get(hardest).technique().level() == Level.EXPERT
                    && !board.geometry().hasClues()
                    && rungs.get(hardest).finder().advance(board)) {
                // The grade is expert already, so the rungs in between are skipped: chains strike more, and sooner.
                next = 0;
            } else {
                Cancellation.check();
                next++;
            }
        }
        return hardest < 0 ? Optional.empty() : Optional.of(rungs.get(hardest).technique());
    }

    /** Returns the rungs that hints use on a board, easiest first. */
    public static List<Rung> rungsFor(Board board) {
        return board.geometry().hasClues() ? WITH_CLUES : WITHOUT_CLUES;
    }

    private static List<Rung> gradedRungsFor(Board board) {
        return board.geometry().hasClues() ? GRADED_WITH_CLUES : GRADED_WITHOUT_CLUES;
    }

    private static List<Rung> graded(List<Rung> rungs) {
        return rungs.stream().filter(rung -> rung.technique().isGraded()).toList();
    }

    private static List<Rung> rungs(Predicate<Technique> wanted) {
        return Stream.of(Technique.values())
                .filter(wanted)
                .map(technique -> new Rung(technique, finderFor(technique)))
                .toList();
    }

    private static Finder finderFor(Technique technique) {
        return switch (technique) {
            case HIDDEN_SINGLE -> new HiddenSingle();
            case NAKED_SINGLE -> new NakedSingle();
            case SUM_COMBINATIONS, RISING_BOUNDS, CLUE_PARTNERS, CLUE_CASES, MANY_CASES -> new OneClue(technique);
            case HOUSE_SUM, BLOCK_SUM, LEFTOVER_GROUP, LEFTOVER_DIFFERENCE -> new RuleOf45(technique);
            case CLUE_POINTING -> new CluePointing();
            case CLUE_CLAIMING -> new ClueClaiming();
            case RIVAL_CLUES -> new RivalClues();
            case CLUE_CHAIN -> new ForcingChain(true);
            case INTERSECTION -> new Intersection();
            case NAKED_PAIR -> Subset.naked(2);
            case HIDDEN_PAIR -> Subset.hidden(2);
            case NAKED_TRIPLE -> Subset.naked(3);
            case HIDDEN_TRIPLE -> Subset.hidden(3);
            case NAKED_QUAD -> Subset.naked(4);
            case HIDDEN_QUAD -> Subset.hidden(4);
            case LAW_OF_LEFTOVERS -> new LawOfLeftovers();
            case X_WING -> new Fish(2, false);
            case SKYSCRAPER, KITE, TURBOT_FISH -> new TurbotFish(technique);
            case XY_WING -> new PivotWing(2);
            case XYZ_WING -> new PivotWing(3);
            case W_WING -> new WWing();
            case SWORDFISH -> new Fish(3, false);
            case JELLYFISH -> new Fish(4, false);
            case COMMON_PEERS -> new CommonPeers();
            case UNIQUE_RECTANGLE -> new UniqueRectangle();
            case BUG_PLUS_ONE -> new BugPlusOne();
            case EMPTY_RECTANGLE -> NamedChain.emptyRectangle();
            case SIMPLE_COLOURING -> new SimpleColouring();
            case FINNED_X_WING -> new Fish(2, true);
            case FINNED_SWORDFISH -> new Fish(3, true);
            case X_CHAIN -> NamedChain.ofOneDigit();
            case XY_CHAIN -> NamedChain.ofCellsWithTwoDigits();
            case GROUPED_CHAIN -> NamedChain.grouped();
            case ALS_XZ -> new AlmostLockedSets();
            case ALTERNATING_CHAIN -> new AlternatingChain();
            case FORCING_CHAIN -> new ForcingChain(false);
        };
    }
}
