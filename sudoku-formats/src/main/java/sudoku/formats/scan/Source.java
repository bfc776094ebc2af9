package sudoku.formats.scan;

import java.io.IOException;
import java.io.Reader;
import java.io.StringReader;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Lines of text with any endings, read no further ahead than asked, and within the limits on size. */
public final class Source {
    public static final int LONGEST_LINE = 64 * 1024;
    public static final int LARGEST_INPUT = 20 * 1024 * 1024;

    public static final int LONGEST_JSON = 1024 * 1024;

    /** A plugin's own rules or a drawing can make a puzzle line this long, and a drawing a link. */
    public static final int LONGEST_PUZZLE_LINE = 1024 * 1024;

    private static final Pattern LINE_OR_LINK = Pattern.compile(
            "\uFEFF?(?:[\\w.]{1,625}+ (?:[^\\s=]{16,625}+ )?[a-z]++=|https?://\\S{1,100}?(?:scl|ctc|fpuz|load=))");

    /** No one puzzle takes more lines, not even as JSON with a value on each. More would only fill the memory. */
    private static final int MOST_AHEAD = 250_000;

    /** The input is too large for anything but puzzle lines. */
    public static final class TooLargeException extends IOException {}

    private final Reader reader;

    private final char[] buffer;
    private final StringBuilder partial = new StringBuilder();
    private final List<Line> ahead = new ArrayList<>();
    private int taken;
    private int position;
    private int end;
    private long number;
    private long allowance;
    private boolean afterReturn;
    private boolean skippingLongLine;
    private boolean ended;

    /** Starts with an allowance of characters that may come before the first puzzle line. */
    public Source(Reader reader, long allowance) {
        this(reader, allowance, 16 * 1024);
    }

    private Source(Reader reader, long allowance, int bufferLength) {
        this.buffer = new char[bufferLength];
        this.reader = reader;

        this.allowance = allowance;
    }

    /** Returns the lines of text that stands inside one line of the input, numbered from that line on. */
    public static Source within(long line, String text) {
        Source source = new Source(new StringReader(text), LARGEST_INPUT, text.length() + 1);
        source.number = line - 1;
        return source;
    }

    /** Notes a puzzle line, of which there may be any number. */
    public void renewAllowance() {
        allowance = LARGEST_INPUT;
    }

    public long lastNumber() {
        return Math.max(1, number);
    }

    /** Returns a line that is yet to be taken, 0 being the next, or null past the end or very far ahead. */
    public @Nullable Line peek(int distance) throws IOException {
        return peek(distance, true);
    }

    /** Returns a line as {@link #peek} does, unless that means waiting for a typist or a pipe to begin it. */
    public @Nullable Line peekIfReady(int distance) throws IOException {
        return peek(distance, false);
    }

    /** Takes lines that were peeked at. */
    public void skip(int count) {
        taken += count;
        if (taken * 2 >= ahead.size()) {
            ahead.subList(0, taken).clear();
            taken = 0;
        }
    }

    /** Takes the next line with all its parts, if it is XML that came in several. */
    public void skipWholeLine() throws IOException {
        Line first = peek(0);
        for (Line part = first;
                part != null && first != null && part.number() == first.number();
                part = peekIfReady(0)) {
            skip(1);
        }
    }

    /** Makes part of a line that was taken the next line, under its old number. */
    public void putBack(long lineNumber, String part) {
        ahead.add(taken, lineOf(lineNumber, part));
    }

    /** Returns the first of the text, as much as has arrived. Call it before any line is taken. */
    public String start() throws IOException {
        if (end == 0 && !ended) {
            fill();
        }
        return new String(buffer, 0, end);
    }

    private @Nullable Line peek(int distance, boolean wait) throws IOException {
        if (distance >= MOST_AHEAD) {
            return null;
        }
        while (taken + distance >= ahead.size()) {
            if (position < end) {
                scan();
            } else if (ended || (!wait && !reader.ready() && partial.isEmpty())) {
                return null;
            } else if (!fill() && !partial.isEmpty()) {
                endLine();
            }
        }
        return ahead.get(taken + distance);
    }

    private boolean fill() throws IOException {
        if (Thread.currentThread().isInterrupted()) {
            throw new CancellationException();
        }
        int count = reader.read(buffer);
        position = 0;
        end = Math.max(0, count);
        ended = count < 0;
        return !ended;
    }

    /** Reads on to the end of a line or of the buffer. */
    private void scan() throws TooLargeException {
        if (afterReturn && buffer[position] == '\n') {
            position++;
        }
        afterReturn = false;
        int start = position;
        while (position < end && !endsLine(buffer[position])) {
            position++;
        }
        spend(position - start + 1);
        if (!skippingLongLine) {
            partial.append(buffer, start, position - start);
        }
        int lastTag = partial.length() > LONGEST_LINE && firstCharacter() == '<' ? partial.lastIndexOf("<") : 0;
        if (lastTag > 1) {
            // A collection may be one line of many megabytes, which would be copied several times over as it grew.
            ahead.add(new Line(number + 1, partial.substring(0, lastTag), "", "", true));
            partial.delete(0, lastTag);
        } else if (partial.length() > LONGEST_LINE && partial.length() > longestKept()) {
            ahead.add(new Line(++number, "", "", "", true));
            partial.setLength(0);
            skippingLongLine = true;
        }
        if (position < end) {
            afterReturn = buffer[position++] == '\r';
            endLine();
        }
    }

    /** Programs write whole documents on one line. */
    private int longestKept() {
        return "<[{".indexOf(firstCharacter()) >= 0 ? LONGEST_JSON : longestRead(partial);
    }

    private char firstCharacter() {
        return partial.charAt(partial.charAt(0) == '\uFEFF' ? 1 : 0);
    }

    private static int longestRead(CharSequence start) {
        return LINE_OR_LINK.matcher(start).lookingAt() ? LONGEST_PUZZLE_LINE : LONGEST_LINE;
    }

    private static Line lineOf(long number, String text) {
        return text.length() > LONGEST_LINE && text.length() > longestRead(text)
                ? new Line(number, text, "", "", true)
                : Line.of(number, text);
    }

    private static boolean endsLine(char character) {
        return character == '\n' || character == '\r' || character == '\u2028' || character == '\u2029';
    }

    private void endLine() {
        if (!skippingLongLine) {
            ahead.add(lineOf(++number, partial.toString()));
        }
        skippingLongLine = false;
        partial.setLength(0);
    }

    private void spend(int characters) throws TooLargeException {
        allowance -= characters;
        if (allowance < 0) {
            throw new TooLargeException();
        }
    }
}
