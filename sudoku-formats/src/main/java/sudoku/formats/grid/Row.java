package sudoku.formats.grid;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import sudoku.formats.raw.CellWords;
import sudoku.formats.scan.Fields;
import sudoku.formats.scan.Line;
import sudoku.formats.scan.Marks;

/**
 * A line of a grid, split into cells. Up to 9x9 a cell is a character; above, it may be a word such as "12".
 *
 * @param cells the text of each, which is empty for a field that was left empty
 * @param marks a character for each cell, with a space for an empty field or a word
 * @param places where each cell stands in the line; empty for a spreadsheet's row
 */
record Row(Line line, List<String> cells, String marks, List<Integer> places) {
    private static final String GAPS_BETWEEN_WORDS = " \t|!‖+:,;/[]{}()\"'=>";
    private static final Pattern RULING = Pattern.compile("(?=.*(?:[-=_]{3}|[+=]))[-=_+|!‖:.*'#\\s]++");
    private static final Pattern REMARK =
            Pattern.compile("\\s(?:# |//|<-|\\(?\\p{L}\\p{Ll}++ \\p{Ll}{2}|\\(\\p{L}{3}).*+");
    private static final Pattern CAPITALISED_WORD = Pattern.compile("\\p{Lu}\\p{Ll}{2}");
    private static final Pattern LETTERS = Pattern.compile("\\p{L}{3,}");
    private static final Pattern DASHES = Pattern.compile("-+|_+|\\*+");

    Row(Line line, List<String> cells, List<Integer> places) {
        this(line, cells, Fields.marks(cells), places);
    }

    /** Takes every character that is not a gap for a cell. */
    static Row ofCharacters(Line line) {
        return split(line, line.text(), RowText.GAPS, 1);
    }

    /** Takes each field for a cell, and one of several characters for an empty cell. */
    static Row ofFields(Line line, List<String> fields) {
        List<String> cells = new ArrayList<>(fields);
        cells.removeIf(RowText.LABEL_MARK::equals);
        cells.replaceAll(field -> field.length() == 1 ? field : "");
        return new Row(line, cells, List.of());
    }

    /** Takes fields or words for cells, or else characters if they are run together. A sentence has no cells. */
    static Row ofWords(Line line) {
        List<String> fields = Fields.ofWideRow(line.text());
        // Where every empty cell has its mark, a bar is a border that may be drawn between any two cells.
        if (!fields.isEmpty() && (fields.contains("") || line.text().indexOf('|') < 0)) {
            return new Row(line, fields, List.of());
        }
        boolean bare = RowText.isBare(line.text());
        String text = bare ? line.text() : REMARK.matcher(line.text()).replaceFirst("");
        Row words = split(line, text, GAPS_BETWEEN_WORDS, text.length());
        if (!bare && isSentence(text, words.cells)) {
            return new Row(line, List.of(), List.of());
        }
        for (String word : words.cells) {
            if (word.length() > 1 && CellWords.valueOf(word) == CellWords.UNKNOWN) {
                return split(line, text, GAPS_BETWEEN_WORDS, 1);
            }
        }
        return words;
    }

    private static Row split(Line line, String text, String gaps, int longestCell) {
        List<String> cells = new ArrayList<>();
        List<Integer> places = new ArrayList<>();
        int start = 0;
        for (int end = 1; end <= text.length(); end++) {
            if (gaps.indexOf(text.charAt(end - 1)) >= 0) {
                start = end;
            } else if (end - start == longestCell || end == text.length() || gaps.indexOf(text.charAt(end)) >= 0) {
                cells.add(text.substring(start, end));
                places.add(end - 1);
                start = end;
            }
        }
        return new Row(line, cells, places);
    }

    private static boolean isSentence(String text, List<String> words) {
        return CAPITALISED_WORD.matcher(text).find()
                || (words.stream().map(String::length).distinct().count() != 1
                        && words.stream().anyMatch(LETTERS.asMatchPredicate()));
    }

    /** Returns the commonest width, and of those that are equally common the greatest. */
    static int usualWidth(List<Row> rows) {
        int[] counts = new int[widest(rows) + 1];
        rows.forEach(row -> counts[row.width()]++);
        int usual = 0;
        for (int width = 1; width < counts.length; width++) {
            usual = counts[width] >= counts[usual] ? width : usual;
        }
        return usual;
    }

    /** Returns the median width of the first nine rows, since those further down may be another grid's. */
    static int widthAtTop(List<Row> rows) {
        int[] widths =
                rows.stream().limit(Marks.LARGEST).mapToInt(Row::width).sorted().toArray();
        return widths[widths.length / 2];
    }

    static int widest(List<Row> rows) {
        return rows.stream().mapToInt(Row::width).max().orElse(0);
    }

    static List<Row> filled(List<Row> rows) {
        return rows.stream().filter(row -> !row.isBlank()).toList();
    }

    static List<String> cellsOf(List<Row> rows) {
        return rows.stream().flatMap(row -> row.cells().stream()).toList();
    }

    int width() {
        return cells.size();
    }

    /** Returns an empty cell beyond the row's ends. */
    String cell(int column) {
        return column >= 0 && column < cells.size() ? cells.get(column) : "";
    }

    boolean isBlank() {
        return marks.isBlank() && cells.stream().allMatch(String::isEmpty);
    }

    /** Tells whether this could as well be padding or a rule across the page as a row with no givens. */
    boolean isDoubtful() {
        return isBlank() || isDashes();
    }

    boolean isDashes() {
        return !Marks.hasGiven(marks) && DASHES.matcher(marks).matches();
    }

    /** Tells whether the line looks like part of a frame. Dashes alone may also be a row of empty cells. */
    boolean isRuling() {
        String text = line.text();
        return !Marks.hasGiven(text)
                && !text.contains("..")
                && !text.contains(". ")
                && RULING.matcher(text).matches();
    }

    Row columns(int from, int to) {
        return columns(Padding.range(from, to));
    }

    /** Keeps the cells in some columns, with empty ones where the row is too short. */
    Row columns(List<Integer> kept) {
        List<String> keptCells = new ArrayList<>();
        List<Integer> keptPlaces = new ArrayList<>();
        for (int column : kept) {
            keptCells.add(cell(column));
            if (column < places.size()) {
                keptPlaces.add(places.get(column));
            }
        }
        return new Row(line, keptCells, keptPlaces.size() == kept.size() ? keptPlaces : List.of());
    }
}
