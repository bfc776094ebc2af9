package sudoku.app.desktop.stats;

import java.awt.BorderLayout;
import java.awt.Component;
import java.time.Duration;
import java.time.Instant;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.IntStream;
import javax.swing.JComponent;
import javax.swing.JLabel;
import javax.swing.JPanel;
import net.miginfocom.swing.MigLayout;
import sudoku.app.desktop.games.VariantFilter;
import sudoku.app.desktop.kit.Host;
import sudoku.app.desktop.kit.Names;
import sudoku.app.desktop.kit.RowTable;
import sudoku.app.desktop.kit.RowTable.Column;
import sudoku.app.desktop.kit.Ui;
import sudoku.engine.game.GameClock;
import sudoku.play.config.Words;
import sudoku.play.lesson.Stars;
import sudoku.play.session.Deals;
import sudoku.play.stats.Totals;
import sudoku.play.store.Result;

/** The player's totals by variant and level, with the history and chart of the row that is selected. */
final class TimesPage extends JPanel {
    private static final Words WORDS = StatisticsDialog.WORDS;

    private final transient Host host;
    private final transient RowTable<Totals> totals;
    private final transient VariantFilter<Totals> filter;
    private final transient RowTable<Result> history =
            new RowTable<>("history", WORDS.get("history"), historyColumns());
    private final JLabel historyTitle = Ui.label(WORDS.get("history"), "strong");
    private final JPanel chart = Ui.named("chart", new JPanel(new BorderLayout()));
    private final transient Consumer<List<Result>> wantsChart;

    /** {@code wantsChart} gets each history that is shown, the newest game first. */
    TimesPage(Host host, Consumer<List<Result>> wantsChart) {
        super(new MigLayout("insets 10 0 0 0, fill", "[fill][grow, fill]", "[grow, fill][][grow, fill]"));
        this.host = host;
        this.wantsChart = wantsChart;
        totals = new RowTable<>("totals", WORDS.get("totals"), totalColumns(host));
        filter = new VariantFilter<>(host, Totals::category, this::showTotals);
        totals.onSelect(() -> totals.selected().ifPresent(this::showHistory));
        setOpaque(false);
        add(totals.pane(), "span, h 80:150:, wrap");
        add(historyTitle, "span, split 2, growx, wmin 0");
        add(filter.component(), "growx 0, wrap");
        add(history.pane(), "h 80:200:, wmin pref");
        add(chart, "w 200:320:, hmin 80");
    }

    void show(List<Totals> rows) {
        filter.fill(rows);
    }

    void showChart(JComponent drawn) {
        chart.removeAll();
        chart.add(drawn);
        chart.revalidate();
        chart.repaint();
    }

    /** Returns where the keyboard starts. */
    Component home() {
        return totals.table();
    }

    private void showTotals(List<Totals> rows) {
        totals.show(rows);
        IntStream.range(0, rows.size())
                .boxed()
                .max(Comparator.comparing(place -> rows.get(place).lastSolved().orElse(Instant.MIN)))
                .ifPresent(totals::select);
    }

    private void showHistory(Totals row) {
        historyTitle.setText(WORDS.get("history.of", Names.category(host.catalog(), row.category())));
        history.show(row.history());
        chart.setVisible(!row.history().isEmpty());
        wantsChart.accept(row.history());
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
}
