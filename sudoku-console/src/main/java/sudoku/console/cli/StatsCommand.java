package sudoku.console.cli;

import java.nio.file.Files;
import java.nio.file.Path;
import java.time.ZoneId;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import sudoku.engine.classcode.ClassCode;
import sudoku.engine.text.PlainText;
import sudoku.play.config.Platform;
import sudoku.play.stats.CsvNotation;
import sudoku.play.stats.DatabaseSearch;
import sudoku.play.stats.Ranking;
import sudoku.play.stats.ResultFields;
import sudoku.play.stats.SourcedResult;
import sudoku.play.store.Player;
import sudoku.play.store.ReadOnlyDatabase;

/** {@code stats}: the results in this machine's database or in several others, all opened read-only. */
final class StatsCommand implements Subcommand {
    /** The usual styles, and one for spreadsheets. */
    enum Form {
        LINE,
        GRID,
        CSV
    }

    @Parameters(arity = "0..*", paramLabel = "DATABASE", descriptionKey = "stats.files")
    private final List<String> files = new ArrayList<>();

    @Option(names = "--code", paramLabel = "CODE", descriptionKey = "stats.code", order = 1)
    private @Nullable String code;

    @Option(names = "--format", paramLabel = "STYLE", descriptionKey = "stats.format", order = 50)
    private @Nullable Form form;

    @Option(names = "--decimal-comma", descriptionKey = "stats.decimal-comma", order = 50)
    private boolean decimalComma;

    @Option(names = "--unfinished", descriptionKey = "stats.unfinished", order = 2)
    private boolean unfinished;

    @Mixin
    private final Destination destination = new Destination();

    @Override
    public int run(Context context) {
        String ranked = code == null ? null : ClassCode.normalize(code);
        boolean csv = form == Form.CSV
                || (form == null
                        && (decimalComma
                                || destination
                                        .fileName()
                                        .toLowerCase(Locale.ROOT)
                                        .endsWith(".csv")));
        if (decimalComma && !csv) {
            throw Context.refusal("stats.not-csv");
        }
        if (unfinished && form == Form.GRID) {
            throw Context.refusal("usage.conflict", "--unfinished", "--format grid");
        }
        Style style = csv || unfinished || form == Form.LINE ? Style.LINE : form == Form.GRID ? Style.GRID : null;
        return destination.deliver(context, style, report -> {
            List<SourcedResult> entries = ofWantedPlayer(read(context, report), context, report);
            if (ranked == null) {
                listAll(entries, report, csv);
            } else {
                Stream<SourcedResult> unranked = entries.stream()
                        .filter(entry -> unfinished
                                && !entry.result().isSolved()
                                && ranked.equals(entry.result().classCode()));
                rank(Ranking.of(entries, ranked), unranked, report, csv);
            }
        });
    }

    private List<SourcedResult> read(Context context, Report report) {
        List<Path> sources = files.isEmpty()
                ? ReadOnlyDatabase.own(context.installation().data()).stream().toList()
                : files.stream()
                        .flatMap(typed -> Wildcards.expand(typed, Platform.current()).stream())
                        .flatMap(source -> databasesAt(source, report).stream())
                        .toList();
        List<SourcedResult> entries = new ArrayList<>();
        for (Path source : sources) {
            entries.addAll(SourcedResult.in(source, context.installation().data(), fault -> {
                report.tell(fault);
                report.raise(ExitStatus.BAD_INPUT);
            }));
        }
        return SourcedResult.withoutCopies(entries);
    }

    /** A folder with no database below it is returned itself, so that reading it names the file that is missing. */
    private static List<Path> databasesAt(Path source, Report report) {
        List<Path> found = Files.isDirectory(source) ? DatabaseSearch.below(source, report::tell) : List.of();
        return found.isEmpty() ? List.of(source) : found;
    }

    private static List<SourcedResult> ofWantedPlayer(List<SourcedResult> entries, Context context, Report report) {
        String name = context.installation().flags().player();
        if (name == null) {
            return entries;
        }
        String key = Player.keyOf(Player.named(name).name());
        List<SourcedResult> theirs = entries.stream()
                .filter(entry -> Player.keyOf(entry.result().playerName()).equals(key))
                .toList();
        if (theirs.isEmpty()) {
            report.tell(Context.WORDS.message("stats.no-player", PlainText.oneLine(name)));
        }
        return theirs;
    }

    private void listAll(List<SourcedResult> entries, Report report, boolean csv) {
        if (report.presentation().isForPeople()) {
            report.print(StatsTables.totals(entries));
            return;
        }
        List<List<String>> rows = entries.stream()
                .filter(entry -> unfinished || entry.result().isSolved())
                .map(entry -> fields(entry, ""))
                .toList();
        print(rows, report, csv);
    }

    private void rank(List<Ranking.Place> places, Stream<SourcedResult> unranked, Report report, boolean csv) {
        if (places.isEmpty()) {
            report.tell(Context.WORDS.message("stats.no-code"));
        }
        if (report.presentation().isForPeople()) {
            report.print(places.isEmpty() ? "" : StatsTables.ranking(places));
        } else {
            print(
                    Stream.concat(
                                    places.stream().map(place -> fields(place.entry(), String.valueOf(place.rank()))),
                                    unranked.map(entry -> fields(entry, "")))
                            .toList(),
                    report,
                    csv);
        }
    }

    private CsvNotation notation() {
        return decimalComma ? CsvNotation.DECIMAL_COMMA : CsvNotation.DECIMAL_POINT;
    }

    private List<String> fields(SourcedResult entry, String rank) {
        return ResultFields.of(entry.result(), ZoneId.systemDefault(), notation(), entry.source(), rank);
    }

    private void print(List<List<String>> rows, Report report, boolean csv) {
        if (csv) {
            report.print(ResultFields.csv(ResultFields.headings("source", "rank"), rows, notation()));
        } else {
            rows.forEach(row -> report.print(Presentation.fields(row.toArray(String[]::new))));
        }
    }
}
