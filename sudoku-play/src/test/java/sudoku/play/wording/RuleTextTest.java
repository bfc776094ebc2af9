package sudoku.play.wording;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import sudoku.engine.line.PuzzleLine;

class RuleTextTest {
    private static String ruleOf(String fields) {
        return RuleText.of(PuzzleLine.parse(".".repeat(16) + fields).geometry()).inEnglish();
    }

    @Test
    void rulesThatAreNotDrawnAreSpelledOut() {
        assertThat(ruleOf(" house=hidden:corners:A1A4D1D4 differ=+1+2,+1-2,A1D3"))
                .isEqualTo("Put the digits 1 to 4 once in every row, column and box."
                        + " Also in the cells A1, A4, D1 and D4."
                        + " Cells that lie 1 up or down and 2 left or right of each other must differ."
                        + " These pairs must differ: A1/D3.");
    }

    @Test
    void anOffsetInOneDirectionIsNotPassedOffAsBoth() {
        assertThat(ruleOf(" differ=+3+3")).endsWith("These pairs must differ: A1/D4.");
    }
}
