package sudoku.app.desktop.school;

import com.formdev.flatlaf.FlatClientProperties;
import com.formdev.flatlaf.util.UIScale;
import java.awt.Component;
import java.awt.FontMetrics;
import java.awt.Rectangle;
import java.awt.Window;
import java.time.Clock;
import java.time.LocalDate;
import java.time.Month;
import java.time.ZoneId;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.swing.DefaultComboBoxModel;
import javax.swing.JButton;
import javax.swing.JComboBox;
import javax.swing.JComponent;
import javax.swing.JLabel;
import javax.swing.JPanel;
import javax.swing.JScrollPane;
import javax.swing.JTabbedPane;
import javax.swing.Timer;
import javax.swing.UIManager;
import sudoku.app.desktop.kit.Command;
import sudoku.app.desktop.kit.Dialog;
import sudoku.app.desktop.kit.EventThread;
import sudoku.app.desktop.kit.Host;
import sudoku.app.desktop.kit.HostedDialog;
import sudoku.app.desktop.kit.Names;
import sudoku.app.desktop.kit.Paragraph;
import sudoku.app.desktop.kit.Prompts;
import sudoku.app.desktop.kit.Screens;
import sudoku.app.desktop.kit.Ui;
import sudoku.app.desktop.paper.PagesDialog;
import sudoku.engine.text.PlainText;
import sudoku.play.config.Words;
import sudoku.play.school.ClassRegister;
import sudoku.play.school.ClassWatch;
import sudoku.play.school.PupilHistory;
import sudoku.play.school.PupilTexts;
import sudoku.play.school.SchoolClass;
import sudoku.play.school.SchoolDesk;
import sudoku.play.school.SchoolFolder;
import sudoku.play.school.SchoolOffice;
import sudoku.play.session.Jobs;
import sudoku.play.store.Category;
import sudoku.play.store.Player;
import sudoku.render.print.HomeReports;

/** The teacher's window on a school folder: one class at a time, kept up to date. */
public final class SchoolDialog extends HostedDialog {
    static final Words WORDS = Words.beside(SchoolDialog.class);

    private static final int REFRESH_MILLIS = 3000;
    private static final int PATIENCE_MILLIS = 10_000;
    private static final int CELL_MARGINS = 24;
    private static final String CLASS_KEY = "school.class";

    final SchoolDesk desk = host.school().orElseThrow();
    final SchoolOffice office =
            new SchoolOffice(desk.folder(), host.installation().data());
    final ClassWatch watch = new ClassWatch(desk, host.installation().data());

    private final JComboBox<String> classes = Ui.named("classes", new JComboBox<>());
    private final Paragraph problems = Ui.named("school-problems", new Paragraph("", 500, "bad"));
    private final JScrollPane problemPane = Ui.scrolling(problems);
    private final JTabbedPane tabs = Ui.named("school-tabs", new JTabbedPane());
    private final Jobs reading = dialog.jobs();
    private final Timer refresh = dialog.timer(REFRESH_MILLIS, this::read);

    /** A share that has gone away can keep a read waiting for minutes. */
    private final Timer patience = dialog.timer(PATIENCE_MILLIS, () -> showProblems(WORDS.get("silent")));

    private final List<Tab> pages =
            List.of(new GlanceTab(this), new WorkTab(this), new TermTab(this), new PupilsTab(this));
    private String className = host.session().preferences().get(CLASS_KEY).orElse("");
    private ClassRegister register = ClassRegister.EMPTY;

    /** One page of the window. */
    interface Tab {
        String title();

        JComponent panel();

        void show(ClassRegister latest);
    }

    private SchoolDialog(Host host) {
        super(host, host.frame(), "school-dialog", WORDS.get("school.title"));
    }

    /** Opens only for a login that may write to the classes. */
    public static void open(Host host) {
        SchoolFolder folder = host.school().orElseThrow().folder();
        EventThread.jobs()
                .start(
                        folder::admitsAsTeacher,
                        admitted -> {
                            if (admitted) {
                                new SchoolDialog(host).show();
                            } else {
                                Prompts.tell(
                                        host.frame(),
                                        WORDS.get("school.title"),
                                        WORDS.get("school.refused", folder.classes()));
                            }
                        },
                        reason -> host.warn(WORDS.get("school.title"), reason));
    }

    /** Says what an export holds and when it was made, in characters that every system allows in a file's name. */
    static String fileNameFor(String subject) {
        String name = "Sudoku " + Player.shortened(subject, 60) + " " + LocalDate.now(ZoneId.systemDefault());
        return name.replaceAll("[^\\p{L}\\p{M}\\p{N}]+", "-");
    }

    /** Returns the unscaled width of a column of dates, which are far longer in some languages. */
    static int widthOfDays() {
        return widthOf(Stream.of(Month.values()).map(month -> PupilTexts.day(LocalDate.of(2088, month, 28))));
    }

