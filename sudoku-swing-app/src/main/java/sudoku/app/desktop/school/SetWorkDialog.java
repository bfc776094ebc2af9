package sudoku.app.desktop.school;

import java.awt.event.FocusAdapter;
import java.awt.event.FocusEvent;
import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.time.format.FormatStyle;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.stream.Stream;
import javax.swing.DefaultComboBoxModel;
import javax.swing.JCheckBox;
import javax.swing.JComboBox;
import javax.swing.JComponent;
import javax.swing.JPanel;
import javax.swing.JSpinner;
import javax.swing.JTextField;
import javax.swing.SpinnerNumberModel;
import sudoku.api.Variant;
import sudoku.app.desktop.kit.Command;
import sudoku.app.desktop.kit.HostedDialog;
import sudoku.app.desktop.kit.Names;
import sudoku.app.desktop.kit.Ui;
import sudoku.engine.generate.Reach;
import sudoku.engine.puzzle.Level;
import sudoku.engine.text.PlainText;
import sudoku.play.config.Language;
import sudoku.play.config.Words;
import sudoku.play.lesson.LearningPath;
import sudoku.play.lesson.LearningPath.Lesson;
import sudoku.play.school.SchoolClass;
import sudoku.play.school.WorkOrder;
import sudoku.play.session.Jobs;

/** Where a teacher sets puzzles and lessons for a class. */
final class SetWorkDialog extends HostedDialog {
    private static final Words WORDS = SchoolDialog.WORDS;
    private static final int DAYS_OFFERED = 180;

    private final SchoolDialog school;
    private final SchoolClass forClass;
    private final JTextField title = Ui.named("work-name", new JTextField(20));
    private final JComboBox<Optional<LocalDate>> due = dueDates(Optional.empty());
    private final JComboBox<Variant> variants =
            Ui.named("work-variant", new JComboBox<>(host.catalog().variants().toArray(Variant[]::new)));
    private final SpinnerNumberModel count = new SpinnerNumberModel(3, 0, WorkOrder.MOST_PUZZLES, 1);
    private final Map<String, JComboBox<Level>> levels = new LinkedHashMap<>();
    private final JCheckBox oneEach = box("set.one-each", false);
    private final JCheckBox pictures = box("set.pictures", false);
    private final JCheckBox simple = box("set.simple", false);
    private final JCheckBox hints = box("set.hints", true);
    private final JCheckBox clock = box("set.clock", true);
    private final Map<Lesson, JCheckBox> lessons = new LinkedHashMap<>();
    private final Command set = new Command(WORDS, "set.verb", this::set);
    private final Jobs probing = dialog.jobs();
    private final Jobs making = dialog.jobs();

    private SetWorkDialog(SchoolDialog school) {
        super(
                school.host(),
                school.window(),
                "set-work-dialog",
                WORDS.get(
                        "set.title",
                        PlainText.oneLine(school.register().schoolClass().name())));
        this.school = school;
        this.forClass = school.register().schoolClass();
    }

    static void open(SchoolDialog school) {
        new SetWorkDialog(school).show();
    }

    /** Offers the days to come, and the one that is chosen even if it has passed. */
    static JComboBox<Optional<LocalDate>> dueDates(Optional<LocalDate> chosen) {
        DateTimeFormatter days = DateTimeFormatter.ofLocalizedDate(FormatStyle.FULL)
                .withLocale(Language.current().locale());
        LocalDate today = LocalDate.now(ZoneId.systemDefault());
        JComboBox<Optional<LocalDate>> box = Ui.named("work-due", new JComboBox<>());
        box.addItem(Optional.empty());
        Stream.concat(chosen.stream(), today.datesUntil(today.plusDays(DAYS_OFFERED)))
                .distinct()
                .sorted()
                .forEach(day -> box.addItem(Optional.of(day)));
        box.setSelectedItem(chosen);
        box.setRenderer(Ui.<Optional<LocalDate>>renderer(
                day -> day.map(days::format).orElseGet(() -> WORDS.get("set.no-date"))));
        return box;
    }

    private static JCheckBox box(String key, boolean on) {
        return Ui.named(key, new JCheckBox(WORDS.get(key), on));
    }

