package sudoku.app.desktop.board;

import java.awt.event.KeyEvent;
import java.util.Optional;
import sudoku.play.input.DigitTyping.Effect;
import sudoku.play.input.DigitTyping.Keypress;

/** What a key press means on a board. */
public sealed interface BoardKey {
    /** A move of the cursor; with Shift it extends the selection. */
    record Step(int down, int right, boolean extend) implements BoardKey {}

    /** A digit from 1 to 9. {@code shifted} is set only where Shift was not needed to type the digit. */
    record Digit(int digit, boolean shifted) implements BoardKey {}

    /** A request to empty the selected cells. */
    record Clear() implements BoardKey {}

    static Optional<BoardKey> of(KeyEvent event) {
        return of(event, Keyboard.of(event));
    }

    /** Returns the figure on a number key, 0 included, which on a large board may be the second of a digit; else -1. */
    static int figureOf(KeyEvent event) {
        return of(event)
                .flatMap(key -> Keyboard.of(event).digitOf(event))
                .map(Digit::digit)
                .orElse(-1);
    }

    /** Returns what a key means for the typing of a digit. Shift and its like, pressed alone, mean nothing. */
    static Optional<Keypress> keypressOf(KeyEvent event) {
        int figure = figureOf(event);
        return switch (event.getKeyCode()) {
            case KeyEvent.VK_SHIFT, KeyEvent.VK_CONTROL, KeyEvent.VK_META, KeyEvent.VK_ALT, KeyEvent.VK_ALT_GRAPH ->
                Optional.empty();
            case KeyEvent.VK_ENTER, KeyEvent.VK_SPACE -> Optional.of(Keypress.of(Effect.CONFIRMS));
            case KeyEvent.VK_ESCAPE, KeyEvent.VK_BACK_SPACE, KeyEvent.VK_DELETE ->
                Optional.of(Keypress.of(Effect.CANCELS));
            default -> Optional.of(figure < 0 ? Keypress.of(Effect.MOVES_ON) : Keypress.ofFigure(figure));
        };
    }

    static Optional<BoardKey> of(KeyEvent event, Keyboard keyboard) {
        if (event.getID() != KeyEvent.KEY_PRESSED || event.isControlDown() || event.isMetaDown() || event.isAltDown()) {
            return Optional.empty();
        }
        boolean shift = event.isShiftDown();
        Optional<Digit> digit = keyboard.digitOf(event);
        if (digit.isPresent() && digit.get().digit() > 0) {
            return Optional.of(digit.get());
        }
        if (digit.isPresent() || event.getKeyChar() == '.') {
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
