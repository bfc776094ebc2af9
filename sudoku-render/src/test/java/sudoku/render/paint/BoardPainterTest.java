package sudoku.render.paint;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.Rectangle;
import java.awt.image.BufferedImage;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;
import sudoku.api.Layout;
import sudoku.engine.board.CellSet;
import sudoku.engine.line.PuzzleLine;
import sudoku.engine.logic.core.Diagram;
import sudoku.engine.logic.core.Step;
import sudoku.engine.logic.core.Technique;
import sudoku.engine.puzzle.Candidate;
import sudoku.engine.puzzle.Geometry;
import sudoku.engine.puzzle.Grid;
import sudoku.engine.puzzle.Puzzle;
import sudoku.engine.text.Message;
import sudoku.play.plugin.VariantCatalog;

class BoardPainterTest {
    /** A different colour for every key. */
    private static final Palette PALETTE = new Palette(key -> new Color(key.hashCode() * 7919));

    private static Puzzle jigsaw(int size, long seed) {
        return new Puzzle(
                Geometry.of(Layout.builder(size).jigsaw(new Random(seed)).build()), Grid.empty(size * size));
    }

    private static BufferedImage paint(BoardPicture picture, BoardMetrics metrics, int side) {
        BufferedImage image = new BufferedImage(side, side, BufferedImage.TYPE_INT_RGB);
        Graphics2D g = image.createGraphics();
        BoardPainter.paint(g, metrics, picture, PALETTE);
        g.dispose();
        return image;
    }

    @Property(tries = 40, seed = "3")
    void bordersLieExactlyBetweenRegionsWithFullCornersAndUnlikeTints(
            @ForAll long seed,
            @ForAll @IntRange(min = 4, max = 9) int size,
            @ForAll @IntRange(min = 150, max = 700) int side) {
        Puzzle puzzle = jigsaw(size, seed);
        BoardMetrics metrics = BoardMetrics.fitting(BoardPicture.of(puzzle), new Rectangle(side, side));
        BufferedImage image = paint(BoardPicture.tinted(puzzle), metrics, side);
        int border = PALETTE.of(Palette.Ink.BORDER).getRGB();
        int half = metrics.thick() / 2;

        for (int cell = 0; cell < size * size; cell++) {
            Rectangle box = metrics.boundsOf(cell);
            int x = box.x + box.width / 2;
            int y = box.y + box.height / 2;
            boolean left = cell % size == 0
                    || puzzle.geometry().regionOf(cell) != puzzle.geometry().regionOf(cell - 1);
            boolean above = cell < size
                    || puzzle.geometry().regionOf(cell) != puzzle.geometry().regionOf(cell - size);
            assertThat(image.getRGB(box.x, y) == border).isEqualTo(left);
            assertThat(image.getRGB(x, box.y) == border).isEqualTo(above);
            if (left || above) {
                assertThat(image.getRGB(box.x - half, box.y - half)).isEqualTo(border);
            }
            if (cell % size > 0) {
                assertThat(image.getRGB(x, y) != image.getRGB(x - box.width, y)).isEqualTo(left);
            }
            if (cell >= size) {
                assertThat(image.getRGB(x, y) != image.getRGB(x, y - box.height))
                        .isEqualTo(above);
            }
        }
    }

    @Property(tries = 10, seed = "4")
    void theHighlightIsOneColourAcrossTintsAndNoLineIsBlurred(
            @ForAll long seed, @ForAll @IntRange(min = 200, max = 500) int side) {
        Puzzle puzzle = jigsaw(9, seed);
        BoardMetrics metrics = BoardMetrics.fitting(BoardPicture.of(puzzle), new Rectangle(side, side));
        BufferedImage image = paint(
                BoardPicture.tinted(puzzle)
                        .band(puzzle.geometry().houses().get(4).cells()),
                metrics,
                side);

        Set<Integer> colours = new HashSet<>();
        for (int x = metrics.left(); x <= metrics.left() + metrics.side(); x++) {
            colours.add(image.getRGB(x, (int) metrics.boundsOf(36).getCenterY()));
        }
        assertThat(colours)
                .containsOnly(
                        PALETTE.of(Palette.Ink.BAND).getRGB(),
                        PALETTE.of(Palette.Ink.BORDER).getRGB(),
                        PALETTE.of(Palette.Ink.THIN_LINE).getRGB());
    }

    @Test
    void cagesKeepTheirOwnTintsUnderTheBandAndUnderASelection() {
        Puzzle killer = PuzzleLine.parse(".".repeat(16) + " cage=3:A1B1 cage=7:A2B2");
        CellSet row = CellSet.of(4, 5, 6, 7);
        BoardMetrics metrics = BoardMetrics.fitting(BoardPicture.of(killer), new Rectangle(200, 200));
        for (BoardPicture picture : List.of(
                BoardPicture.of(killer).band(row), BoardPicture.of(killer).selection(row, 7))) {
            BufferedImage image = paint(picture.cagesTinted(killer.geometry()), metrics, 200);
            assertThat(Stream.of(0, 1, 4, 5, 6)
                            .map(metrics::centreOf)
                            .map(at -> new Color(image.getRGB((int) at.getX(), (int) at.getY()))))
                    .startsWith(PALETTE.tint(1), PALETTE.tint(2), PALETTE.deepTint(1), PALETTE.deepTint(2))
                    .last()
                    .isIn(PALETTE.of(Palette.Ink.BAND), PALETTE.of(Palette.Ink.SELECTION));
        }
    }

