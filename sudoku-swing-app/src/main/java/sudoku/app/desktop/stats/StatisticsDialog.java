package sudoku.app.desktop.stats;

import com.formdev.flatlaf.util.UIScale;
import java.awt.BorderLayout;
import java.time.Duration;
import java.time.Instant;
import java.time.ZoneId;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.Supplier;
import javax.swing.JComponent;
import javax.swing.JPanel;
import javax.swing.JTabbedPane;
import javax.swing.Timer;
import sudoku.app.desktop.kit.Command;
import sudoku.app.desktop.kit.EventThread;
import sudoku.app.desktop.kit.FileChoice;
import sudoku.app.desktop.kit.Host;
import sudoku.app.desktop.kit.HostedDialog;
import sudoku.app.desktop.kit.Ui;
import sudoku.engine.game.Help;
import sudoku.play.config.Language;
import sudoku.play.config.Words;
import sudoku.play.lesson.LearningPath;
import sudoku.play.lesson.PuzzleStars;
import sudoku.play.session.Jobs;
import sudoku.play.session.Preferences;
import sudoku.play.session.SavedGames;
import sudoku.play.stats.CsvNotation;
import sudoku.play.stats.ResultFields;
import sudoku.play.stats.Totals;
import sudoku.play.store.Category;
import sudoku.play.store.Result;

/** The player's stars on one page, and their times on another. */
public final class StatisticsDialog extends HostedDialog {
    static final Words WORDS = Words.beside(StatisticsDialog.class);
    /** The chart's library takes longer to load than the rest of the dialog, so the tables are painted first. */
    private static final int CHART_DELAY_MILLIS = 150;

    private static final String LAST_PAGE = "statistics-page";

    private final SavedGames games = new SavedGames(host.session());
    private final TimesPage times = new TimesPage(host, this::chartSoon);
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

    /** Returns pages that belong to no dialog, one of them with a made-up result. Between them they have most kinds of control. */
    public static List<Supplier<JComponent>> specimens(Host host) {
        Category category = Category.of(host.session().game().deal());
        Result result =
                new Result("", "", category, null, Instant.EPOCH, Instant.EPOCH, Duration.ZERO, Help.NONE, false);
        return List.of(
                () -> {
                    TimesPage page = new TimesPage(host, history -> {});
                    page.show(Totals.of(List.of(result)));
                    return page;
                },
                () -> {
                    JTabbedPane pages = new JTabbedPane();
                    pages.addTab(
                            WORDS.get("page.stars"),
                            new StarsPage(new LearningPath(host.session().preferences()), day -> {}));
                    return pages;
                });
    }

    private void show(CompletableFuture<List<Totals>> rows) {
        status.loading();
        EventThread.when(rows, this::fill, status::problem);
        JTabbedPane pages = pages(rows);
        JPanel whole = Ui.panel(new BorderLayout(0, UIScale.scale(6)));
        whole.add(pages);
        whole.add(status.component(), BorderLayout.SOUTH);
        dialog.aside(new Command(WORDS, "export", this::export))
                .close()
                .open(whole, pages.getSelectedComponent() instanceof StarsPage stars ? stars.home() : times.home());
    }

    /** Opens on the page that this player looked at last. */
    private JTabbedPane pages(CompletableFuture<List<Totals>> rows) {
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
        } else {
            status.clear();
        }
        times.show(rows);
    }

    private void chartSoon(List<Result> newestFirst) {
        charted = newestFirst;
        chartDelay.restart();
    }

    private void drawChart() {
        List<Result> newestFirst = charted;
        TimesChart.Style style = TimesChart.Style.current();
        charting.start(
                () -> TimesChart.of(newestFirst, style), drawn -> times.showChart(drawn.component()), status::problem);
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
