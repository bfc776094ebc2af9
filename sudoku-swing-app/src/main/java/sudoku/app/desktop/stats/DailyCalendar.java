package sudoku.app.desktop.stats;

import com.formdev.flatlaf.ui.FlatUIUtils;
import com.formdev.flatlaf.util.UIScale;
import java.awt.Dimension;
import java.awt.Font;
import java.awt.Graphics;
import java.awt.GridLayout;
import java.time.DayOfWeek;
import java.time.LocalDate;
import java.time.YearMonth;
import java.time.format.DateTimeFormatter;
import java.time.format.FormatStyle;
import java.time.format.TextStyle;
import java.time.temporal.TemporalAdjusters;
import java.time.temporal.WeekFields;
import java.util.Locale;
import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.Stream;
import javax.swing.Box;
import javax.swing.Icon;
import javax.swing.JButton;
import javax.swing.JLabel;
import javax.swing.JPanel;
import javax.swing.UIManager;
import net.miginfocom.swing.MigLayout;
import sudoku.app.desktop.kit.ArrowKeys;
import sudoku.app.desktop.kit.Command;
import sudoku.app.desktop.kit.Speech;
import sudoku.app.desktop.kit.StarRow;
import sudoku.app.desktop.kit.Ui;
import sudoku.play.config.Language;
import sudoku.play.config.Words;

/** A month of daily puzzles with their stars. A day that was missed can be played at any time, so there is no streak to lose. */
final class DailyCalendar extends JPanel {
    private static final Words WORDS = StatisticsDialog.WORDS;
    private static final int WEEK = 7;

    private final Locale locale = Language.current().locale();
    private final JLabel title = Ui.named("month", Ui.label("", "strong"));
    private final JPanel days = Ui.panel(new GridLayout(0, WEEK, UIScale.scale(3), UIScale.scale(3)));
    private final DayOfWeek firstWeekday =
            WeekFields.of(Locale.getDefault(Locale.Category.FORMAT)).getFirstDayOfWeek();
    private final LocalDate today;
    private final transient Consumer<LocalDate> play;
    private final Command later = new Command(WORDS, "month.later", () -> turn(1)).icon("forward");
    private final JButton earlier = arrow(new Command(WORDS, "month.earlier", () -> turn(-1)).icon("back"));
    private transient Map<LocalDate, Integer> stars = Map.of();
    private YearMonth month;

    DailyCalendar(LocalDate today, Consumer<LocalDate> play) {
        super(new MigLayout("insets 8 12 10 12, fill, wrap, gapy 4", "[grow, fill]", "[][][grow, fill]"));
        this.today = today;
        this.play = play;
        month = YearMonth.from(today);
        Ui.styled(Ui.spokenAs(WORDS.get("calendar"), this), "card");
        JPanel weekdays = Ui.panel(new GridLayout(1, WEEK));
        for (int i = 0; i < WEEK; i++) {
            JLabel name = Ui.label(firstWeekday.plus(i).getDisplayName(TextStyle.SHORT, locale), "muted caption");
            name.setHorizontalAlignment(JLabel.CENTER);
            weekdays.add(name);
        }
        add(title, "split 3, wmin 0, growx");
        add(earlier, "growx 0");
        add(arrow(later), "growx 0");
        add(weekdays);
        add(days, "h 186:276:");
        ArrowKeys.among(this);
        render();
    }

    void show(Map<LocalDate, Integer> starsByDay) {
        stars = starsByDay;
        days.repaint();
        Stream.of(days.getComponents()).filter(Day.class::isInstance).forEach(day -> ((Day) day).describe());
    }

    private static JButton arrow(Command command) {
        JButton button = Ui.button(command);
        Ui.spokenAs(button.getText(), button).setToolTipText(button.getText());
        button.setHideActionText(true);
        return button;
    }

    private void turn(int months) {
        month = month.plusMonths(months);
        if (month.equals(YearMonth.from(today))) {
            earlier.requestFocusInWindow();
        }
        render();
        Speech.say(this, title.getText());
    }

    private void render() {
        title.setText(WORDS.get(
                "calendar.month", DateTimeFormatter.ofPattern("LLLL y", locale).format(month)));
        later.setEnabled(month.isBefore(YearMonth.from(today)));
        days.removeAll();
        LocalDate first = month.atDay(1).with(TemporalAdjusters.previousOrSame(firstWeekday));
        first.datesUntil(month.plusMonths(1).atDay(1))
                .forEach(day -> days.add(YearMonth.from(day).equals(month) ? new Day(day) : Box.createGlue()));
        days.revalidate();
        days.repaint();
    }

    private final class Day extends JButton {
        private final LocalDate date;

        Day(LocalDate date) {
            this.date = date;
            Ui.bound(this, new Command("day " + date, "", () -> play.accept(date)));
            Ui.spokenAs(
                    DateTimeFormatter.ofLocalizedDate(FormatStyle.FULL)
                            .withLocale(locale)
                            .format(date),
                    this);
            setEnabled(!date.isAfter(today));
            setPreferredSize(UIScale.scale(new Dimension(54, 30)));
            setMinimumSize(UIScale.scale(new Dimension(40, 28)));
            describe();
        }

        void describe() {
            int earned = stars.getOrDefault(date, 0);
            getAccessibleContext()
                    .setAccessibleDescription(earned == 0 ? WORDS.get("calendar.open") : StarRow.inWords(earned));
            Ui.styled(this, earned > 0 ? "solved" : "");
        }

        @Override
        protected void paintComponent(Graphics graphics) {
            super.paintComponent(graphics);
            Graphics g = graphics.create();
            int earned = stars.getOrDefault(date, 0);
            Icon row = StarRow.of(earned, getHeight() < UIScale.scale(38) ? 11 : 15);
            boolean isToday = date.equals(today);
            g.setFont(getFont().deriveFont(isToday ? Font.BOLD : Font.PLAIN));
            g.setColor(UIManager.getColor(
                    !isEnabled() ? "Button.disabledText" : isToday ? "Sudoku.accent" : "Button.foreground"));
            String number = String.valueOf(date.getDayOfMonth());
            int width = g.getFontMetrics().stringWidth(number);
            int below = earned == 0 ? 0 : row.getIconHeight() + UIScale.scale(2);
            int baseline = Math.round(getHeight() + 0.73f * g.getFont().getSize2D() - below) / 2;
            FlatUIUtils.drawString(this, g, number, (getWidth() - width) / 2, baseline);
            if (earned > 0) {
                row.paintIcon(this, g, (getWidth() - row.getIconWidth()) / 2, baseline + UIScale.scale(2));
            } else if (isToday) {
                g.fillRect((getWidth() - width) / 2, baseline + UIScale.scale(3), width, UIScale.scale(2));
            }
            g.dispose();
        }
    }
}
