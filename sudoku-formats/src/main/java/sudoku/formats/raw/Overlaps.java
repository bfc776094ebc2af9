package sudoku.formats.raw;

import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import sudoku.engine.board.Digits;
import sudoku.formats.scan.Marks;

/** Boards of several grids, as other programs write them. */
public final class Overlaps {
    public static final String SAMURAI = "grids=9:A1,A13,G7,M1,M13";
    public static final int SAMURAI_SIDE = 21;

    private static final Pattern GRIDS = Pattern.compile("(?:^|\\s)grids=(\\d\\d?):");

    private Overlaps() {}

    /** Returns the size of the grids that some fields of a puzzle line name, or 0 if they name none. */
    public static int sizeIn(String fields) {
        Matcher grids = GRIDS.matcher(fields);
        return grids.find() ? Math.min(Integer.parseInt(grids.group(1)), Digits.MOST) : 0;
    }

    public static boolean samuraiHas(int row, int column) {
        boolean inCentre = Math.abs(row - 10) <= 4 && Math.abs(column - 10) <= 4;
        return inCentre || (Math.abs(row - 10) > 1 && Math.abs(column - 10) > 1);
    }

    /** Reads 21 by 21 cells as a samurai, if they have no digit above 9 and none between its grids. */
    public static Optional<RawPuzzle> samurai(long line, List<String> picture) {
        if (picture.size() != SAMURAI_SIDE * SAMURAI_SIDE) {
            return Optional.empty();
        }
        RawPuzzle whole = CellWords.read(line, picture, Marks.LARGEST);
        StringBuilder givens = new StringBuilder();
        for (int cell = 0; cell < whole.givens().length(); cell++) {
            char mark = whole.givens().charAt(cell);
            if (samuraiHas(cell / SAMURAI_SIDE, cell % SAMURAI_SIDE)) {
                givens.append(mark);
            } else if (mark != '.') {
                return Optional.empty();
            }
        }
        return Marks.hasGiven(givens.toString())
                ? Optional.of(RawPuzzle.of(line, givens.toString()).withRule(SAMURAI))
                : Optional.empty();
    }
}
