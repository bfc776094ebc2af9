package sudoku.app.desktop.school;

import java.awt.BorderLayout;
import java.time.ZoneId;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import javax.swing.JComponent;
import javax.swing.JPanel;
import javax.swing.JTable;
import sudoku.app.desktop.kit.Command;
import sudoku.app.desktop.kit.FileChoice;
import sudoku.app.desktop.kit.RowTable;
import sudoku.app.desktop.kit.RowTable.Column;
import sudoku.app.desktop.kit.Ui;
import sudoku.engine.text.PlainText;
import sudoku.play.config.Language;
import sudoku.play.config.Words;
import sudoku.play.school.ClassRegister;
import sudoku.play.school.PupilHistory;
import sudoku.play.school.SetWork;
import sudoku.play.school.WorkProgress;
import sudoku.play.stats.CsvNotation;

/** Pupils by set work, over the term. */
final class TermTab implements SchoolDialog.Tab {
    private static final Words WORDS = SchoolDialog.WORDS;

    private final SchoolDialog school;
    private final JPanel holder = Ui.panel(new BorderLayout());
    private final List<Command> commands =
            List.of(new Command(WORDS, "export", this::export), new Command(WORDS, "term.reports", this::printReports));
    private List<SetWork> term = List.of();
    private RowTable<PupilHistory> table;

    TermTab(SchoolDialog school) {
        this.school = school;
        table = newTable();
    }

    @Override
    public String title() {
        return WORDS.get("term.title");
    }

    @Override
    public JComponent panel() {
        return PupilsTab.withButtons(holder, commands);
    }

    @Override
    public void show(ClassRegister latest) {
        commands.forEach(command -> command.setEnabled(!latest.pupils().isEmpty()));
        if (!latest.term().equals(term)) {
            term = latest.term();
            table = newTable();
        }
        table.refresh(latest.pupils(), history -> history.pupil().id());
    }

    private RowTable<PupilHistory> newTable() {
        List<Column<PupilHistory>> columns = new ArrayList<>();
        columns.add(
                Column.text(WORDS.get("pupil"), 210, history -> history.pupil().name()));
        columns.add(Column.text(
                WORDS.get("pupils.group"), 80, history -> history.pupil().group()));
        for (SetWork work : term) {
            Function<PupilHistory, WorkProgress> progress =
                    history -> WorkProgress.of(history, work, ZoneId.systemDefault());
            // The space keeps a title from being read as HTML.
            columns.add(
                    Column.text(" " + PlainText.excerpt(work.title(), 24), 150, progress.andThen(WorkProgress::forHome))
                            .sortedBy(Comparator.comparing(progress.andThen(WorkProgress::percent))));
        }
        RowTable<PupilHistory> fresh = new RowTable<>("term", title(), columns);
        fresh.table().setAutoResizeMode(JTable.AUTO_RESIZE_OFF);
        Ui.onDoubleClick(
                fresh.table(),
                new Command(
                        WORDS,
                        "pupils.open",
                        () -> fresh.selected()
                                .ifPresent(history -> OnePupilDialog.open(school, history.pupil(), Optional.empty()))));
        holder.removeAll();
        holder.add(fresh.pane());
        holder.revalidate();
        return fresh;
    }

    private void export() {
        ClassRegister register = school.register();
        CsvNotation notation = CsvNotation.of(Language.current().locale());
        FileChoice.toSave(
                        school.window(),
                        SchoolDialog.fileNameFor(register.schoolClass().name() + " " + title()),
                        "csv",
                        "CSV")
                .ifPresent(target -> school.work(
                        () -> target.write(register.termAsCsv(ZoneId.systemDefault(), notation)),
                        file -> school.say(WORDS.get("saved", file))));
    }

    private void printReports() {
        school.printReports(school.window(), school.register().pupils());
    }
}
