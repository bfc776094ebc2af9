package sudoku.app.desktop.school;

import java.awt.KeyboardFocusManager;
import java.awt.Window;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.swing.JPanel;
import javax.swing.JScrollPane;
import javax.swing.JTextArea;
import sudoku.app.desktop.kit.Command;
import sudoku.app.desktop.kit.EventThread;
import sudoku.app.desktop.kit.FileChoice;
import sudoku.app.desktop.kit.Host;
import sudoku.app.desktop.kit.HostedDialog;
import sudoku.app.desktop.kit.Paragraph;
import sudoku.app.desktop.kit.Ui;
import sudoku.engine.text.Message;
import sudoku.engine.text.PlainText;
import sudoku.play.classlist.ClassList;
import sudoku.play.config.Words;
import sudoku.play.school.ClassLists;
import sudoku.play.session.Jobs;

/** Where a teacher pastes or opens the names of a class, and sees how they are read. */
final class ClassListDialog extends HostedDialog {
    private static final Words WORDS = ClassDialog.WORDS;

    private final JTextArea typed = Ui.named("class-names", new JTextArea(12, 34));
    private final Jobs work = EventThread.jobs();
    private final Jobs counting = dialog.jobs();
    /** What was unclear in the file whose names are shown, until they are edited. */
    private List<Message> remarksOnFile = List.of();

    private ClassListDialog(Host host, Window owner) {
        super(host, owner, "class-list", WORDS.get("list.title"));
    }

    static void open(Host host, Window owner) {
        new ClassListDialog(host, owner).show();
    }

    private void show() {
        typed.setFocusTraversalKeys(KeyboardFocusManager.FORWARD_TRAVERSAL_KEYS, null);
        typed.setFocusTraversalKeys(KeyboardFocusManager.BACKWARD_TRAVERSAL_KEYS, null);
        Ui.onEdit(Ui.spokenAs(WORDS.get("list.title"), typed), this::count);
        JPanel content = Ui.panel("insets 0, wrap, fill", "[grow, fill]", "[][grow, fill][]");
        content.add(new Paragraph(WORDS.get("list.text", ClassLists.fileOf(host.installation())), 440, "muted"));
        content.add(new JScrollPane(typed), "hmin 60");
        content.add(status.component());
        work.start(() -> ClassLists.whole(host.installation()), this::showNames, status::problem);
        dialog.aside(new Command(WORDS, "list.open", this::openFile))
                .main(new Command(WORDS, "list.save", this::save))
                .cancel()
                .open(content, typed);
    }

    private void showNames(ClassList list) {
        typed.setText(list.names().stream()
                .map(name -> name.matches(".*[,;|\"].*") ? '"' + name.replace("\"", "\"\"") + '"' : name)
                .collect(Collectors.joining("\n")));
        typed.setCaretPosition(0);
        remarksOnFile = list.remarks();
    }

    private void count() {
        String text = typed.getText();
        remarksOnFile = List.of();
        counting.start(() -> ClassList.parse(text), this::showCount, status::problem);
    }

    private void showCount(ClassList list) {
        String names = PlainText.excerpt(String.join("; ", list.names()), 60);
        status.working(Stream.concat(
                        Stream.of(WORDS.get("list.count", list.names().size(), names)),
                        Stream.concat(remarksOnFile.stream(), list.remarks().stream())
                                .map(Words::sentence))
                .collect(Collectors.joining("\n")));
    }

    private void openFile() {
        FileChoice.toOpen(dialog)
                .ifPresent(file -> work.start(() -> ClassList.read(file), this::showNames, status::problem));
    }

    private void save() {
        String text = typed.getText();
        work.start(
                () -> new FileChoice.Target(ClassLists.fileOf(host.installation()), true)
                        .write(ClassList.parse(text).toCsv()),
                file -> dialog.dispose(),
                status::problem);
    }
}
