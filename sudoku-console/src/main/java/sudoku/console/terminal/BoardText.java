package sudoku.console.terminal;

import java.util.List;
import java.util.Optional;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import org.jline.utils.AttributedString;

/**
 * A whole board as lines of equal width. The first lines name the columns, and each line starts with its row's name.
 *
 * @param lineOf the line that a cell is on
 * @param startOf the place in that line where it starts
 */
record BoardText(
        List<AttributedString> lines,
        int headLines,
        IntUnaryOperator lineOf,
        IntUnaryOperator startOf,
        int cellCount,
        int cellWidth) {
    static final int NAMES_WIDTH = 2;

    int width() {
        return lines.get(0).length();
    }

    /** Returns the first place from this one on that is not in the middle of a cell. */
    int nextStart(int place) {
        return startCutAt(place).map(start -> start + cellWidth).orElse(place);
    }

    /** Returns the last place up to this one that is not in the middle of a cell. */
    int previousEnd(int place) {
        return startCutAt(place).orElse(place);
    }

    int height() {
        return lines.size();
    }

    private Optional<Integer> startCutAt(int place) {
        return IntStream.range(0, cellCount)
                .map(startOf)
                .filter(start -> start < place && place < start + cellWidth)
                .boxed()
                .findFirst();
    }
}
