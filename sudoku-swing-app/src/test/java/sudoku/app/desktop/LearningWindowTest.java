package sudoku.app.desktop;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.swing.edt.GuiActionRunner.execute;

import java.awt.Component;
import java.awt.event.KeyEvent;
import java.io.IOException;
import java.nio.file.Files;
import java.time.LocalDate;
import java.time.ZoneId;
import java.util.stream.IntStream;
import javax.swing.AbstractButton;
import javax.swing.JComponent;
import org.assertj.swing.fixture.DialogFixture;
import org.junit.jupiter.api.Test;
import sudoku.api.Cell;
import sudoku.app.desktop.board.BoardView;
import sudoku.engine.board.Digits;
import sudoku.engine.classcode.ClassCode;
import sudoku.engine.game.Deal;
import sudoku.engine.game.Game;
import sudoku.engine.puzzle.Level;
import sudoku.play.session.Lab;
import sudoku.render.paint.BoardPicture;

/** Home, the learning map and its stages, as a new player meets them. */
class LearningWindowTest extends WindowTest {
    @Test
    void aNewPlayerGoesFromHomeThroughTheRulesAndAFirstPuzzleByKeyboard() {
        launch();
        press(KeyEvent.VK_DOWN);
        awaitFocusOn("home.learn");
        press(KeyEvent.VK_ENTER);
        awaitFocusOn("lesson-board");

        press(KeyEvent.VK_1);
        awaitText("lesson-text", "This row has the 1 already");
        assertThat(lesson().digitAt(2)).isEqualTo(1);
        press(KeyEvent.VK_3);
        awaitText("verdict", "Right!");
        assertThat(lesson().digitAt(2)).isEqualTo(3);
        press(
                KeyEvent.VK_ENTER,
                KeyEvent.VK_2,
                KeyEvent.VK_ENTER,
                KeyEvent.VK_1,
                KeyEvent.VK_ENTER,
                KeyEvent.VK_4,
                KeyEvent.VK_ENTER);
        awaitText("verdict", "Well done!");
        assertThat(spokenName("lesson-stars")).isEqualTo("2 of 3 stars");

        press(KeyEvent.VK_ENTER);
        awaitFocusOn("board");
        assertThat(textOf("category")).isEqualTo("Classic 4x4 · Beginner");
        solve();
        awaitText("advice-text", "All three stars");
        press(KeyEvent.VK_ENTER);
        awaitText("lesson-title", "Where does it go?");
        awaitText("lesson-text", "marked cells");
        // The cursor starts on a cell that is not the answer.
        robot.click(
                lessonBoard(),
                centreOf(lessonBoard(), execute(() -> lessonBoard().selection().cursor())));
        awaitText("verdict", "Not that one");
        press(KeyEvent.VK_ESCAPE);
        awaitText("map-stars", "5 of");
        press(KeyEvent.VK_ESCAPE);
        awaitFocusOn("board");
    }

    @Test
    void aStageThatIsUnderWayIsTakenUpAgainInsteadOfDealtAfresh() {
        launch();
        take("classic-4/beginner");
        awaitFocusOn("board");
        String begun = execute(() -> window.session().gameId());
        menu("learn");
        awaitFocusOn("stage rules");

        take("classic-4/beginner");

        awaitFocusOn("resume");
        assertThat(textOf("occasion")).isEqualTo("First puzzle");
        assertThat(execute(() -> window.session().gameId())).isEqualTo(begun);
    }

    @Test
    void learningStopsTheClockAndNoKeyReachesTheGameBehindIt() {
        play(Lab.deal("classic", Level.EASY, 1));
        menu("learn");
        awaitFocusOn("stage rules");
        press(KeyEvent.VK_P, KeyEvent.VK_RIGHT);
        awaitFocusOn("stage classic-4/beginner");
        assertThat(game(Game::state)).isEqualTo(Game.State.PAUSED);
        press(KeyEvent.VK_ESCAPE);
        awaitFocusOn("resume");
    }

    @Test
    void aTechniqueIsShownAndThenAskedAndTheRightAnswerIsExplained() {
        launch();
        take("naked-single");
        awaitText("lesson-text", "On this board");
        press(KeyEvent.VK_ENTER);
        awaitText("lesson-text", "Pick its cell");
        BoardPicture posed = lesson();
        int cell = IntStream.range(0, 81)
                .filter(each -> posed.digitAt(each) == 0 && Digits.count(candidates(posed, each)) == 1)
                .findFirst()
                .orElseThrow();
        int digit = Digits.lowest(candidates(posed, cell));

        robot.click(lessonBoard(), centreOf(lessonBoard(), cell));
        press(KeyEvent.VK_1 + digit % 9);
        awaitText("verdict", "Not that one");
        press(KeyEvent.VK_0 + digit);
        awaitText("verdict", "Right!");
        assertThat(textOf("lesson-text")).contains(Cell.of(cell / 9, cell % 9).name());
    }

