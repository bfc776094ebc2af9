package sudoku.app.desktop.stats;

import java.awt.Component;
import java.time.LocalDate;
import java.time.ZoneId;
import java.util.function.Consumer;
import javax.swing.JLabel;
import javax.swing.JPanel;
import javax.swing.JProgressBar;
import javax.swing.JScrollPane;
import net.miginfocom.swing.MigLayout;
import sudoku.app.desktop.kit.StarRow;
import sudoku.app.desktop.kit.Ui;
import sudoku.app.desktop.theme.Hue;
import sudoku.play.config.Words;
import sudoku.play.lesson.LearningPath;
import sudoku.play.lesson.PuzzleStars;
import sudoku.play.lesson.Trail;

/** The stars of solved puzzles and of each trail of the map, beside the calendar. */
final class StarsPage extends JPanel {
    private static final Words WORDS = StatisticsDialog.WORDS;

    private final JLabel total = Ui.named("puzzle-stars", Ui.label(" ", "display"));
    private final JLabel source = Ui.label(" ", "muted");
    private final DailyCalendar calendar;
    private final Component figures;

    StarsPage(LearningPath path, Consumer<LocalDate> playDaily) {
        super(new MigLayout("insets 10 0 0 0, fill, gapx 16", "[grow 40, fill][grow 60, fill]", "[grow, fill]"));
        calendar = new DailyCalendar(LocalDate.now(ZoneId.systemDefault()), playDaily);
        JPanel earned = Ui.panel("insets 10 12 8 12, wrap 3, gapy 9", "[][grow, fill][right]", "");
        JPanel headline = Ui.panel("insets 0, gapy 0, gapx 10", "", "");
        headline.add(new JLabel(new StarRow(1, 1, 56)), "spany 2");
        headline.add(total, "wrap");
        headline.add(source);
        earned.add(headline, "span");
        earned.add(Ui.label(WORDS.get("stars.map"), "strong"), "span, gaptop 6");
        for (int i = 0; i < Trail.ALL.size(); i++) {
            Trail trail = Trail.ALL.get(i);
            addTrail(earned, trail, path.starsOf(trail), Hue.inTurn(i));
        }
        JScrollPane pane = Ui.scrollingByKeyboard(WORDS.get("page.stars"), earned);
        figures = pane.getViewport().getView();
        add(pane, "w 330:400:, hmin 0");
        add(calendar, "hmin 0");
    }

    void show(PuzzleStars stars) {
        total.setText(WORDS.get("stars.count", stars.stars()));
        source.setText(WORDS.get("stars.source", stars.puzzles()));
        calendar.show(stars.byDay());
        figures.getAccessibleContext().setAccessibleDescription(total.getText() + ": " + source.getText());
    }

    /** Returns where the keyboard starts. */
    Component home() {
        return figures;
    }

    private static void addTrail(JPanel rows, Trail trail, int earned, Hue hue) {
        int most = trail.mostStars();
        JProgressBar bar = new JProgressBar(0, most);
        bar.setValue(earned);
        bar.setForeground(hue.colour());
        bar.putClientProperty("FlatLaf.style", "arc: 10");
        rows.add(Ui.labelFor(Words.say(trail.title()), bar));
        rows.add(bar, "h 10!, w 30:90:");
        rows.add(Ui.label(WORDS.get("stars.of", earned, most), "muted"));
    }
}
