package sudoku.app.desktop.stats;

import java.awt.BorderLayout;
import java.time.Duration;
import java.time.Instant;
import java.time.ZoneId;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.Function;
import javax.swing.JLabel;
import javax.swing.JPanel;
import javax.swing.JTabbedPane;
import javax.swing.Timer;
import sudoku.app.desktop.games.VariantFilter;
import sudoku.app.desktop.kit.Command;
import sudoku.app.desktop.kit.EventThread;
import sudoku.app.desktop.kit.FileChoice;
import sudoku.app.desktop.kit.Host;
import sudoku.app.desktop.kit.HostedDialog;
import sudoku.app.desktop.kit.Names;
import sudoku.app.desktop.kit.RowTable;
import sudoku.app.desktop.kit.RowTable.Column;
import sudoku.app.desktop.kit.Ui;
import sudoku.engine.game.GameClock;
import sudoku.play.config.Language;
import sudoku.play.config.Words;
import sudoku.play.lesson.LearningPath;
import sudoku.play.lesson.PuzzleStars;
import sudoku.play.lesson.Stars;
import sudoku.play.session.Deals;
import sudoku.play.session.Jobs;
import sudoku.play.session.Preferences;
import sudoku.play.session.SavedGames;
import sudoku.play.stats.CsvNotation;
import sudoku.play.stats.ResultFields;
import sudoku.play.stats.Totals;
import sudoku.play.store.Result;

/** The player's stars; and their totals by variant and level, with the history and chart of the row that is selected. */
public final class StatisticsDialog extends HostedDialog {
    static final Words WORDS = Words.beside(StatisticsDialog.class);
    /** The chart's library takes longer to load than the rest of the dialog, so the tables are painted first. */
    private static final int CHART_DELAY_MILLIS = 150;

    private static final String LAST_PAGE = "statistics-page";

    private final SavedGames games = new SavedGames(host.session());
    private final RowTable<Totals> totals = new RowTable<>("totals", WORDS.get("totals"), totalColumns(host));
    private final VariantFilter<Totals> filter = new VariantFilter<>(host, Totals::category, this::fill);
    private final RowTable<Result> history = new RowTable<>("history", WORDS.get("history"), historyColumns());
    private final JLabel historyTitle = Ui.label(WORDS.get("history"), "strong");
    private final JPanel chart = Ui.named("chart", new JPanel(new BorderLayout()));

    private final Jobs charting = dialog.jobs();
    private final Jobs exporting = EventThread.jobs();
    private final Timer chartDelay = dialog.timer(CHART_DELAY_MILLIS, this::drawChart);
    private List<Result> charted = List.of();

    private StatisticsDialog(Host host) {
        super(
                host,
                host.frame(),
                "statistics",
                WORDS.get("title", host.session().player().name()));
    }

    public static void open(Host host) {
        CompletableFuture<List<Totals>> rows = new SavedGames(host.session()).totals();
        new StatisticsDialog(host).show(rows);
    }

    private static List<Column<Totals>> totalColumns(Host host) {
        return List.of(
                Column.text(WORDS.get("variant"), 190, row -> Deals.variantOf(host.catalog(), row.category())),
                Column.<Totals>text(WORDS.get("level"), 110, row -> Deals.levelOf(row.category()))
                        .sortedBy(Comparator.comparing(row -> row.category().levelRank())),
                count("started", Totals::started),
                count("solved", Totals::solved),
                time("best", Totals::best),
                time("best-assisted", Totals::bestAssisted),
                time("median", Totals::median));
    }

    private static List<Column<Result>> historyColumns() {
        return List.of(
                Column.<Result>text(WORDS.get("finished"), 205, result -> Names.date(result.endedAt()))
                        .sortedBy(Comparator.comparing(Result::endedAt)),
                time("time", result -> Optional.of(result.elapsed())),
                count("stars", result -> Stars.forGame(result.help())),
                count("checks", result -> result.help().checks()),
                count("hints", result -> result.help().hints()),
                Column.text(
                        WORDS.get("assisted"),
                        50,
                        result -> WORDS.get(result.help().isAssisted() ? "yes" : "no")));
    }

    private static <R> Column<R> count(String key, Function<R, Integer> count) {
        return Column.number(WORDS.get(key), 60, count, row -> count.apply(row).toString());
    }

