package sudoku.app.desktop;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.swing.edt.GuiActionRunner.execute;

import java.awt.event.KeyEvent;
import java.io.IOException;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import javax.swing.JButton;
import javax.swing.JTable;
import org.assertj.swing.finder.JFileChooserFinder;
import org.assertj.swing.fixture.DialogFixture;
import org.assertj.swing.fixture.JFileChooserFixture;
import org.assertj.swing.fixture.JTableFixture;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import sudoku.engine.board.Symbols;
import sudoku.engine.classcode.ClassCode;
import sudoku.play.classlist.ClassList;
import sudoku.play.config.Language;
import sudoku.play.plugin.VariantCatalog;
import sudoku.play.school.Pupil;
import sudoku.play.school.SetWork;
import sudoku.play.school.TestSchool;
import sudoku.play.school.WorkOrder;
import sudoku.play.session.Deals;
import sudoku.play.session.Lab;

class SchoolWindowTest extends WindowTest {
    private TestSchool school;

    @BeforeEach
    void makeTheSchool() throws IOException {
        school = TestSchool.in(folder);
        school.list("3A", "Ana Díaz\nBen Cole\n");
        school.list("4B", "José Gil\n");
    }

    private void push(DialogFixture dialog, String name) {
        await(
                name + " can be pressed",
                () -> within(dialog.target())
                        .anyMatch(part -> name.equals(part.getName()) && part.isShowing() && part.isEnabled()));
        robot.click(robot.finder().findByName(dialog.target(), name, true));
    }

    private SetWork setWork() {
        WorkOrder order = new WorkOrder(
                "Week 1",
                Optional.empty(),
                VariantCatalog.builtIn().require("classic-4"),
                1,
                Map.of(),
                false,
                true,
                true,
                true,
                true,
                List.of());
        return school.office().set("3A", order.make(school.roster().requireClass("3A"), 1, Instant.EPOCH));
    }

    @Test
    void aPupilFindsTheirWorkWaitingAndTheNextTakesOver() {
        SetWork work = setWork();
        launch(Optional.empty());
        DialogFixture picker = dialog("pupil-picker");
        push(picker, "pick 3A");
        picker.textBox("picker-filter").enterText("anna").pressAndReleaseKeys(KeyEvent.VK_ENTER);
        awaitText("status", "not on the list");
        picker.textBox("picker-filter").deleteText().enterText("diaz").pressAndReleaseKeys(KeyEvent.VK_ENTER);
        push(dialog("my-work"), "work Week 1");
        awaitClosed("my-work");
        resume();
        Pupil ana = school.pupil("3A", "Ana Díaz");
        assertThat(work.codesOf(ana))
                .containsExactly(this.<String>game(game -> game.deal().classCode()));
        assertThat(picture().symbols()).isEqualTo(Symbols.PICTURES);
        assertThat(textOf("clock")).as("the simple view has no clock").isEmpty();

        menu("players");
        push(dialog("pupil-picker"), "pick Ben Cole");
        dialog("my-work");
        assertThat(execute(() -> window.session().player().name())).isEqualTo("Ben Cole");
        window.closeStorage();
        assertThat(school.resultsOf(ana)).hasSize(1);
        assertThat(school.resultsOf(school.pupil("3A", "Ben Cole"))).isEmpty();
    }

    @Test
    void aTeacherMakesAClassSetsWorkAndSeesItOnTheTilesAndTheWhiteboard() {
        launch(Optional.empty());
        push(dialog("pupil-picker"), "picker.teacher");
        push(dialog("school-dialog"), "school.new-class");
        DialogFixture adding = dialog("add-pupils");
        adding.textBox("new-class").setText("5C");
        adding.textBox("pasted-names").setText("Name\tGroup\nEva Paz\tOwls\nLuis Gil\tFoxes");
        awaitText("status", "Names: 2");
        push(adding, "list.save");
        DialogFixture teacher = dialog("school-dialog");
        await(
                "the class is shown",
                () -> within(teacher.target()).anyMatch(part -> "tile Eva Paz".equals(part.getName())));

        teacher.tabbedPane("school-tabs").selectTab(1);
        push(teacher, "work.new");
        DialogFixture setting = dialog("set-work-dialog");
        setting.textBox("work-name").setText("Week 1");
        setting.spinner("work-count").select(1);
        push(setting, "set.verb");
        awaitText("status", "is waiting");
        Pupil eva = school.pupil("5C", "Eva Paz");
        String code =
                school.desk("pc").workOf("5C", fault -> {}).get(0).codesOf(eva).get(0);
        try (Lab lab = school.seat("pc", eva)) {
            lab.session.begin(
                    Deals.of(ClassCode.open(code, VariantCatalog.builtIn().variants())));
            lab.play(99);
        }

        push(dialog("school-dialog"), "work.whiteboard");
        DialogFixture whiteboard = dialog("whiteboard");
        push(whiteboard, "whiteboard.next");
        awaitText("whiteboard-title", "Where to look");
        push(whiteboard, "whiteboard.podium");
        awaitText("podium", "1. Eva Paz");
        push(whiteboard, "whiteboard.close");
        dialog("school-dialog").tabbedPane("school-tabs").selectTab(0);
        awaitText("glance-summary", "Not started: 1. Working: 0. Done: 1.");
        push(teacher, "tile Eva Paz");
        awaitText("pupil-caption", "Solved in");
        push(dialog("one-pupil"), "one.report");
        awaitText("page-number", "1");
    }

