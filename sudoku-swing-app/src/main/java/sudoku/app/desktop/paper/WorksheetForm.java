package sudoku.app.desktop.paper;

import java.util.List;
import java.util.function.Function;
import javax.swing.JCheckBox;
import javax.swing.JComboBox;
import javax.swing.JComponent;
import javax.swing.JPanel;
import javax.swing.JSpinner;
import javax.swing.JTextField;
import javax.swing.SpinnerNumberModel;
import javax.swing.text.DefaultFormatter;
import sudoku.api.Variant;
import sudoku.app.config.Language;
import sudoku.app.config.Words;
import sudoku.app.desktop.kit.Host;
import sudoku.app.desktop.kit.Ui;
import sudoku.app.play.Preferences;
import sudoku.app.print.Paper;
import sudoku.app.print.Worksheet;
import sudoku.engine.puzzle.Level;

/** The choices that make a worksheet. */
final class WorksheetForm {
    private static final Words WORDS = Words.beside(WorksheetForm.class);

    private final JPanel panel = Ui.panel("insets 0, wrap 2, gapy 8", "[][grow, fill]", "");
    private final JTextField title = new JTextField(Worksheet.defaultTitle(), 16);
    private final JComboBox<Variant> variant;
    private final JComboBox<Level> level = choice(Level.generated(), each -> Words.say(each.title()));
    private final JSpinner count = new JSpinner(new SpinnerNumberModel(4, 1, Worksheet.MOST_PUZZLES, 1));
    private final JComboBox<Integer> perPage = choice(Worksheet.PER_PAGE, String::valueOf);
    private final JComboBox<Paper> paper = choice(List.of(Paper.values()), each -> WORDS.get("paper." + each.id()));
    private final JCheckBox solutions = Ui.named("solutions", new JCheckBox(WORDS.get("solutions"), true));

    /** The choices at one moment. */
    record Order(String title, Variant variant, Level level, int count, int perPage, Paper paper, boolean solutions) {}

    WorksheetForm(Host host, Runnable changed) {
        Preferences preferences = host.session().preferences();
        variant = choice(
                host.catalog().variants(), each -> each.name(Language.current().locale()));
        preferences.variantId().flatMap(host.catalog()::find).ifPresent(variant::setSelectedItem);
        level.setSelectedItem(preferences.level());
        perPage.setSelectedItem(4);
        paper.setSelectedItem(Paper.usual());
        ((DefaultFormatter) ((JSpinner.DefaultEditor) count.getEditor())
                        .getTextField()
                        .getFormatter())
                .setCommitsOnValidEdit(true);
        row("heading", title);
        row("variant", variant);
        row("level", level);
        row("count", count);
        row("per-page", perPage);
        row("paper", paper);
        panel.add(solutions, "span");

        Ui.onEdit(title, changed);
        List.of(variant, level, perPage, paper).forEach(box -> box.addActionListener(event -> changed.run()));
        count.addChangeListener(event -> changed.run());
        solutions.addActionListener(event -> changed.run());
    }

    JPanel panel() {
        return panel;
    }

    JComponent first() {
        return title;
    }

    Order order() {
        return new Order(
                title.getText(),
                chosen(variant),
                chosen(level),
                (Integer) count.getValue(),
                chosen(perPage),
                chosen(paper),
                solutions.isSelected());
    }

    void setEnabled(boolean enabled) {
        List.of(panel.getComponents()).forEach(component -> component.setEnabled(enabled));
    }

    private void row(String key, JComponent field) {
        panel.add(Ui.labelFor(WORDS.get(key), field));
        panel.add(Ui.named(key, field), "w 150:200:260");
    }

    private static <T> JComboBox<T> choice(List<T> items, Function<T, String> textOf) {
        JComboBox<T> box = new JComboBox<>();
        items.forEach(box::addItem);
        box.setRenderer(Ui.renderer(textOf));
        return box;
    }

    private static <T> T chosen(JComboBox<T> box) {
        return box.getItemAt(box.getSelectedIndex());
    }
}
