package sudoku.play.classlist;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import sudoku.engine.text.BadInputException;
import sudoku.engine.text.Decoding;
import sudoku.engine.text.Message;
import sudoku.engine.text.PlainText;
import sudoku.play.config.IoReason;
import sudoku.play.config.SafeFile;
import sudoku.play.config.Words;

/**
 * The names of a class, in order, as a teacher types them or a spreadsheet saves them. No two are alike: a second Ana
 * is "Ana (2)". What cannot be read throws a {@link BadInputException} that says why.
 *
 * @param remarks what the teacher should check: a choice of columns that was unclear, and rows that were left out
 */
public record ClassList(List<String> names, List<Message> remarks) {
    public static final int MOST_NAMES = 1000;

    static final Words WORDS = Words.beside(ClassList.class);

    private static final int MOST_BYTES = 1024 * 1024;
    /** An export may have a row for each guardian of each pupil. */
    private static final int MOST_ROWS = 5 * MOST_NAMES;

    private static final int LONGEST_NAME = 80;
    private static final String SAVED_HEADING = "Name\r\n";

    public static ClassList read(Path file) {
        try (InputStream input = Files.newInputStream(file)) {
            byte[] bytes = input.readNBytes(MOST_BYTES + 1);
            String text = Decoding.of(bytes);
            if (bytes.length > MOST_BYTES && isText(text)) {
                throw refusal("names.many", MOST_NAMES);
            }
            return parse(text);
        } catch (IOException e) {
            throw new BadInputException(WORDS.message("names.unread", file, IoReason.of(e)), e);
        }
    }

    /** Takes a missing file for an empty list, and refuses a pipe, which would keep a window waiting for ever. */
    public static ClassList readIfThere(Path file) {
        if (Files.exists(file) && !Files.isRegularFile(file)) {
            throw refusal("names.unread", file, SafeFile.NOT_A_FILE);
        }
        return Files.exists(file) ? read(file) : parse("");
    }

    /** Reads a name a line, names with commas between them on one line, or a table. Blank text is an empty list. */
    public static ClassList parse(String whole) {
        String text = whole.replace("\uFEFF", "");
        if (!isText(text)) {
            throw refusal("names.not-text");
        }
        if (text.length() > MOST_BYTES) {
            throw refusal("names.many", MOST_NAMES);
        }
        List<List<String>> rows = TextTable.rowsOf(text);
        // A list that was saved here has been checked by the teacher, so nothing in it is taken for a title or a total.
        if (text.startsWith(SAVED_HEADING + '"')
                && text.lines().skip(1).allMatch(line -> line.matches("\".+\""))
                && rows.stream().allMatch(row -> row.size() == 1)) {
            return of(
                    rows.stream()
                            .skip(1)
                            .map(row -> CellText.tidy(row.get(0)))
                            .filter(name -> !name.isEmpty())
                            .toList(),
                    List.of());
        }
        return ofRows(rows);
    }

    /** Reads the cells of a table, whatever kind of file they came from. */
    public static ClassList ofRows(List<List<String>> rows) {
        // Spreadsheets save thousands of empty rows below a table.
        int end = rows.size();
        while (end > 0 && rows.get(end - 1).stream().allMatch(String::isBlank)) {
            end--;
        }
        if (end > MOST_ROWS) {
            throw refusal("names.many", MOST_NAMES);
        }
        Sheet sheet = new Sheet(rows.subList(0, end).stream()
                .map(row -> row.stream().map(CellText::tidy).toList())
                .toList());
        if (end == 0) {
            return of(List.of(), List.of());
        }
        if (sheet.filledRows(0).count() == 1 && HeadingRow.in(sheet).isEmpty()) {
            return of(sheet.filledCells(end - 1), List.of());
        }
        PupilRows pupils = PupilRows.in(sheet, NameColumns.in(sheet));
        return of(pupils.names(), pupils.remarks());
    }

    private static ClassList of(List<String> found, List<Message> remarks) {
        if (found.size() > MOST_NAMES) {
            throw refusal("names.many", MOST_NAMES);
        }
        Set<String> taken = new HashSet<>();
        List<String> names = new ArrayList<>();
        for (String name : found) {
            if (CellText.withoutNamesakeNumber(name).length() > LONGEST_NAME) {
                throw refusal("names.long", PlainText.excerpt(name, 30), LONGEST_NAME);
            }
            String distinct = name;
            for (int copy = 2; !taken.add(distinct.toUpperCase(Locale.ROOT)); copy++) {
                distinct = name + " (" + copy + ")";
            }
            names.add(distinct);
        }
        return new ClassList(List.copyOf(names), List.copyOf(remarks));
    }

    private static boolean isText(String text) {
        return !text.contains("\0")
                && Stream.of("%PDF", "{\\rtf", "<?xml", "<!DOCTYPE", "<table").noneMatch(text::startsWith);
    }

    static Message quoted(String cell) {
        return WORDS.message("names.quoted", PlainText.excerpt(cell, 30));
    }

    private static BadInputException refusal(String key, Object... arguments) {
        return new BadInputException(WORDS.message(key, arguments));
    }

    /** Returns the list as a table that reads back alike. */
    public String toCsv() {
        return names.stream()
                .map(name -> "\"" + name.replace("\"", "\"\"") + "\"\r\n")
                .collect(Collectors.joining("", "\uFEFF" + SAVED_HEADING, ""));
    }
}
