package sudoku.app.terminal;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import sudoku.api.Cell;
import sudoku.api.ExtraHouse;
import sudoku.api.HouseStyle;
import sudoku.engine.puzzle.Geometry;

/** Shows extra houses by a character in each of their cells, so that they can be told apart without colour. */
final class HouseMarks {
    private static final String LETTERS = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJ";
    private static final char SEVERAL = '*';

    private final Map<Integer, Character> cells = new HashMap<>();
    private final Map<Integer, Character> corners = new HashMap<>();
    private final List<String> legend = new ArrayList<>();

    HouseMarks(Geometry geometry) {
        int lettered = 0;
        for (ExtraHouse house : geometry.layout().extraHouses()) {
            if (house.style() != HouseStyle.HIDDEN) {
                char slant = house.style() == HouseStyle.LINE ? slantOf(house.cells()) : ' ';
                char mark = slant == ' ' ? LETTERS.charAt(lettered++ % LETTERS.length()) : slant;
                house.cells().forEach(cell -> cells.merge(geometry.indexOf(cell), mark, (one, other) -> SEVERAL));
                legend.add(mark + " " + house.name());
            }
            if (house.style() == HouseStyle.LINE) {
                traceCorners(geometry, house.cells());
            }
        }
    }

    /** Returns the stroke of a straight diagonal, and a space for any other line. */
    private static char slantOf(List<Cell> line) {
        char slant = stroke(line.get(0), line.get(1));
        for (int i = 2; i < line.size(); i++) {
            slant = stroke(line.get(i - 1), line.get(i)) == slant ? slant : ' ';
        }
        return slant;
    }

    private static char stroke(Cell from, Cell to) {
        int slope = (to.row() - from.row()) * (to.column() - from.column());
        return slope == 1 ? '\\' : slope == -1 ? '/' : ' ';
    }

    private void traceCorners(Geometry geometry, List<Cell> line) {
        for (int i = 1; i < line.size(); i++) {
            Cell from = line.get(i - 1);
            Cell to = line.get(i);
            if (stroke(from, to) != ' ') {
                int corner = geometry.cellAt(Math.max(from.row(), to.row()), Math.max(from.column(), to.column()));
                corners.merge(corner, stroke(from, to), (one, other) -> 'X');
            }
        }
    }

    /** Returns a space for a cell in no house that is drawn. */
    char at(int cell) {
        return cells.getOrDefault(cell, ' ');
    }

    Map<Integer, Character> corners() {
        return corners;
    }

    List<String> legend() {
        return legend;
    }
}