    private static <R> Column<R> time(String key, Function<R, Optional<Duration>> time) {
        return Column.number(
                WORDS.get(key),
                90,
                row -> time.apply(row).map(Duration::toMillis).orElse(Long.MAX_VALUE),
                row -> time.apply(row).map(GameClock::format).orElse("–"));
    }

    private void show(CompletableFuture<List<Totals>> rows) {
        status.loading();
        totals.onSelect(() -> totals.selected().ifPresent(this::showHistory));
        EventThread.when(rows, filter::fill, status::problem);
        JPanel content = Ui.panel("insets 10 0 0 0, fill", "[fill][grow, fill]", "[grow, fill][][grow, fill]");
        content.add(totals.pane(), "span, h 80:150:, wrap");
        content.add(historyTitle, "span, split 2, growx, wmin 0");
        content.add(filter.component(), "growx 0, wrap");
        content.add(history.pane(), "h 80:200:, wmin pref");
        content.add(chart, "w 200:320:, hmin 80");

        JTabbedPane pages = pagesWith(content, rows);
        JPanel whole = Ui.panel("insets 0, fill, wrap", "[grow, fill]", "[grow, fill][]");
        whole.add(pages, "hmin 0, wmin 0");
        whole.add(status.component());
        dialog.aside(new Command(WORDS, "export", this::export))
                .close()
                .open(whole, pages.getSelectedComponent() instanceof StarsPage stars ? stars.home() : totals.table());
    }

    /** Opens on the page that this player looked at last. */
    private JTabbedPane pagesWith(JPanel times, CompletableFuture<List<Totals>> rows) {
        Preferences preferences = host.session().preferences();
        StarsPage stars = new StarsPage(new LearningPath(preferences), day -> {
            dialog.dispose();
            host.openDaily(day);
        });
        JTabbedPane pages = Ui.named("pages", new JTabbedPane());
        pages.addTab(WORDS.get("page.stars"), stars);
        pages.addTab(WORDS.get("page.times"), times);
        pages.setSelectedIndex(preferences.get(LAST_PAGE).equals(Optional.of("times")) ? 1 : 0);
        pages.addChangeListener(event -> preferences.set(LAST_PAGE, pages.getSelectedIndex() == 0 ? "stars" : "times"));
        dialog.jobs().await(rows.thenApplyAsync(PuzzleStars::of, Jobs.THREADS), stars::show, status::problem);
        return pages;
    }

    private void fill(List<Totals> rows) {
        if (rows.isEmpty()) {
            status.working(WORDS.get("empty"));
            return;
        }
        status.clear();
        totals.show(rows);
        totals.select(rows.indexOf(Collections.max(
                rows, Comparator.comparing(row -> row.lastSolved().orElse(Instant.MIN)))));
    }

    private void showHistory(Totals row) {
        List<Result> newestFirst = row.history();
        historyTitle.setText(WORDS.get("history.of", Names.category(host.catalog(), row.category())));
        history.show(newestFirst);
        chart.setVisible(!newestFirst.isEmpty());
        charted = newestFirst;
        chartDelay.restart();
    }

    private void drawChart() {
        List<Result> newestFirst = charted;
        TimesChart.Style style = TimesChart.Style.current();
        charting.start(
                () -> TimesChart.of(newestFirst, style),
                drawn -> {
                    chart.removeAll();
                    chart.add(drawn.component());
                    chart.revalidate();
                    chart.repaint();
                },
                status::problem);
    }

    /** Exports every player's results, since it is the teacher who collects them. */
    private void export() {
        CsvNotation notation = CsvNotation.of(Language.current().locale());
        FileChoice.toSave(dialog, "sudoku-results", "csv", WORDS.get("export.type"))
                .ifPresent(file -> exporting.start(
                        () -> {
                            List<List<String>> rows = games.everyonesResults().join().stream()
                                    .filter(Result::isSolved)
                                    .map(result -> ResultFields.of(result, ZoneId.systemDefault(), notation))
                                    .toList();
                            file.write(ResultFields.csv(ResultFields.headings(), rows, notation));
                            return rows.size();
                        },
                        count -> status.done(WORDS.get("export.done", count, file.file())),
                        status::problem));
    }
}
