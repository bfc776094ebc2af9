package sudoku.formats;

import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.Reader;
import java.io.StringReader;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import sudoku.engine.text.Bundle;
import sudoku.engine.text.Decoding;
import sudoku.engine.text.Message;
import sudoku.formats.scan.Source;

/**
 * Reads puzzles in any format that it knows, going by content alone. It yields at least one entry, since input with no
 * puzzle is a problem too. Files of puzzle lines are streamed, and a line is yielded without waiting for the next.
 */
public final class PuzzleReader {
    static final Bundle TEXT = Bundle.beside(PuzzleReader.class);

    /** A PDF, a workbook, or zeros near the start. Further on they are damage to a line, which must not stop others. */
    private static final Pattern NOT_TEXT = Pattern.compile("%PDF|PK\3\4|[^\0]{0,40}+\0[^\0]{0,40}+\0");
    /** How far into a very large file its first puzzle line may lie. */
    private static final int LONGEST_PREAMBLE = 1024 * 1024;

    private final Text text;
    private final boolean linesOnly;
    private final Remarks remarks = new Remarks();
    private final Entries entries = new Entries(remarks);
    private final Findings findings = new Findings(entries::add, remarks);
    private @Nullable Recogniser recogniser;
    private @Nullable Source source;
    private boolean ended;

    private interface Text {
        Reader open() throws IOException;
    }

    private PuzzleReader(Text text, long bytes) {
        this.text = text;
        this.linesOnly = bytes > Source.LARGEST_INPUT;
    }

    /** Reads a stream of unknown length, which the caller closes. */
    public static PuzzleReader of(InputStream input) {
        return of(input, 0);
    }

    /** Reads a stream of known length, so that one that is too large can be refused at once. */
    public static PuzzleReader of(InputStream input, long bytes) {
        return new PuzzleReader(() -> Decoding.of(input), bytes);
    }

    public static PuzzleReader of(String text) {
        return new PuzzleReader(() -> new StringReader(text), text.length());
    }

    public static List<Entry> readAll(String text) {
        try {
            return of(text).take(Integer.MAX_VALUE);
        } catch (IOException e) {
            throw new UncheckedIOException("Text in memory could not be read", e);
        }
    }

    /** Returns the first {@code most} entries of a file. */
    public static List<Entry> read(Path file, int most) throws IOException {
        try (InputStream input = open(file)) {
            return of(input, Files.size(file)).take(most);
        }
    }

    /** Opens a file, which may be a named pipe, for {@link #of}. */
    public static InputStream open(Path file) throws IOException {
        // Only Files tells why it cannot open a file, and only FileInputStream copes with pipes.
        return Files.exists(file) && !Files.isRegularFile(file) && !Files.isDirectory(file)
                ? new FileInputStream(file.toFile())
                : Files.newInputStream(file);
    }

    /** Returns the next entries, up to {@code most}. */
    public List<Entry> take(int most) throws IOException {
        List<Entry> taken = new ArrayList<>();
        while (taken.size() < most) {
            Optional<Entry> entry = next();
            if (entry.isEmpty()) {
                break;
            }
            taken.add(entry.get());
        }
        return taken;
    }

    /** Returns the next entry, or nothing at the end. */
    public Optional<Entry> next() throws IOException {
        try {
            while (!ended && !entries.hasReady()) {
                if (recogniser == null ? !start() : !recogniser.advance()) {
                    end();
                }
            }
        } catch (Source.TooLargeException e) {
            ended = true;
            while (entries.poll() != null || findings.openGrid() != null) {
                findings.close();
            }
            return Optional.of(Entry.Problem.at(linesOnly || source == null ? 1 : source.lastNumber(), "input.large"));
        }
        return Optional.ofNullable(entries.poll());
    }

    /** Returns sentences on what was passed over so far although it looks like a puzzle, such as solutions. */
    public List<Message> remarks() {
        return remarks.all();
    }

    /** Looks at the first characters, and tells whether there are lines to go through. */
    private boolean start() throws IOException {
        source = new Source(text.open(), linesOnly ? LONGEST_PREAMBLE : Source.LARGEST_INPUT);
        String start = source.start();
        if (NOT_TEXT.matcher(start).lookingAt()) {
            entries.add(Entry.Problem.at(1, "input.binary"));
            return false;
        }
        recogniser = new Recogniser(source, findings, entries::add, linesOnly);
        return true;
    }

    private void end() {
        ended = true;
        findings.close();
        if (!entries.hasHadAny()) {
            entries.add(Entry.Problem.at(1, "input.empty"));
        }
    }
}
