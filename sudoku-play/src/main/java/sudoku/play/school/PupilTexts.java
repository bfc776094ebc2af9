package sudoku.play.school;

import java.time.LocalDate;
import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.time.format.FormatStyle;
import java.util.List;
import java.util.Objects;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import sudoku.engine.game.GameClock;
import sudoku.engine.game.Help;
import sudoku.play.config.Language;
import sudoku.play.config.Words;
import sudoku.play.stats.CsvNotation;
import sudoku.play.stats.ResultFields;
import sudoku.play.store.Category;
import sudoku.play.store.Result;

/** Pupils' rows in the teacher's language, for the screen and for a spreadsheet. */
public final class PupilTexts {
    static final Words WORDS = Words.beside(PupilTexts.class);

    private static final List<String> COLUMNS = List.of(
            "pupil",
            "place",
            "state",
            "percent",
            "time",
            "checks",
            "hints",
            "assisted",
            "puzzle",
            "code",
            "solved",
            "hinted",
            "seen",
            "start",
            "finish",
            "remark");

    private PupilTexts() {}

    public static String day(LocalDate day) {
        return DateTimeFormatter.ofLocalizedDate(FormatStyle.MEDIUM)
                .withLocale(Language.current().locale())
                .format(day);
    }

    public static List<String> weekHeadings() {
        return Stream.of("week", "puzzle", "solved.week", "median", "hints")
                .map(column -> WORDS.get("column." + column))
                .toList();
    }

    public static List<String> cellsOf(PupilHistory.Week week, Function<Category, String> nameOf) {
        return List.of(
                day(week.monday()),
                nameOf.apply(week.category()),
                WORDS.get("out-of", week.solved(), week.started()),
                week.median().map(GameClock::formatSeconds).orElse(""),
                String.valueOf(week.hints()));
    }

    public static List<String> lessons(PupilHistory history) {
        return history.lessons().stream()
                .map(lesson -> Words.say(lesson.title()))
                .toList();
    }

    public static List<String> hints(PupilHistory history) {
        return history.hints().stream()
                .map(hinted -> WORDS.get("hinted.times", hinted.getKey().title(), hinted.getValue()))
                .toList();
    }

    public static String standing(PupilRow row) {
        String standing = switch (row.standing()) {
            case NOT_STARTED -> state(row);
            case PLAYING -> WORDS.get("standing.playing", row.percent(), row.solvedCount());
            case SOLVED -> WORDS.get("standing.solved", row.solvedCount());
        };
        return row.doubtful() ? WORDS.get("standing.doubtful", standing) : standing;
    }

    public static String time(PupilRow row) {
        return row.time()
                .map(time -> row.standing() == PupilRow.Standing.SOLVED
                        ? GameClock.format(time)
                        : GameClock.formatSeconds(time))
                .orElse("");
    }

    public static String help(PupilRow row) {
        Help help = row.help();
        return listed(Stream.of(
                help.hints() > 0 ? WORDS.get("help.hints", help.hints()) : "",
                help.checks() > 0 ? WORDS.get("help.checks", help.checks()) : "",
                help.study() ? WORDS.get("help.study") : help.other() ? WORDS.get("help.other") : "",
                row.seenBefore() ? WORDS.get("help.seen") : ""));
    }

    /** Accounts for every hint: one that pointed out a mistake, or is from the first release, has no technique. */
    public static String hinted(PupilRow row) {
        int others = row.help().hints() - row.techniques().size();
        return listed(Stream.concat(
                StickingPoint.of(List.of(row)).stream()
                        .map(point ->
                                WORDS.get("hinted.times", point.technique().title(), point.hints())),
                Stream.of(others > 0 ? WORDS.get("hinted.times", WORDS.message("hinted.other"), others) : "")));
    }

    /** Returns the rows as a CSV file for the teacher to read. Programs have {@link ResultFields}. */
    public static String csv(
            List<PupilRow> rows, Function<Category, String> nameOf, ZoneId zone, CsvNotation notation) {
        return ResultFields.csv(
                COLUMNS.stream().map(column -> WORDS.get("column." + column)).toList(),
                rows.stream().map(row -> cells(row, nameOf, zone, notation)).toList(),
                notation);
    }

    private static List<String> cells(
            PupilRow row, Function<Category, String> nameOf, ZoneId zone, CsvNotation notation) {
        Function<Function<Result, Object>, String> ifStarted =
                value -> row.game().map(value).map(String::valueOf).orElse("");
        return List.of(
                row.name(),
                row.place(),
                state(row),
                String.valueOf(row.percent()),
                row.time().map(GameClock::format).orElse("").replace('.', notation.decimalMark),
                ifStarted.apply(game -> row.help().checks()),
                ifStarted.apply(game -> row.help().hints()),
                ifStarted.apply(game -> yesOrNo(row.help().isAssisted())),
                ifStarted.apply(game -> nameOf.apply(game.category())),
                ifStarted.apply(game -> Objects.requireNonNullElse(game.classCode(), "")),
                String.valueOf(row.solvedCount()),
                hinted(row),
                ifStarted.apply(game -> yesOrNo(row.seenBefore())),
                ifStarted.apply(game -> ResultFields.date(game.startedAt(), zone)),
                ifStarted.apply(game -> ResultFields.date(game.finishedAt(), zone)),
                row.doubtful() ? WORDS.get("remark.doubtful") : "");
    }

    private static String state(PupilRow row) {
        return WORDS.get(
                switch (row.standing()) {
                    case NOT_STARTED -> "state.not-started";
                    case PLAYING -> "state.playing";
                    case SOLVED -> "state.solved";
                });
    }

    private static String yesOrNo(boolean yes) {
        return WORDS.get(yes ? "yes" : "no");
    }

    private static String listed(Stream<String> parts) {
        return parts.filter(part -> !part.isEmpty()).collect(Collectors.joining(", "));
    }
}
