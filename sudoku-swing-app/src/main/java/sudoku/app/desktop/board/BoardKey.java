package sudoku.app.desktop.board;

import java.awt.event.KeyEvent;
import java.util.Optional;

/** What a key press means on a board. */
public sealed interface BoardKey {
    /** A move of the cursor; with Shift it extends the selection. */
    record Step(int down, int right, boolean extend) implements BoardKey {}

    /** A digit from 1 to 9. {@code shifted} is set only where Shift was not needed to type the digit. */
    record Digit(int digit, boolean shifted) implements BoardKey {}

    /** A request to empty the selected cells. */
    record Clear() implements BoardKey {}

    static Optional<BoardKey> of(KeyEvent event) {
        if (event.getID() != KeyEvent.KEY_PRESSED || event.isControlDown() || event.isMetaDown() || event.isAltDown()) {
            return Optional.empty();
        }
        boolean shift = event.isShiftDown();
        int digit = DigitKeys.digitOf(event);
        if (digit > 0) {
            return Optional.of(new Digit(digit, shift && event.getKeyChar() != '0' + digit));
        }
        if (digit == 0 || event.getKeyChar() == '.') {
            return Optional.of(new Clear());
        }
        return Optional.ofNullable(
                switch (event.getKeyCode()) {
                    case KeyEvent.VK_UP, KeyEvent.VK_KP_UP, KeyEvent.VK_W -> new Step(-1, 0, shift);
                    case KeyEvent.VK_DOWN, KeyEvent.VK_KP_DOWN, KeyEvent.VK_S -> new Step(1, 0, shift);
                    case KeyEvent.VK_LEFT, KeyEvent.VK_KP_LEFT, KeyEvent.VK_A -> new Step(0, -1, shift);
                    case KeyEvent.VK_RIGHT, KeyEvent.VK_KP_RIGHT, KeyEvent.VK_D -> new Step(0, 1, shift);
                    case KeyEvent.VK_DELETE, KeyEvent.VK_BACK_SPACE, KeyEvent.VK_DECIMAL, KeyEvent.VK_SEPARATOR ->
                        new Clear();
                    default -> null;
                });
    }
}
