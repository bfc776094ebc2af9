package sudoku.app.desktop;

import java.awt.event.KeyEvent;
import sudoku.play.config.Platform;

/** Zoom goes by the character on a key as well as its code, since + and - lie elsewhere on each layout. */
final class ZoomKeys {
    private ZoomKeys() {}

    /** Returns 1 for larger, -1 for smaller, and 0 for any other key. */
    static int stepOf(KeyEvent event, Platform platform) {
        // AltGr, which types characters, arrives as Ctrl and Alt.
        if (!(platform == Platform.MACOS ? event.isMetaDown() : event.isControlDown())
                || event.isAltDown()
                || event.isAltGraphDown()) {
            return 0;
        }
        if (event.getKeyChar() == '+' || event.getKeyChar() == '=' || event.getKeyChar() == '-') {
            return event.getKeyChar() == '-' ? -1 : 1;
        }
        return switch (event.getKeyCode()) {
            case KeyEvent.VK_PLUS, KeyEvent.VK_EQUALS, KeyEvent.VK_ADD -> 1;
            case KeyEvent.VK_MINUS, KeyEvent.VK_SUBTRACT -> -1;
            // With Ctrl, Windows types nothing for Shift+0, which is = in Spain and Portugal.
            case KeyEvent.VK_0 -> event.isShiftDown() ? 1 : 0;
            default -> 0;
        };
    }
}
