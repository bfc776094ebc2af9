package sudoku.app.files;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVParser;
import sudoku.app.config.IoReason;
import sudoku.app.config.Words;
import sudoku.engine.text.BadInputException;
import sudoku.engine.text.Decoding;
import sudoku.engine.text.PlainText;

/**
 * The names of a class, in order, as a teacher types them or a spreadsheet saves them. No two are alike: a second Ana
 * is "Ana (2)". What cannot be read throws a {@link BadInputException} that says why.
 */
public record ClassList(List<String> names) {
    public static final int MOST_NAMES = 1000;

    private static final Words WORDS = Words.beside(ClassList.class);
    private static final int MOST_BYTES = 1024 * 1024;
    private static final int LONGEST_NAME = 80;
    private static final String PUPIL =
            "(student|pupil|child|alumn[oa]|estudiante|alun[oa]|estudante)s?(/a|\\(a\\)|'s)?";
    private static final Pattern GIVEN_NAME = Pattern.compile(PUPIL + "|(" + PUPIL
            + " )?((first|given|full|primeiro) ?)?(name|forename|nombre|nome)s?"
            + "( (complet[oa]|proprio|y apellidos?|e (sobrenome|apelido)|d(el?|el la|o|a) " + PUPIL + "))?"
            + "|apellidos?( y|,) nombres?");
    private static final Pattern SURNAME = Pattern.compile(
            "(" + PUPIL
                    + " )?(surname|(last|family) ?name|(primer |segundo )?(apellido|apelido|sobrenome)s?( ?[12]| [pm]aterno)?)");
    /** In a table without headings this tells names from numbers, dates, addresses, classes and initials. */
    private static final Pattern LIKE_A_NAME = Pattern.compile("[^\\d@]{2,}");

    public static ClassList read(Path file) {
        try (InputStream input = Files.newInputStream(file)) {
            return parse(Decoding.of(input.readNBytes(MOST_BYTES + 1)));
        } catch (IOException e) {
            throw new BadInputException(WORDS.message("names.unread", file, IoReason.of(e)), e);
        }
    }

    /** Reads a name a line, names with commas between them on one line, or a table. Blank text is an empty list. */
    public static ClassList parse(String text) {
        if (text.contains("\0") || text.startsWith("%PDF") || text.startsWith("{\\rtf")) {
            throw refusal("names.not-text");
        }
        if (text.length() > MOST_BYTES / 4) {
            throw refusal("names.many", MOST_NAMES);
        }
        List<String> found = namesIn(rowsOf(text.replaceFirst("^\uFEFF?(\"?sep=.\"?\\R)?", "")));
        if (found.size() > MOST_NAMES) {
            throw refusal("names.many", MOST_NAMES);
        }
        Set<String> taken = new HashSet<>();
        List<String> names = new ArrayList<>();
        for (String name : found) {
            if (name.length() > LONGEST_NAME) {
                throw refusal("names.long", PlainText.excerpt(name, 30), LONGEST_NAME);
            }
            String distinct = name;
            for (int copy = 2; !taken.add(distinct.toLowerCase(Locale.ROOT)); copy++) {
                distinct = name + " (" + copy + ")";
            }
            names.add(distinct);
        }
        return new ClassList(List.copyOf(names));
    }

    private static List<List<String>> rowsOf(String text) {
        String delimiter =
                Stream.of("\t", ";").filter(text::contains).findFirst().orElse(",");
        CSVFormat format = CSVFormat.DEFAULT
                .builder()
                .setDelimiter(delimiter)
                .setTrailingData(true)
                .get();
        try (CSVParser table = CSVParser.parse(text, format)) {
            return table.stream()
                    .map(row -> row.stream().map(ClassList::tidy).toList())
                    .filter(row -> !String.join("", row).isEmpty())
                    .toList();
        } catch (IOException | UncheckedIOException e) {
            throw new BadInputException(WORDS.message("names.quote"), e);
        }
    }

    /** Whatever stands above the headings is a title. */
    private static List<String> namesIn(List<List<String>> rows) {
        for (int top = 0; top < rows.size(); top++) {
            List<String> headings = rows.get(top);
            List<Integer> columns = Stream.of(GIVEN_NAME, SURNAME)
                    .flatMap(heading -> IntStream.range(0, headings.size())
                            .filter(column ->
                                    heading.matcher(bare(headings.get(column))).matches())
                            .limit(heading.equals(SURNAME) ? 2 : 1)
                            .boxed())
                    .toList();
            if (!columns.isEmpty()) {
                return joined(
                        rows.stream()
                                .skip(top + 1)
                                .filter(row -> !row.equals(headings))
                                .toList(),
                        columns);
            }
        }
        if (rows.size() == 1) {
            return rows.get(0).stream().filter(cell -> !cell.isEmpty()).toList();
        }
        int width = rows.stream().mapToInt(List::size).max().orElse(0);
        List<Integer> columns = IntStream.range(0, width)
                .filter(column -> holdsNames(rows, column))
                .boxed()
                .toList();
        if (width > 1 && (columns.isEmpty() || columns.size() > 2)) {
            throw refusal("names.columns");
        }
        return joined(rows, width == 1 ? List.of(0) : columns);
    }

    private static boolean holdsNames(List<List<String>> rows, int column) {
        List<String> cells = joined(rows, List.of(column));
        return 2 * cells.stream().filter(LIKE_A_NAME.asMatchPredicate()).count() > cells.size();
    }

    private static List<String> joined(List<List<String>> rows, List<Integer> columns) {
        return rows.stream()
                .map(row -> columns.stream()
                        .filter(column -> column < row.size())
                        .map(row::get)
                        .collect(Collectors.joining(" ")))
                .map(ClassList::tidy)
                .filter(name -> !name.isEmpty())
                .toList();
    }

    /** Takes off the number or the bullet of a list, too. */
    private static String tidy(String cell) {
        return Normalizer.normalize(PlainText.oneLine(cell), Normalizer.Form.NFC)
                .replaceAll("(?U)\\s+", " ")
                .strip()
                .replaceFirst("^(\\d{1,3}[.)] ?|[-*•] )(?=\\p{L})", "");
    }

    private static String bare(String heading) {
        return Normalizer.normalize(heading.toLowerCase(Locale.ROOT), Normalizer.Form.NFD)
                .replaceAll("[\\p{M}:*]", "")
                .replace('_', ' ');
    }

    private static BadInputException refusal(String key, Object... arguments) {
        return new BadInputException(WORDS.message(key, arguments));
    }

    /** Returns the list as a table that reads back alike. */
    public String toCsv() {
        return names.stream()
                .map(name -> "\"" + name.replace("\"", "\"\"") + "\"\r\n")
                .collect(Collectors.joining("", "\uFEFFName\r\n", ""));
    }
}
