package sudoku.engine.game;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import sudoku.engine.board.Digits;
import sudoku.engine.clue.ClueText;
import sudoku.engine.line.PuzzleLine;
import sudoku.engine.puzzle.Puzzle;

class ClueCandidatesTest {
    private static final Puzzle PUZZLE =
            PuzzleLine.parse(".".repeat(81) + " cage=17:A1A2 thermo=C1C2C3 even=E5 v=I1I2");

    private static List<String> notesAfter(Position position, String cells) {
        Position filled = Edits.fillCandidates(PUZZLE.geometry().allCells()).applyTo(PUZZLE, position);
        return ClueText.cells(cells).stream()
                .map(cell ->
                        Digits.writeAll(filled.notesAt(PUZZLE.geometry().shape().indexOf(cell)), ""))
                .toList();
    }

    @Test
    void notesLeaveOutWhatOneClueRulesOutAndNoMore() {
        assertThat(notesAfter(Position.start(PUZZLE), "A1A3C1E5I2"))
                .containsExactly("89", "123456789", "1234567", "2468", "1234");
        assertThat(notesAfter(Position.start(PUZZLE).withDigit(0, 9), "A1A2")).containsExactly("", "8");
    }

    @Test
    void aClueThatAMistakeHasBrokenTakesNoNotesAway() {
        assertThat(notesAfter(Position.start(PUZZLE).withDigit(0, 1), "A2")).containsExactly("23456789");
    }
}
