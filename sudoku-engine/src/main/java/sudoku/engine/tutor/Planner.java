package sudoku.engine.tutor;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import sudoku.engine.logic.Ladder;
import sudoku.engine.logic.clues.LinkedClues;
import sudoku.engine.logic.clues.OneClue;
import sudoku.engine.logic.core.Board;
import sudoku.engine.logic.core.Step;
import sudoku.engine.logic.core.Technique;

/**
 * Chooses what hints say: the steps to a digit that is cheap to reach, and no others. It stands above the ladder, whose
 * own choices decide grades and seeds.
 *
 * @param practised the technique that the puzzle was made to teach, if that is known
 */
public record Planner(Optional<Technique> practised) {
    public static final Planner USUAL = new Planner(Optional.empty());

    /** How many of the digits that look cheapest are traced in full. */
    private static final int ROUTES_COMPARED = 6;

    /** Tracing is slow, so no further route is looked at once so many steps have been. */
    private static final int MOST_STEPS_TRACED = 60;

    /** Returns steps of which the last, and only the last, places something; none if the techniques reach no digit. */
    public List<Step> plan(Board board) {
        int[] start = board.candidates();
        // Such a puzzle was chosen because the ladder comes to its technique, which a shorter way might pass by.
        boolean followsLadder =
                practised.filter(technique -> !technique.isGraded()).isPresent();
        List<Step> steps =
                followsLadder ? byLadder(board) : atOnce(board).map(List::of).orElseGet(() -> byLookingAhead(board));
        board.restore(start);
        return steps;
    }

    private static Optional<Step> atOnce(Board board) {
        return OneClue.lastCellOfASum(board)
                .map(finding -> finding.toStep(Technique.SUM_COMBINATIONS))
                .or(() -> Ladder.rungsFor(board).stream()
                        .filter(rung -> rung.technique().isSingle())
                        .flatMap(rung ->
                                rung.finder().easiest(board).map(single -> single.toStep(rung.technique())).stream())
                        .findFirst());
    }

    private List<Step> byLookingAhead(Board board) {
        Lookahead lookahead = new Lookahead(board, rungsFor(board));
        if (lookahead.digits().isEmpty()) {
            return List.of();
        }
        List<Route> routes = lookahead.digits().stream()
                .map(digit -> new Route(board, lookahead, digit))
                .sorted(Comparator.comparingInt(Route::estimate))
                .limit(ROUTES_COMPARED)
                .toList();
        List<List<Route.Leg>> traced = new ArrayList<>();
        for (Route route : routes) {
            if (traced.stream().mapToInt(List::size).sum() < MOST_STEPS_TRACED) {
                route.steps().ifPresent(traced::add);
            }
        }
        traced.sort(Comparator.comparingInt(Route::costOf));
        for (List<Route.Leg> route : traced) {
            board.restore(lookahead.start());
            List<Step> steps = RouteTeller.tell(board, route);
            if (endsWithADigit(steps)) {
                return steps;
            }
        }
        // Two steps that were found together can spoil each other's pattern.
        board.restore(lookahead.start());
        return byLadder(board);
    }

    private List<Ladder.Rung> rungsFor(Board board) {
        List<Ladder.Rung> rungs = new ArrayList<>(Ladder.rungsFor(board));
        // The short cut could spare the very technique that is being practised.
        if (practised.isEmpty() && board.geometry().hasClues()) {
            rungs.add(new Ladder.Rung(Technique.RIVAL_CLUES, new LinkedClues()));
            rungs.sort(Comparator.comparing(Ladder.Rung::technique));
        }
        return rungs;
    }

    private static List<Step> byLadder(Board board) {
        List<Step> steps = new ArrayList<>();
        while (!endsWithADigit(steps)) {
            Optional<Step> next = Ladder.nextStep(board);
            if (next.isEmpty()) {
                return List.of();
            }
            steps.add(next.get());
            board.apply(List.of(), next.get().eliminations());
        }
        return steps;
    }

    private static boolean endsWithADigit(List<Step> steps) {
        return !steps.isEmpty() && !steps.get(steps.size() - 1).placements().isEmpty();
    }
}
