package sudoku.app.desktop.school;

import java.awt.KeyboardFocusManager;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.swing.DefaultComboBoxModel;
import javax.swing.JCheckBox;
import javax.swing.JComboBox;
import javax.swing.JPanel;
import javax.swing.JScrollPane;
import javax.swing.JTextArea;
import javax.swing.JTextField;
import sudoku.app.desktop.kit.Command;
import sudoku.app.desktop.kit.EventThread;
import sudoku.app.desktop.kit.FileChoice;
import sudoku.app.desktop.kit.HostedDialog;
import sudoku.app.desktop.kit.Paragraph;
import sudoku.app.desktop.kit.RowTable;
import sudoku.app.desktop.kit.RowTable.Column;
import sudoku.app.desktop.kit.Ui;
import sudoku.play.classlist.ClassList;
import sudoku.play.classlist.ClassTable;
import sudoku.play.config.Words;
import sudoku.play.school.Intake;
import sudoku.play.school.Pupil;
import sudoku.play.school.SchoolClass;
import sudoku.play.session.Jobs;

/** Where a teacher pastes or opens a list, corrects which columns are read, and sees the result before it is saved. */
final class AddPupilsDialog extends HostedDialog {
    private static final Words WORDS = SchoolDialog.WORDS;

    private final SchoolDialog school;
    private final JTextField className = Ui.named("new-class", new JTextField(12));
    private final JTextArea typed = Ui.named("pasted-names", new JTextArea(8, 26));
    private final JComboBox<String> first = column("name-column");
    private final JComboBox<String> second = column("surname-column");
    private final JComboBox<String> third = column("second-surname-column");
    private final JComboBox<String> group = column("group-column");
    private final RowTable<List<String>> preview = new RowTable<>(
            "names-preview",
            WORDS.get("add.preview"),
            List.of(
                    Column.text(WORDS.get("pupil"), 180, row -> row.get(0)),
                    Column.text(WORDS.get("pupils.group"), 70, row -> row.get(1)),
                    Column.text(WORDS.get("add.known"), 130, row -> row.get(2))));
    private final JCheckBox allNew = Ui.named("all-new", new JCheckBox(WORDS.get("add.all-new")));
    private final Command save = new Command(WORDS, "list.save", this::save);
    private final Jobs reading = dialog.jobs();
    private ClassTable table = ClassTable.parse("");
    private ClassList list = table.list();
    private boolean tableIsStale;

    private record Reading(ClassList list, Map<Integer, Pupil> known) {}

    private AddPupilsDialog(SchoolDialog school, String name) {
        super(school.host(), school.window(), "add-pupils", WORDS.get("add.title"));
        this.school = school;
        className.setText(name);
    }

    static void open(SchoolDialog school, String className) {
        new AddPupilsDialog(school, className).show();
    }

    private JComboBox<String> column(String name) {
        JComboBox<String> box = Ui.named(name, new JComboBox<>());
        box.setRenderer(Ui.<String>renderer(text -> text));
        box.addActionListener(event -> showList());
        return box;
    }

    private void show() {
        typed.setFocusTraversalKeys(KeyboardFocusManager.FORWARD_TRAVERSAL_KEYS, null);
        typed.setFocusTraversalKeys(KeyboardFocusManager.BACKWARD_TRAVERSAL_KEYS, null);
        Ui.onEdit(typed, () -> {
            String text = typed.getText();
            read(() -> ClassTable.parse(text));
        });
        Ui.onEdit(className, this::showList);
        allNew.addActionListener(event -> showList());
        JPanel source = Ui.panel("insets 0, wrap, fill", "[grow, fill]", "[][][grow, fill]");
        source.add(Ui.labelFor(WORDS.get("school.class"), className), "split 2, growx 0");
        source.add(className);
        source.add(new Paragraph(WORDS.get("add.text"), 330, "muted"));
        source.add(new JScrollPane(Ui.spokenAs(WORDS.get("add.text"), typed)), "hmin 60");
        JPanel result = Ui.panel("insets 0, wrap 2, fill, gapy 4", "[][grow, fill]", "[][][][][grow, fill]");
        List<String> labels = List.of("add.name", "add.surname", "add.second-surname", "pupils.group");
        List<JComboBox<String>> boxes = List.of(first, second, third, group);
        for (int row = 0; row < boxes.size(); row++) {
            result.add(Ui.labelFor(WORDS.get(labels.get(row)), boxes.get(row)));
            result.add(boxes.get(row), "w 120:290:");
        }
        result.add(preview.pane(), "span, grow, h 60:220:");
        JPanel content = Ui.panel("insets 0, wrap 2, fill, gapx 16", "[grow, fill][grow, fill]", "[grow, fill][][]");
        content.add(source);
        content.add(result);
        content.add(allNew, "span");
        content.add(status.component(), "span");
        showTable(table);
        dialog.aside(new Command(WORDS, "list.open", this::openFile))
                .main(save)
                .cancel()
                .open(content, className.getText().isEmpty() ? className : typed);
    }

