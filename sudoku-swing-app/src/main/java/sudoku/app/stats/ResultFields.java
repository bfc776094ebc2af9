package sudoku.app.stats;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.time.Instant;
import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVPrinter;
import org.jspecify.annotations.Nullable;
import sudoku.app.store.Result;
import sudoku.engine.game.GameClock;
import sudoku.engine.text.PlainText;

/** Results as rows for other programs. The rows are the same in every language; new columns only ever go last. */
public final class ResultFields {
    public static final List<String> HEADINGS = List.of(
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

    public static List<String> of(Result result, ZoneId zone) {
        return List.of(
                        result.playerName(),
                        result.category().variantId(),
                        result.category().levelId(),
                        Objects.requireNonNullElse(result.classCode(), ""),
                        date(result.startedAt(), zone),
                        date(result.finishedAt(), zone),
                        GameClock.format(result.elapsed()),
                        String.valueOf(result.help().checks()),
                        String.valueOf(result.help().hints()),
                        result.help().isAssisted() ? "yes" : "no",
                        result.category().modeId())
                .stream()
                .map(PlainText::oneLine)
                .toList();
    }

    /** Returns a CSV file in which no cell can be taken for a formula. */
    public static String csv(List<String> headings, List<List<String>> rows) {
        StringBuilder text = new StringBuilder(BYTE_ORDER_MARK);
        try (CSVPrinter printer = new CSVPrinter(text, CSVFormat.EXCEL)) {
            printer.printRecord(headings);
            for (List<String> row : rows) {
                printer.printRecord(row.stream().map(ResultFields::asText));
            }
        } catch (IOException e) {
            throw new UncheckedIOException("Text in memory could not be written", e);
        }
        return text.toString();
    }

    /** Also guards after a semicolon, where spreadsheets in much of the world would start a new cell. */
    private static String asText(String cell) {
        return cell.replaceAll("(^|;)(?=[\\s\"]*[" + FORMULA_STARTS.replace("-", "\\-") + "])", "$1'");
    }

    private static String date(@Nullable Instant moment, ZoneId zone) {
        return moment == null ? "" : DATE.format(moment.atZone(zone));
    }
}
