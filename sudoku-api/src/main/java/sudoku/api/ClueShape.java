package sudoku.api;

/** How a custom clue is drawn. Later versions may add shapes. */
public enum ClueShape {
    /** A dashed outline round its cells. */
    OUTLINE(CellPattern.AREA),
    /** A dotted line through its cells, each of which touches the last at a side or a corner. */
    LINE(CellPattern.PATH),
    /** A diamond in its first cell. The other cells are not marked, so the variant's rule must tell which they are. */
    DISC(CellPattern.AREA),
    /** A small diamond on the edge between its two cells. */
    EDGE_MARK(CellPattern.PAIR);

    final CellPattern pattern;

    ClueShape(CellPattern pattern) {
        this.pattern = pattern;
    }
}
