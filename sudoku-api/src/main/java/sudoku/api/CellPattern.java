package sudoku.api;

/** How the cells of a kind of clue must lie. Later versions may add patterns. */
public enum CellPattern {
    /** Any cells, at least one. */
    AREA,
    /** At least two cells, each touching the last at a side or a corner. */
    PATH,
    /** A path that may come back to a cell. */
    LOOP,
    /** A path of as many cells as the clue's number, and a second path that leaves from any of them. */
    BRANCH,
    /** The four cells round one corner, in any order. */
    BLOCK,
    /** Any cells, and then as many again. */
    HALVES,
    /** Two cells that share a side. */
    PAIR,
    /** One cell. */
    CELL,
    /** A straight or diagonal run, starting at the edge of the board. */
    RAY,
    /** A whole row or column, starting at the edge of the board. */
    WHOLE_LINE,
    /** No cells: the clue is about the whole board. */
    NONE
}
