package sudoku.console.terminal;

import sudoku.play.input.DigitTyping.Effect;
import sudoku.play.input.DigitTyping.Keypress;

/** A key, or news from the terminal, which arrives the same way. {@code letter} is in lower case, and 0 for other kinds. */
record Key(Kind kind, char letter) {
    enum Kind {
        LETTER,
        UP,
        DOWN,
        LEFT,
        RIGHT,
        ENTER,
        TAB,
        BACK_TAB,
        ERASE,
        ESCAPE,
        REDRAW,
        SUSPEND,
        INTERRUPT,
        FOCUS_GAINED,
        FOCUS_LOST,
        HANG_UP,
        UNKNOWN
    }

    static Key of(Kind kind) {
        return new Key(kind, '\0');
    }

    static Key typed(char character) {
        return new Key(Kind.LETTER, Character.toLowerCase(character));
    }

    boolean is(char wanted) {
        return letter == wanted;
    }

    boolean isDigit() {
        return letter >= '1' && letter <= '9';
    }

    Keypress asKeypress() {
        if (isDigit() || is('0')) {
            return Keypress.ofFigure(letter - '0');
        }
        if (erases() || kind == Kind.ESCAPE) {
            return Keypress.of(Effect.CANCELS);
        }
        return Keypress.of(kind == Kind.ENTER || is(' ') ? Effect.CONFIRMS : Effect.MOVES_ON);
    }

    boolean erases() {
        return kind == Kind.ERASE || is('0') || is('.');
    }

    /** Returns 1 for down, -1 for up, and 0 for any other key. */
    int down() {
        return kind == Kind.DOWN || is('s') ? 1 : kind == Kind.UP || is('w') ? -1 : 0;
    }

    /** Returns 1 for Tab, -1 for Shift-Tab, and 0 for any other key. */
    int tab() {
        return kind == Kind.TAB ? 1 : kind == Kind.BACK_TAB ? -1 : 0;
    }

    /** Returns 1 for right, -1 for left, and 0 for any other key. */
    int right() {
        return kind == Kind.RIGHT || is('d') ? 1 : kind == Kind.LEFT || is('a') ? -1 : 0;
    }
}
