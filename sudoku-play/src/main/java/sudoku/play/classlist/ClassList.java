package sudoku.play.classlist;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.stream.Collectors;
import sudoku.engine.text.BadInputException;
import sudoku.engine.text.Message;
import sudoku.engine.text.PlainText;
import sudoku.play.config.SafeFile;
import sudoku.play.config.Words;

/**
 * The names of a class, in order, as a teacher types them or a spreadsheet saves them. No two are alike: a second Ana
 * is "Ana (2)". What cannot be read throws a {@link BadInputException} that says why.
 *
 * @param groups each pupil's group, which is empty where the list gives none
 * @param remarks what the teacher should check: a choice of columns that was unclear, and rows that were left out
 */
public record ClassList(List<String> names, List<String> groups, List<Message> remarks) {
    public static final int MOST_NAMES = 1000;

    static final Words WORDS = Words.beside(ClassList.class);

    private static final int LONGEST_NAME = 80;
    static final String SAVED_HEADING = "Name\r\n";

    public static ClassList read(Path file) {
        return ClassTable.read(file).list();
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
        return ClassTable.parse(whole).list();
    }

    static ClassList of(List<String> found, List<String> groups, List<Message> remarks) {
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
        return new ClassList(List.copyOf(names), List.copyOf(groups), List.copyOf(remarks));
    }

    /** Returns "Ana" for "Ana (2)". */
    public static String withoutNumber(String name) {
        return CellText.withoutNamesakeNumber(name);
    }

    static Message quoted(String cell) {
        return WORDS.message("names.quoted", PlainText.excerpt(cell, 30));
    }

    static BadInputException refusal(String key, Object... arguments) {
        return new BadInputException(WORDS.message(key, arguments));
    }

    /** Returns the list as a table that reads back alike. */
    public String toCsv() {
        return names.stream()
                .map(name -> "\"" + name.replace("\"", "\"\"") + "\"\r\n")
                .collect(Collectors.joining("", "\uFEFF" + SAVED_HEADING, ""));
    }
}
