package sudoku.console.terminal;

import java.util.StringJoiner;
import org.jline.utils.AttributedString;
import org.jline.utils.AttributedStyle;
import sudoku.console.terminal.BoardArt.Spacing;
import sudoku.engine.board.CellSet;
import sudoku.engine.board.Digits;
import sudoku.engine.board.Symbols;
import sudoku.engine.game.Game;
import sudoku.engine.puzzle.Geometry;

/** What the cells of a game in play look like. */
final class CellFaces {
    private final Game game;
    private final ViewState view;
    private final TextStyles styles;
    private final Symbols symbols;
    private final MarkingArt marks;
    private final CellSet clashes;
    private final CellSet fog;
    private final Spacing spacing;
    private final int digitWidth;

    CellFaces(Game game, ViewState view, CellSet clashes, TextStyles styles) {
        Geometry geometry = game.geometry();
        this.game = game;
        this.view = view;
        this.styles = styles;
        this.clashes = clashes;
        symbols = view.symbols();
        fog = game.cellsUnderFog();
        marks = MarkingArt.of(geometry);
        boolean plain = geometry.hasUsualBoxes() && !marks.drawsAny();
        spacing = view.isShowingAllNotes() ? Spacing.NOTES : plain ? Spacing.TIGHT : Spacing.OPEN;
        digitWidth = symbols.write(geometry.size()).length();
    }

    BoardText board() {
        Geometry geometry = game.geometry();
        return new BoardArt(geometry.shape(), spacing, spacing.cellWidth(digitWidth), geometry::regionOf, marks, styles)
                .draw(this::faceOf);
    }

    /** Writes notes side by side, or else in runs, as in {@code 1-4 6-9}. If neither fits, the last are left out for a plus. */
    static String noteList(int notes, int width, Symbols symbols, String separator) {
        String all = symbols.writeAll(notes, separator);
        if (Digits.count(notes) == 1) {
            return ":" + all;
        }
        if (all.length() <= width) {
            return all;
        }
        StringJoiner runs = new StringJoiner(" ");
        for (int rest = notes; rest != 0; ) {
            int first = Digits.lowest(rest);
            int last = Digits.lowest(~(rest | Digits.all(first))) - 1;
            runs.add(symbols.write(first) + (first == last ? "" : "-" + symbols.write(last)));
            rest &= ~Digits.all(last);
        }
        if (runs.length() <= width) {
            return runs.toString();
        }
        return all.substring(0, separator.isEmpty() ? width - 1 : all.lastIndexOf(separator, width - 1)) + "+";
    }

    private AttributedString faceOf(int cell) {
        int width = spacing.cellWidth(digitWidth);
        int waiting = cell == view.cursor() ? view.typing().waiting() : 0;
        int digit = game.position().digits().get(cell);
        int notes = game.position().notesAt(cell);
        AttributedStyle ink = game.puzzle().isGiven(cell)
                ? styles.given()
                : digit > 0 ? styles.entry() : notes != 0 ? styles.accent() : styles.plain();
        AttributedStyle face = styled(clashes.contains(cell) ? ink.underline() : ink, cell);
        if (spacing == Spacing.NOTES && digit == 0 && notes != 0 && waiting == 0) {
            return Lines.fit(Lines.of(noteList(notes, width, symbols, digitWidth > 1 ? " " : ""), face), width, face);
        }
        String text = waiting > 0
                ? digitWidth > 1 ? waiting + "_" : "_"
                : digit == 0 && notes != 0 ? ":" : digit == 0 && fog.contains(cell) ? "~" : symbols.write(digit);
        AttributedString shown = Lines.of(Lines.placed(text, digitWidth), face);
        if (spacing == Spacing.TIGHT) {
            return shown;
        }
        AttributedStyle margin = styled(styles.accent(), cell);
        String room = " ".repeat((width - digitWidth) / 2 - 1);
        return Lines.join(
                Lines.of(room + marks.before(cell), margin), shown, Lines.of(marks.after(cell) + room, margin));
    }

    private AttributedStyle styled(AttributedStyle ink, int cell) {
        AttributedStyle style =
                view.highlights().applyTo(marks.isLettered(cell) ? styles.inExtraHouse(ink) : ink, cell, styles);
        return cell == view.cursor() ? styles.underCursor(style) : style;
    }
}