    static int widthOf(Stream<String> cells) {
        FontMetrics metrics = new JLabel().getFontMetrics(UIManager.getFont("Table.font"));
        return UIScale.unscale(cells.mapToInt(metrics::stringWidth).max().orElse(0)) + CELL_MARGINS;
    }

    Host host() {
        return host;
    }

    Dialog window() {
        return dialog;
    }

    ClassRegister register() {
        return register;
    }

    String nameOf(Category category) {
        return Names.category(host.catalog(), category);
    }

    /** Does slow work, which goes on if the window closes, and then reads the class again. */
    <T> void work(Callable<T> job, Consumer<T> done) {
        status.loading();
        EventThread.jobs()
                .start(
                        job,
                        result -> {
                            status.clear();
                            if (dialog.isShowing()) {
                                read();
                                done.accept(result);
                            }
                        },
                        reason -> {
                            status.clear();
                            Prompts.tell(dialog.isShowing() ? dialog : host.frame(), dialog.getTitle(), reason);
                        });
    }

    void say(String news) {
        status.done(news);
    }

    void showClass(String name) {
        className = name;
        host.session().preferences().set(CLASS_KEY, name);
        read();
    }

    void printReports(Window owner, List<PupilHistory> pupils) {
        PagesDialog.open(
                host,
                owner,
                new HomeReports(pupils, register.work(), this::nameOf, Clock.system(ZoneId.systemDefault())));
    }

    private void show() {
        classes.setRenderer(Ui.<String>renderer(PlainText::oneLine));
        classes.addActionListener(event -> showClass(String.valueOf(classes.getSelectedItem())));
        pages.forEach(page -> {
            tabs.addTab(page.title(), page.panel());
            page.show(register);
        });
        JPanel chooser = Ui.panel("insets 0, fillx", "push[][]", "");
        chooser.add(Ui.labelFor(WORDS.get("school.class"), classes));
        chooser.add(classes, "w 120:170:");
        tabs.putClientProperty(FlatClientProperties.TABBED_PANE_TRAILING_COMPONENT, chooser);
        problemPane.setVisible(false);
        JPanel upper = Ui.panel("insets 0, wrap, fill, hidemode 3, gapy 4", "[grow, fill]", "");
        upper.add(tabs, "hmin 100, grow, push");
        upper.add(problemPane, "h 38!");
        JPanel content = Ui.panel("insets 0, wrap, fill, gapy 4", "[grow, fill]", "");
        Rectangle screen = Screens.usableBounds(host.frame());
        int width = Math.min(UIScale.scale(1240), screen.width - UIScale.scale(44));
        int height = Math.min(UIScale.scale(590), screen.height - UIScale.scale(140));
        content.add(upper, "w 300:" + width + "px:, h 120:" + height + "px:, grow, push");

        content.add(status.component());
        status.loading();
        read();
        // A list that cannot be saved just now is tried again the next time.
        EventThread.jobs().start(() -> office.pinNamesakes(desk.roster()), pinned -> {}, reason -> {});
        dialog.aside(new Command(WORDS, "school.new-class", () -> AddPupilsDialog.open(this, "")))
                .aside(new Command(WORDS, "school.old-lab", () -> OldLabDialog.open(this)))
                .close()
                .open(content, classes);
    }

    private void read() {
        String wanted = className;
        refresh.stop();
        patience.restart();
        reading.start(
                () -> watch.read(wanted),
                latest -> {
                    if (register.equals(ClassRegister.EMPTY)) {
                        status.clear();
                    }
                    show(latest);
                    readAgainAfter(latest.problems().stream()
                            .map(Words::sentence)
                            .map(PlainText::oneLine)
                            .collect(Collectors.joining("\n")));
                },
                this::readAgainAfter);
    }

    private void readAgainAfter(String faults) {
        patience.stop();
        if (dialog.isDisplayable()) {
            refresh.restart();
        }
        showProblems(faults);
    }

    private void showProblems(String faults) {
        if (!faults.equals(problems.getText())) {
            problems.setText(faults);
            problemPane.setVisible(!faults.isEmpty());
            dialog.validate();
        }
    }

    private void show(ClassRegister latest) {
        List<String> names = namesIn(latest);
        if (!names.equals(namesIn(register)) || !latest.schoolClass().name().equals(classes.getSelectedItem())) {
            DefaultComboBoxModel<String> model = new DefaultComboBoxModel<>(names.toArray(String[]::new));
            model.setSelectedItem(latest.schoolClass().name());
            classes.setModel(model);
        }
        boolean changed = !latest.equals(register);
        register = latest;
        if (changed) {
            Component focus = dialog.getMostRecentFocusOwner();
            pages.forEach(page -> page.show(latest));
            // A table that refreshes disables its buttons for a moment, and Swing would pass the focus on, even to
            // Delete the class.
            if (focus instanceof JButton) {
                (focus.isEnabled() && focus.isShowing() ? focus : tabs).requestFocusInWindow();
            }
        }
    }

    private static List<String> namesIn(ClassRegister register) {
        return register.roster().classes().stream().map(SchoolClass::name).toList();
    }
}
