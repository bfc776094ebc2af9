package sudoku.console.terminal;

import java.util.OptionalInt;
import java.util.stream.Stream;
import org.jline.utils.AttributedStyle;
import sudoku.engine.board.CellSet;

/** The cells that a hint or a check draws the eye to. */
record Highlights(CellSet pointedAt, CellSet chosen, CellSet wrong) {
    static final Highlights NONE = ofWrong(CellSet.EMPTY);

    static Highlights ofWrong(CellSet wrong) {
        return new Highlights(CellSet.EMPTY, CellSet.EMPTY, wrong);
    }

    static Highlights pointingAt(CellSet cells) {
        return new Highlights(cells, CellSet.EMPTY, CellSet.EMPTY);
    }

    /** Returns the cell that most needs to be seen. */
    OptionalInt foremost() {
        return Stream.of(wrong, chosen, pointedAt).flatMapToInt(CellSet::stream).findFirst();
    }

    AttributedStyle applyTo(AttributedStyle style, int cell, TextStyles styles) {
        if (wrong.contains(cell)) {
            return styles.wrong(style);
        }
        return chosen.contains(cell)
                ? styles.chosen(style)
                : pointedAt.contains(cell) ? styles.pointedAt(style) : style;
    }
}
