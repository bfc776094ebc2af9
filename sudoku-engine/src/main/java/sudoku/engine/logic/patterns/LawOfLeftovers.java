package sudoku.engine.logic.patterns;

import static sudoku.engine.logic.core.Phrases.say;

import java.util.List;
import java.util.function.Predicate;
import sudoku.engine.board.CellSet;
import sudoku.engine.logic.core.Board;
import sudoku.engine.logic.core.Diagram;
import sudoku.engine.logic.core.Finder;
import sudoku.engine.logic.core.Finding;
import sudoku.engine.logic.core.Finding.Explanation;
import sudoku.engine.logic.core.Phrases;
import sudoku.engine.puzzle.Candidate;
import sudoku.engine.puzzle.Geometry;
import sudoku.engine.sums.BandSplits;
import sudoku.engine.sums.BandSplits.Split;
import sudoku.engine.text.Digit;
import sudoku.engine.text.Message;

/** The two sides of a {@link Split} hold the same digits, so what one side cannot have, the other cannot either. */
public final class LawOfLeftovers implements Finder {
    @Override
    public boolean search(Board board, Predicate<Finding> take) {
        for (Split split : BandSplits.of(board.geometry())) {
            int inside = possibleIn(board, split.inside());
            int outside = possibleIn(board, split.outside());
            if (offer(board, split, split.inside(), split.outside(), outside & ~inside, take)
                    || offer(board, split, split.outside(), split.inside(), inside & ~outside, take)) {
                return true;
            }
        }
        return false;
    }

    private static int possibleIn(Board board, CellSet cells) {
        int digits = 0;
        for (int cell : cells.toArray()) {
            digits |= board.possibleAt(cell);
        }
        return digits;
    }

    private static boolean offer(
            Board board, Split split, CellSet lacking, CellSet other, int digits, Predicate<Finding> take) {
        if (digits == 0) {
            return false;
        }
        List<Candidate> struck = board.candidatesIn(other, digits);
        return Finding.offer(take, struck, () -> explain(board, split, lacking, digits, struck));
    }

    private static Explanation explain(Board board, Split split, CellSet lacking, int digits, List<Candidate> struck) {
        Geometry geometry = board.geometry();
        Message lines = Phrases.lines(geometry, 0, split.rows(), split.lines());
        CellSet regions = geometry.linesOf(0, split.rows(), split.lines())
                .minus(split.inside())
                .or(split.outside());
        CellSet leftovers = split.inside().or(split.outside());
        List<Candidate> pattern = board.candidatesIn(leftovers, ~digits);
        leftovers.stream()
                .filter(cell -> board.digitAt(cell) != 0)
                .forEach(cell -> pattern.add(new Candidate(cell, board.digitAt(cell))));
        return new Explanation(
                new Diagram(leftovers, regions, pattern).withSets(split.inside(), split.outside()),
                say("where.leftovers", lines),
                say(
                        "leftovers.reason",
                        lines,
                        geometry.namesOf(split.inside()),
                        geometry.namesOf(split.outside()),
                        Phrases.anyCell(geometry, lacking),
                        Message.anyOf(Digit.allIn(digits)),
                        Phrases.candidates(geometry, struck)));
    }
}
