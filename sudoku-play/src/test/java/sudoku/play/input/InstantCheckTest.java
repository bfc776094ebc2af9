package sudoku.play.input;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import sudoku.engine.board.CellSet;
import sudoku.engine.game.Edits;
import sudoku.engine.game.Game;
import sudoku.engine.puzzle.Grid;
import sudoku.engine.puzzle.Level;
import sudoku.play.session.Lab;
import sudoku.play.session.Preferences;

class InstantCheckTest {
    @TempDir
    Path data;

    @Test
    void aWrongDigitShowsAtOnceAndEachCountsAsOneCheck() {
        try (Lab lab = new Lab(data)) {
            lab.session.begin(Lab.deal("classic", Level.EASY, 1));
            Game game = lab.session.game();
            game.resume();
            InstantCheck check = new InstantCheck(lab.session);
            int[] empty = game.puzzle().givens().cellsWith(0).toArray();
            Grid solution = game.deal().solution();
            game.play(Edits.enter(empty[0], solution.get(empty[0]), true));
            assertThat(check.look().isEmpty()).isTrue();
            assertThat(game.help().isAssisted()).isFalse();

            lab.session.preferences().turn(Preferences.Switch.SHOW_MISTAKES, true);
            assertThat(check.look().isEmpty()).isTrue();
            assertThat(game.help().checks())
                    .as("being told that a digit is right")
                    .isEqualTo(1);

            game.play(Edits.enter(empty[1], solution.get(empty[1]) % 9 + 1, true));
            assertThat(check.look()).isEqualTo(CellSet.of(empty[1]));
            game.play(Edits.enter(empty[2], solution.get(empty[2]), true));
            assertThat(check.look()).isEqualTo(CellSet.of(empty[1]));
            assertThat(new InstantCheck(lab.session).look()).isEqualTo(CellSet.of(empty[1]));
            assertThat(game.help().checks()).isEqualTo(2);

            game.pause();
            assertThat(check.look().isEmpty())
                    .as("a hidden board tells nothing")
                    .isTrue();
        }
    }

    @Test
    void turningItOnOverAWrongDigitCountsEvenAfterAnEarlierCheck() {
        try (Lab lab = new Lab(data)) {
            lab.session.begin(Lab.deal("classic", Level.EASY, 1));
            Game game = lab.session.game();
            game.resume();
            game.check();
            InstantCheck check = new InstantCheck(lab.session);
            int cell = game.puzzle().givens().cellsWith(0).first();
            game.play(Edits.enter(cell, game.deal().solution().get(cell) % 9 + 1, true));
            assertThat(check.look().isEmpty()).isTrue();

            lab.session.preferences().turn(Preferences.Switch.SHOW_MISTAKES, true);

            assertThat(check.look()).isEqualTo(CellSet.of(cell));
            assertThat(game.help().checks()).isEqualTo(2);
        }
    }
}
