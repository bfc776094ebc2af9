package sudoku.engine.format;

import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.util.Optional;

/** Works out how text was saved, from its bytes alone. */
final class Encoding {
    /** Stands for UTF-8 or Windows-1252, which {@link #mend} then tells apart line by line. */
    static final Charset BYTES = StandardCharsets.ISO_8859_1;

    private static final String UTF_8_MARK = "\u00EF\u00BB\u00BF";

    private Encoding() {}

    /** Returns the charset of text that starts with these bytes, or nothing if they are not text. */
    static Optional<Charset> of(byte[] head) {
        String start = new String(head, BYTES);
        if (start.startsWith("\u00FF\u00FE\0\0") || start.startsWith("\0\0\u00FE\u00FF")) {
            return Optional.of(Charset.forName("UTF-32"));
        }
        if (start.startsWith("\u00FF\u00FE") || start.startsWith("\u00FE\u00FF")) {
            return Optional.of(StandardCharsets.UTF_16);
        }
        int[] zeros = new int[2];
        for (int i = 0; i < head.length; i++) {
            zeros[i % 2] += head[i] == 0 ? 1 : 0;
        }
        int fewer = Math.min(zeros[0], zeros[1]);
        if (Math.max(zeros[0], zeros[1]) > head.length / 4 && fewer <= head.length / 20) {
            return Optional.of(zeros[0] > zeros[1] ? StandardCharsets.UTF_16BE : StandardCharsets.UTF_16LE);
        }
        // A few zeros further on are damage to one line, which must not stop the others.
        boolean binary = start.lines().limit(3).allMatch(line -> line.length() < 16 || line.contains("\0"))
                && zeros[0] + zeros[1] > 1;
        return binary || start.startsWith("%PDF") || start.startsWith("PK\3\4") ? Optional.empty() : Optional.of(BYTES);
    }

    /** Decodes text that was read as {@link #BYTES}. */
    static String mend(String bytes) {
        if (Marks.isPrintableAscii(bytes)) {
            return bytes;
        }
        byte[] raw = bytes.substring(bytes.startsWith(UTF_8_MARK) ? UTF_8_MARK.length() : 0)
                .getBytes(BYTES);
        try {
            return StandardCharsets.UTF_8
                    .newDecoder()
                    .decode(ByteBuffer.wrap(raw))
                    .toString();
        } catch (CharacterCodingException e) {
            return new String(raw, Charset.forName("windows-1252"));
        }
    }
}
