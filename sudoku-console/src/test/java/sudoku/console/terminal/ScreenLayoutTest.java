package sudoku.console.terminal;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.ResourceBundle;
import java.util.stream.IntStream;
import org.jline.utils.AttributedString;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import sudoku.api.Cell;
import sudoku.api.HouseStyle;
import sudoku.api.Layout;
import sudoku.engine.board.Digits;
import sudoku.engine.board.Symbols;
import sudoku.engine.game.Deal;
import sudoku.engine.game.Mode;
import sudoku.play.config.Language;
import sudoku.play.session.Profile;
import sudoku.play.store.Player;

class ScreenLayoutTest {
    @TempDir
    Path folder;

    @BeforeEach
    @AfterEach
    void speakEnglish() {
        Language.use(Language.ENGLISH);
    }

    private static List<String> boardOf(Table table) {
        return table.controller.phase().board(new TextStyles(false)).lines().stream()
                .map(line -> line.toString().stripTrailing())
                .toList();
    }

    @Test
    void thePlayerIsNamedOnlyWhereThereAreSeveral() {
        try (Table table = new Table(folder, Games.classic())) {
            assertThat(table.type("z").screen()).doesNotContain("Player 1");
            Profile.load(table.controller.session().storage(), Table.setupIn(folder), Optional.of(Player.named("Ana")))
                    .join();
        }
        try (Table table = new Table(folder, Games.classic())) {
            assertThat(table.type("z").screen()).contains("| Ana");
        }
    }

    @Test
    void aClassicBoardIsFramedBetweenTheRulesAndTheKeys() {
        try (Table table = new Table(folder, Games.classic())) {
            assertThat(boardOf(table))
                    .hasSize(14)
                    .startsWith(
                            "    1 2 3   4 5 6   7 8 9", "  +-------+-------+-------+", "A | 5 3 . | . 7 . | . . . |");
            assertThat(table.screen()).containsPattern("Rules +1 2 3.* Keys").contains("Classic | Easy | 0:00:0");
        }
    }

    @Test
    void aJigsawShowsItsRealBordersAndItsExtraHouses() {
        Layout layout = Layout.builder(4).regions("aaab cabb ccdb cddd").build();
        try (Table table = new Table(folder, Games.on(layout, "Jigsaw", "Rule."))) {
            assertThat(boardOf(table))
                    .map(line -> line.replaceAll("(?<= )[1-4.]", "n"))
                    .containsExactly(
                            "  +-1---2---3-+-4-+",
                            "A | n   n   n | n |",
                            "  +---+   +---+   |",
                            "B | n | n | n   n |",
                            "  |   +---+---+   |",
                            "C | n   n | n | n |",
                            "  |   +---+   +---+",
                            "D | n | n   n   n |",
                            "  +---+-----------+");
        }
        Layout extra = Layout.builder(4)
                .boxes()
                .house("falling", HouseStyle.LINE, i -> Cell.of(i, i))
                .house("centre", HouseStyle.SHADED, i -> Cell.of(1 + i / 2, 1 + i % 2))
                .build();
        try (Table table = new Table(folder, Games.on(extra, "Extra", "Rule."))) {
            assertThat(boardOf(table))
                    .map(line -> line.replaceAll("[1-4.]", "n"))
                    .containsSequence("A |\\n   n | n   n |", "  |   \\   |       |", "B | n  *n |an   n |");
            assertThat(table.screen()).contains("\\ falling", "a centre");
        }
    }

    @ParameterizedTest
    @EnumSource(Language.class)
    void everyLayoutFitsWithNothingCutOff(Language language) {
        Language.use(language);
        List<Deal> deals = new ArrayList<>();
        IntStream.rangeClosed(4, 9).forEach(size -> deals.add(Games.on(Games.fillableJigsaw(size), "Jigsaw", "Rule.")));
        IntStream.of(4, 6, 8, 9)
                .forEach(size -> deals.add(
                        Games.on(Layout.builder(size).boxes().build(), "数独".repeat(30), "数独 long ".repeat(37))));
        deals.add(deals.get(5).inMode(Mode.ASSEMBLE));
        try (Table table = new Table(folder, Games.classic())) {
            for (Deal deal : deals) {
                table.controller.session().begin(deal);
                table.game().resume();
                for (String keys : List.of("", "v", "v")) {
                    List<AttributedString> page =
                            new ScreenLayout(table.type(keys).controller, new TextStyles(true)).render(80, 24);
                    assertThat(page).hasSize(24).allMatch(line -> line.columnLength() == 80);
                    assertThat(table.screen()).contains(boardOf(table)).contains("0:00:");
                }
                assertThat(table.screen()).contains(labels(table, language));
            }
        }
    }

    private static List<String> labels(Table table, Language language) {
        ResourceBundle texts = ResourceBundle.getBundle(
                "sudoku.console.terminal.messages",
                language.locale(),
                ResourceBundle.Control.getNoFallbackControl(ResourceBundle.Control.FORMAT_PROPERTIES));
        List<String> names =
                new ArrayList<>(List.of("move", "undo", "redo", "hint", "check", "pause", "save", "new", "quit"));
        names.addAll(table.controller.phase().keys());
        return names.stream()
                .map(name -> texts.getString("key." + name).split(": ", 2)[1])
                .toList();
    }

    @Test
    void aLongMessageIsReadAPageAtATime() {
        try (Table table =
                new Table(folder, Games.on(Games.fillableJigsaw(9), "Jigsaw", "word ".repeat(58) + "last."))) {
            assertThat(table.screen()).contains("? shows the rest");
            assertThat(table.type("?").screen()).contains("Space: more (1/2)").doesNotContain("last.");
            assertThat(table.type(" ").screen()).contains("last.");
        }
    }

    @Test
    void everySetOfNotesHasItsOwnTextThatFitsItsCell() {
        assertThat(IntStream.rangeClosed(1, Digits.all(9))
                        .mapToObj(notes -> CellFaces.noteList(notes, 7, Symbols.NUMBERS, "")))
                .doesNotHaveDuplicates()
                .allMatch(text -> text.length() <= 7)
                .contains(":5", "124", "1-9", "2-9", "1-8", "1-4 6-9", "1 3-9");
    }
}
