package sudoku.console.cli;

/** What {@code --format} chooses between. */
enum Style {
    /** Tab-separated fields for programs, the same in every language. */
    LINE,
    /** Boards and sentences for people. */
    GRID
}
