package sudoku.engine.format;

import java.io.BufferedInputStream;
import java.io.ByteArrayInputStream;
import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.UncheckedIOException;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import sudoku.engine.text.Bundle;
import sudoku.engine.text.Message;

/**
 * Reads puzzles in any format that it knows, going by content alone. It yields at least one entry, since input with no
 * puzzle is a problem too. Files of puzzle lines are streamed, and a line is yielded without waiting for the next.
 */
public final class PuzzleReader {
    static final Bundle TEXT = Bundle.beside(PuzzleReader.class);

    private static final int HEAD = 1024;
    private static final int LONGEST_MARK = 4;
    /** How far into a very large file its first puzzle line may lie. */
    private static final int LONGEST_PREAMBLE = 1024 * 1024;

    private final InputStream input;
    private final boolean linesOnly;
    private final Findings findings = new Findings();
    private @Nullable Recogniser recogniser;
    private @Nullable Source source;
    private boolean ended;

    private PuzzleReader(InputStream input, long bytes) {
        this.input = new BufferedInputStream(input);
        this.linesOnly = bytes > Source.LARGEST_INPUT;
    }

    /** Reads a stream of unknown length, which the caller closes. */
    public static PuzzleReader of(InputStream input) {
        return new PuzzleReader(input, 0);
    }

    /** Reads a stream of known length, so that one that is too large can be refused at once. */
    public static PuzzleReader of(InputStream input, long bytes) {
        return new PuzzleReader(input, bytes);
    }

    public static List<Entry> readAll(String text) {
        byte[] bytes = text.getBytes(StandardCharsets.UTF_8);
        try {
            return of(new ByteArrayInputStream(bytes), bytes.length).take(Integer.MAX_VALUE);
        } catch (IOException e) {
            throw new UncheckedIOException("Bytes in memory could not be read", e);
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
        List<Entry> entries = new ArrayList<>();
        while (entries.size() < most) {
            Optional<Entry> entry = next();
            if (entry.isEmpty()) {
                break;
            }
            entries.add(entry.get());
        }
        return entries;
    }

    /** Returns the next entry, or nothing at the end. */
    public Optional<Entry> next() throws IOException {
        try {
            while (!ended && !findings.hasReady()) {
                if (recogniser == null ? !start() : !recogniser.advance()) {
                    end();
                }
            }
        } catch (Source.TooLargeException e) {
            ended = true;
            while (findings.poll() != null || findings.openGrid() != null) {
                findings.close();
            }
            return Optional.of(Entry.Problem.at(linesOnly || source == null ? 1 : source.lastNumber(), "input.large"));
        }
        return Optional.ofNullable(findings.poll());
    }

    /** Returns sentences on what was passed over so far although it looks like a puzzle, such as solutions. */
    public List<Message> remarks() {
        List<Message> remarks = new ArrayList<>(findings.remarks());
        if (recogniser != null) {
            remarks.addAll(recogniser.remarks());
        }
        return remarks;
    }

    /** Looks at the first bytes, and tells whether there are lines to go through. */
    private boolean start() throws IOException {
        byte[] head = head();
        Optional<Charset> charset = Encoding.of(head);
        if (charset.isEmpty()) {
            findings.add(Entry.Problem.at(1, "input.binary"));
            return false;
        }

        source = new Source(
                new InputStreamReader(input, charset.get()),
                charset.get().equals(Encoding.BYTES),
                linesOnly ? LONGEST_PREAMBLE : Source.LARGEST_INPUT);
        if (OpenSudoku.startsLikeXml(new String(head, charset.get()))) {
            OpenSudoku.read(source.rest()).forEach(findings::add);
            return false;
        }
        recogniser = new Recogniser(source, findings, linesOnly);
        return head.length > 0;
    }

    /** Returns what has arrived, which is one line if someone is typing. */
    private byte[] head() throws IOException {
        byte[] head = new byte[HEAD];
        int length = 0;
        input.mark(HEAD);
        while (length < LONGEST_MARK) {
            int count = input.read(head, length, HEAD - length);
            if (count < 0) {
                break;
            }
            length += count;
        }
        input.reset();
        return Arrays.copyOf(head, length);
    }

    private void end() {
        ended = true;
        findings.close();
        if (findings.isEmpty()) {
            findings.add(Entry.Problem.at(1, "input.empty"));
        }
    }
}
