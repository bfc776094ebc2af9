package sudoku.play.input;

import java.util.Optional;
import java.util.function.IntConsumer;
import org.jspecify.annotations.Nullable;
import sudoku.engine.board.Symbols;
import sudoku.engine.text.Bundle;
import sudoku.engine.text.Message;

/**
 * Turns number keys into digits, on boards of any size. A digit above 9 is typed as its two figures. A key that could be the first
 * of two waits for the next, however long that takes, so the same keys always mean the same. On boards up to 9x9 none waits.
 *
 * <p>A front end offers each key here first, and calls {@link #finish} before it acts on a click.
 */
public final class DigitTyping {
    private static final Bundle TEXT = Bundle.beside(DigitTyping.class);

    private @Nullable Waiting waiting;

    /** What a key does to a figure that waits. */
    public enum Effect {
        /** A number key, which may be the second figure. */
        CONTINUES,
        /** Enter and Space take the figure as a whole digit, and do no more. */
        CONFIRMS,
        /** Esc, Backspace and Delete forget the figure, and do no more. */
        CANCELS,
        /** Any other key takes the figure as a whole digit, and then does its usual work. */
        MOVES_ON
    }

    /** A key of any front end. {@code figure} is 0 to 9, and matters only for a number key. */
    public record Keypress(Effect effect, int figure) {
        public static Keypress of(Effect effect) {
            return new Keypress(effect, 0);
        }

        public static Keypress ofFigure(int figure) {
            return new Keypress(Effect.CONTINUES, figure);
        }
    }

    private record Waiting(int figure, int size, IntConsumer receiver) {}

    /** Returns how to type the digits of a board, unless each is simply on its key. */
    public static Optional<Message> instructions(int size, Symbols symbols) {
        if (symbols == Symbols.NUMBERS || (symbols == Symbols.NUMBERS_THEN_LETTERS && size <= 9)) {
            return size <= 9 ? Optional.empty() : Optional.of(withPause(TEXT.message("typing.numbers", size), size));
        }
        int first = symbols == Symbols.NUMBERS_THEN_LETTERS ? 10 : 1;
        Message keys = TEXT.message("typing.symbols", first, symbols.nameOf(first), size, symbols.nameOf(size));
        return Optional.of(size <= 9 ? keys : withPause(keys, size));
    }

    /**
     * Takes a key, and tells whether that used it up. If not, it keeps its usual meaning, as does a 0 that is no second figure.
     *
     * @param receiver gets the digit that this key begins, now or later, so it should know its cells and whether it makes a note
     */
    public boolean offer(Keypress key, int size, IntConsumer receiver) {
        return switch (key.effect()) {
            case CONTINUES -> press(key.figure(), size, receiver);
            case CANCELS -> cancel();
            case CONFIRMS, MOVES_ON -> finish() && key.effect() == Effect.CONFIRMS;
        };
    }

    boolean press(int figure, int size, IntConsumer receiver) {
        Waiting first = waiting;
        if (first != null && 10 * first.figure + figure <= first.size) {
            waiting = null;
            first.receiver.accept(10 * first.figure + figure);
            return true;
        }
        finish();
        if (figure == 0) {
            return false;
        }
        if (10 * figure <= size) {
            waiting = new Waiting(figure, size, receiver);
        } else {
            receiver.accept(figure);
        }
        return true;
    }

    /** Takes a waiting figure as a whole digit, and tells whether there was one. */
    public boolean finish() {
        Waiting first = waiting;
        waiting = null;
        if (first != null) {
            first.receiver.accept(first.figure);
        }
        return first != null;
    }

    /** Forgets a waiting figure, and tells whether there was one. */
    public boolean cancel() {
        boolean was = waiting != null;
        waiting = null;
        return was;
    }

    /** Returns the figure that waits for a second, or 0. */
    public int waiting() {
        return waiting == null ? 0 : waiting.figure;
    }

    /** Returns what to tell the player while a figure waits. */
    public Optional<Message> prompt(Symbols symbols) {
        return Optional.ofNullable(waiting).map(first -> {
            int least = 10 * first.figure;
            int most = Math.min(first.size, least + 9);
            return least == most
                    ? TEXT.message(
                            "typing.waiting.one", first.figure, symbols.nameOf(first.figure), symbols.nameOf(least))
                    : TEXT.message(
                            "typing.waiting",
                            first.figure,
                            symbols.nameOf(first.figure),
                            symbols.nameOf(least),
                            most - least,
                            symbols.nameOf(most));
        });
    }

    private static Message withPause(Message keys, int size) {
        return TEXT.message(size < 20 ? "typing.one" : "typing.one-or-two", keys);
    }
}