    @Test
    void aPickerThatIsLeftOpenKeepsUpWithTheLists() {
        launch(Optional.empty());
        DialogFixture picker = dialog("pupil-picker");
        push(picker, "pick 3A");
        JButton stale = picker.button("pick Ben Cole").target();
        school.office().delete(List.of(school.pupil("3A", "Ben Cole")));
        execute(() -> stale.doClick(0));
        awaitText("status", "Ben Cole is no longer on the list");
        assertThat(school.folder().pupils()).doesNotExist();
        school.office().addPupils("3A", ClassList.parse("Cara Lee"));
        push(picker, "pick Cara Lee");
        awaitClosed("pupil-picker");

        menu("players");
        dialog("pupil-picker");
        await("the status line is clear", () -> textOf("status").isBlank());
    }

    @Test
    void aTeacherEditsWorkAddsANamesakeAndDeletesAStray() throws IOException {
        school.play(school.pupil("4B", "José Gil"), 1, 2);
        school.list("4B", "Eva Paz\n");
        setWork();
        launch(Optional.empty());
        push(dialog("pupil-picker"), "picker.teacher");
        DialogFixture teacher = dialog("school-dialog");
        teacher.tabbedPane("school-tabs").selectTab(1);
        push(teacher, "work.edit");
        dialog("edit-work").textBox("work-name").setText("Week 2");
        push(dialog("edit-work"), "list.save");
        awaitClosed("edit-work");
        assertThat(school.desk("pc").workOf("3A", fault -> {}))
                .map(SetWork::title)
                .containsExactly("Week 2");

        dialog("school-dialog").tabbedPane("school-tabs").selectTab(3);
        push(teacher, "pupils.add");
        DialogFixture adding = dialog("add-pupils");
        adding.textBox("pasted-names").setText("ben cole");
        awaitText("status", "Names: 1");
        adding.table("names-preview").requireContents(new String[][] {{"ben cole", "", "Ben Cole"}});
        push(adding, "all-new");
        push(adding, "list.save");
        awaitClosed("add-pupils");
        assertThat(school.roster().requireClass("3A").pupils()).hasSize(3);

        push(dialog("school-dialog"), "pupils.strays");
        push(dialog("choice"), "choice.choose");
        push(dialog("confirm-deletion"), "pupils.delete.now");
        awaitText("status", "Pupils deleted: 1");
        assertThat(school.folder().pupils()).isEmptyDirectory();
    }

    @ParameterizedTest
    @EnumSource(Language.class)
    void aPupilsWeeksAreNotCutShort(Language shown) {
        language = shown;
        school.play(school.pupil("3A", "Ben Cole"), 1, 99);
        launch(Optional.empty());
        push(dialog("pupil-picker"), "picker.teacher");
        push(dialog("school-dialog"), "tile Ben Cole");
        JTable weeks = dialog("one-pupil").table("weeks").requireRowCount(1).target();
        for (int column : List.of(0, 2, 3, 4)) {
            assertThat(execute(() -> weeks.prepareRenderer(weeks.getCellRenderer(0, column), 0, column)
                            .getPreferredSize()
                            .width))
                    .isLessThanOrEqualTo(execute(() -> weeks.getCellRect(0, column, false).width));
        }
    }

    @Test
    void theFocusNeverSlidesToDeleteTheClassAndAnExportIsNamedForItsPupil() {
        launch(Optional.empty());
        push(dialog("pupil-picker"), "picker.teacher");
        DialogFixture teacher = dialog("school-dialog");
        teacher.tabbedPane("school-tabs").selectTab(3);
        JTableFixture pupils = teacher.table("class-pupils");
        await("the pupils are listed", () -> pupils.target().getRowCount() == 2);
        pupils.selectRows(1);
        push(teacher, "pupils.export");
        JFileChooserFixture chooser = JFileChooserFinder.findFileChooser().using(robot);
        assertThat(execute(() -> chooser.target().getSelectedFile().getName()))
                .matches("Sudoku-3A-Ben-Cole-[\\d-]{10}\\.zip");
        chooser.cancel();
        dialog("school-dialog");

        school.office().addPupils("3A", ClassList.parse("Cara Lee"));
        await("the newcomer is listed", () -> pupils.target().getRowCount() == 3);
        robot.waitForIdle();
        teacher.button("pupils.export").requireFocused();
        school.office().delete(List.of(school.pupil("3A", "Ben Cole")));
        await("the tabs have the focus", teacher.tabbedPane("school-tabs").target()::isFocusOwner);
    }
}
