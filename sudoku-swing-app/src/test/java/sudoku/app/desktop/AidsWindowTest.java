package sudoku.app.desktop;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.swing.edt.GuiActionRunner.execute;

import java.awt.Rectangle;
import java.awt.event.KeyEvent;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import sudoku.engine.board.CellSet;
import sudoku.engine.game.Deal;
import sudoku.engine.game.Game;
import sudoku.engine.puzzle.Grid;
import sudoku.engine.puzzle.Level;
import sudoku.play.session.Lab;

/** What the board and the panel can add for a solver. */
class AidsWindowTest extends WindowTest {
    private static final Deal CLASSIC = Lab.deal("classic", Level.MEDIUM, 1);
    private static final Grid GIVENS = CLASSIC.puzzle().givens();

    @Test
    void aLargeBoardZoomsToItsNotesAndFollowsTheCursorAndWithoutZoomHasALoupe() {
        Deal large = Lab.deal("classic-16", Level.EASY, 1);
        play(large);
        execute(() -> window.frame().setSize(1024, 600));
        robot.waitForIdle();
        int whole = cellBounds(0).width;
        assertThat(shows("loupe")).isFalse();

        press(KeyEvent.VK_F);
        await("the board is enlarged", () -> board().boundsOfCell(0).width > whole * 1.1);
        assertThat(shows("loupe")).isFalse();
        int last = large.puzzle().givens().cellsWith(0).last();
        Rectangle inSight = new Rectangle(execute(() -> board().getSize()));
        assertThat(inSight.contains(cellBounds(last))).isFalse();
        execute(() -> board().select(last));
        assertThat(inSight.contains(cellBounds(last))).isTrue();

        press(KeyEvent.VK_Z);
        await("the loupe shows", () -> find("loupe").isShowing());
        assertThat(cellBounds(0).width).isEqualTo(whole);
        assertThat(execute(() -> find("loupe")
                        .getAccessibleContext()
                        .getAccessibleChild(0)
                        .getAccessibleContext()
                        .getAccessibleName()))
                .isEqualTo(large.geometry().nameOf(last));
    }

    @Test
    void highlightsShowWhereADigitCanGoAndTheCellsWithTwoCandidates() {
        play(CLASSIC);
        int given = GIVENS.filledCells().first();
        click(given);
        assertThat(picture()).extracting("places", "pairs").containsOnly(CellSet.EMPTY);

        menu("show-places");
        menu("show-pairs");

        CellSet places = CellSet.where(81, cell -> GIVENS.isEmpty(cell) && allows(cell, GIVENS.get(given)));
        CellSet pairs = CellSet.where(
                81,
                cell -> GIVENS.isEmpty(cell)
                        && IntStream.rangeClosed(1, 9)
                                        .filter(digit -> allows(cell, digit))
                                        .count()
                                == 2);
        assertThat(List.of(places, pairs)).noneMatch(CellSet::isEmpty);
        assertThat(picture()).extracting("places", "pairs").containsExactly(places, pairs);
    }

    @Test
    void aClashingNoteIsRefusedAndAWrongDigitShowsAtOnceAsHelp() {
        play(CLASSIC);
        awaitText("advice-title", "0 of " + GIVENS.cellsWith(0).size() + " cells filled");
        int cell = GIVENS.cellsWith(0).first();
        int clashing = IntStream.rangeClosed(1, 9)
                .filter(digit -> !allows(cell, digit))
                .findFirst()
                .orElseThrow();
        menu("refuse-clashing-notes");
        menu("show-mistakes");

        press(KeyEvent.VK_N, KeyEvent.VK_0 + clashing);
        awaitText("advice-title", "No room for that note");
        assertThat(picture().notesAt(cell)).isZero();
        assertThat(game(Game::help).isAssisted()).isFalse();

        press(KeyEvent.VK_N, KeyEvent.VK_0 + clashing);
        await("the digit is marked", () -> board().picture().orElseThrow().isWrong(cell));
        assertThat(game(Game::help).checks()).isEqualTo(1);
    }

    private static boolean allows(int cell, int digit) {
        return CLASSIC.geometry().peersOf(cell).and(GIVENS.cellsWith(digit)).isEmpty();
    }

    private Rectangle cellBounds(int cell) {
        return execute(() -> board().boundsOfCell(cell));
    }

    private boolean shows(String name) {
        return execute(() -> find(name).isShowing());
    }
}
