package sudoku.console.terminal;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jline.utils.AttributedString;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import sudoku.api.Cell;
import sudoku.api.Clue;
import sudoku.api.Figure;
import sudoku.api.Layout;
import sudoku.api.Machine;
import sudoku.api.OwnRule;
import sudoku.api.Phrase;
import sudoku.engine.board.Digits;
import sudoku.engine.board.Picture;
import sudoku.engine.clue.ClueText;
import sudoku.engine.game.Deal;
import sudoku.engine.game.Game;
import sudoku.engine.line.PuzzleLine;
import sudoku.engine.puzzle.Geometry;
import sudoku.engine.puzzle.Grid;
import sudoku.engine.puzzle.Level;
import sudoku.engine.puzzle.Puzzle;
import sudoku.play.config.Language;
import sudoku.play.session.Boards;

class LargeAndCluedBoardsTest {
    private static final String CLUES =
            "cage=3:A1A2 cage=16:B1C1B2 white=A2A3 greater=B5A5 thermo=D1E1F1 even=B3 sum=6:A1A2A3";

    @TempDir
    Path folder;

    @BeforeEach
    @AfterEach
    void speakEnglish() {
        Language.use(Language.ENGLISH);
    }

    private static String pathTo(int row, int column) {
        return "s".repeat(row) + "d".repeat(column);
    }

    @Test
    void theTotalOfACornerCellPointsAcrossTheCornerAndNotDownTheLongDiagonal() {
        MarkingArt marks =
                MarkingArt.of(PuzzleLine.parse(".".repeat(81) + " sum=3:A1").geometry());
        assertThat(marks.outsideAt(-1, -1)).isEmpty();
        assertThat(marks.outsideAt(-1, 1)).isEqualTo("/3");
    }

    @Test
    void theNewerKindsAndAPluginsOwnRuleAreDrawnAndTold() {
        List<Cell> cells = ClueText.cells("C5C6");
        Clue own = Clue.of(OwnRule.named(Phrase.of("product cage"), Phrase.of("multiply to 6"))
                .on(cells, Machine.of(1, (product, digit) -> product * digit, product -> product == 6))
                .drawn(Figure.outline(cells, "6x")));
        Layout builtIn = PuzzleLine.parse(
                        ".".repeat(36) + " quad=1234:A1A2B1B2 difference=3:E1E2 skyscraper=2:F1F2F3F4F5F6 index=row:D4")
                .geometry()
                .layout();
        Geometry board = Geometry.of(builtIn.toBuilder().clue(own).build());
        MarkingArt marks = MarkingArt.of(board);

        String art = new BoardArt(
                        board.shape(), BoardArt.Spacing.OPEN, 3, board::regionOf, marks, new TextStyles(false))
                .draw(cell -> new AttributedString(marks.before(cell) + "." + marks.after(cell)))
                .lines()
                .toString();

        assertThat(art).contains("12O34", ". * .", "[2]", "!.!", "6x");
        assertThat(marks.captionOf(board.markings().get(4)))
                .isEqualTo("the product cage at C5, whose digits must multiply to 6");
    }

    @Test
    void cagesAndEdgeMarksAreDrawnAndTheCursorsCluesAreTold() {
        try (Table table = new Table(folder, Boards.withClues(CLUES))) {
            assertThat(table.screen())
                    .contains(
                            "+3----------+",
                            "A   6 | .   2 o 3 |",
                            "|16.....:   |     ^     |",
                            "| 4   5 :[.]|",
                            "|a.@")
                    .contains("the cage of 3 at A1", "the outside total of");
            assertThat(table.type("v").screen()).contains("A1: the cage of 3 at A1; the outside total of 6 from A1.");
            assertThat(table.type("v?").message())
                    .startsWith("A1 and A2 are a cage")
                    .contains("Saved rule.", "A white dot is o.");
            assertThat(table.type("p").screen()).doesNotContain("cage of", "+3-");
        }
    }

    @Test
    void aDrawingIsToldAndFogIsShown() {
        String line = "...............1 words=One.%0ATwo. fog=A1A2 solution=1234341221434321"
                + " drawing=path,none,#00aa00ff,0.2,solid,0,0,0,0,under,,0.5,0.5,0.5,1.5";
        try (Table table = new Table(folder, Boards.published(line))) {
            assertThat(table.screen())
                    .contains("Text mode cannot draw", "green line on A1 and", "~ ~ | ~ ~")
                    .doesNotContain("One. Two.");
            assertThat(table.type("h").message()).contains("no step can be explained");
        }
    }

