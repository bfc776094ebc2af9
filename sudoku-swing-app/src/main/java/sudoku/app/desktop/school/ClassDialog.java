package sudoku.app.desktop.school;

import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.time.Clock;
import java.time.ZoneId;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.function.BiConsumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.swing.DefaultComboBoxModel;
import javax.swing.JComboBox;
import javax.swing.JPanel;
import javax.swing.JScrollPane;
import javax.swing.JTextField;
import javax.swing.Timer;
import org.jspecify.annotations.Nullable;
import sudoku.api.Variant;
import sudoku.app.desktop.kit.Command;
import sudoku.app.desktop.kit.FileChoice;
import sudoku.app.desktop.kit.Host;
import sudoku.app.desktop.kit.HostedDialog;
import sudoku.app.desktop.kit.Names;
import sudoku.app.desktop.kit.Paragraph;
import sudoku.app.desktop.kit.Ui;
import sudoku.app.desktop.paper.WorksheetDialog;
import sudoku.engine.classcode.ClassCode;
import sudoku.engine.classcode.CodeOptions;
import sudoku.engine.generate.PuzzleOrder;
import sudoku.engine.generate.Reach;
import sudoku.engine.logic.core.Technique;
import sudoku.engine.text.BadInputException;
import sudoku.engine.text.PlainText;
import sudoku.play.config.Language;
import sudoku.play.config.Words;
import sudoku.play.school.Assignment;
import sudoku.play.school.ClassFolder;
import sudoku.play.school.ClassLists;
import sudoku.play.school.ClassView;
import sudoku.play.school.PupilRow;
import sudoku.play.school.PupilTexts;
import sudoku.play.session.Jobs;
import sudoku.play.stats.CsvNotation;
import sudoku.play.store.Category;

/** How a class is getting on, from the databases below a folder. It only reads them, and keeps itself up to date. */
public final class ClassDialog extends HostedDialog {
    static final Words WORDS = Words.beside(ClassDialog.class);

    private static final int REFRESH_MILLIS = 3000;
    private static final int PATIENCE_MILLIS = 10_000;
    private static final String FOLDER_KEY = "class.folder";

    private final ClassTables tables = new ClassTables();
    private final JTextField folderField = Ui.named("class-folder", new JTextField(20));
    private final JComboBox<Assignment> assignments = Ui.named("assignment", new JComboBox<>());
    private final Paragraph problems = Ui.named("class-problems", new Paragraph("", 500, "bad"));
    private final JScrollPane problemPane = Ui.scrolling(problems);
    private final Command sheet = new Command(WORDS, "stuck.sheet", () -> practise(this::openWorksheet));
    private final Command code = new Command(WORDS, "stuck.code", () -> practise(this::makeCode));
    private final Jobs reading = dialog.jobs();
    private final Jobs making = dialog.jobs();
    private final Timer refresh = dialog.timer(REFRESH_MILLIS, this::read);
    /** A share that has gone away can keep a read waiting for minutes. */
    private final Timer patience = dialog.timer(PATIENCE_MILLIS, () -> status.problem(WORDS.get("silent")));

    private @Nullable ClassFolder folder;
    private ClassView view = ClassView.EMPTY;
    private Optional<Assignment> picked = Optional.empty();

    private ClassDialog(Host host) {
        super(host, host.frame(), "class-dialog", WORDS.get("title"));
    }

    public static void open(Host host) {
        new ClassDialog(host).show();
    }

    private void show() {
        folderField.addActionListener(event -> useFolder());
        assignments.setRenderer(Ui.<Assignment>renderer(this::nameOf));
        assignments.addActionListener(event -> {
            picked = Optional.ofNullable((Assignment) assignments.getSelectedItem());
            showRows();
        });
        tables.stuck.onSelect(() -> List.of(sheet, code)
                .forEach(command -> command.setEnabled(tables.stuck.selected().isPresent())));
        List.of(sheet, code).forEach(command -> command.setEnabled(false));
        problemPane.setVisible(false);

        JPanel content = Ui.panel("insets 0, wrap, fill, hidemode 3, gapy 6", "[grow, fill]", "");
        content.add(Ui.labelFor(WORDS.get("folder"), folderField), "split 5, growx 0");
        content.add(folderField, "growx");
        content.add(Ui.button(new Command(WORDS, "folder.choose", this::chooseFolder)), "growx 0");
        content.add(Ui.labelFor(WORDS.get("assignment"), assignments), "growx 0, gapleft 12");
        content.add(assignments, "w 150:330:, growx 0");
        content.add(tables.pupils.pane(), "h 70:230:, grow, push");
        content.add(Ui.label(WORDS.get("stuck"), "strong"), "split 3, growx");
        content.add(Ui.button(sheet), "growx 0");
        content.add(Ui.button(code), "growx 0");
        content.add(tables.stuck.pane(), "h 56:110:");
        content.add(problemPane, "h 20:56:56");
        content.add(status.component());

        host.session().preferences().get(FOLDER_KEY).ifPresent(folderField::setText);
        useFolder();
        dialog.aside(new Command(WORDS, "list", () -> ClassListDialog.open(host, dialog)))
                .aside(new Command(WORDS, "export", this::export))
                .close()
                .open(content, folderField);
    }

