package sudoku.app.desktop.school;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.concurrent.CompletableFuture;
import java.util.function.Function;
import java.util.stream.Stream;
import javax.swing.JComponent;
import javax.swing.JPanel;
import javax.swing.ListSelectionModel;
import sudoku.app.desktop.kit.Command;
import sudoku.app.desktop.kit.Dialog;
import sudoku.app.desktop.kit.FileChoice;
import sudoku.app.desktop.kit.Paragraph;
import sudoku.app.desktop.kit.Prompts;
import sudoku.app.desktop.kit.RowTable;
import sudoku.app.desktop.kit.RowTable.Column;
import sudoku.app.desktop.kit.Ui;
import sudoku.engine.text.PlainText;
import sudoku.play.config.Words;
import sudoku.play.school.ClassRegister;
import sudoku.play.school.NameSearch;
import sudoku.play.school.Pupil;
import sudoku.play.school.PupilArchive;
import sudoku.play.school.PupilHistory;
import sudoku.play.school.Roster;
import sudoku.play.school.SchoolClass;
import sudoku.play.school.Strays;
import sudoku.play.session.Jobs;

/** The class's list, and the changes that a teacher can make to it. */
final class PupilsTab implements SchoolDialog.Tab {
    private static final Words WORDS = SchoolDialog.WORDS;

    private final SchoolDialog school;
    private final RowTable<PupilHistory> table = new RowTable<>(
            "class-pupils",
            WORDS.get("pupils"),
            List.of(
                    Column.text(
                            WORDS.get("pupil"), 300, history -> history.pupil().name()),
                    Column.text(
                            WORDS.get("pupils.group"),
                            120,
                            history -> history.pupil().group()),
                    Column.number(
                            WORDS.get("pupils.games"),
                            80,
                            history -> history.results().size(),
                            history -> String.valueOf(history.results().size()))));
    private final Command add = new Command(WORDS, "pupils.add", this::add);
    private final Command open = new Command(WORDS, "pupils.open", this::open);
    private final Command rename = new Command(WORDS, "players.rename", this::rename);
    private final Command merge = new Command(WORDS, "pupils.merge", this::merge);
    private final Command regroup = new Command(WORDS, "pupils.regroup", this::regroup);
    private final Command move = new Command(WORDS, "pupils.move", this::move);
    private final Command export = new Command(WORDS, "pupils.export", () -> export(chosen(), () -> {}));
    private final Command delete = new Command(WORDS, "players.delete", this::delete);
    private final Command unlisted = new Command(WORDS, "pupils.strays", this::deleteStray);
    private final Command deleteClass = new Command(WORDS, "pupils.delete-class", this::deleteClass);

    PupilsTab(SchoolDialog school) {
        this.school = school;
        table.table().setSelectionMode(ListSelectionModel.MULTIPLE_INTERVAL_SELECTION);
        table.onSelect(this::enableCommands);
        Ui.onDoubleClick(table.table(), open);
    }

    static JPanel withButtons(JComponent main, List<Command> commands) {
        JPanel buttons = Ui.panel("insets 0, wrap, gapy 5", "[grow, fill]", "");
        commands.forEach(command -> buttons.add(Ui.button(command)));
        JPanel panel = Ui.panel("insets 8 0 0 0, fill, gapx 12", "[grow, fill][fill]", "[grow, fill]");
        panel.add(main, "wmin 100, hmin 60");
        panel.add(Ui.scrolling(buttons), "wmin pref+12, hmin 60");
        return panel;
    }

    @Override
    public String title() {
        return WORDS.get("pupils");
    }

    @Override
    public JComponent panel() {
        return withButtons(
                table.pane(), List.of(add, open, rename, regroup, move, merge, export, delete, unlisted, deleteClass));
    }

    @Override
    public void show(ClassRegister latest) {
        table.refresh(latest.pupils(), history -> history.pupil().id());
        List.of(add, deleteClass)
                .forEach(
                        command -> command.setEnabled(!latest.roster().classes().isEmpty()));
        enableCommands();
    }

    private void enableCommands() {
        int count = table.table().getSelectedRowCount();
        List.of(open, rename, merge).forEach(command -> command.setEnabled(count == 1));
        List.of(regroup, move, export, delete).forEach(command -> command.setEnabled(count > 0));
    }

    private List<Pupil> chosen() {
        return table.allSelected().stream().map(PupilHistory::pupil).toList();
    }

    private void add() {
        AddPupilsDialog.open(school, school.register().schoolClass().name());
    }

    private void open() {
        OnePupilDialog.open(school, chosen().get(0), Optional.empty());
    }

    private void rename() {
        Pupil pupil = chosen().get(0);
        ask(WORDS.get("players.name"), pupil.name(), typed -> school.office.rename(pupil, typed));
    }

    private void regroup() {
        List<Pupil> pupils = chosen();
        ask(WORDS.get("pupils.regroup.label"), pupils.get(0).group(), typed -> school.office.regroup(pupils, typed));
    }

