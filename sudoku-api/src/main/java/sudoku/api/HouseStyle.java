package sudoku.api;

/** How an extra house is drawn. Later versions may add styles. */
public enum HouseStyle {
    /** Its cells are shaded. */
    SHADED,
    /** A line runs through its cells, in the order in which they were given. */
    LINE,
    /** It is not drawn, so the variant's rule text must tell of it. */
    HIDDEN
}
