package sudoku.formats.xml;

import java.util.stream.IntStream;
import javax.xml.stream.XMLStreamException;
import sudoku.engine.board.Digits;
import sudoku.engine.text.PlainText;
import sudoku.formats.raw.RawPuzzle;

/** KSudoku's saved games. Those on a plain board are read, and the others are refused by the name of their shape. */
final class KSudoku {
    private KSudoku() {}

    /** Cells go column by column. A value is {@code _} for empty, or the letter so far after {@code a}. */
    static RawPuzzle read(Elements elements) throws XMLStreamException {
        long line = elements.line();
        int size = 0;
        String values = "";
        int[] entries = {};
        int[] notes = {};
        while (elements.next()) {
            if (elements.name().equals("graph")) {
                if (!elements.attribute("type").equals("sudoku")) {
                    String shape = elements.attribute(elements.attribute("name").isEmpty() ? "type" : "name");
                    return RawPuzzle.refused(elements.line(), "ksudoku.shape", PlainText.excerpt(shape, 40));
                }
                size = Math.max(0, Math.min(elements.number("order"), Digits.MOST));
                entries = new int[size * size];
                notes = new int[size * size];
            } else if (elements.name().equals("values")) {
                values = elements.text();
            } else if (elements.name().equals("simple-event")
                    && elements.number("index") >= 0
                    && elements.number("index") < entries.length) {
                int cell = transposed(elements.number("index"), size);
                entries[cell] = elements.number("value");
                notes[cell] = markersOf(elements.attribute("markers"));
            }
        }
        if (size == 0 || values.length() != size * size || !values.matches("[_a-z]++")) {
            return RawPuzzle.refused(line, "save.damaged", "KSudoku");
        }
        int[] givens = new int[values.length()];
        for (int index = 0; index < givens.length; index++) {
            givens[transposed(index, size)] = Math.max(0, values.charAt(index) - 'a');
        }
        return RawPuzzle.of(line, givens).withAttempt(entries, notes);
    }

    private static int transposed(int index, int size) {
        return index % size * size + index / size;
    }

    private static int markersOf(String flags) {
        return IntStream.range(0, Math.min(flags.length(), Digits.MOST))
                .filter(place -> flags.charAt(place) != '0')
                .reduce(0, (digits, place) -> digits | Digits.of(place + 1));
    }
}
