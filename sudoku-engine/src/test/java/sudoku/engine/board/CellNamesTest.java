package sudoku.engine.board;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import sudoku.engine.puzzle.Clash;
import sudoku.engine.puzzle.Geometry;
import sudoku.engine.text.Message;

class CellNamesTest {
    @Test
    void cellsAndRowsAreRenamedAndLettersForDigitsAreNot() {
        Geometry board = Geometry.boxes(9).orElseThrow();
        Message clash = new Clash(3, 18, 26).describe(board);

        assertThat(Symbols.LETTERS.wording(CellNames.NUMBERS.wording(clash)).inEnglish())
                .isEqualTo("the digit C is in both r3c1 and r3c9, in row 3");
        assertThat(CellNames.NUMBERS.wording(Message.verbatim("A1")).inEnglish())
                .isEqualTo("A1");
    }
}
