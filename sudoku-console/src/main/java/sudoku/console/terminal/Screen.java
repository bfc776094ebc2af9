package sudoku.console.terminal;

import java.io.IOError;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.CharsetEncoder;
import java.text.Normalizer;
import java.util.List;
import java.util.Optional;
import java.util.logging.Level;
import java.util.logging.Logger;
import org.jline.terminal.Attributes;
import org.jline.terminal.Size;
import org.jline.terminal.Terminal;
import org.jline.terminal.TerminalBuilder;
import org.jline.utils.AttributedString;
import org.jline.utils.InfoCmp.Capability;
import org.jline.utils.NonBlockingReader;
import org.jline.utils.Signals;
import org.jspecify.annotations.Nullable;
import sudoku.engine.text.BadInputException;
import sudoku.engine.text.Bundle;
import sudoku.engine.text.PlainText;
import sudoku.play.config.DataFolder;
import sudoku.play.config.NativeFolder;

/** The real terminal: takes it over, draws on it, and gives it back as it was. */
final class Screen implements AutoCloseable {
    private static final Bundle TEXT = Bundle.beside(Screen.class);
    // Held, since the logging framework forgets the level of a logger that nothing refers to.
    private static final Logger LIBRARY_LOG = Logger.getLogger("org.jline");
    // The second screen, no cursor, no wrapping, and reports of focus. JLine knows few terminals to have the last.
    private static final String TAKE_OVER = "\033[?1049h\033[?25l\033[?7l\033[?1004h";
    private static final String GIVE_BACK = "\033[?1004l\033[?7h\033[0m\033[H\033[J\033[?25h\033[?1049l";
    private static final long READ_MILLIS = 200;

    private final Terminal terminal;
    private final CharsetEncoder encoder;
    private @Nullable Attributes original;
    private List<AttributedString> shown = List.of();
    private int columns;
    private int rows;

    private Screen(Terminal terminal) {
        this.terminal = terminal;
        this.encoder = terminal.outputEncoding().newEncoder();
    }

    /** Finds the terminal and leaves it as it is, or throws a {@link BadInputException} where there is none. */
    static Screen open(DataFolder data) {
        LIBRARY_LOG.setLevel(Level.OFF);
        try {
            NativeFolder.chooseFor("jline.tmpdir", data);
        } catch (IOException nowhereToUnpack) {
            // The "exec" provider below serves.
        }
        try {
            // Where native code cannot run at all, "exec" does the same through stty.
            Terminal terminal = TerminalBuilder.builder()
                    .system(true)
                    .systemOutput(TerminalBuilder.SystemOutput.SysOut)
                    .providers("jni,exec")
                    .ffm(false)
                    .dumb(false)
                    .devTty(false)
                    .graphemeCluster(false)
                    .nativeSignals(false)
                    .build();
            if (terminal.getStringCapability(Capability.cursor_address) == null) {
                terminal.close();
                throw new BadInputException(TEXT.message("terminal.dumb"));
            }
            return new Screen(terminal);
        } catch (IOException | IllegalStateException e) {
            throw new BadInputException(TEXT.message("terminal.none"), e);
        }
    }

    KeyReader keys() {
        return new KeyReader(terminal.reader());
    }

    /** Sets what is called, on any thread, when the terminal changes size. */
    void onResize(Runnable listener) {
        terminal.handle(Terminal.Signal.WINCH, signal -> listener.run());
        Signals.register("WINCH", listener);
    }

    /** Harmless to call again, as is needed after the process was stopped and a shell had the terminal. */
    void takeOver() {
        Attributes before = terminal.enterRawMode();
        original = original == null ? before : original;
        terminal.trackFocus(true);
        write(TAKE_OVER);
        measure();
    }

    void giveBack() {
        if (original != null) {
            terminal.trackFocus(false);
            write(GIVE_BACK);
            terminal.setAttributes(original);
            original = null;
        }
    }

    /** Reads the size, and has the next drawing cover everything. */
    void measure() {
        Size size = terminal.getSize();
        // A serial line tells no size.
        columns = size.getColumns() > 0 ? size.getColumns() : ScreenLayout.WIDTH;
        rows = size.getRows() > 0 ? size.getRows() : ScreenLayout.HEIGHT;
        shown = List.of();
    }

    /** Writes a line while the terminal is not taken over. */
    void print(String line) {
        write(PlainText.oneLine(line) + System.lineSeparator());
    }

    /** Reads a line likewise, or nothing if the input has ended. */
    Optional<String> askLine(String prompt) {
        write(prompt);
        StringBuilder line = new StringBuilder();
        try {
            for (int next = nextTyped(); next >= 0; next = nextTyped()) {
                if (next == '\n' || next == '\r') {
                    return Optional.of(line.toString());
                }
                line.append((char) next);
            }
        } catch (IOException hungUp) {
            // That ends the input too.
        }
        return Optional.empty();
    }

    /** A read with no time limit holds a lock that JLine's shutdown hook needs, so no signal could end the process. */
    private int nextTyped() throws IOException {
        int next;
        do {
            next = terminal.reader().read(READ_MILLIS);
        } while (next == NonBlockingReader.READ_EXPIRED);
        return next;
    }

    boolean canShow(String text) {
        return encoder.canEncode(text);
    }

    int columns() {
        return columns;
    }

    int rows() {
        return rows;
    }

    /** Writes over the rows that have changed, in one piece. Nothing is cleared first, so nothing flickers. */
    void draw(List<AttributedString> lines) {
        StringBuilder changes = new StringBuilder();
        for (int row = 0; row < lines.size(); row++) {
            if (!lines.get(row).equals(Lines.at(shown, row))) {
                changes.append("\033[")
                        .append(row + 1)
                        .append(";1H")
                        .append(lines.get(row).toAnsi());
            }
        }
        shown = lines;
        if (!changes.isEmpty()) {
            write(changes.toString());
        }
    }

    @Override
    public void close() {
        try (terminal) {
            giveBack();
        } catch (IOException | IOError | UncheckedIOException e) {
            // After a hang-up there is no terminal to restore.
        }
    }

    private void write(String text) {
        StringBuilder writable = new StringBuilder();
        text.codePoints().mapToObj(Character::toString).forEach(character -> writable.append(nearest(character)));
        terminal.writer().write(writable.toString());
        terminal.writer().flush();
    }

    /** Keeps Spanish and Portuguese readable on a terminal that has only ASCII. */
    private String nearest(String character) {
        if (character.charAt(0) < 128 || encoder.canEncode(character)) {
            return character;
        }
        char base = Normalizer.normalize(character, Normalizer.Form.NFD).charAt(0);
        String substitute = base < 128
                ? String.valueOf(base)
                : "«»“”".contains(character) ? "\"" : "¿¡".contains(character) ? " " : "?";
        return substitute.repeat(Math.max(0, Lines.widthOf(character)));
    }
}