    private void move() {
        List<Pupil> pupils = chosen();
        ask(WORDS.get("pupils.move.label"), "", typed -> school.office.move(pupils, typed));
    }

    private <T> void ask(String label, String initial, Function<String, T> change) {
        Prompts.askText(
                school.window(),
                title(),
                label,
                initial,
                typed -> CompletableFuture.supplyAsync(() -> change.apply(typed), Jobs.THREADS),
                done -> school.showClass(school.register().schoolClass().name()));
    }

    private List<Pupil> findStrays() {
        return new Strays(school.desk.folder(), school.host().installation().data()).find();
    }

    private void deleteStray() {
        school.work(this::findStrays, strays -> {
            if (strays.isEmpty()) {
                school.say(WORDS.get("pupils.strays.none"));
                return;
            }
            ListChoice.among(
                            school.window(),
                            WORDS.get("pupils.strays.which"),
                            strays.stream()
                                    .map(stray -> new ListChoice.Option<>(stray, stray.name()))
                                    .toList())
                    .ifPresent(stray -> deleteAfterAsking(
                            List.of(stray),
                            WORDS.get("pupils.delete.question", stray.name()),
                            () -> school.office.deleteStray(stray)));
        });
    }

    private void merge() {
        Pupil kept = chosen().get(0);
        Roster roster = school.register().roster();
        school.work(this::findStrays, strays -> {
            List<ListChoice.Option<Pupil>> options = Stream.concat(
                            strays.stream()
                                    .map(stray ->
                                            new ListChoice.Option<>(stray, WORDS.get("pupils.stray", stray.name()))),
                            roster.pupils().stream()
                                    .filter(other -> !other.id().equals(kept.id()))
                                    .sorted(Comparator.comparing((Pupil other) ->
                                                    !other.className().equals(kept.className()))
                                            .thenComparing(NameSearch.order(Pupil::name)))
                                    .map(ListChoice::of))
                    .toList();
            ListChoice.among(school.window(), WORDS.get("pupils.merge.which", kept.name()), options)
                    .filter(stray -> Prompts.confirm(
                            school.window(),
                            title(),
                            WORDS.get("pupils.merge.question", stray.name(), kept.name()),
                            WORDS.get("pupils.merge.verb")))
                    .ifPresent(stray -> school.work(
                            () -> school.office.merge(stray.id(), kept),
                            done -> school.say(WORDS.get("pupils.merged", stray.name(), kept.name()))));
        });
    }

    private void export(List<Pupil> pupils, Runnable then) {
        PupilArchive archive = new PupilArchive(
                school.desk.folder(), school.host().installation().data());
        String who = pupils.size() == 1
                ? pupils.get(0).className() + " " + pupils.get(0).name()
                : school.register().schoolClass().name();
        FileChoice.toSave(school.window(), SchoolDialog.fileNameFor(who), "zip", "ZIP")
                .ifPresent(target -> school.work(() -> target.write(output -> archive.write(pupils, output)), file -> {
                    school.say(WORDS.get("saved", file));
                    then.run();
                }));
    }

    private void delete() {
        List<Pupil> pupils = chosen();
        String who = pupils.size() == 1 ? pupils.get(0).name() : WORDS.get("pupils.count", pupils.size());
        deleteAfterAsking(pupils, WORDS.get("pupils.delete.question", who), () -> school.office.delete(pupils));
    }

    private void deleteClass() {
        SchoolClass seen = school.register().schoolClass();
        deleteAfterAsking(
                seen.pupils(),
                WORDS.get(
                        "pupils.delete-class.question",
                        PlainText.oneLine(seen.name()),
                        seen.pupils().size()),
                () -> school.office.deleteClass(seen));
    }

    private void deleteAfterAsking(List<Pupil> pupils, String question, Callable<List<Pupil>> deletion) {
        Runnable erase = () -> school.work(deletion, gone -> school.say(WORDS.get("pupils.deleted", gone.size())));
        Dialog asking = new Dialog(school.window(), "confirm-deletion", title());
        List<Runnable> agreed = new ArrayList<>();
        Function<Runnable, Runnable> agreeTo = deed -> () -> {
            agreed.add(deed);
            asking.dispose();
        };
        // Enter, pressed from habit, must do no harm.
        asking.aside(new Command(WORDS, "pupils.delete.now", agreeTo.apply(erase)))
                .beside(new Command(WORDS, "pupils.delete.export", agreeTo.apply(() -> export(pupils, erase))))
                .main(new Command(WORDS, "pupils.delete.keep", asking::dispose));
        asking.getRootPane().getDefaultButton().getAccessibleContext().setAccessibleDescription(question);
        asking.open(
                Ui.named("text", new Paragraph(question, 420, "")),
                asking.getRootPane().getDefaultButton());
        agreed.forEach(Runnable::run);
    }
}
