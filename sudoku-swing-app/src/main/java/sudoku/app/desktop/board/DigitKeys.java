package sudoku.app.desktop.board;

import java.awt.event.KeyEvent;

/** Finds the digit on a key, also where the top row types other characters until Shift is held, as on AZERTY. */
final class DigitKeys {
    /** The unshifted top row, from 0 to 9, in France and in Belgium. */
    private static final String FRENCH = "à&é\"'(-è_ç";

    private static final String BELGIAN = "à&é\"'(§è!ç";
    /** Other layouts have these unshifted too, on keys that are no digits. */
    private static final String ALSO_ELSEWHERE = "'-ç§";
    /** X11 numbers the top row's keys from this one, for the digit 1. */
    private static final int X11_KEY_OF_ONE = 10;

    private DigitKeys() {}

    /** Returns 0 to 9, or -1. */
    static int digitOf(KeyEvent event) {
        char typed = event.getKeyChar();
        if (typed >= '0' && typed <= '9') {
            return typed - '0';
        }
        // Windows and macOS report the key's digit whatever it types.
        if (event.getKeyCode() >= KeyEvent.VK_0 && event.getKeyCode() <= KeyEvent.VK_9) {
            return event.getKeyCode() - KeyEvent.VK_0;
        }
        int digit = Math.max(FRENCH.indexOf(typed), BELGIAN.indexOf(typed));
        if (digit < 0 || event.isShiftDown()) {
            return -1;
        }
        return ALSO_ELSEWHERE.indexOf(typed) < 0 || isInTopRow(event, digit) ? digit : -1;
    }

    /** Java tells a key's place only in the event's description. */
    private static boolean isInTopRow(KeyEvent event, int digit) {
        return event.paramString().contains(",rawCode=" + (X11_KEY_OF_ONE + digit - 1) + ",");
    }
}
