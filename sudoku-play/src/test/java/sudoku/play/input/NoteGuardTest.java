package sudoku.play.input;

import sudoku.engine.puzzle.Puzzle;
import sudoku.engine.board.CellSet;
import java.nio.file.Path;
import sudoku.engine.board.Digits;
import sudoku.engine.line.PuzzleLine;
import org.junit.jupiter.api.io.TempDir;
import sudoku.engine.puzzle.Grid;
import org.junit.jupiter.api.Test;
import sudoku.engine.game.Game;
import sudoku.play.session.Lab;
import sudoku.play.session.Deals;
import static org.assertj.core.api.Assertions.assertThat;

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
            assertThat(new NoteGuard(game, 1, cell -> Digits.of(1)).allowedIn(selected)).isEqualTo(CellSet.of(1, 6));
        }
    }
}