    @Test
    void theSelectedCellIsOutlinedEvenWithoutTheFocus() {
        BoardPicture picture = BoardPicture.of(jigsaw(9, 1)).selection(CellSet.of(40), -1);
        BoardMetrics metrics = BoardMetrics.fitting(picture, new Rectangle(600, 600));
        Rectangle cell = metrics.boundsOf(40);
        assertThat(paint(picture, metrics, 600).getRGB(cell.x + metrics.thick(), (int) cell.getCenterY()))
                .isEqualTo(PALETTE.of(Palette.Ink.CURSOR).getRGB());
    }

    @Property(tries = 10, seed = "5")
    void amongOverlappingGridsFramesBoxesAndCellsHaveThreeWeights(@ForAll @IntRange(min = 300, max = 1000) int side) {
        Geometry geometry =
                Geometry.of(VariantCatalog.builtIn().require("samurai").layout(new Random(0)));
        BoardPicture picture = BoardPicture.of(new Puzzle(geometry, Grid.empty(geometry.cellCount())));
        BoardMetrics metrics = BoardMetrics.fitting(picture, new Rectangle(side, side));
        BufferedImage image = paint(picture, metrics, side);
        Set<Integer> inks = Set.of(
                PALETTE.of(Palette.Ink.BORDER).getRGB(),
                PALETTE.of(Palette.Ink.THIN_LINE).getRGB());
        IntUnaryOperator weight = line -> (int) IntStream.rangeClosed(-5, 5)
                .map(offset -> metrics.left() + line * metrics.cell() + offset)
                .filter(x -> inks.contains(image.getRGB(x, metrics.top() + metrics.cell() / 2)))
                .count();
        assertThat(weight.applyAsInt(3))
                .isGreaterThanOrEqualTo(2 * weight.applyAsInt(1))
                .isLessThan(weight.applyAsInt(9));
    }

    @Test
    void noMarkShowsFromBehindAPlacedDigit() {
        List<Candidate> own = IntStream.rangeClosed(1, 8)
                .mapToObj(digit -> new Candidate(40, digit))
                .toList();
        List<Candidate> beside = List.of(new Candidate(41, 4));
        int[] alone = placingNineInE5(List.of(), List.of());

        assertThat(placingNineInE5(own, List.of())).as("circles").isEqualTo(alone);
        assertThat(placingNineInE5(List.of(), own)).as("crosses").isEqualTo(alone);
        assertThat(placingNineInE5(beside, List.of())).isNotEqualTo(alone);
        assertThat(placingNineInE5(List.of(), beside)).isNotEqualTo(alone);
    }

    @Test
    void aStepsMarksLeaveTheSumOfACageAlone() {
        String line = ".".repeat(40) + "5" + ".".repeat(40) + " cage=14:E5E6";
        BufferedImage ringed = withStep(line, List.of(), List.of(new Candidate(40, 5)));
        BufferedImage plain = withStep(line, List.of(), List.of());
        Rectangle cell = BoardMetrics.fitting(BoardPicture.of(PuzzleLine.parse(line)), new Rectangle(900, 900))
                .boundsOf(40);

        assertThat(pixels(ringed, cell, 0.33, 0.27)).isEqualTo(pixels(plain, cell, 0.33, 0.27));
        assertThat(pixels(ringed, cell, 1, 1)).isNotEqualTo(pixels(plain, cell, 1, 1));
    }

    @Test
    void aClueShowsThroughTheDigitThatAStepPlacesOnIt() {
        List<Candidate> placed = List.of(new Candidate(40, 1));
        String line = ".".repeat(81) + " thermo=";
        BufferedImage onTheBulb = withStep(line + "E5E6", placed, List.of());
        BufferedImage onTheTip = withStep(line + "E6E5", placed, List.of());
        Rectangle cell = BoardMetrics.fitting(BoardPicture.of(PuzzleLine.parse(line + "E5E6")), new Rectangle(900, 900))
                .boundsOf(40);
        int x = cell.x + cell.width * 28 / 100;
        int y = cell.y + cell.height * 65 / 100;

        assertThat(onTheBulb.getRGB(x, y)).isNotEqualTo(onTheTip.getRGB(x, y));
    }

    private static int[] pixels(BufferedImage image, Rectangle cell, double across, double down) {
        return image.getRGB(
                cell.x, cell.y, (int) (cell.width * across), (int) (cell.height * down), null, 0, cell.width);
    }

    private static BufferedImage withStep(String line, List<Candidate> placed, List<Candidate> pattern) {
        CellSet clue = CellSet.of(40, 41);
        Message silent = Message.verbatim("");
        BoardPicture picture = BoardPicture.of(PuzzleLine.parse(line))
                .step(new Step(
                        Technique.NAKED_SINGLE,
                        placed,
                        List.of(),
                        new Diagram(clue, clue, pattern),
                        silent,
                        silent,
                        List.of()));
        return paint(picture, BoardMetrics.fitting(picture, new Rectangle(900, 900)), 900);
    }

    private static int[] placingNineInE5(List<Candidate> pattern, List<Candidate> struck) {
        int side = 460;
        CellSet cage = CellSet.of(40, 41);
        Message silent = Message.verbatim("");
        Step step = new Step(
                Technique.NAKED_SINGLE,
                List.of(new Candidate(40, 9)),
                struck,
                new Diagram(cage, cage, pattern),
                silent,
                silent,
                List.of());
        BoardPicture picture = BoardPicture.of(PuzzleLine.parse(".".repeat(81) + " cage=14:E5E6"))
                .step(step);
        return paint(picture, BoardMetrics.fitting(picture, new Rectangle(side, side)), side)
                .getRGB(0, 0, side, side, null, 0, side);
    }
}
