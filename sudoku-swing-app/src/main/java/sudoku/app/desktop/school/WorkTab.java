package sudoku.app.desktop.school;

import java.time.Clock;
import java.time.LocalDate;
import java.time.ZoneId;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.swing.JComponent;
import sudoku.app.desktop.kit.Command;
import sudoku.app.desktop.kit.Prompts;
import sudoku.app.desktop.kit.RowTable;
import sudoku.app.desktop.kit.RowTable.Column;
import sudoku.app.desktop.paper.PagesDialog;
import sudoku.engine.classcode.ClassCode;
import sudoku.play.config.Words;
import sudoku.play.school.ClassRegister;
import sudoku.play.school.Pupil;
import sudoku.play.school.PupilTexts;
import sudoku.play.school.SchoolClass;
import sudoku.play.school.SetWork;
import sudoku.play.school.WorkProgress;
import sudoku.render.print.Worksheet;

/** What is set for the class, and what can be done with it. */
final class WorkTab implements SchoolDialog.Tab {
    private static final Words WORDS = SchoolDialog.WORDS;

    private final SchoolDialog school;
    private final Command add = new Command(WORDS, "work.new", this::add);
    private final List<Command> needWork = List.of(
            new Command(WORDS, "work.edit", this::edit),
            new Command(WORDS, "work.print", this::print),
            new Command(WORDS, "work.whiteboard", this::project),
            new Command(WORDS, "work.withdraw", this::withdraw));
    private final RowTable<Row> table = new RowTable<>(
            "set-work",
            WORDS.get("work.title"),
            List.of(
                    Column.text(WORDS.get("work.name"), 300, row -> row.work().title()),
                    Column.number(
                            WORDS.get("work.set-on"),
                            SchoolDialog.widthOfDays(),
                            row -> row.work().setAt(),
                            row -> PupilTexts.day(LocalDate.ofInstant(row.work().setAt(), ZoneId.systemDefault()))),
                    Column.number(
                            WORDS.get("work.due"),
                            SchoolDialog.widthOfDays(),
                            row -> row.work().due().orElse(LocalDate.MAX),
                            row -> row.work().due().map(PupilTexts::day).orElse("")),
                    Column.number(WORDS.get("work.puzzles"), 70, Row::puzzles, row -> String.valueOf(row.puzzles())),
                    Column.number(
                            WORDS.get("work.lessons"),
                            70,
                            row -> row.work().lessons().size(),
                            row -> String.valueOf(row.work().lessons().size())),
                    Column.number(
                            WORDS.get("work.finished"),
                            90,
                            Row::finished,
                            row -> WORDS.get("work.out-of", row.finished(), row.pupils()))));
    private List<Row> rows = List.of();

    private record Row(SetWork work, long finished, long pupils) {
        int puzzles() {
            return work.byGroup().getOrDefault("", List.of()).size();
        }
    }

    WorkTab(SchoolDialog school) {
        this.school = school;
        table.onSelect(() ->
                needWork.forEach(command -> command.setEnabled(table.selected().isPresent())));
        needWork.forEach(command -> command.setEnabled(false));
    }

    @Override
    public String title() {
        return WORDS.get("work.title");
    }

    @Override
    public JComponent panel() {
        return PupilsTab.withButtons(
                table.pane(), Stream.concat(Stream.of(add), needWork.stream()).toList());
    }

    @Override
    public void show(ClassRegister latest) {
        add.setEnabled(!latest.pupils().isEmpty());
        List<Row> fresh = latest.work().stream()
                .map(work -> new Row(
                        work,
                        latest.progress(Optional.of(work), Clock.system(ZoneId.systemDefault())).stream()
                                .filter(each -> each.state() == WorkProgress.State.DONE)
                                .count(),
                        latest.schoolClass().pupils().stream()
                                .filter(work::isFor)
                                .count()))
                .toList();
        if (!fresh.equals(rows)) {
            boolean sameWork = fresh.size() == rows.size();
            rows = fresh;
            table.refresh(rows, row -> row.work().id());
            if (!sameWork || table.selected().isEmpty()) {
                table.select(0);
            }
        }
    }

    private SetWork chosen() {
        return table.selected().orElseThrow().work();
    }

    private void add() {
        SetWorkDialog.open(school);
    }

    private void edit() {
        EditWorkDialog.open(school, chosen());
    }

    private void print() {
        SetWork work = chosen();
        List<Pupil> pupils = school.register().schoolClass().byName().stream()
                .filter(work::isFor)
                .toList();
        school.work(
                () -> Worksheet.of(
                        work, pupils, school.host().loadedPlugins().join().variants()),
                sheets -> PagesDialog.open(school.host(), school.window(), sheets));
    }

    private void project() {
        SetWork work = chosen();
        SchoolClass shown = school.register().schoolClass();
        List<ListChoice.Option<String>> puzzles = new ArrayList<>();
        Map<List<String>, List<String>> groupsByCodes = new LinkedHashMap<>();
        shown.groups()
                .forEach(group -> groupsByCodes
                        .computeIfAbsent(
                                work.byGroup()
                                        .getOrDefault(group, work.byGroup().getOrDefault("", List.of())),
                                codes -> new ArrayList<>())
                        .add(group.isEmpty() ? WORDS.get("work.no-group") : group));
        groupsByCodes.forEach((codes, groups) -> IntStream.range(0, codes.size())
                .forEach(index -> puzzles.add(new ListChoice.Option<>(
                        codes.get(index),
                        WORDS.get(groupsByCodes.size() > 1 ? "work.puzzle-of" : "work.puzzle", index + 1, groups)))));
        if (puzzles.isEmpty() || !school.host().installation().admin().allowsStudy()) {
            school.window().tell(WORDS.get(puzzles.isEmpty() ? "work.no-puzzles" : "work.no-whiteboard"));
            return;
        }
        Optional<String> picked = puzzles.size() == 1
                ? Optional.of(puzzles.get(0).value())
                : ListChoice.among(school.window(), WORDS.get("work.which"), puzzles);
        picked.ifPresent(code -> school.work(
                () -> ClassCode.open(code, school.host().loadedPlugins().join().variants()),
                coded -> Whiteboard.openForClass(
                        school.host(),
                        school.window(),
                        coded,
                        work.pictures(),
                        () -> school.watch.read(shown.name()).podium(code))));
    }

    private void withdraw() {
        SetWork work = chosen();
        String className = school.register().schoolClass().name();
        if (Prompts.confirm(
                school.window(),
                title(),
                WORDS.get("work.withdraw.question", work.title()),
                WORDS.get("work.withdraw.verb"))) {
            school.work(() -> school.office.withdraw(className, work), done -> {});
        }
    }
}
