package sudoku.engine.logic.patterns;

import static sudoku.engine.logic.core.Phrases.say;

import java.util.List;
import java.util.function.Predicate;
import sudoku.engine.board.CellSet;
import sudoku.engine.board.Digits;
import sudoku.engine.logic.core.Board;
import sudoku.engine.logic.core.Diagram;
import sudoku.engine.logic.core.Finder;
import sudoku.engine.logic.core.Finding;
import sudoku.engine.logic.core.Phrases;
import sudoku.engine.puzzle.Candidate;
import sudoku.engine.puzzle.Geometry;
import sudoku.engine.text.Digit;
import sudoku.engine.text.Message;

/** A fish with a few places too many, its fins. Either a fin has the digit or the fish holds. */
public record FinnedFish(int size) implements Finder {
    /** Fins must have a peer in common, so they take up few lines. */
    private static final int MOST_FIN_LINES = 2;

    @Override
    public boolean search(Board board, Predicate<Finding> take) {
        for (int digit = 1; digit <= board.size(); digit++) {
            for (int grid = 0; grid < board.geometry().gridCount(); grid++) {
                for (boolean inRows : new boolean[] {true, false}) {
                    if (new Hunt(board, digit, grid, inRows, size, take).extend(0, 0, 0)) {
                        return true;
                    }
                }
            }
        }
        return false;
    }

    /** The search for one digit, among the rows or the columns of one grid. */
    private record Hunt(Board board, int digit, int grid, boolean inRows, int size, Predicate<Finding> take) {
        boolean extend(int firstLine, int bases, int crossed) {
            if (Integer.bitCount(bases) == size) {
                return Integer.bitCount(crossed) > size && chooseCovers(bases, crossed);
            }
            for (int line = firstLine; line < board.size(); line++) {
                int places = placesOn(line);
                if (Integer.bitCount(places) > 1
                        && Integer.bitCount(crossed | places) <= size + MOST_FIN_LINES
                        && extend(line + 1, bases | 1 << line, crossed | places)) {
                    return true;
                }
            }
            return false;
        }

        private int placesOn(int line) {
            int places = 0;
            for (int along = 0; along < board.size(); along++) {
                int cell = board.geometry().shape().cellIn(grid, inRows ? line : along, inRows ? along : line);
                places |= Digits.contains(board.candidatesAt(cell), digit) ? 1 << along : 0;
            }
            return places;
        }

        private boolean chooseCovers(int bases, int crossed) {
            for (int covers = crossed; covers != 0; covers = (covers - 1) & crossed) {
                if (Integer.bitCount(covers) == size && offer(bases, covers)) {
                    return true;
                }
            }
            return false;
        }

        private boolean offer(int bases, int covers) {
            Geometry geometry = board.geometry();
            CellSet base = geometry.linesOf(grid, inRows, bases);
            CellSet cover = geometry.linesOf(grid, !inRows, covers);
            CellSet fins = board.placesOf(digit).and(base).minus(cover);
            List<Candidate> struck = board.candidatesIn(
                    board.placesSeeing(digit, fins).and(cover).minus(base), Digits.of(digit));
            return !struck.isEmpty()
                    && take.test(Finding.striking(struck, () -> {
                        Message lines = Phrases.lines(geometry, grid, inRows, bases);
                        return new Finding.Explanation(
                                new Diagram(base, base.or(cover), board.candidatesIn(base, Digits.of(digit)), List.of())
                                        .withSets(fins),
                                say("where.digit.lines", new Digit(digit), lines),
                                say(
                                        "finned.reason",
                                        lines,
                                        new Digit(digit),
                                        Phrases.lines(geometry, grid, !inRows, covers),
                                        Phrases.anyCell(geometry, fins),
                                        Phrases.candidates(geometry, struck)));
                    }));
        }
    }
}