    @Test
    void aLongLessonIsPagedByKeyboard() {
        launch();
        execute(() -> window.frame().setSize(window.frame().getMinimumSize()));
        take("block-sum");
        awaitText("lesson-text", "On this board");
        robot.waitForIdle();
        press(KeyEvent.VK_PAGE_DOWN);
        await("the lesson has scrolled", () -> ((JComponent) find("lesson-text").getParent()).getVisibleRect().y > 0);
    }

    @Test
    void todaysPuzzleEarnsStarsInTheCalendarWhereAMissedDayCanStillBePlayed() throws IOException {
        Files.writeString(
                folder.resolve("sudoku.properties"),
                "default.variant = classic-4\ndefault.level = beginner\ndefault.celebrate = off");
        LocalDate today = LocalDate.now(ZoneId.systemDefault());
        LocalDate missed = today.withDayOfMonth(1).minusDays(1);
        launch();
        frame.button("home.daily").click();
        awaitText("occasion", "Today's puzzle");
        resume();
        solve();
        awaitText("advice-title", "Solved");
        assertThat(execute(() -> within(window.frame()).map(Component::getName).toList()))
                .doesNotContain("confetti");

        menu("statistics");
        DialogFixture statistics = dialog("statistics");
        awaitText("puzzle-stars", "3 stars");
        Component day = statistics.button("day " + today).target();
        assertThat(execute(() -> day.getAccessibleContext().getAccessibleDescription()))
                .isEqualTo("3 of 3 stars");
        statistics.button("month.later").requireDisabled();
        statistics.button("month.earlier").click();
        statistics.button("day " + missed).click();
        awaitText("occasion", "The puzzle of");
        assertThat(ClassCode.dayOf(game(game -> game.deal().classCode()))).contains(missed);
        assertThat(game(Game::state)).isEqualTo(Game.State.READY);
    }

    @Test
    void theSimpleViewHasThreeToolsSpeaksOfPicturesAndLeadsOnWithOnePress() throws IOException {
        Files.writeString(folder.resolve("sudoku.properties"), "default.simple-view = on\ndefault.symbols = pictures");
        play(Lab.deal("classic-4", Level.BEGINNER, 1));
        assertThat(execute(() -> within(window.frame().getContentPane())
                        .filter(part -> part instanceof AbstractButton && part.isShowing())
                        .map(Component::getName)
                        .toList()))
                .containsExactlyInAnyOrder("undo", "erase", "hint", "digit-1", "digit-2", "digit-3", "digit-4");
        press(KeyEvent.VK_H);
        awaitText("advice-title", "Look here");
        press(KeyEvent.VK_ENTER);
        awaitText("advice-title", "goes here");
        assertThat(textOf("advice-title")).matches("The (circle|square|triangle|heart) goes here");

        String solved = execute(() -> window.session().gameId());
        solve();
        awaitText("advice-title", "Well done!");
        assertThat(spokenName("stars")).isEqualTo("2 of 3 stars");
        press(KeyEvent.VK_ENTER);
        await(
                "another puzzle runs",
                () -> !window.session().gameId().equals(solved)
                        && window.session().game().isRunning());
        assertThat(game(Game::deal).variant().id()).isEqualTo("classic-4");
    }

    private void solve() {
        Deal deal = game(Game::deal);
        for (int cell : deal.puzzle().givens().cellsWith(0).toArray()) {
            click(cell);
            press(KeyEvent.VK_0 + deal.solution().get(cell));
        }
    }

    private String spokenName(String name) {
        return execute(() -> find(name).getAccessibleContext().getAccessibleName());
    }

    private BoardView lessonBoard() {
        return execute(() -> (BoardView) find("lesson-board"));
    }

    private BoardPicture lesson() {
        return execute(() -> lessonBoard().picture().orElseThrow());
    }

    private static int candidates(BoardPicture picture, int cell) {
        return IntStream.range(0, 81)
                .filter(other -> picture.digitAt(other) != 0)
                .filter(other -> other / 9 == cell / 9
                        || other % 9 == cell % 9
                        || picture.regionOf(other) == picture.regionOf(cell))
                .reduce(Digits.all(9), (left, other) -> left & ~Digits.of(picture.digitAt(other)));
    }
}
