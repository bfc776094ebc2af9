package sudoku.app.desktop.board;

import sudoku.engine.puzzle.CellSet;

/** The selected cells of a board, and the cursor, which is always one of them. */
public record Selection(int size, int cursor, CellSet cells) {
    public static Selection at(int size, int cell) {
        return new Selection(size, cell, CellSet.of(cell));
    }

    /** Returns the cell that lies a step from the cursor, stopping at the edges. */
    public int step(int down, int right) {
        int row = Math.max(0, Math.min(size - 1, cursor / size + down));
        int column = Math.max(0, Math.min(size - 1, cursor % size + right));
        return row * size + column;
    }

    public boolean isSeveral() {
        return cells.size() > 1;
    }

    Selection including(int cell) {
        return new Selection(size, cell, cells.with(cell));
    }

    Selection toggling(int cell) {
        if (!cells.contains(cell) || !isSeveral()) {
            return including(cell);
        }
        CellSet rest = cells.without(cell);
        return new Selection(size, cell == cursor ? rest.first() : cursor, rest);
    }
}
