package sudoku.console.terminal;

import java.util.List;
import org.jline.utils.AttributedString;
import sudoku.engine.board.CellSet;

/** The part of text mode that differs between assembling pieces and solving. */
interface Phase {
    /** Acts on a key while the clock runs. */
    void press(Key key);

    /** Says what a check found. */
    void reportCheck(CellSet wrong);

    BoardText board(TextStyles styles);

    /** Returns what is shown under the rules, about the cursor's cell or the piece in hand. */
    List<AttributedString> details(int width, TextStyles styles);

    /** Returns the names of this phase's own lines in the list of keys. */
    List<String> keys();
}
