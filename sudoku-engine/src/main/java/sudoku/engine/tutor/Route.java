package sudoku.engine.tutor;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.PriorityQueue;
import java.util.Set;
import java.util.stream.Stream;
import sudoku.engine.board.Digits;
import sudoku.engine.logic.core.Board;
import sudoku.engine.puzzle.Candidate;
import sudoku.engine.solve.Cancellation;

/** The steps of a {@link Lookahead} that one digit rests on. It tries them out on the lookahead's board. */
final class Route {
    /** A step, with those of its strikes that later steps need, and the steps that it needs itself. */
    static final class Leg {
        private Lookahead.Found found;
        private final List<Candidate> wanted = new ArrayList<>();
        private final Set<Leg> needs = new LinkedHashSet<>();

        private Leg(Lookahead.Found found) {
            this.found = found;
        }

        /** Returns the step as it runs on the board now, unless it does not hold or has nothing left to do. */
        Optional<Use> on(Board board) {
            List<Candidate> left = wanted.stream().filter(board::has).toList();
            return left.isEmpty() && !found.use().places()
                    ? Optional.empty()
                    : found.use().again(board, left);
        }

        /** Finds another argument if this one does not hold on the board, although its strikes are still wanted. */
        private void mendFor(Board board) {
            List<Candidate> left = wanted.stream().filter(board::has).toList();
            if (!left.isEmpty() && on(board).isEmpty()) {
                found.use().replacement(board, left).ifPresent(other -> found = new Lookahead.Found(other, depth()));
            }
        }

        private int depth() {
            return found.depth();
        }
    }

    private final Board board;
    private final Lookahead lookahead;
    private final Leg goal;
    private final Map<Lookahead.Found, Leg> legs = new LinkedHashMap<>();
    private final PriorityQueue<Leg> untraced =
            new PriorityQueue<>(Comparator.comparingInt(Leg::depth).reversed());

    /** Finds the steps that the digit needs directly. */
    Route(Board board, Lookahead lookahead, Lookahead.Found digit) {
        this.board = board;
        this.lookahead = lookahead;
        goal = new Leg(digit);
        trace(goal);
    }

    /** Returns a guess at the cost, in which each step that is known so far stands for one in every round before it. */
    int estimate() {
        return goal.found.use().cost()
                + legs.values().stream()
                        .mapToInt(leg -> leg.found.use().cost() + leg.depth() * Use.COST_OF_A_STEP)
                        .sum();
    }

    /** Returns the steps in the order to tell them, the digit's last, and with none that the rest can do without. */
    Optional<List<Leg>> steps() {
        while (!untraced.isEmpty()) {
            Cancellation.check();
            trace(untraced.remove());
        }
        Set<Leg> byThread = new LinkedHashSet<>();
        addAfterItsNeeds(goal, byThread);
        List<Leg> byDepth =
                byThread.stream().sorted(Comparator.comparingInt(Leg::depth)).toList();
        // A later step can spoil the pattern of an earlier one, and then only the lookahead's own order works.
        return Stream.of(List.copyOf(byThread), byDepth)
                .filter(this::reachesTheDigit)
                .findFirst()
                .or(() -> Optional.of(mended(byDepth)).filter(this::reachesTheDigit))
                .map(this::withoutSpares);
    }

    /** Now and then an argument fails among other candidates than it was found with, and must be found afresh. */
    private List<Leg> mended(List<Leg> steps) {
        board.restore(lookahead.start());
        for (Leg leg : steps) {
            leg.mendFor(board);
            leg.on(board).ifPresent(use -> board.apply(List.of(), use.finding().eliminations()));
        }
        return steps;
    }

    static int costOf(List<Leg> steps) {
        return steps.stream().mapToInt(leg -> leg.found.use().cost()).sum();
    }

    private static void addAfterItsNeeds(Leg leg, Set<Leg> order) {
        if (!order.contains(leg)) {
            leg.needs.stream()
                    .sorted(Comparator.comparingInt(Leg::depth).reversed())
                    .forEach(need -> addAfterItsNeeds(need, order));
            order.add(leg);
        }
    }

    private List<Leg> withoutSpares(List<Leg> steps) {
        List<Leg> kept = steps;
        for (int i = steps.size() - 2; i >= 0; i--) {
            List<Leg> fewer = new ArrayList<>(kept);
            fewer.remove(i);
            kept = reachesTheDigit(fewer) ? fewer : kept;
        }
        return kept;
    }

    private boolean reachesTheDigit(List<Leg> steps) {
        Cancellation.check();
        board.restore(lookahead.start());
        for (Leg leg : steps.subList(0, steps.size() - 1)) {
            leg.on(board).ifPresent(use -> board.apply(List.of(), use.finding().eliminations()));
        }
        return goal.on(board).isPresent();
    }

    /** Finds the earlier strikes that a step needs. It prefers those of steps that are needed anyway, and then early ones. */
    private void trace(Leg leg) {
        List<Candidate> earlier = lookahead.strikers().entrySet().stream()
                .filter(strike -> strike.getValue().depth() < leg.depth()
                        && leg.found
                                .use()
                                .finding()
                                .grounds()
                                .reads(strike.getKey().cell()))
                .sorted(Comparator.comparing(strike -> !legs.containsKey(strike.getValue())))
                .map(Map.Entry::getKey)
                .toList();
        for (Candidate needed : fewestOf(earlier, List.of(), leg, true)) {
            Lookahead.Found striker =
                    Objects.requireNonNull(lookahead.strikers().get(needed));
            Leg need = legs.computeIfAbsent(striker, found -> {
                Leg fresh = new Leg(found);
                untraced.add(fresh);
                return fresh;
            });
            need.wanted.add(needed);
            leg.needs.add(need);
        }
    }

    /** Returns the strikes that a step needs besides those granted, by halving the rest (Junker's QuickXplain). */
    private List<Candidate> fewestOf(List<Candidate> strikes, List<Candidate> granted, Leg leg, boolean untried) {
        if (strikes.isEmpty() || (untried && holdsAfter(granted, leg))) {
            return List.of();
        }
        if (strikes.size() == 1) {
            return strikes;
        }
        List<Candidate> preferred = strikes.subList(0, strikes.size() / 2);
        List<Candidate> ofTheRest =
                fewestOf(strikes.subList(preferred.size(), strikes.size()), both(granted, preferred), leg, true);
        return both(fewestOf(preferred, both(granted, ofTheRest), leg, !ofTheRest.isEmpty()), ofTheRest);
    }

    private boolean holdsAfter(List<Candidate> strikes, Leg leg) {
        int[] candidates = lookahead.start();
        strikes.forEach(struck -> candidates[struck.cell()] &= ~Digits.of(struck.digit()));
        board.restore(candidates);
        return leg.on(board).isPresent();
    }

    private static List<Candidate> both(List<Candidate> one, List<Candidate> other) {
        List<Candidate> all = new ArrayList<>(one);
        all.addAll(other);
        return all;
    }
}
