package sudoku.engine.tutor;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import sudoku.engine.logic.Ladder;
import sudoku.engine.logic.core.Board;
import sudoku.engine.logic.core.Grounds;
import sudoku.engine.logic.core.Technique;
import sudoku.engine.puzzle.Candidate;
import sudoku.engine.puzzle.Level;

/**
 * Works ahead from a board until a digit can be placed, and remembers what struck each candidate. Like the ladder, it
 * turns to a harder technique only when the easier ones are spent, but it takes all uses of a technique at once.
 */
final class Lookahead {
    /** How many of the shortest chains are taken at first. Finding them is slow, so each later search takes more. */
    private static final int FIRST_CHAINS = 8;

    /**
     * A use of a technique.
     *
     * @param depth how many rounds of steps came before it
     */
    record Found(Use use, int depth) {}

    private final Board board;
    private final List<Ladder.Rung> rungs;
    private final int[] start;
    private final Map<Candidate, Found> strikers = new LinkedHashMap<>();
    private final List<Found> digits = new ArrayList<>();
    private int depth;
    private int chainsTaken = FIRST_CHAINS;

    /** Leaves the board with the candidates that it got to. */
    Lookahead(Board board, List<Ladder.Rung> rungs) {
        this.board = board;
        this.rungs = rungs;
        start = board.candidates();
        boolean moved = true;
        while (moved && digits.isEmpty()) {
            moved = takeEasySteps() || takeHarderSteps();

            singles().forEach(single -> digits.add(new Found(single, depth)));
        }
    }

    int[] start() {
        return start.clone();
    }

    /** Returns the steps that place a digit; none if the techniques are stuck. */
    List<Found> digits() {
        return digits;
    }

    /** Returns the step that first struck each candidate, in order. */
    Map<Candidate, Found> strikers() {
        return strikers;
    }

    private List<Use> singles() {
        return usesOf(Technique::isSingle);
    }

    /** The easy ways to read a clue are on a par: nobody lists every cage's digits before adding up a row. */
    private boolean takeEasySteps() {
        return takeTogether(usesOf(technique -> technique.needsClues() && technique.level() == Level.EASY));
    }

    private boolean takeHarderSteps() {
        for (Ladder.Rung rung : rungs) {
            Level level = rung.technique().level();
            List<Use> uses = level == Level.EASY ? List.of() : Use.allOf(rung, board);
            if (level == Level.EXPERT ? takeShortest(uses) : takeTogether(uses)) {
                return true;
            }
        }
        return false;
    }

    private List<Use> usesOf(Predicate<Technique> wanted) {
        return rungs.stream()
                .filter(rung -> wanted.test(rung.technique()))
                .flatMap(rung -> Use.allOf(rung, board).stream())
                .toList();
    }

    /** Laborious arguments wait until there are no others. */
    private boolean takeTogether(List<Use> uses) {
        List<Use> plain =
                uses.stream().filter(use -> use.effort() < Grounds.LABORIOUS).toList();

        (plain.isEmpty() ? uses : plain)
                .stream().sorted(Comparator.comparingInt(Use::cost)).forEach(use -> take(new Found(use, depth)));
        depth += uses.isEmpty() ? 0 : 1;
        return !uses.isEmpty();
    }

    /** One chain can strike a link of another, so each is checked again before it is taken. */
    private boolean takeShortest(List<Use> chains) {
        int taken = 0;
        for (Use chain :
                chains.stream().sorted(Comparator.comparingInt(Use::effort)).toList()) {
            List<Candidate> left =
                    chain.finding().eliminations().stream().filter(board::has).toList();
            Optional<Use> checked = left.isEmpty() ? Optional.empty() : chain.again(board, left);
            if (checked.isPresent()) {
                take(new Found(checked.get(), depth++));
                if (++taken == chainsTaken || !singles().isEmpty()) {
                    break;
                }
            }
        }
        chainsTaken *= taken == chainsTaken ? 3 : 1;
        return taken > 0;
    }

    private void take(Found found) {
        if (found.use().places()) {
            digits.add(found);
        }
        found.use().finding().eliminations().forEach(struck -> strikers.putIfAbsent(struck, found));
        board.apply(List.of(), found.use().finding().eliminations());
    }
}
