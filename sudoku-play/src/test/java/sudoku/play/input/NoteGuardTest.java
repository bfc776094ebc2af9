package sudoku.play.input;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import sudoku.engine.board.CellSet;
import sudoku.engine.board.Digits;
import sudoku.engine.game.Game;
import sudoku.engine.line.PuzzleLine;
import sudoku.engine.puzzle.Grid;
import sudoku.engine.puzzle.Puzzle;
import sudoku.play.session.Deals;
import sudoku.play.session.Lab;

class NoteGuardTest {
    @TempDir
    Path data;

    @Test
    void aNoteIsKeptOutOfCellsThatSeeItsDigitUnlessItIsThereAlready() {
        Puzzle puzzle = PuzzleLine.parse("1..4.4..2..3.3..");
        try (Lab lab = new Lab(data)) {
            lab.session.begin(Deals.ofOwn(puzzle, Grid.parse("1234341221434321")));
            Game game = lab.session.game();
            CellSet selected = CellSet.of(0, 1, 6);

            NoteGuard guard = new NoteGuard(game, 1, cell -> 0);
            assertThat(guard.allowedIn(selected)).isEqualTo(CellSet.of(6));
            assertThat(guard.blamedFor(selected)).isEqualTo(CellSet.of(0));
            assertThat(new NoteGuard(game, 1, cell -> Digits.of(1)).allowedIn(selected))
                    .isEqualTo(CellSet.of(1, 6));
        }
    }
}
