package sudoku.play.classlist;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVParser;
import org.apache.commons.csv.CSVRecord;
import sudoku.engine.text.BadInputException;

/** Cuts the text of a class list into rows and cells. */
final class TextTable {
    /** The comma comes last, since names and marks have commas of their own. */
    private static final List<String> DELIMITERS = List.of("\t", ";", "|", ",");

    private TextTable() {}

    static List<List<String>> rowsOf(String whole) {
        String text = whole.replaceFirst("^\"?sep=.\"?\\R", "").replaceAll("(?m)^```\\w*$", "");
        List<String> lines = text.replaceAll("\"[^\"]*+\"", "\"")
                .lines()
                .map(String::strip)
                .filter(line -> !line.isEmpty())
                .toList();
        long mostCut = DELIMITERS.stream()
                .mapToLong(mark -> count(lines, line -> line.contains(mark)))
                .max()
                .orElseThrow();
        if (mostCut == 0 && 2 * count(lines, line -> line.contains("   ")) > lines.size()) {
            return parse(text.replaceAll(" {2,}", "\t"), "\t");
        }
        String delimiter = DELIMITERS.stream()
                .filter(mark -> 2 * count(lines, line -> line.contains(mark)) >= mostCut)
                .findFirst()
                .orElseThrow();
        return parse(text, delimiter.equals(",") && commasAreInNames(lines) ? "\t" : delimiter);
    }

    /** A column of "Díaz, Ana" that is typed or pasted has no quotation marks to keep each name together. */
    private static boolean commasAreInNames(List<String> lines) {
        boolean headingsHaveCommas = lines.stream()
                .limit(ClassList.MOST_NAMES)
                .anyMatch(line ->
                        line.contains(",") && Heading.of(line.split(",", -1)[0]).isOfNames());
        if (lines.size() < 2 || headingsHaveCommas) {
            return false;
        }
        Predicate<String> isOneName = line -> {
            List<String> parts = Pattern.compile(", ").splitAsStream(line).toList();
            return parts.size() == 2 && parts.stream().map(CellText::tidy).allMatch(CellText::isName);
        };
        List<String> withCommas = lines.stream()
                .limit(ClassList.MOST_NAMES)
                .filter(line -> line.contains(",") && !CellText.isRemark(CellText.tidy(line.split(",", -1)[0])))
                .toList();
        return !withCommas.isEmpty() && withCommas.stream().allMatch(isOneName);
    }

    private static long count(List<String> lines, Predicate<String> test) {
        return lines.stream().filter(test).count();
    }

    private static List<List<String>> parse(String text, String delimiter) {
        CSVFormat format = CSVFormat.DEFAULT
                .builder()
                .setDelimiter(delimiter)
                .setTrailingData(true)
                .setIgnoreEmptyLines(false)
                .setIgnoreSurroundingSpaces(true)
                .get();
        try (CSVParser table = CSVParser.parse(text, format)) {
            return table.stream().map(CSVRecord::toList).toList();
        } catch (IOException | UncheckedIOException e) {
            throw new BadInputException(ClassList.WORDS.message("names.quote"), e);
        }
    }
}
