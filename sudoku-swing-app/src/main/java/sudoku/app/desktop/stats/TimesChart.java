package sudoku.app.desktop.stats;

import com.formdev.flatlaf.util.UIScale;
import java.awt.Color;
import java.awt.Font;
import java.awt.Graphics;
import java.awt.Graphics2D;
import java.awt.Rectangle;
import java.awt.geom.Ellipse2D;
import java.text.DecimalFormat;
import java.util.List;
import javax.swing.JComponent;
import javax.swing.JPanel;
import javax.swing.UIManager;
import org.jfree.chart.JFreeChart;
import org.jfree.chart.axis.NumberAxis;
import org.jfree.chart.plot.XYPlot;
import org.jfree.chart.renderer.xy.XYLineAndShapeRenderer;
import org.jfree.chart.ui.RectangleInsets;
import org.jfree.chart.util.ShapeUtils;
import org.jfree.data.xy.XYSeries;
import org.jfree.data.xy.XYSeriesCollection;
import sudoku.app.desktop.kit.Ui;
import sudoku.play.config.Language;
import sudoku.play.config.Words;
import sudoku.play.store.Result;

/** The times of the latest solved games, in the order in which they were finished. */
record TimesChart(JFreeChart chart) {
    private static final Words WORDS = StatisticsDialog.WORDS;
    private static final int MOST_GAMES = 100;

    /** The theme, read on the event thread so that the chart can be made on another. */
    record Style(Font font, Color text, Color ground, Color surface, Color grid, Color plain, Color assisted) {
        static Style current() {
            return new Style(
                    UIManager.getFont("Label.font").deriveFont(UIScale.scale(12f)),
                    UIManager.getColor("Label.foreground"),
                    UIManager.getColor("Panel.background"),
                    UIManager.getColor("Sudoku.surface"),
                    UIManager.getColor("Sudoku.outline"),
                    UIManager.getColor("Sudoku.accent"),
                    UIManager.getColor("Board.hint-link"));
        }
    }

    static TimesChart of(List<Result> newestFirst, Style style) {
        XYSeries plain = new XYSeries(WORDS.get("chart.unassisted"));
        XYSeries assisted = new XYSeries(WORDS.get("chart.assisted"));
        int shown = Math.min(MOST_GAMES, newestFirst.size());
        for (int i = 0; i < shown; i++) {
            Result result = newestFirst.get(i);
            (result.help().isAssisted() ? assisted : plain)
                    .add(newestFirst.size() - i, result.elapsed().toMillis() / 60_000.0);
        }
        XYSeriesCollection times = new XYSeriesCollection(plain);
        times.addSeries(assisted);

        NumberAxis games = axis("chart.games", style);
        games.setStandardTickUnits(NumberAxis.createIntegerTickUnits());
        games.setNumberFormatOverride(new DecimalFormat("0"));
        games.setRange(newestFirst.size() - shown + 0.5, Math.max(1, newestFirst.size()) + 0.5);
        NumberAxis minutes = axis("chart.minutes", style);
        minutes.setStandardTickUnits(
                NumberAxis.createStandardTickUnits(Language.current().locale()));
        minutes.setRange(0, Math.max(1, shown == 0 ? 0 : times.getRangeUpperBound(false) * 1.1));
        XYPlot plot = new XYPlot(times, games, minutes, marks(style));
        plot.setBackgroundPaint(style.surface());
        plot.setOutlinePaint(style.grid());
        plot.setRangeGridlinePaint(style.grid());
        plot.setDomainGridlinesVisible(false);
        // The last number of each axis is centred on the plot's edge.
        plot.setInsets(new RectangleInsets(UIScale.scale(8), 8, 4, UIScale.scale(20)));

        JFreeChart chart = new JFreeChart(null, style.font(), plot, true);
        chart.setBackgroundPaint(style.ground());
        chart.getLegend().setBackgroundPaint(style.ground());
        chart.getLegend().setItemFont(style.font());
        chart.getLegend().setItemPaint(style.text());
        chart.getLegend().setItemLabelPadding(new RectangleInsets(2, UIScale.scale(3), 2, UIScale.scale(10)));
        return new TimesChart(chart);
    }

    JComponent component() {
        return Ui.spokenAs(WORDS.get("chart"), new JPanel() {
            @Override
            protected void paintComponent(Graphics g) {
                Graphics2D copy = (Graphics2D) g.create();
                chart.draw(copy, new Rectangle(getSize()));
                copy.dispose();
            }
        });
    }

    private static XYLineAndShapeRenderer marks(Style style) {
        float radius = UIScale.scale(3.5f);
        XYLineAndShapeRenderer marks = new XYLineAndShapeRenderer(true, true);
        marks.setSeriesPaint(0, style.plain());
        marks.setSeriesShape(0, new Ellipse2D.Float(-radius, -radius, 2 * radius, 2 * radius));
        marks.setSeriesPaint(1, style.assisted());
        marks.setSeriesShape(1, ShapeUtils.createUpTriangle(radius * 1.2f));
        marks.setSeriesLinesVisible(1, false);
        return marks;
    }

    private static NumberAxis axis(String key, Style style) {
        NumberAxis axis = new NumberAxis(WORDS.get(key));
        axis.setLabelFont(style.font());
        axis.setLabelPaint(style.text());
        axis.setTickLabelFont(style.font());
        axis.setTickLabelPaint(style.text());
        axis.setAxisLineVisible(false);
        return axis;
    }
}