    @Test
    void aBrokenClueIsNamed() {
        Deal sparse = Boards.withClues("cage=3:A1A2");
        Puzzle bare = new Puzzle(sparse.geometry(), Grid.empty(81));
        try (Table table = new Table(folder, new Deal(sparse.variant(), bare, sparse.solution(), Level.EASY))) {
            assertThat(table.type("5").message()).contains("the cage of 3 at A1");
        }
    }

    @Test
    void twoKeysMakeADigitAndALoneOneWaits() {
        try (Table table = new Table(folder, Boards.large(16))) {
            Game game = table.game();
            assertThat(table.screen()).contains("two keys in a row");
            assertThat(table.type("1").screen()).contains("A | 1_", "Press 0 to 6 for 10 to 16");
            assertThat(game.position().digits().get(0)).isZero();
            table.type("0ddd1dddm121").press(Key.Kind.ENTER).type("1").press(Key.Kind.ESCAPE);

            assertThat(game.position().digits().get(0)).isEqualTo(10);
            assertThat(game.position().digits().get(3)).isEqualTo(1);
            assertThat(Digits.toList(game.position().notesAt(6))).containsExactly(1, 12);
        }
    }

    @Test
    void theBoardScrollsWithTheCursorAndKeepsItsNames() {
        try (Table table = new Table(folder, Boards.large(25))) {
            assertThat(table.screen()).contains("A |", "more v>").doesNotContain("Y |", " 20   21 22");
            assertThat(table.type(pathTo(24, 24)).screen()).contains("Cell Y25", "more ^<", " 20   21 22 23 24 25");
            assertThat(table.type("k").screen()).contains("1-25  enter digit");
            assertThat(new ScreenLayout(table.controller, new TextStyles(true))
                            .render(160, 50)
                            .toString())
                    .contains("A |", "Y |")
                    .doesNotContain("more");
        }
    }

    @ParameterizedTest
    @EnumSource(Language.class)
    void theCursorIsAlwaysWhollyOnAScreenOf80By24(Language language) {
        Language.use(language);
        Random random = new Random(1);
        try (Table table = new Table(folder, Games.classic())) {
            for (Deal deal : List.of(
                    Boards.large(12),
                    Boards.large(25),
                    Boards.samurai(),
                    Boards.withClues("cage=3:A1A2 sum=24:A9A8A7 sum=9:I1"))) {
                table.controller.session().begin(deal);
                table.game().resume();
                table.controller.view().reset();
                for (int turn = 0; turn < 20; turn++) {
                    table.type(
                            String.valueOf("wasdsdvo".charAt(random.nextInt(8))).repeat(1 + 2 * random.nextInt(5)));
                    List<AttributedString> page =
                            new ScreenLayout(table.controller, new TextStyles(false)).render(80, 24);
                    long inverse = page.stream()
                            .mapToLong(line -> IntStream.range(0, line.length())
                                    .filter(i -> line.styleAt(i)
                                            .equals(line.styleAt(i).inverse()))
                                    .count())
                            .sum();

                    assertThat(page).hasSize(24).allMatch(line -> line.columnLength() == 80);
                    assertThat(inverse)
                            .isEqualTo(table.controller
                                    .phase()
                                    .board(new TextStyles(false))
                                    .cellWidth());
                }
            }
        }
    }

    @Test
    void picturesShowOnTheBoardAndAreNamedInHints() {
        try (Table table = new Table(folder, Games.classic())) {
            assertThat(table.type("o").screen()).contains("A | E C . |");
            assertThat(table.type("o").screen()).contains("A | ♦ ▲ . |", "1 ●   2 ■");
            assertThat(table.type("hh").message())
                    .containsAnyOf(Stream.of(Picture.values())
                            .map(picture -> picture.title().inEnglish())
                            .toArray(String[]::new));
            table.controller.view().doWithoutPictures();
            assertThat(table.screen()).contains("A | 5 3 . |");
        }
    }
}
