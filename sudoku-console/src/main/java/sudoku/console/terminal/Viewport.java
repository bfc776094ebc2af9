package sudoku.console.terminal;

import java.util.List;
import java.util.stream.IntStream;
import org.jline.utils.AttributedString;

/** The part of a board that is on the screen. It moves only when it must, and the names of rows and columns stay. */
final class Viewport {
    private int top;
    private int left;
    private String hiddenSides = "";

    /** Returns at most so many lines of at most this width, in which a cell and its neighbours can be seen. */
    List<AttributedString> show(BoardText board, int cell, int width, int height) {
        int names = BoardText.NAMES_WIDTH;
        int head = board.headLines();
        int lines = Math.min(height, board.height()) - head;
        int columns = Math.min(width, board.width()) - names;
        top = following(top, board.lineOf().applyAsInt(cell) - head, 1, 3, lines, board.height() - head);
        left = following(
                left,
                board.startOf().applyAsInt(cell) - names,
                board.cellWidth(),
                board.cellWidth() + 6,
                columns,
                board.width() - names);
        // Half a cell would show half a number, so what is cut at either side is blanked.
        int first = left == 0 ? names : board.nextStart(names + left);
        int end = names + left + columns;
        int last = end == board.width() ? end : board.previousEnd(end);
        hiddenSides = (top > 0 ? "^" : "")
                + (top + lines < board.height() - head ? "v" : "")
                + (left > 0 ? "<" : "")
                + (end < board.width() ? ">" : "");
        return IntStream.range(0, head + lines)
                .mapToObj(i -> board.lines().get(i < head ? i : top + i))
                .map(line -> Lines.join(
                        line.subSequence(0, names),
                        Lines.of(" ".repeat(first - names - left), line.styleAt(1)),
                        line.subSequence(first, last),
                        Lines.of(" ".repeat(end - last), line.styleAt(1))))
                .toList();
    }

    /** Returns an arrow for each side on which the last view left something out. */
    String hiddenSides() {
        return hiddenSides;
    }

    private static int following(int offset, int start, int length, int margin, int shown, int whole) {
        int moved = Math.max(Math.min(offset, start - margin), start + length + margin - shown);
        return Math.max(0, Math.min(moved, whole - shown));
    }
}