    private void openFile() {
        FileChoice.toOpen(dialog).ifPresent(file -> {
            if (className.getText().isBlank()) {
                className.setText(String.valueOf(file.getFileName()).replaceFirst("\\.\\w+$", ""));
            }
            typed.setText("");
            read(() -> ClassTable.read(file));
        });
    }

    private void read(Callable<ClassTable> source) {
        save.setEnabled(false);
        tableIsStale = true;
        reading.start(source, this::showTable, status::problem);
    }

    private void showTable(ClassTable latest) {
        table = latest;
        tableIsStale = false;
        ClassTable.Columns guess = table.guess();
        List<String> samples = table.samples();
        List<JComboBox<String>> parts = List.of(first, second, third);
        for (int part = 0; part < parts.size(); part++) {
            offer(parts.get(part), samples, guess.name().stream().skip(part).findFirst());
        }
        offer(group, samples, guess.group());
        showList();
    }

    private static void offer(JComboBox<String> box, List<String> samples, Optional<Integer> chosen) {
        DefaultComboBoxModel<String> model = new DefaultComboBoxModel<>();
        model.addElement(WORDS.get("add.no-column"));
        IntStream.range(0, samples.size())
                .forEach(column -> model.addElement((column + 1) + ": " + samples.get(column)));
        chosen.filter(column -> column < samples.size())
                .ifPresent(column -> model.setSelectedItem(model.getElementAt(column + 1)));
        box.setModel(model);
    }

    private static Optional<Integer> columnIn(JComboBox<String> box) {
        return Optional.of(box.getSelectedIndex() - 1).filter(column -> column >= 0);
    }

    private void showList() {
        if (tableIsStale) {
            return;
        }
        ClassTable source = table;
        ClassTable.Columns columns = new ClassTable.Columns(
                Stream.of(first, second, third)
                        .flatMap(box -> columnIn(box).stream())
                        .distinct()
                        .toList(),
                columnIn(group));
        SchoolClass target = school.register()
                .roster()
                .classNamed(className.getText())
                .filter(present -> !allNew.isSelected())
                .orElse(new SchoolClass("", List.of()));
        save.setEnabled(false);
        reading.start(
                () -> {
                    ClassList read = source.list(columns);
                    return new Reading(read, new Intake(target, read).known());
                },
                read -> {
                    list = read.list();
                    preview.show(IntStream.range(0, list.names().size())
                            .mapToObj(row -> List.of(
                                    list.names().get(row),
                                    list.groups().get(row),
                                    Optional.ofNullable(read.known().get(row))
                                            .map(Pupil::name)
                                            .orElse("")))
                            .toList());
                    save.setEnabled(!list.names().isEmpty());
                    status.working(Stream.concat(
                                    Stream.of(
                                            WORDS.get("add.count", list.names().size())),
                                    list.remarks().stream().map(Words::sentence))
                            .collect(Collectors.joining(" ")));
                },
                status::problem);
    }

    private void save() {
        String name = className.getText();
        ClassList pupils = list;
        boolean namesakes = allNew.isSelected();
        save.setEnabled(false);
        EventThread.jobs()
                .start(
                        () -> school.office.addPupils(name, pupils, namesakes),
                        saved -> {
                            dialog.dispose();
                            school.showClass(saved);
                        },
                        reason -> {
                            save.setEnabled(true);
                            status.problem(reason);
                        });
    }
}
