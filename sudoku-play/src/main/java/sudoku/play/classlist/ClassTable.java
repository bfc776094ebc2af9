package sudoku.play.classlist;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import sudoku.engine.text.BadInputException;
import sudoku.engine.text.Decoding;
import sudoku.engine.text.PlainText;
import sudoku.play.config.IoReason;

/** The cells of a class list that was pasted or opened, with a guess at its columns that a teacher can correct. */
public final class ClassTable {
    private static final int MOST_BYTES = 1024 * 1024;

    /** An export may have a row for each guardian of each pupil. */
    private static final int MOST_ROWS = 5 * ClassList.MOST_NAMES;

    private static final Pattern GROUP_HEADING =
            Pattern.compile("groups?|grupos?|set|table|mesa|team|equip[oe]|level|nivel");

    private final Sheet sheet;
    private final boolean onlyNames;

    /**
     * Which columns are read, counted from 0.
     *
     * @param name those that are joined to make a name, in that order
     */
    public record Columns(List<Integer> name, Optional<Integer> group) {}

    ClassTable(List<List<String>> rows, boolean checked) {
        // Spreadsheets save thousands of empty rows below a table.
        int end = rows.size();
        while (end > 0 && rows.get(end - 1).stream().allMatch(String::isBlank)) {
            end--;
        }
        if (end > MOST_ROWS) {
            throw ClassList.refusal("names.many", ClassList.MOST_NAMES);
        }
        Sheet whole = new Sheet(rows.subList(0, end).stream()
                .map(row -> row.stream().map(CellText::tidy).toList())
                .toList());
        boolean oneLine = !checked
                && whole.filledRows(0).count() == 1
                && HeadingRow.in(whole).isEmpty();
        sheet = oneLine
                ? new Sheet(whole.filledCells(end - 1).stream().map(List::of).toList())
                : whole;
        onlyNames = checked || oneLine || end == 0;
    }

    /** Reads text in any common encoding, or the first sheet of an Excel workbook. */
    public static ClassTable read(Path file) {
        try (InputStream input = Files.newInputStream(file)) {
            byte[] bytes = input.readNBytes(MOST_BYTES + 1);
            if (Workbook.isOne(bytes)) {
                return new ClassTable(Workbook.rowsOf(file, MOST_ROWS), false);
            }
            String text = Decoding.of(bytes);
            if (bytes.length > MOST_BYTES && isText(text)) {
                throw ClassList.refusal("names.many", ClassList.MOST_NAMES);
            }
            return parse(text);
        } catch (IOException e) {
            throw new BadInputException(ClassList.WORDS.message("names.unread", file, IoReason.of(e)), e);
        }
    }

    public static ClassTable parse(String whole) {
        String text = whole.replace("\uFEFF", "");
        if (!isText(text)) {
            throw ClassList.refusal("names.not-text");
        }
        if (text.length() > MOST_BYTES) {
            throw ClassList.refusal("names.many", ClassList.MOST_NAMES);
        }
        List<List<String>> rows = TextTable.rowsOf(text);
        // A list that was saved here has been checked by the teacher, so nothing in it is taken for a title or a total.
        boolean saved = text.startsWith(ClassList.SAVED_HEADING + '"')
                && text.lines().skip(1).allMatch(line -> line.matches("\".+\""))
                && rows.stream().allMatch(row -> row.size() == 1);
        return new ClassTable(saved ? rows.subList(1, rows.size()) : rows, saved);
    }

    /** Returns the first few cells of each column, by which a teacher can tell them apart. */
    public List<String> samples() {
        int top = Math.max(0, guessedOrFirst().firstRow() - 1);
        return sheet.columns()
                .mapToObj(column -> PlainText.excerpt(
                        String.join(
                                ", ",
                                sheet.values(column, top).stream().limit(3).toList()),
                        36))
                .toList();
    }

    /** Where the names cannot be found, the guess is the first column. */
    public Columns guess() {
        NameColumns names = guessedOrFirst();
        return new Columns(names.parts(), groupBeside(names));
    }

    /** Reads the columns that seem right, and refuses a table in which that is unclear. */
    public ClassList list() {
        NameColumns names = onlyNames ? guessedOrFirst() : NameColumns.in(sheet);
        return list(names, groupBeside(names));
    }

    public ClassList list(Columns chosen) {
        NameColumns guessed = guessedOrFirst();
        return list(
                chosen.name().equals(guessed.parts())
                        ? guessed
                        : new NameColumns(
                                guessed.firstRow(), guessed.headed(), chosen.name(), guessed.identity(), List.of()),
                chosen.group());
    }

    private ClassList list(NameColumns names, Optional<Integer> group) {
        if (onlyNames) {
            List<String> all = sheet.values(0, 0);
            return ClassList.of(all, Collections.nCopies(all.size(), ""), List.of());
        }
        PupilRows pupils = PupilRows.in(sheet, names);
        List<String> groups = pupils.rows().stream()
                .map(row -> group.map(column -> sheet.cell(row, column)).orElse(""))
                .toList();
        return ClassList.of(pupils.names(), groups, pupils.remarks());
    }

    private NameColumns guessedOrFirst() {
        NameColumns first = new NameColumns(0, false, List.of(0), List.of(), List.of());
        try {
            return onlyNames ? first : NameColumns.in(sheet);
        } catch (BadInputException unclear) {
            return first;
        }
    }

    private Optional<Integer> groupBeside(NameColumns names) {
        return sheet.columns()
                .filter(column -> names.headed() && !names.parts().contains(column))
                .filter(column -> Vocabulary.wordsOf(sheet.cell(names.firstRow() - 1, column)).stream()
                        .anyMatch(GROUP_HEADING.asMatchPredicate()))
                .boxed()
                .findFirst();
    }

    private static boolean isText(String text) {
        return !text.contains("\0")
                && Stream.of("%PDF", "{\\rtf", "<?xml", "<!DOCTYPE", "<table").noneMatch(text::startsWith);
    }
}
