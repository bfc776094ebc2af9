package sudoku.app.desktop.school;

import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import javax.swing.JPanel;
import javax.swing.JTextField;
import javax.swing.ListSelectionModel;
import sudoku.app.desktop.kit.Command;
import sudoku.app.desktop.kit.FileChoice;
import sudoku.app.desktop.kit.HostedDialog;
import sudoku.app.desktop.kit.Paragraph;
import sudoku.app.desktop.kit.RowTable;
import sudoku.app.desktop.kit.RowTable.Column;
import sudoku.app.desktop.kit.Ui;
import sudoku.engine.text.Message;
import sudoku.engine.text.PlainText;
import sudoku.play.config.Words;
import sudoku.play.school.OldLab;
import sudoku.play.school.Pupil;
import sudoku.play.session.Jobs;

/** Brings in the work that a lab kept for each machine. The teacher checks whose each is taken to be. */
final class OldLabDialog extends HostedDialog {
    private static final Words WORDS = SchoolDialog.WORDS;

    private final SchoolDialog school;
    private final OldLab lab;
    private final JTextField folder = Ui.named("old-folder", new JTextField(30));
    private final RowTable<OldLab.Find> table = new RowTable<>(
            "old-players",
            WORDS.get("old.title"),
            List.of(
                    Column.text(
                            WORDS.get("old.name"),
                            200,
                            find -> PlainText.oneLine(find.player().name())),
                    Column.text(
                            WORDS.get("place"),
                            150,
                            find -> PlainText.oneLine(String.valueOf(
                                    find.file().resolveSibling("").getFileName()))),
                    Column.number(
                            WORDS.get("pupils.games"), 70, OldLab.Find::games, find -> String.valueOf(find.games())),
                    Column.text(
                            WORDS.get("old.pupil"),
                            260,
                            find -> find.pupil()
                                    .map(pupil -> ListChoice.of(pupil).text())
                                    .orElseGet(() -> WORDS.get("old.nobody")))));
    private final Command assign = new Command(WORDS, "old.assign", this::assign);
    private final Command skip = new Command(WORDS, "old.skip", () -> give(Optional.empty()));
    private final Command bring = new Command(WORDS, "old.bring", this::bringIn);
    private final Jobs work = dialog.jobs();
    private List<OldLab.Find> finds = List.of();

    private OldLabDialog(SchoolDialog school) {
        super(school.host(), school.window(), "old-lab", WORDS.get("old.title"));
        this.school = school;
        this.lab = new OldLab(school.desk.folder(), host.installation().data());
    }

    static void open(SchoolDialog school) {
        new OldLabDialog(school).show();
    }

    private void show() {
        folder.setText(school.desk.folder().pupils().toString());
        folder.addActionListener(event -> search());
        table.table().setSelectionMode(ListSelectionModel.MULTIPLE_INTERVAL_SELECTION);
        Runnable enable = () -> List.of(assign, skip)
                .forEach(command -> command.setEnabled(table.table().getSelectedRowCount() > 0));
        table.onSelect(enable);
        enable.run();
        Ui.onDoubleClick(table.table(), assign);
        JPanel content = Ui.panel("insets 0, wrap, fill", "[grow, fill]", "[][][grow, fill][]");
        content.add(new Paragraph(WORDS.get("old.text"), 600, "muted"));
        content.add(Ui.labelFor(WORDS.get("folder"), folder), "split 3, growx 0");
        content.add(folder, "growx");
        content.add(
                Ui.button(new Command(
                        WORDS,
                        "folder.choose",
                        () -> FileChoice.folder(dialog).ifPresent(chosen -> {
                            folder.setText(chosen.toString());
                            search();
                        }))),
                "growx 0");
        content.add(table.pane(), "h 80:260:");
        content.add(status.component());
        search();
        dialog.aside(assign).aside(skip).main(bring).close().open(content, table.table());
    }

    private void search() {
        Path root;
        try {
            root = Path.of(folder.getText().strip());
        } catch (InvalidPathException e) {
            status.problem(WORDS.get("folder.invalid", PlainText.excerpt(folder.getText(), 60)));
            return;
        }
        List<Message> faults = new ArrayList<>();
        show(List.of());
        status.working(WORDS.get("reading"));
        work.start(
                () -> lab.search(root, school.desk.roster(), faults::add),
                found -> {
                    show(found);
                    tell(faults);
                },
                status::problem);
    }

    private void show(List<OldLab.Find> latest) {
        finds = latest;
        table.refresh(finds, find -> List.of(find.file(), find.player()));
        long matched = finds.stream().filter(find -> find.pupil().isPresent()).count();
        bring.setEnabled(matched > 0);
        status.working(WORDS.get("old.count", finds.size(), finds.size() - matched));
    }

    private void assign() {
        ListChoice.among(
                        dialog,
                        WORDS.get(
                                "old.which",
                                PlainText.oneLine(
                                        table.allSelected().get(0).player().name())),
                        school.desk.known().pupils().stream()
                                .map(ListChoice::of)
                                .toList())
                .ifPresent(pupil -> give(Optional.of(pupil)));
    }

    private void give(Optional<Pupil> pupil) {
        List<OldLab.Find> chosen = table.allSelected();
        show(finds.stream()
                .map(find -> chosen.contains(find) ? find.as(pupil) : find)
                .toList());
    }

    private void bringIn() {
        List<OldLab.Find> checked = finds;
        List<Message> faults = new ArrayList<>();
        bring.setEnabled(false);
        status.working(WORDS.get("old.working"));
        work.start(
                () -> lab.bringIn(checked, faults::add),
                brought -> {
                    bring.setEnabled(true);
                    status.done(WORDS.get("old.done", brought, checked.size() - brought));
                    tell(faults);
                },
                status::problem);
    }

    private void tell(List<Message> faults) {
        if (!faults.isEmpty()) {
            dialog.tell(faults.stream()
                    .map(Words::sentence)
                    .map(PlainText::oneLine)
                    .distinct()
                    .collect(Collectors.joining("\n")));
        }
    }
}