    private void show() {
        variants.setRenderer(Ui.renderer(Names::variant));
        variants.addActionListener(event -> offerLevels());

        JPanel form = Ui.panel("insets 0, wrap 2, gapy 5", "[][grow, fill]", "");
        addRow(form, WORDS.get("work.name"), title);
        addRow(form, WORDS.get("work.due"), due);
        addRow(form, WORDS.get("set.variant"), variants);
        addRow(form, WORDS.get("work.puzzles"), Ui.named("work-count", new JSpinner(count)));
        for (String group : forClass.groups()) {
            JComboBox<Level> level = Ui.named("level " + group, new JComboBox<>(new Level[] {Level.EASY}));
            level.setRenderer(Ui.<Level>renderer(each -> Words.say(each.title())));
            levels.put(group, level);
            addRow(
                    form,
                    forClass.groups().size() == 1
                            ? WORDS.get("set.level")
                            : WORDS.get(
                                    "set.level-of",
                                    group.isEmpty() ? WORDS.get("work.no-group") : PlainText.excerpt(group, 20)),
                    level);
        }
        List.of(oneEach, simple, pictures, hints, clock).forEach(box -> form.add(box, "span"));

        JPanel path = Ui.panel("insets 0, wrap, gapy 0", "", "");
        LearningPath.lessons()
                .forEach(lesson -> lessons.put(
                        lesson, Ui.named("lesson " + lesson.id(), new JCheckBox(Words.say(lesson.title())))));
        for (JCheckBox box : lessons.values()) {
            path.add(box);
            box.addFocusListener(new FocusAdapter() {
                @Override
                public void focusGained(FocusEvent event) {
                    path.scrollRectToVisible(box.getBounds());
                }
            });
        }
        JPanel content = Ui.panel("insets 0, fill, gapx 20", "[grow, fill][fill]", "[][grow, fill][]");
        content.add(Ui.scrolling(form), "spany 2, growy, w 300:470:, hmax 440");
        content.add(Ui.label(WORDS.get("set.lessons"), "strong"), "wrap");
        content.add(Ui.scrolling(path), "h 80:300:, wmin pref+14, wrap");
        content.add(status.component(), "span");
        offerLevels();
        dialog.main(set).cancel().open(content, title);
    }

    static void addRow(JPanel form, String label, JComponent field) {
        form.add(Ui.labelFor(label, field));
        form.add(field, "wmin 80");
    }

    private Variant variant() {
        return variants.getItemAt(variants.getSelectedIndex());
    }

    /** Small boards lack the harder levels. */
    private void offerLevels() {
        Variant variant = variant();
        probing.start(
                () -> Reach.levelsOf(variant),
                reached -> levels.values().forEach(box -> {
                    DefaultComboBoxModel<Level> model = new DefaultComboBoxModel<>(reached.toArray(Level[]::new));
                    Level before = box.getItemAt(box.getSelectedIndex());
                    model.setSelectedItem(reached.contains(before) ? before : Level.EASY);
                    box.setModel(model);
                }),
                status::problem);
    }

    private void set() {
        Map<String, Level> chosen = new HashMap<>();
        levels.forEach((group, box) -> chosen.put(group, box.getItemAt(box.getSelectedIndex())));
        // A pupil who joins later with no group gets the easiest.
        chosen.putIfAbsent("", Collections.min(chosen.values()));
        WorkOrder order = new WorkOrder(
                title.getText(),
                due.getItemAt(due.getSelectedIndex()),
                variant(),
                count.getNumber().intValue(),
                chosen,
                oneEach.isSelected(),
                pictures.isSelected(),
                simple.isSelected(),
                hints.isSelected(),
                clock.isSelected(),
                lessons.entrySet().stream()
                        .filter(entry -> entry.getValue().isSelected())
                        .map(Map.Entry::getKey)
                        .toList());
        set.setEnabled(false);
        status.working(WORDS.get("set.making"));
        making.start(
                () -> order.make(forClass, new Random().nextInt(), Instant.now()),
                work -> {
                    dialog.dispose();
                    school.work(
                            () -> school.office.set(forClass.name(), work),
                            saved -> school.say(WORDS.get("set.done", saved.title())));
                },
                reason -> {
                    set.setEnabled(true);
                    status.problem(reason);
                });
    }
}
