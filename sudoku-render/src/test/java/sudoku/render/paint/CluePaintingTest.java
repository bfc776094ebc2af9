package sudoku.render.paint;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.Point;
import java.awt.Rectangle;
import java.awt.Shape;
import java.awt.image.BufferedImage;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import sudoku.api.CellPattern;
import sudoku.api.Clue;
import sudoku.engine.board.BoardShape;
import sudoku.engine.board.Digits;
import sudoku.engine.clue.ClueText;
import sudoku.engine.clue.Pen;
import sudoku.engine.line.PuzzleLine;
import sudoku.engine.puzzle.Geometry;

/** Judged on paper, where no colour helps. */
class CluePaintingTest {
    private static final int SIDE = 460;
    private static final String EMPTY = ".".repeat(81);
    private static final Rectangle AREA = new Rectangle(SIDE, SIDE);

    @Test
    void noTwoKindsLookAlike() {
        Map<List<Integer>, Pen> looks =
                new HashMap<>(Map.of(pixelsOf(paint(picture("")), AREA), new Pen(Clue.Kind.CUSTOM)));
        BoardShape shape = new BoardShape(9);
        for (Pen pen : Pen.all()) {
            Stream.of("A1A2A3", "A1A2B2B1", "A1A2", "A1")
                    .flatMap(cells -> pen.sketch(ClueText.cells(cells), "2", shape).stream())
                    .findFirst()
                    .ifPresent(marking -> assertThat(looks.put(
                                    pixelsOf(paint(picture("").markings(List.of(marking))), AREA), pen))
                            .as("what looks like %s", pen)
                            .isNull());
        }
        assertThat(looks.values())
                .containsAll(Pen.all().stream()
                        .filter(pen -> pen.pattern() != CellPattern.NONE)
                        .toList());
    }

    @Test
    void notesTouchNeitherTheCageNorItsSum() {
        BufferedImage cage = paint(picture(" cage=23:E5E6F5"));
        BufferedImage both = paint(picture(" cage=23:E5E6F5").notes(cell -> Digits.all(9)));
        Rectangle cell = BoardMetrics.fitting(picture(""), AREA).boundsOf(40);
        List<Integer> before = pixelsOf(cage, cell);
        List<Integer> after = pixelsOf(both, cell);

        assertThat(after).isNotEqualTo(before);
        for (int i = 0; i < before.size(); i++) {
            if (before.get(i) != Color.WHITE.getRGB()) {
                assertThat(after.get(i)).isEqualTo(before.get(i));
            }
        }
    }

    @Test
    void aSignTurnsWithItsCells() {
        assertThat(pixelsOf(paint(picture(" greater=A1A2")), AREA))
                .isNotEqualTo(pixelsOf(paint(picture(" greater=A2A1")), AREA));
    }

    @Test
    void totalsOnEverySideStayInTheAreaAndOutOfTheCells() {
        BoardPicture picture =
                picture(" sum=12:A8B9 sum=20:C1B2A3 sum=9:I2H1 sum=15:G9H8I7").labelled();
        BoardMetrics metrics = BoardMetrics.fitting(picture, AREA);
        BufferedImage image = paint(picture);
        Rectangle last = metrics.boundsOf(80);
        Rectangle below = new Rectangle(0, last.y + last.height + 4, SIDE, metrics.cell() / 2);

        assertThat(pixelsOf(image, below)).contains(Color.BLACK.getRGB());
        assertThat(pixelsOf(image, new Rectangle(0, SIDE - 1, SIDE, 1))).containsOnly(Color.WHITE.getRGB());
        assertThat(pixelsOf(image, new Rectangle(SIDE - 1, 0, 1, SIDE))).containsOnly(Color.WHITE.getRGB());
        assertThat(metrics.cellAt(last.getCenterX(), last.getCenterY())).isEqualTo(80);
        assertThat(metrics.cellAt(last.getCenterX(), below.y)).isEqualTo(BoardShape.NO_CELL);
    }

    @Test
    void cagesThatShareAnEdgeHaveUnlikeTints() {
        Geometry geometry = PuzzleLine.parse(EMPTY + " cage=9:A1A2 cage=9:B1B2 cage=9:A3B3 cage=12:C1C2C3")
                .geometry();
        CageColours colours = new CageColours(geometry);

        assertThat(Stream.of(0, 9, 2, 18).map(colours::colourOf).toList().subList(0, 3))
                .doesNotHaveDuplicates();
        assertThat(colours.colourOf(18)).isNotIn(0, colours.colourOf(9), colours.colourOf(11));
        assertThat(colours.colourOf(1)).isEqualTo(colours.colourOf(0));
        assertThat(colours.colourOf(40)).isZero();
    }

    @Test
    void theGapsOfASamuraiAreLeftBlank() {
        BoardPicture picture = BoardPicture.of(PuzzleLine.parse(".".repeat(369) + " grids=9:A1,A13,G7,M1,M13"));
        BoardMetrics metrics = BoardMetrics.fitting(picture, AREA);
        Rectangle gap = new Rectangle(
                metrics.left() + 9 * metrics.cell(), metrics.top(), 3 * metrics.cell(), 6 * metrics.cell());
        gap.grow(-metrics.thick(), -metrics.thick());

        assertThat(pixelsOf(paint(picture), gap)).containsOnly(Color.WHITE.getRGB());
        assertThat(metrics.cellAt(gap.getCenterX(), gap.getCenterY())).isEqualTo(BoardShape.NO_CELL);
    }

    @Test
    void noTwoPicturesHaveNearlyTheSameOutline() {
        for (int digit = 1; digit <= 9; digit++) {
            for (int other = 1; other < digit; other++) {
                Shape one = Pictograms.of(digit, new Point(20, 20), 40);
                Shape two = Pictograms.of(other, new Point(20, 20), 40);
                Stream<Point> points = IntStream.range(0, 1600).mapToObj(i -> new Point(i % 40, i / 40));
                assertThat(points.filter(point -> one.contains(point) != two.contains(point)))
                        .as("%d and %d", digit, other)
                        .hasSizeGreaterThan(150);
            }
        }
    }

    private static BoardPicture picture(String clues) {
        return BoardPicture.of(PuzzleLine.parse(EMPTY + clues));
    }

    private static BufferedImage paint(BoardPicture picture) {
        BufferedImage image = new BufferedImage(SIDE, SIDE, BufferedImage.TYPE_INT_RGB);
        Graphics2D g = image.createGraphics();
        g.fill(AREA);
        BoardPainter.paint(g, AREA, picture, Palette.paper());
        g.dispose();
        return image;
    }

    private static List<Integer> pixelsOf(BufferedImage image, Rectangle part) {
        return IntStream.of(image.getRGB(part.x, part.y, part.width, part.height, null, 0, part.width))
                .boxed()
                .toList();
    }
}
