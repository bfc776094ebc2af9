package sudoku.play.classlist;

import java.util.List;
import sudoku.engine.text.Message;

/**
 * Where the pupils are in a {@link Sheet}.
 *
 * @param firstRow the first that may be a pupil's
 * @param headed whether a heading said where the names are
 * @param parts the columns that are joined to make a name, in that order
 * @param identity columns such as an admission number, which tell a pupil who is listed twice from two namesakes
 * @param doubts what was unclear about this choice
 */
record NameColumns(int firstRow, boolean headed, List<Integer> parts, List<Integer> identity, List<Message> doubts) {
    /** Chooses by the headings where there are any that the cells bear out, and otherwise by the cells alone. */
    static NameColumns in(Sheet sheet) {
        return HeadingRow.in(sheet).map(HeadingRow::nameColumns).orElseGet(() -> UnheadedColumns.in(sheet));
    }
}
