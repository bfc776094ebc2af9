package sudoku.app.cli;

import java.util.Locale;

/** What {@code --format} chooses between. */
enum Style {
    /** Tab-separated fields for programs, the same in every language. */
    LINE,
    /** Boards and sentences for people. */
    GRID;

    String id() {
        return name().toLowerCase(Locale.ROOT);
    }
}
