package sudoku.play.stats;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.time.Instant;
import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.stream.Stream;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVPrinter;
import org.jspecify.annotations.Nullable;
import sudoku.engine.game.GameClock;
import sudoku.engine.text.PlainText;
import sudoku.play.store.Result;

/** Results as rows for other programs. The rows are the same in every language; new columns only ever go last. */
public final class ResultFields {
    private static final List<String> FIRST_HEADINGS = List.of(
            "player",
            "variant",
            "level",
            "class_code",
            "start",
            "finish",
            "time",
            "checks",
            "hints",
            "assisted",
            "mode");

    private static final DateTimeFormatter DATE = DateTimeFormatter.ofPattern("yyyy-MM-dd HH:mm:ss", Locale.ROOT);
    /** Without it, Excel takes UTF-8 for a legacy code page. */
    private static final String BYTE_ORDER_MARK = "\uFEFF";

    private static final String FORMULA_STARTS = "=+-@＝＋－＠";

    private ResultFields() {}

    /** Returns the headings, with a command's own columns where they have always been. */
    public static List<String> headings(String... own) {
        return Stream.of(FIRST_HEADINGS, List.of(own), List.of("seen_before"))
                .flatMap(List::stream)
                .toList();
    }

    public static List<String> of(Result result, ZoneId zone, CsvNotation notation, String... own) {
        List<String> first = List.of(
                result.playerName(),
                result.category().variantId(),
                result.category().levelId(),
                Objects.requireNonNullElse(result.classCode(), ""),
                date(result.startedAt(), zone),
                date(result.finishedAt(), zone),
                GameClock.format(result.elapsed()).replace('.', notation.decimalMark),
                String.valueOf(result.help().checks()),
                String.valueOf(result.help().hints()),
                result.help().isAssisted() ? "yes" : "no",
                result.category().modeId());
        return Stream.of(first, List.of(own), List.of(result.seenBefore() ? "yes" : "no"))
                .flatMap(List::stream)
                .map(PlainText::oneLine)
                .toList();
    }

    /** Returns a CSV file in which no cell can be taken for a formula. */
    public static String csv(List<String> headings, List<List<String>> rows, CsvNotation notation) {
        StringBuilder text = new StringBuilder(BYTE_ORDER_MARK);
        try (CSVPrinter printer = new CSVPrinter(
                text, CSVFormat.EXCEL.builder().setDelimiter(notation.separator).get())) {
            printer.printRecord(headings.stream().map(ResultFields::asText));
            for (List<String> row : rows) {
                printer.printRecord(row.stream().map(ResultFields::asText));
            }
        } catch (IOException e) {
            throw new UncheckedIOException("Text in memory could not be written", e);
        }
        return text.toString();
    }

    /** Also guards after a comma or a semicolon, where another country's spreadsheet would start a new cell. */
    private static String asText(String cell) {
        return cell.replaceAll("(^|[;,])(?=[\\s\"]*[" + FORMULA_STARTS.replace("-", "\\-") + "])", "$1'");
    }

    /** Returns a cell as it was before {@link #csv} guarded it. */
    public static String unguarded(String cell) {
        return cell.replaceAll("(^|[;,])'(?=[\\s\"]*[" + FORMULA_STARTS.replace("-", "\\-") + "])", "$1");
    }

    public static String date(@Nullable Instant moment, ZoneId zone) {
        return moment == null ? "" : DATE.format(moment.atZone(zone));
    }
}
