package sudoku.formats.grid;

import java.util.List;
import java.util.regex.Pattern;
import sudoku.formats.scan.Line;
import sudoku.formats.scan.Marks;

/** Grids that leave their empty cells blank, so that only a digit's place in the line tells its column. */
final class BlankCells {
    private static final Pattern DIGITS_AND_BLANKS = Pattern.compile("[1-9 ]+");
    private static final Pattern FRAMED_ROW = Pattern.compile("[ ~]*+[|‖][1-9 |‖]*+");

    private BlankCells() {}

    /** Returns the lines with dots in the empty cells if they are such a grid, and otherwise as they are. */
    static List<Line> dotted(List<Line> lines) {
        int count = lines.size();
        if (lines.stream()
                .map(Line::text)
                .allMatch(text -> text.length() == count
                        && DIGITS_AND_BLANKS.matcher(text).matches())) {
            return lines.stream()
                    .map(line -> line.withText(line.text().replace(' ', '.')))
                    .toList();
        }
        if (lines.stream().anyMatch(line -> Marks.hasGiven(line.text()) && !isFramedRow(line))) {
            return lines;
        }
        List<Line> rows = lines.stream().filter(BlankCells::isFramedRow).toList();
        long outlines = rows.stream()
                .map(line -> line.text().stripTrailing().replaceAll("\\d", " "))
                .distinct()
                .count();
        if (outlines != 1) {
            return lines;
        }
        return lines.stream()
                .map(line -> isFramedRow(line) ? dotted(line, rows.size()) : line)
                .toList();
    }

    private static boolean isFramedRow(Line line) {
        return FRAMED_ROW.matcher(line.text()).matches() && line.text().strip().length() > 1;
    }

    private static Line dotted(Line line, int size) {
        String[] boxes = line.text().stripTrailing().split("[|‖]", -1);
        int across = boxes.length - 2;
        if (across < 2 || size % across != 0 || size == across) {
            return line;
        }
        int cells = size / across;
        for (int box = 1; box <= across; box++) {
            char[] text = boxes[box].toCharArray();
            int pitch = text.length / cells;
            int margin = text.length - (cells - 1) * pitch - 1;
            if (pitch == 0 || margin % 2 != 0) {
                return line;
            }
            for (int place = margin / 2; place < text.length - margin / 2; place += pitch) {
                text[place] = text[place] == ' ' ? '.' : text[place];
            }
            boxes[box] = new String(text);
        }
        return line.withText(String.join("|", boxes));
    }
}
