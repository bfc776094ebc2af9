package sudoku.app.desktop;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.event.InputEvent;
import java.awt.event.KeyEvent;
import javax.swing.JPanel;
import org.junit.jupiter.api.Test;
import sudoku.play.config.Platform;

class ZoomKeysTest {
    private static final int CTRL = InputEvent.CTRL_DOWN_MASK;
    private static final int CMD = InputEvent.META_DOWN_MASK;
    private static final int SHIFT = InputEvent.SHIFT_DOWN_MASK;
    private static final char NONE = KeyEvent.CHAR_UNDEFINED;

    private static int step(Platform platform, int modifiers, int code, char typed) {
        return ZoomKeys.stepOf(new KeyEvent(new JPanel(), KeyEvent.KEY_PRESSED, 0, modifiers, code, typed), platform);
    }

    @Test
    void plusAndEqualsEnlargeWhereverTheyLie() {
        assertThat(step(Platform.WINDOWS, CTRL | SHIFT, KeyEvent.VK_EQUALS, NONE))
                .isOne();
        assertThat(step(Platform.WINDOWS, CTRL | SHIFT, KeyEvent.VK_0, NONE)).isOne();
        assertThat(step(Platform.LINUX, CTRL | SHIFT, KeyEvent.VK_0, '=')).isOne();
        assertThat(step(Platform.MACOS, CMD, KeyEvent.VK_CLOSE_BRACKET, '+')).isOne();
    }

    @Test
    void minusShrinksWhereverItLies() {
        assertThat(step(Platform.WINDOWS, CTRL, KeyEvent.VK_MINUS, NONE)).isEqualTo(-1);
        assertThat(step(Platform.MACOS, CMD, KeyEvent.VK_SLASH, '-')).isEqualTo(-1);
    }

    @Test
    void otherModifiersDoNotZoom() {
        assertThat(step(Platform.LINUX, 0, KeyEvent.VK_PLUS, '+')).isZero();
        assertThat(step(Platform.MACOS, CTRL, KeyEvent.VK_PLUS, '+')).isZero();
        assertThat(step(Platform.WINDOWS, CTRL | InputEvent.ALT_DOWN_MASK, KeyEvent.VK_PLUS, ']'))
                .isZero();
    }
}
