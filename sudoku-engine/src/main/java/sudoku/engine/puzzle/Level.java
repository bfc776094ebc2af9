package sudoku.engine.puzzle;

import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import sudoku.engine.text.Bundle;
import sudoku.engine.text.Message;

/** The logic that a puzzle needs, easiest first. */
public enum Level {
    /** Can be asked for, but is never a grade: such a puzzle is easy, with most of its cells given. */
    BEGINNER,
    EASY,
    MEDIUM,
    HARD,
    EXPERT,
    /** Beyond every technique that is known here. Only imported puzzles have it. */
    EXTREME,
    /** That of a published puzzle with a rule that is not known here, and which therefore cannot be graded. */
    UNCHECKED;

    private static final Bundle TEXT = Bundle.beside(Level.class);

    /** Returns the levels that can be asked of the generator. */
    public static List<Level> offered() {
        return List.of(BEGINNER, EASY, MEDIUM, HARD, EXPERT);
    }

    /** Returns those of them that are grades too. Class codes hold a place in this list. */
    public static List<Level> generated() {
        return List.of(EASY, MEDIUM, HARD, EXPERT);
    }

    public static Optional<Level> withId(String id) {
        return Arrays.stream(values())
                .filter(level -> level.id().equalsIgnoreCase(id))
                .findFirst();
    }

    /** Returns the word used in saves and on the command line, whatever the language. */
    public String id() {
        return name().toLowerCase(Locale.ROOT);
    }

    public Message title() {
        return TEXT.message("level." + id());
    }
}
