package sudoku.engine.text;

import com.glaforge.i18n.io.SmartEncodingInputStream;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.Reader;
import java.io.SequenceInputStream;
import java.io.StringWriter;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;

/** The one place where bytes become text: UTF-8, UTF-16 with its byte-order mark, or Windows-1252. */
public final class Decoding {
    private static final int MOST_BYTES_JUDGED = 1024 * 1024;
    /** The library does not look at this many bytes at the end of its buffer. */
    private static final int UNJUDGED_TAIL = 6;

    private Decoding() {}

    /** Goes by the bytes that have arrived, so that a line on a pipe is answered without waiting for the next. */
    public static Reader of(InputStream input) throws IOException {
        byte[] arrived = arrivedIn(input);
        SmartEncodingInputStream start = new SmartEncodingInputStream(
                new ByteArrayInputStream(arrived),
                arrived.length + UNJUDGED_TAIL,
                Charset.forName("windows-1252"),
                false);
        // The library's own reader waits until its buffer is full. ASCII is read as UTF-8, since accents may follow.
        return new InputStreamReader(
                new SequenceInputStream(start, input),
                start.getEncoding().equals(StandardCharsets.US_ASCII) ? StandardCharsets.UTF_8 : start.getEncoding());
    }

    public static String of(byte[] bytes) throws IOException {
        StringWriter text = new StringWriter();
        of(new ByteArrayInputStream(bytes)).transferTo(text);
        return text.toString();
    }

    /** Reads once, and then on to the next ASCII byte, since a pipe may deliver half a character. */
    private static byte[] arrivedIn(InputStream input) throws IOException {
        byte[] bytes = new byte[2 * MOST_BYTES_JUDGED];
        int length = Math.max(0, input.read(bytes, 0, MOST_BYTES_JUDGED));
        while (length > 0 && length < bytes.length && bytes[length - 1] < 0 && input.read(bytes, length, 1) > 0) {
            length++;
        }
        return Arrays.copyOf(bytes, length);
    }
}
