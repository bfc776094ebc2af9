package sudoku.engine.pieces;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import sudoku.api.Layout;
import sudoku.classic.Classic;
import sudoku.engine.generate.CannotGenerateException;
import sudoku.engine.generate.Generated;
import sudoku.engine.line.PuzzleLine;
import sudoku.engine.puzzle.Level;
import sudoku.engine.puzzle.Puzzle;
import sudoku.nonomino.Nonomino;

class AssemblyPuzzlesTest {
    @ParameterizedTest
    @EnumSource(names = {"EASY", "MEDIUM", "HARD", "EXPERT"})
    void thePiecesGoTogetherInOneWay(Level level) {
        Generated generated = AssemblyPuzzles.generate(new Nonomino(), level, 5);
        Puzzle puzzle = generated.puzzle();
        List<Puzzle> arrangements = new ArrayList<>();
        Tilings.search(PieceSet.cut(puzzle).pieces(), puzzle.geometry().layout(), arrangements::add);
        assertThat(arrangements).containsExactly(puzzle);
        assertThat(generated.level()).isEqualTo(level);
    }

    @Test
    void theFramesOwnRulesCanSettleTheArrangement() {
        // The strip fits above the other three pieces or below them, and above them its 1 lands in A1.
        String twoWays = "......1.....1... 1112132233324444";
        assertThat(AssemblyPuzzles.hasOneArrangement(PuzzleLine.parse(twoWays))).isFalse();
        assertThat(AssemblyPuzzles.hasOneArrangement(PuzzleLine.parse(twoWays + " differ=A1C3")))
                .isTrue();
    }

    @Test
    void boxesAndScatteredRegionsAreNoJigsaw() {
        assertThat(AssemblyPuzzles.suits(
                        Layout.builder(4).regions("1112 1322 3332 4444").build()))
                .isTrue();
        assertThat(AssemblyPuzzles.suits(Layout.builder(6).boxes(3, 2).build())).isFalse();
        assertThat(AssemblyPuzzles.suits(
                        Layout.builder(4).regions("1112 1322 3334 4442").build()))
                .isFalse();
        assertThatThrownBy(() -> AssemblyPuzzles.generate(new Classic.Nine(), Level.EASY, 1))
                .isInstanceOf(CannotGenerateException.class)
                .hasMessageContaining("classic");
    }
}