    private void chooseFolder() {
        FileChoice.folder(dialog).ifPresent(chosen -> {
            folderField.setText(chosen.toString());
            useFolder();
        });
    }

    private void useFolder() {
        String typed = folderField.getText().strip().replaceAll("^\"(.*)\"$", "$1");
        try {
            folder = typed.isEmpty()
                    ? null
                    : new ClassFolder(Path.of(typed), host.installation().data());
            host.session().preferences().set(FOLDER_KEY, typed);
            picked = Optional.empty();
            reading.cancel();
            patience.stop();
            showView(ClassView.EMPTY);
            status.working(WORDS.get(folder == null ? "folder.none" : "reading"));
            read();
        } catch (InvalidPathException e) {
            status.problem(WORDS.get("folder.invalid", PlainText.excerpt(typed, 60)));
        }
    }

    private void read() {
        ClassFolder source = folder;
        refresh.stop();
        if (source != null) {
            patience.restart();
            reading.start(
                    () -> ClassView.read(
                            source, () -> ClassLists.read(host.installation()), Clock.system(ZoneId.systemDefault())),
                    latest -> readAgainAfter(() -> showView(latest)),
                    reason -> readAgainAfter(() -> status.problem(reason)));
        }
    }

    private void readAgainAfter(Runnable showing) {
        patience.stop();
        refresh.restart();
        showing.run();
    }

    private void showView(ClassView latest) {
        boolean otherChoices = !latest.assignments().equals(view.assignments());
        view = latest;
        if (otherChoices) {
            DefaultComboBoxModel<Assignment> model =
                    new DefaultComboBoxModel<>(view.assignments().toArray(Assignment[]::new));
            view.toShow(picked).ifPresent(model::setSelectedItem);
            assignments.setModel(model);
        }
        String faults = view.problems().stream()
                .map(Words::sentence)
                .map(PlainText::oneLine)
                .collect(Collectors.joining("\n"));
        if (!faults.equals(problems.getText())) {
            problems.setText(faults);
            problemPane.setVisible(!faults.isEmpty());
            dialog.validate();
        }
        showRows();
    }

    private void showRows() {
        tables.show(view.toShow(picked).map(view::rows).orElse(List.of()));
        status.working(view.summaryOf(tables.rows()).stream().map(Words::say).collect(Collectors.joining(" ")));
    }

    private String nameOf(Assignment assignment) {
        if (assignment instanceof Assignment.OfDay day) {
            return Names.day(day.day().atStartOfDay(day.zone()).toInstant());
        }
        return assignment.id() + "   "
                + view.categoryOf(assignment).map(this::nameOf).orElse("");
    }

    private String nameOf(Category category) {
        return Names.category(host.catalog(), category);
    }

    /** Practice is on a variant that the hints were taken in or, if none of those can need the technique, on any that can. */
    private void practise(BiConsumer<Variant, Technique> how) {
        if (tables.stuck.selected().isEmpty() || !(assignments.getSelectedItem() instanceof Assignment chosen)) {
            return;
        }
        Technique technique = tables.stuck.selected().get().technique();
        Stream<Variant> hintedIn =
                view.variantsHinted(chosen, technique).stream().flatMap(id -> host.catalog().find(id).stream());
        List<Variant> variants = Stream.concat(hintedIn, host.catalog().variants().stream())
                .distinct()
                .toList();
        making.start(
                () -> Reach.firstNeeding(technique, variants)
                        .orElseThrow(() -> new BadInputException(WORDS.message("stuck.nowhere", technique.title()))),
                variant -> how.accept(variant, technique),
                dialog::tell);
    }

    private void openWorksheet(Variant variant, Technique technique) {
        WorksheetDialog.openFor(host, dialog, variant, technique);
    }

    private void makeCode(Variant variant, Technique technique) {
        status.working(WORDS.get("code.making"));
        making.start(
                () -> ClassCode.create(variant, new CodeOptions(PuzzleOrder.needing(technique), false), new Random()),
                coded -> ClassCodeDialog.openWith(host, dialog, coded.code()),
                dialog::tell);
    }

    private void export() {
        List<PupilRow> rows = tables.rows();
        CsvNotation notation = CsvNotation.of(Language.current().locale());
        String stem = WORDS.get("title")
                + view.toShow(picked).map(shown -> " " + shown.id()).orElse("");
        FileChoice.toSave(dialog, stem, "csv", "CSV")
                .ifPresent(target -> making.start(
                        () -> target.write(PupilTexts.csv(rows, this::nameOf, ZoneId.systemDefault(), notation)),
                        file -> dialog.tell(WORDS.get("saved", file)),
                        dialog::tell));
    }
}
