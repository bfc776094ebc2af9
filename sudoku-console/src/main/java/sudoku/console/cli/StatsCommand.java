package sudoku.console.cli;

import java.nio.file.Files;
import java.nio.file.Path;
import java.time.ZoneId;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import sudoku.engine.classcode.ClassCode;
import sudoku.engine.text.Message;
import sudoku.engine.text.PlainText;
import sudoku.play.config.Installation;
import sudoku.play.config.Platform;
import sudoku.play.school.NameSearch;
import sudoku.play.school.SchoolFolder;
import sudoku.play.school.SchoolResults;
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

    private boolean withClasses;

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
        Installation installation = context.installation();
        Consumer<Message> fault = problem -> {
            report.tell(problem);
            report.raise(ExitStatus.BAD_INPUT);
        };
        List<SchoolFolder> schools = new ArrayList<>();
        List<Path> sources = new ArrayList<>();
        if (files.isEmpty()) {
            SchoolFolder.of(installation)
                    .ifPresentOrElse(
                            schools::add,
                            () -> ReadOnlyDatabase.own(installation.data()).ifPresent(sources::add));
        }
        files.stream()
                .flatMap(typed -> Wildcards.expand(typed, Platform.current()).stream())
                .forEach(source -> SchoolFolder.at(source)
                        .ifPresentOrElse(schools::add, () -> sources.addAll(databasesAt(source, report))));
        String className = installation.flags().className();
        if (className != null && (schools.isEmpty() || !sources.isEmpty())) {
            throw Context.refusal("class.no-school");
        }
        withClasses = !schools.isEmpty();
        List<SourcedResult> entries = new ArrayList<>();
        schools.forEach(
                school -> entries.addAll(new SchoolResults(school, installation.data()).read(className, fault)));
        sources.forEach(source -> entries.addAll(SourcedResult.in(source, installation.data(), fault)));
        return SourcedResult.withoutCopies(entries);
    }

    /** A folder with no database below it is returned itself, so that reading it names the file that is missing. */
    private static List<Path> databasesAt(Path source, Report report) {
        List<Path> found = Files.isDirectory(source) ? DatabaseSearch.below(source, report::tell) : List.of();
        return found.isEmpty() ? List.of(source) : found;
    }

    private List<SourcedResult> ofWantedPlayer(List<SourcedResult> entries, Context context, Report report) {
        String name = context.installation().flags().player();
        if (name == null) {
            return entries;
        }
        String key = Player.keyOf(Player.named(name).name());
        List<SourcedResult> theirs = withClasses
                ? NameSearch.named(entries, entry -> entry.result().playerName(), name)
                : entries.stream()
                        .filter(entry ->
                                Player.keyOf(entry.result().playerName()).equals(key))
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
        return andClass(
                ResultFields.of(entry.result(), ZoneId.systemDefault(), notation(), entry.source(), rank),
                entry.className());
    }

    private List<String> andClass(List<String> cells, String last) {
        return withClasses ? Stream.concat(cells.stream(), Stream.of(last)).toList() : cells;
    }

    private void print(List<List<String>> rows, Report report, boolean csv) {
        if (csv) {
            report.print(
                    ResultFields.csv(andClass(ResultFields.headings("source", "rank"), "class"), rows, notation()));
        } else {
            rows.forEach(row -> report.print(Presentation.fields(row.toArray(String[]::new))));
        }
    }
}
