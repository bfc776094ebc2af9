package sudoku.app.desktop.board;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.event.InputEvent;
import java.awt.event.KeyEvent;
import java.util.Optional;
import javax.swing.JPanel;
import org.junit.jupiter.api.Test;

class BoardKeyTest {
    private static final int SHIFT = InputEvent.SHIFT_DOWN_MASK;

    private static Optional<BoardKey> press(int modifiers, int code, char typed) {
        return BoardKey.of(new KeyEvent(new JPanel(), KeyEvent.KEY_PRESSED, 0, modifiers, code, typed));
    }

    @Test
    void theTopRowAndTheNumpadGiveDigits() {
        assertThat(press(0, KeyEvent.VK_7, '7')).contains(new BoardKey.Digit(7, false));
        assertThat(press(0, KeyEvent.VK_NUMPAD7, '7')).contains(new BoardKey.Digit(7, false));
    }

    @Test
    void shiftMakesANoteOnlyWhereItWasNotNeededForTheDigit() {
        assertThat(press(SHIFT, KeyEvent.VK_7, '&')).contains(new BoardKey.Digit(7, true));
        assertThat(press(SHIFT, KeyEvent.VK_AMPERSAND, '1')).contains(new BoardKey.Digit(1, false));
    }

    @Test
    void azertyGivesDigitsWithoutShiftToo() {
        assertThat(press(0, KeyEvent.VK_6, '-')).as("as Windows tells it").contains(new BoardKey.Digit(6, false));
        assertThat(press(0, KeyEvent.VK_UNDEFINED, 'é')).as("as X11 tells it").contains(new BoardKey.Digit(2, false));
        assertThat(press(0, KeyEvent.VK_UNDEFINED, 'à')).contains(new BoardKey.Clear());
        assertThat(press(SHIFT, KeyEvent.VK_SEMICOLON, '.')).contains(new BoardKey.Clear());
    }

    @Test
    void theHyphenAndCedillaOfOtherLayoutsAreNoDigits() {
        assertThat(press(0, KeyEvent.VK_MINUS, '-')).isEmpty();
        assertThat(press(0, KeyEvent.VK_UNDEFINED, 'ç')).isEmpty();
    }

    @Test
    void shortcutsAreLeftToTheMenus() {
        assertThat(press(InputEvent.CTRL_DOWN_MASK, KeyEvent.VK_S, 's')).isEmpty();
        assertThat(press(0, KeyEvent.VK_S, 's')).contains(new BoardKey.Step(1, 0, false));
    }
}
