package sudoku.console.terminal;

import java.io.IOException;
import java.util.Optional;
import org.jline.utils.NonBlockingReader;
import sudoku.console.terminal.Key.Kind;

/** Turns characters into keys. An escape sequence is always read whole, lest its digits land on the board. */
final class KeyReader {
    private static final int ESCAPE = 27;
    private static final long AFTER_ESCAPE_MILLIS = 100;
    private static final long WITHIN_SEQUENCE_MILLIS = 1000;

    private final NonBlockingReader input;

    KeyReader(NonBlockingReader input) {
        this.input = input;
    }

    Optional<Key> next(long waitMillis) {
        try {
            int first = input.read(waitMillis);
            return first == NonBlockingReader.READ_EXPIRED ? Optional.empty() : Optional.of(startingWith(first));
        } catch (IOException e) {
            return Optional.of(Key.of(Kind.HANG_UP));
        }
    }

    private Key startingWith(int first) throws IOException {
        return switch (first) {
            case NonBlockingReader.EOF -> Key.of(Kind.HANG_UP);
            case 3, 28 -> Key.of(Kind.INTERRUPT);
            case '\b', 127 -> Key.of(Kind.ERASE);
            case '\t' -> Key.of(Kind.TAB);
            case '\r', '\n' -> Key.of(Kind.ENTER);
            case '\f' -> Key.of(Kind.REDRAW);
            case 26 -> Key.of(Kind.SUSPEND);
            case ESCAPE -> Key.of(escaped());
            default -> Key.typed((char) first);
        };
    }

    private Kind escaped() throws IOException {
        int opener = input.peek(AFTER_ESCAPE_MILLIS);
        if (opener != '[' && opener != 'O') {
            return Kind.ESCAPE;
        }
        input.read();
        StringBuilder parameters = new StringBuilder();
        int last = input.read(WITHIN_SEQUENCE_MILLIS);
        // The Linux console's function keys have a second bracket.
        while ((last >= ' ' && last < '@') || last == '[') {
            parameters.append((char) last);
            last = input.read(WITHIN_SEQUENCE_MILLIS);
        }
        if (parameters.indexOf("[") >= 0) {
            return Kind.UNKNOWN;
        }
        return switch (last) {
            case 'A' -> Kind.UP;
            case 'B' -> Kind.DOWN;
            case 'C' -> Kind.RIGHT;
            case 'D' -> Kind.LEFT;
            case 'Z' -> Kind.BACK_TAB;
            case 'I' -> Kind.FOCUS_GAINED;
            case 'O' -> Kind.FOCUS_LOST;
            case '~' -> parameters.toString().equals("3") ? Kind.ERASE : Kind.UNKNOWN;
            default -> Kind.UNKNOWN;
        };
    }
}
