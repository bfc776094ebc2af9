package sudoku.play.session;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Assertions;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import sudoku.engine.game.Deal;
import sudoku.engine.game.Edits;
import sudoku.engine.game.Game;
import sudoku.engine.game.Position;
import sudoku.engine.tutor.Hint;

class PublishedGamesTest {
    private static final String SOLUTION = "1234341221434321";

    @TempDir
    Path data;

    private static void enter(Game game, String digits) {
        game.resume();
        for (int cell = 0; cell < digits.length(); cell++) {
            game.play(Edits.enter(cell, digits.charAt(cell) - '0', true));
        }
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "................ cage=7:A1A2 title=It%27s+mine words=One.%0ATwo. solution=" + SOLUTION,
                ".....4.......... thermo=A1A2 fog=A1 triggers=A1:B2 solution=" + SOLUTION,
                "..343412.143432. author=Me praise=Yes fog=A1",
                "...... board=2x3:4:A1A2:A1A2A3 lacks=lockout background=missing",
            })
    void aPublishedGameOpensAgainWhole(String line) {
        Deal deal = Boards.published(line);
        Position played;
        try (Lab lab = new Lab(data)) {
            lab.session.begin(deal);
            enter(lab.session.game(), "1");
            played = lab.session.game().position();
        }
        try (Lab lab = new Lab(data)) {
            assertThat(lab.session.game().deal()).isEqualTo(deal);
            assertThat(lab.session.game().position()).isEqualTo(played);
        }
    }

    @Test
    void onlyAGameWithASolutionSetsARecord() {
        try (Lab lab = new Lab(data)) {
            for (String solution : List.of("", " solution=" + SOLUTION)) {
                lab.session.begin(Boards.published("................ words=Primes+are+blue" + solution));
                enter(lab.session.game(), SOLUTION);

                assertThat(lab.session.game().state()).isEqualTo(Game.State.SOLVED);
                assertThat(lab.session.hints().areAllowed()).isFalse();
                assertThat(lab.storage.flush().join()).isTrue();
                assertThat(lab.results()).hasSize(solution.isEmpty() ? 0 : 1);
            }
        }
    }

    @Test
    void aHintUsesNoGivenThatIsUnderFog() {
        try (Lab lab = new Lab(data)) {
            lab.session.begin(Boards.published("..343412.143432. fog=A1A2 solution=" + SOLUTION));
            Hints hints = lab.session.hints();
            lab.session.game().resume();
            lab.runTasksUntil(hints::areAllowed);
            hints.next(Assertions::fail);
            lab.runTasksUntil(() -> hints.shown().isPresent());

            assertThat(hints.shown().orElseThrow().hint()).isInstanceOf(Hint.Reveal.class);
        }
    }
}
