package sudoku.formats.scan;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.Arrays;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVParser;

/** Rows in which a delimiter parts the cells, so that an empty cell can be nothing at all. */
public final class Fields {
    private static final List<Character> DELIMITERS = List.of('\t', ';', ',');
    private static final Pattern DRESSED_DIGIT =
            Pattern.compile("(?:\\*\\*|['`=+]\"?)?(\\d\\d?)(?:[.,]0+|\\*\\*|[`\"])?");
    private static final Pattern ANY_WORDS = Pattern.compile(".*\\p{L}{2}.*");
    private static final Pattern PLAIN_WORDS = Pattern.compile("\\D*\\p{L}{4}\\D*");
    private static final Pattern SHORT_CELL = Pattern.compile("\\w{1,2}|[-._*?#]{1,2}|-1");
    private static final Pattern STRAY_WORD = Pattern.compile("[^\\s\\[\\]{}()]{1,8}");

    private Fields() {}

    /** Returns the fields of a spreadsheet's row, or none unless each is one character or empty. */
    public static List<String> delimited(String text) {
        for (char delimiter : DELIMITERS) {
            if (text.indexOf(delimiter) >= 0) {
                List<String> fields = cells(split(text, delimiter));
                if (fields.size() >= Marks.SMALLEST || (fields.size() > 1 && fields.contains(""))) {
                    return fields;
                }
            }
        }
        return List.of();
    }

    /** Returns the fields of a row of a spreadsheet or a Markdown table above 9x9, or none unless each is short. */
    public static List<String> ofWideRow(String text) {
        for (char delimiter : "\t;,|".toCharArray()) {
            List<String> fields = text.indexOf(delimiter) < 0
                    ? List.of()
                    : split(delimiter == '|' ? unframed(text) : text, delimiter);
            if (fields.size() > Marks.SMALLEST && areShort(fields)) {
                return fields;
            }
        }
        return List.of();
    }

    private static String unframed(String text) {
        String row = text.strip();
        row = row.startsWith("|") ? row.substring(1) : row;
        return row.endsWith("|") ? row.substring(0, row.length() - 1) : row;
    }

    /** A stray word may stand among the cells, but one in the first field starts a title. */
    private static boolean areShort(List<String> fields) {
        return fields.stream()
                .allMatch(field -> field.isEmpty()
                        || SHORT_CELL.matcher(field).matches()
                        || (STRAY_WORD.matcher(field).matches() && !field.equals(fields.get(0))));
    }

    /** Returns the fields of a spreadsheet's row in which just one, such as "n/a" or "12", is no cell; else none. */
    public static List<String> withOneStray(String text) {
        for (char delimiter : DELIMITERS) {
            List<String> fields = split(text, delimiter);
            if (fields.size() >= Marks.SMALLEST
                    && fields.stream().filter(field -> field.length() > 1).count() == 1
                    && fields.stream().anyMatch(field -> field.matches("[1-9]"))) {
                return fields;
            }
        }
        return List.of();
    }

    /** Empties a field of words that stands to the right of a spreadsheet's row. */
    public static String withoutRemark(String text) {
        List<String> fields = withOneStray(text);
        for (int column = Marks.LARGEST; column < fields.size(); column++) {
            // After a row's label the tenth field is still a cell, where "n/a" or "about 8" must not pass for empty.
            Pattern words = column == Marks.LARGEST ? PLAIN_WORDS : ANY_WORDS;
            if (words.matcher(fields.get(column)).matches()
                    && fields.stream().skip(column + 1L).allMatch(String::isEmpty)) {
                return String.join(",", fields.subList(0, column)) + ",".repeat(fields.size() - column);
            }
        }
        return text;
    }

    /** Returns the fields of a row with a bar between every two cells, or none. */
    public static List<String> barred(String text) {
        String row = text.strip().replace(Marks.HEAVY_BAR, '|');
        if (row.indexOf('|') < 0) {
            return List.of();
        }
        if (row.length() > 1 && row.startsWith("|") && row.endsWith("|")) {
            row = row.substring(1, row.length() - 1);
        }
        List<String> fields = cells(undressed(row.split("\\|", -1)));
        return fields.size() >= Marks.SMALLEST ? fields : List.of();
    }

    /** Returns a character for each field, a space for an empty or a stray one. */
    public static String marks(List<String> fields) {
        char[] marks = new char[fields.size()];
        for (int i = 0; i < marks.length; i++) {
            marks[i] = fields.get(i).length() == 1 ? fields.get(i).charAt(0) : ' ';
        }
        return new String(marks);
    }

    private static List<String> cells(List<String> fields) {
        return fields.stream().allMatch(field -> field.length() <= 1) ? fields : List.of();
    }

    /** Spreadsheets write 5 as 5.0 or '5, and Markdown as **5**. */
    private static List<String> undressed(String[] fields) {
        for (int i = 0; i < fields.length; i++) {
            fields[i] = fields[i].strip();
            if (fields[i].length() > 1) {
                Matcher digit = DRESSED_DIGIT.matcher(fields[i]);
                fields[i] = digit.matches() ? digit.group(1) : fields[i];
            }
        }
        return Arrays.asList(fields);
    }

    private static List<String> split(String text, char delimiter) {
        if (text.indexOf('"') < 0) {
            return undressed(text.split("\\" + delimiter, -1));
        }
        CSVFormat format = CSVFormat.DEFAULT
                .builder()
                .setDelimiter(delimiter)
                .setIgnoreSurroundingSpaces(true)
                .get();
        try (CSVParser parser = CSVParser.parse(text, format)) {
            return undressed(parser.stream().flatMap(row -> row.stream()).toArray(String[]::new));
        } catch (IOException | UncheckedIOException e) {
            // Its quotes do not pair up, so it is no row of a spreadsheet.
            return List.of();
        }
    }
}
