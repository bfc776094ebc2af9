package sudoku.console.terminal;

import static org.jline.utils.AttributedStyle.BLACK;
import static org.jline.utils.AttributedStyle.BLUE;
import static org.jline.utils.AttributedStyle.CYAN;
import static org.jline.utils.AttributedStyle.DEFAULT;
import static org.jline.utils.AttributedStyle.GREEN;
import static org.jline.utils.AttributedStyle.MAGENTA;
import static org.jline.utils.AttributedStyle.RED;
import static org.jline.utils.AttributedStyle.WHITE;
import static org.jline.utils.AttributedStyle.YELLOW;

import java.util.Map;
import org.jline.utils.AttributedStyle;

/** How each thing looks, with the eight colours that every terminal has or with none. */
record TextStyles(boolean coloured) {
    static TextStyles of(Map<String, String> environment) {
        return new TextStyles(environment.getOrDefault("NO_COLOR", "").isEmpty());
    }

    AttributedStyle plain() {
        return coloured ? DEFAULT.foreground(WHITE).background(BLACK) : DEFAULT;
    }

    AttributedStyle heading() {
        return plain().bold();
    }

    AttributedStyle given() {
        return coloured ? plain() : DEFAULT.bold();
    }

    AttributedStyle entry() {
        return coloured ? plain().foreground(YELLOW) : DEFAULT;
    }

    /** For keys, notes and the names of rows and columns. */
    AttributedStyle accent() {
        return coloured ? plain().foreground(CYAN) : DEFAULT;
    }

    /** For sums, and the marks between cells. */
    AttributedStyle clue() {
        return coloured ? plain().foreground(GREEN).bold() : DEFAULT;
    }

    AttributedStyle cage() {
        return coloured ? plain().foreground(GREEN) : DEFAULT;
    }

    AttributedStyle statusBar() {
        return coloured ? plain().background(BLUE) : DEFAULT.underline();
    }

    AttributedStyle warning() {
        return coloured ? plain().background(RED).bold() : DEFAULT.bold();
    }

    AttributedStyle underCursor(AttributedStyle style) {
        return coloured ? style.foreground(BLACK).background(WHITE) : style.inverse();
    }

    AttributedStyle inExtraHouse(AttributedStyle style) {
        return coloured ? style.background(BLUE) : style;
    }

    /** For the cells that a hint points at. */
    AttributedStyle pointedAt(AttributedStyle style) {
        return coloured ? style.background(MAGENTA) : style.underline();
    }

    /** For the cells that a hint changes, and a piece that fits. */
    AttributedStyle chosen(AttributedStyle style) {
        return coloured
                ? style.foreground(BLACK).background(GREEN)
                : style.bold().underline();
    }

    AttributedStyle wrong(AttributedStyle style) {
        return coloured ? style.background(RED).underline() : style.underline();
    }
}
