package sudoku.app.desktop.play;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Optional;
import org.junit.jupiter.api.Test;
import sudoku.engine.board.CellSet;
import sudoku.engine.line.PuzzleLine;
import sudoku.engine.puzzle.Grid;
import sudoku.engine.puzzle.Puzzle;

class CageTipTest {
    private static final Puzzle PUZZLE = PuzzleLine.parse(".".repeat(81) + " cage=10:A1A2A3");

    @Test
    void aCagesCombinationsNarrowWithItsEntries() {
        Grid empty = PUZZLE.givens();

        assertThat(tip(empty, 0).map(Advice::title)).contains("Ways to make 10 in 3 cells");
        assertThat(tip(empty, 0).map(Advice::text)).contains("1+2+7,   1+3+6,   1+4+5,   2+3+5");
        assertThat(tip(empty.with(2, 5), 0, 1).map(Advice::text)).contains("1+4+5,   2+3+5");
        assertThat(tip(empty.with(2, 8), 0).orElseThrow().text()).startsWith("None");
    }

    @Test
    void aSelectionThatLeavesTheCageHasNone() {
        assertThat(tip(PUZZLE.givens(), 3)).isEmpty();
        assertThat(tip(PUZZLE.givens(), 2, 3)).isEmpty();
    }

    private static Optional<Advice> tip(Grid digits, int... selected) {
        return CageTip.of(PUZZLE.geometry(), digits, CellSet.of(selected));
    }
}
