package sudoku.app.desktop.school;

import java.time.LocalDate;
import java.util.Optional;
import javax.swing.JComboBox;
import javax.swing.JPanel;
import javax.swing.JTextField;
import sudoku.app.desktop.kit.Command;
import sudoku.app.desktop.kit.EventThread;
import sudoku.app.desktop.kit.HostedDialog;
import sudoku.app.desktop.kit.Ui;
import sudoku.play.config.Words;
import sudoku.play.school.SetWork;

/** Where a teacher changes the name and the due date of work that is set. */
final class EditWorkDialog extends HostedDialog {
    private static final Words WORDS = SchoolDialog.WORDS;

    private final SchoolDialog school;
    private final String className;
    private final SetWork work;
    private final JTextField title = Ui.named("work-name", new JTextField(26));
    private final JComboBox<Optional<LocalDate>> due;
    private final Command save = new Command(WORDS, "list.save", this::save);

    private EditWorkDialog(SchoolDialog school, SetWork work) {
        super(school.host(), school.window(), "edit-work", WORDS.get("work.edit.title"));
        this.school = school;
        this.className = school.register().schoolClass().name();
        this.work = work;
        this.due = SetWorkDialog.dueDates(work.due());
    }

    static void open(SchoolDialog school, SetWork work) {
        new EditWorkDialog(school, work).show();
    }

    private void show() {
        title.setText(work.title());
        title.selectAll();
        JPanel form = Ui.panel("insets 0, wrap 2, fillx", "[][grow, fill]", "");
        SetWorkDialog.addRow(form, WORDS.get("work.name"), title);
        SetWorkDialog.addRow(form, WORDS.get("work.due"), due);
        form.add(status.component(), "span, growx");
        dialog.main(save).cancel().open(form, title);
    }

    private void save() {
        String name = title.getText();
        Optional<LocalDate> day = due.getItemAt(due.getSelectedIndex());
        save.setEnabled(false);
        EventThread.jobs()
                .start(
                        () -> school.office.edit(className, work, name, day),
                        saved -> {
                            dialog.dispose();
                            school.showClass(className);
                        },
                        reason -> {
                            save.setEnabled(true);
                            status.problem(reason);
                        });
    }
}
