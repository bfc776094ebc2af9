package sudoku.formats.link;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * The packing of lz-string's {@code compressToBase64}, which is LZW. Each character gives six bits, highest first, and
 * numbers are read from that stream lowest bit first. A code is as wide as the number of the next free word.
 */
final class LzString {
    private static final String ALPHABET = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
    private static final int BITS = 6;

    // The codes that are no words. The first two are followed by a character of 8 or 16 bits.
    private static final int NARROW = 0;
    private static final int WIDE = 1;
    private static final int END = 2;
    private static final int FIRST_WORD = 3;

    enum Outcome {
        WHOLE,
        CUT,
        DAMAGED,
        TOO_LARGE
    }

    /** @param used how many characters of the packed text were read */
    record Unpacked(Outcome outcome, String text, int used) {}

    private final StringBuilder packed;
    private int position;

    private LzString(String packed) {
        this.packed = new StringBuilder(packed);
    }

    /** Stops as soon as the text is longer than {@code most}, since a few bytes can unpack to gigabytes. */
    static Unpacked unpack(String packed, int most) {
        LzString bits = new LzString(packed);
        StringBuilder text = new StringBuilder();
        Outcome outcome = bits.unpackInto(text, most);
        return new Unpacked(
                outcome, outcome == Outcome.WHOLE ? text.toString() : "", (bits.position + BITS - 1) / BITS);
    }

    static String pack(String text) {
        LzString bits = new LzString("");
        Map<String, Integer> words = new HashMap<>();
        // The reader learns each word one code later than the writer, and its count sets the width.
        int known = FIRST_WORD;
        String previous = "";
        for (int start = 0; start < text.length(); ) {
            int end = start + 1;
            String first = text.substring(start, end);
            boolean unseen = words.putIfAbsent(first, FIRST_WORD + words.size()) == null;
            if (start > 0) {
                words.put(previous + first, FIRST_WORD + words.size());
            }
            while (end < text.length() && words.containsKey(text.substring(start, end + 1))) {
                end++;
            }
            previous = text.substring(start, end);
            if (unseen) {
                boolean wide = first.charAt(0) > 0xFF;
                bits.write(wide ? WIDE : NARROW, widthOf(known));
                bits.write(first.charAt(0), wide ? 16 : 8);
            } else {
                bits.write(words.getOrDefault(previous, END), widthOf(known));
            }
            known = FIRST_WORD + words.size();
            start = end;
        }
        bits.write(END, widthOf(known));
        bits.write(0, BITS - bits.position % BITS);
        return bits.packed + "=".repeat(-bits.packed.length() & 3);
    }

    /** A word is kept as the stretch of the text where it first stood. */
    private Outcome unpackInto(StringBuilder text, int most) {
        List<int[]> words = new ArrayList<>();
        int previous = -1;
        while (text.length() <= most) {
            int start = text.length();
            int code = read(widthOf(FIRST_WORD + words.size()));
            int word = code - FIRST_WORD;
            if (code == NARROW || code == WIDE) {
                text.append((char) read(code == WIDE ? 16 : 8));
                words.add(new int[] {start, start + 1});
            } else if (word >= 0 && word < words.size()) {
                text.append(text.substring(words.get(word)[0], words.get(word)[1]));
            } else if (word == words.size() && previous >= 0) {
                text.append(text.substring(previous, start)).append(text.charAt(previous));
            }
            if (position > packed.length() * BITS) {
                return Outcome.CUT;
            }
            if (text.length() == start) {
                return code == END ? Outcome.WHOLE : Outcome.DAMAGED;
            }
            if (previous >= 0) {
                words.add(new int[] {previous, start + 1});
            }
            previous = start;
        }
        return Outcome.TOO_LARGE;
    }

    private static int widthOf(int number) {
        return Integer.SIZE - Integer.numberOfLeadingZeros(number);
    }

    private int read(int width) {
        int number = 0;
        for (int bit = 0; bit < width; bit++, position++) {
            int six = position / BITS < packed.length() ? ALPHABET.indexOf(packed.charAt(position / BITS)) : 0;
            number |= (six >> (BITS - 1 - position % BITS) & 1) << bit;
        }
        return number;
    }

    private void write(int number, int width) {
        for (int bit = 0; bit < width; bit++, position++) {
            if (position % BITS == 0) {
                packed.append(ALPHABET.charAt(0));
            }
            int six = ALPHABET.indexOf(packed.charAt(position / BITS));
            packed.setCharAt(
                    position / BITS, ALPHABET.charAt(six | (number >> bit & 1) << (BITS - 1 - position % BITS)));
        }
    }
}
