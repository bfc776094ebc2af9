package sudoku.render.print;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.awt.geom.Rectangle2D;
import java.awt.image.BufferedImage;
import java.io.OutputStream;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;
import sudoku.engine.board.Symbols;
import sudoku.engine.game.Deal;
import sudoku.engine.game.VariantLabel;
import sudoku.engine.puzzle.Level;
import sudoku.engine.text.Message;
import sudoku.play.session.Lab;

class WorksheetTest {
    private static final PrintedBoard NUMBERS = new PrintedBoard(Symbols.NUMBERS, false);
    private static final Deal PLAIN = Lab.deal("nonomino", Level.EASY, 1);
    private static final Deal WORDY = new Deal(
            new VariantLabel("wordy", "A very long name ".repeat(4), "A rule that goes on and on. ".repeat(18)),
            PLAIN.puzzle(),
            PLAIN.solution(),
            Level.EASY);

    @ParameterizedTest
    @EnumSource
    void nothingOverlapsOrLeavesThePrintableArea(Paper paper) {
        Rectangle2D printable = new Rectangle2D.Float(24, 24, paper.width() - 48, paper.height() - 48);
        for (int perPage : Worksheet.PER_PAGE) {
            Worksheet sheet = new Worksheet(
                    "A long title ".repeat(12),
                    sheetOf(List.of(WORDY, PLAIN, WORDY, PLAIN, PLAIN, WORDY)),
                    perPage,
                    true,
                    NUMBERS);
            for (int index = 0; index < sheet.pageCount(); index++) {
                List<Rectangle2D> parts = boundsOf(sheet.page(index, paper));
                assertThat(parts)
                        .as("page %d at %d a page", index, perPage)
                        .allMatch(printable::contains)
                        .allMatch(
                                part -> parts.stream().filter(part::intersects).count() == 1);
            }
        }
    }

    @Test
    void aLargeBoardTakesItsOwnPageAndLeavesTheSmallOnesTogether() {
        Deal small = Lab.deal("classic-4", Level.EASY, 1);
        Deal large = Lab.deal("samurai", Level.EASY, 1);
        List<SheetPart> parts = List.of(new SheetPart.Own(List.of(small, small, small, large, small, small)));
        Worksheet sheet = new Worksheet("", new SheetPuzzles(parts, List.of("Ana", "Ben"), 0), 6, true, NUMBERS);

        assertThat(IntStream.range(0, sheet.pageCount())
                        .map(index -> sheet.page(index, Paper.A4).boards().size()))
                .containsExactly(3, 1, 2, 3, 1, 2, 3, 2, 4, 2, 1);
        assertThat(sheet.page(5, Paper.A4).texts())
                .map(Page.Text::text)
                .contains("Ben")
                .anyMatch(text -> text.startsWith("6. "));
    }

    @ParameterizedTest
    @ValueSource(ints = {2, 4, 6})
    void theBoardsOfAPageHaveOneSizeWhateverTheirRules(int perPage) {
        Page page = new Worksheet("", sheetOf(List.of(PLAIN, WORDY, PLAIN)), perPage, false, NUMBERS).page(0, Paper.A4);
        assertThat(page.boards().stream().map(Page.Board::side).distinct()).hasSize(1);
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 2, 4, 6})
    void aRuleThatAllBoardsShareIsPrintedOnce(int perPage) {
        List<Deal> deals = Collections.nCopies(6, Lab.deal("classic-4", Level.EASY, 1));
        Worksheet sheet = new Worksheet("", sheetOf(deals), perPage, false, new PrintedBoard(Symbols.PICTURES, false));
        assertThat(sheet.page(0, Paper.A4).texts())
                .filteredOn(text -> text.text().contains("triangle"))
                .hasSize(1);
        assertThat(sheet.page(0, Paper.A4).texts())
                .noneMatch(text -> text.text().contains("digit"));
    }

    @Test
    void aKillersSumsCanBeReadAtSixToAPage() {
        Deal killer = Lab.deal("killer", Level.EASY, 1);
        Page page = new Worksheet("", sheetOf(List.of(killer)), 6, false, NUMBERS).page(0, Paper.A4);
        List<Double> points = new ArrayList<>();
        page.paint(
                new BufferedImage(600, 850, BufferedImage.TYPE_BYTE_GRAY).createGraphics(),
                (g, glyphs, x, y) -> points.add(
                        glyphs.getFont().getSize2D() * g.getTransform().getScaleY()));
        assertThat(points)
                .hasSizeGreaterThan(killer.geometry().layout().clues().size())
                .allMatch(size -> size > 6.5);
    }

    @Test
    void writingStopsWhenItsThreadIsInterrupted() {
        List<Integer> done = new ArrayList<>();
        Worksheet sheet = new Worksheet("", sheetOf(Collections.nCopies(50, PLAIN)), 1, false, NUMBERS);

        assertThatThrownBy(() -> Pdf.write(sheet, Paper.A4, OutputStream.nullOutputStream(), pages -> {
                    done.add(pages);
                    Thread.currentThread().interrupt();
                }))
                .isInstanceOf(CancellationException.class);
        assertThat(Thread.interrupted()).isTrue();
        assertThat(done).containsExactly(1);
    }

    private static List<Rectangle2D> boundsOf(Page page) {
        List<Rectangle2D> parts = new ArrayList<>();
        page.boards()
                .forEach(board -> parts.add(new Rectangle2D.Float(board.x(), board.y(), board.side(), board.side())));
        for (Page.Text text : page.texts()) {
            parts.add(text.font()
                    .createGlyphVector(Page.EXACT, text.text())
                    .getOutline(text.x(), text.y())
                    .getBounds2D());
        }
        return parts;
    }

    @ParameterizedTest
    @ValueSource(strings = {"A long title ", "Unbroken"})
    void aLongTitleTakesMoreLinesAndStaysReadable(String part) {
        String title = part.repeat(400 / part.length());
        Worksheet sheet = new Worksheet(title, sheetOf(List.of(PLAIN, PLAIN)), 6, false, NUMBERS);
        Page page = sheet.page(0, Paper.A4);
        List<Rectangle2D> parts = boundsOf(page);

        assertThat(page.texts()).allMatch(text -> text.font().getSize2D() >= 8);
        assertThat(page.texts().stream().map(Page.Text::text).collect(Collectors.joining()))
                .containsIgnoringWhitespaces(title);
        assertThat(parts).allMatch(one -> parts.stream().filter(one::intersects).count() == 1);
        assertThat(sheet.warnings()).isEmpty();
    }

    @Test
    void aTitleThatCannotBePrintedWholeIsWarnedOf() {
        // No font has a character that Unicode has not assigned.
        Worksheet sheet = new Worksheet(
                Character.toString(0x50000) + "x".repeat(600), sheetOf(List.of(PLAIN)), 1, false, NUMBERS);

        assertThat(sheet.warnings())
                .map(Message::inEnglish)
                .satisfiesExactly(
                        first -> assertThat(first).contains("cut to 500"),
                        second -> assertThat(second).contains("as boxes"));
    }

    private static SheetPuzzles sheetOf(List<Deal> deals) {
        return new SheetPuzzles(List.of(new SheetPart.Own(deals)), List.of(), 0);
    }
}
