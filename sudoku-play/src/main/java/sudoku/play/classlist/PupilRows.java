package sudoku.play.classlist;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import sudoku.engine.text.Message;

/** The names in the chosen columns, without totals, notes and repeated headings. The remarks tell what was left out. */
record PupilRows(List<String> names, List<Integer> rows, List<Message> remarks) {
    private static final int MOST_QUOTED = 3;
    private static final Pattern TOTAL = Pattern.compile("(?i)(sub|grand )?tota(l|ls|les|is)\\b.*");
    private static final Set<String> NO_VALUE = Set.of("", "-", "N/A", "#N/A");

    static PupilRows in(Sheet sheet, NameColumns columns) {
        List<String> names = new ArrayList<>();
        List<Integer> rows = new ArrayList<>();
        List<String> leftOut = new ArrayList<>();
        Set<List<String>> pupils = new HashSet<>();
        int foot = footOf(sheet, columns.firstRow());
        // A list of nothing but seat numbers has no names that the numbers could be told from.
        boolean numbers = columns.parts().size() == 1
                && sheet.values(columns.parts().get(0), columns.firstRow()).stream()
                        .allMatch(cell -> cell.matches("\\d+") || CellText.isLabel(cell));
        // Some exports list the staff too, and say in a column who is a pupil.
        List<Integer> roles = sheet.columns()
                .filter(column -> sheet.holds(column, columns.firstRow(), cell -> isWord(cell, Vocabulary.PUPIL)))
                .boxed()
                .toList();
        for (int row : sheet.filledRows(columns.firstRow()).toArray()) {
            String name = String.join(" ", cellsOf(sheet, row, columns.parts()));
            List<String> identity = cellsOf(sheet, row, columns.identity());
            if (row >= foot
                    || (CellText.isRemark(name) && !(numbers && name.matches("\\d+")))
                    || isTotal(sheet, row)
                    || cellsOf(sheet, row, roles).stream().anyMatch(role -> isWord(role, Vocabulary.ADULT))) {
                leftOut.add(String.join(" ", sheet.filledCells(row)));
            } else if (identity.isEmpty() || pupils.add(List.of(name, identity.toString()))) {
                names.add(name);
                rows.add(row);
            }
        }
        // Above headings there are only titles. Without headings, what was taken for a title may be a pupil.
        if (!columns.headed()) {
            leftOut.addAll(
                    0,
                    sheet.filledRows(0)
                            .filter(row -> row < columns.firstRow())
                            .mapToObj(row -> String.join(" ", sheet.filledCells(row)))
                            .toList());
        }
        List<Message> remarks = new ArrayList<>(columns.doubts());
        leftOut.removeIf(row -> row.codePoints().noneMatch(Character::isLetterOrDigit));
        if (!leftOut.isEmpty()) {
            remarks.add(ClassList.WORDS.message(
                    "names.left-out",
                    leftOut.size(),
                    leftOut.stream().limit(MOST_QUOTED).map(ClassList::quoted).toList()));
        }
        return new PupilRows(names, rows, remarks);
    }

    /** Returns where the notes below a table start: lone cells after its last full row and a blank one. */
    private static int footOf(Sheet sheet, int firstRow) {
        int end = sheet.rows().size();
        int lastFull = sheet.filledRows(firstRow)
                .filter(row -> sheet.filledCells(row).size() > 1)
                .max()
                .orElse(end);
        return sheet.usualFill(firstRow) < 2
                ? end
                : IntStream.range(lastFull, end)
                        .filter(row -> sheet.filledCells(row).isEmpty())
                        .findFirst()
                        .orElse(end);
    }

    /** "Total" may stand in the column of roll numbers, with "25 enrolled" among the names. */
    private static boolean isTotal(Sheet sheet, int row) {
        return TOTAL.matcher(sheet.filledCells(row).get(0)).matches();
    }

    private static List<String> cellsOf(Sheet sheet, int row, List<Integer> columns) {
        return columns.stream()
                .map(column -> sheet.cell(row, column))
                .filter(cell -> !NO_VALUE.contains(cell))
                .toList();
    }

    private static boolean isWord(String cell, Vocabulary kind) {
        return Vocabulary.isIn(cell.toLowerCase(Locale.ROOT), kind);
    }
}
