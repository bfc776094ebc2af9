package sudoku.app.desktop.board;

import java.awt.Toolkit;
import java.awt.event.KeyEvent;
import java.awt.im.InputContext;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.IntStream;
import sudoku.play.config.Platform;

/**
 * Finds the digit on a key, whatever the platform and the layout make of it.
 *
 * @param layout the keyboard's language; only macOS needs it, since it does not tell where a key lies
 * @param numLock only Windows needs it, since it hides a Shift that is held with the numpad
 */
record Keyboard(Platform platform, Locale layout, boolean numLock) {
    /** The unshifted top row of AZERTY, from 0 to 9, in France and in Belgium. The latter is also the Mac's. */
    private static final String FRENCH = "à&é\"'(-è_ç";

    private static final String BELGIAN = "à&é\"'(§è!ç";

    /** Other layouts have these unshifted too, on keys that are no digits. */
    private static final String ALSO_ELSEWHERE = "'-ç§";

    /** What the numpad's 0 to 9 do without Num Lock. */
    private static final List<List<Integer>> NUMPAD = List.of(
            List.of(KeyEvent.VK_INSERT),
            List.of(KeyEvent.VK_END),
            List.of(KeyEvent.VK_DOWN, KeyEvent.VK_KP_DOWN),
            List.of(KeyEvent.VK_PAGE_DOWN),
            List.of(KeyEvent.VK_LEFT, KeyEvent.VK_KP_LEFT),
            List.of(KeyEvent.VK_CLEAR, KeyEvent.VK_BEGIN),
            List.of(KeyEvent.VK_RIGHT, KeyEvent.VK_KP_RIGHT),
            List.of(KeyEvent.VK_HOME),
            List.of(KeyEvent.VK_UP, KeyEvent.VK_KP_UP),
            List.of(KeyEvent.VK_PAGE_UP));

    /** X11 numbers the top row's keys from this one, for the digit 1. */
    private static final int X11_KEY_OF_ONE = 10;

    static Keyboard of(KeyEvent event) {
        Platform platform = Platform.current();
        InputContext input = platform == Platform.MACOS ? event.getComponent().getInputContext() : null;
        return new Keyboard(
                platform,
                Objects.requireNonNullElse(input == null ? null : input.getLocale(), Locale.getDefault()),
                platform == Platform.WINDOWS
                        && event.getKeyLocation() == KeyEvent.KEY_LOCATION_NUMPAD
                        && Toolkit.getDefaultToolkit().getLockingKeyState(KeyEvent.VK_NUM_LOCK));
    }

    /** Returns a digit from 0. */
    Optional<BoardKey.Digit> digitOf(KeyEvent event) {
        int code = event.getKeyCode();
        boolean shift = event.isShiftDown();
        if (code >= KeyEvent.VK_NUMPAD0 && code <= KeyEvent.VK_NUMPAD9) {
            return Optional.of(new BoardKey.Digit(code - KeyEvent.VK_NUMPAD0, shift));
        }
        if (event.getKeyLocation() == KeyEvent.KEY_LOCATION_NUMPAD) {
            return IntStream.range(0, NUMPAD.size())
                    .filter(digit -> (shift || numLock) && NUMPAD.get(digit).contains(code))
                    .mapToObj(digit -> new BoardKey.Digit(digit, true))
                    .findFirst();
        }
        int digit = topRowDigitOf(event);
        return digit < 0
                ? Optional.empty()
                : Optional.of(new BoardKey.Digit(digit, shift && event.getKeyChar() != '0' + digit));
    }

    private int topRowDigitOf(KeyEvent event) {
        char typed = event.getKeyChar();
        if (typed >= '0' && typed <= '9') {
            return typed - '0';
        }
        // Most keys are reported by their digit, whatever they type.
        if (event.getKeyCode() >= KeyEvent.VK_0 && event.getKeyCode() <= KeyEvent.VK_9) {
            return event.getKeyCode() - KeyEvent.VK_0;
        }
        if (event.isShiftDown()) {
            return event.getKeyCode() == KeyEvent.VK_DEAD_DIAERESIS
                            && isKeyOf(6, event, layout.getCountry().equals("BR"))
                    ? 6
                    : -1;
        }
        int digit = Math.max(FRENCH.indexOf(typed), BELGIAN.indexOf(typed));
        boolean macAzerty = layout.getLanguage().equals("fr")
                && !layout.getCountry().matches("CA|CH")
                && BELGIAN.indexOf(typed) >= 0;
        return ALSO_ELSEWHERE.indexOf(typed) < 0 || isKeyOf(digit, event, macAzerty) ? digit : -1;
    }

    /**
     * Tells whether the key lies where that digit does. AZERTY's 6 and QWERTY's minus key have the same character and the same
     * key code. Only the raw code tells them apart, and Java gives that nowhere but in the event's description.
     */
    private boolean isKeyOf(int digit, KeyEvent event, boolean isSoInThisLayout) {
        return switch (platform) {
            case LINUX -> event.paramString().contains(",rawCode=" + (X11_KEY_OF_ONE + digit - 1) + ",");
            case WINDOWS -> event.paramString().contains(",rawCode=" + (KeyEvent.VK_0 + digit) + ",");
            case MACOS -> isSoInThisLayout;
        };
    }
}
