package sudoku.render.paint;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.image.BufferedImage;
import java.util.List;
import java.util.Map;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;
import sudoku.api.Colour;
import sudoku.engine.game.Markup;
import sudoku.engine.line.PuzzleLine;
import sudoku.engine.published.Sight;
import sudoku.engine.puzzle.Candidate;
import sudoku.engine.puzzle.Puzzle;

class DrawingPaintingTest {
    private static final int CELL = 60;
    private static final String EMPTY = ".".repeat(16);

    /** Light digits on a dark board. */
    private static final Palette DARK = new Palette(key -> switch (key) {
        case "Board.given", "Board.border", "Board.entry", "Figure.ink", "Figure.white" -> Color.WHITE;
        case "Figure.black" -> Color.BLACK;
        default -> new Color(0x24282F);
    });

    private static BoardPicture pictureOf(String line) {
        Puzzle whole = PuzzleLine.parse(line);
        Sight seen = Sight.atStart(whole, PuzzleLine.publicationIn(line, whole));
        return BoardPicture.of(seen.puzzle()).published(seen.publication());
    }

    private static BufferedImage paint(BoardPicture picture, Palette palette) {
        BufferedImage image = new BufferedImage(6 * CELL, 6 * CELL, BufferedImage.TYPE_INT_RGB);
        Graphics2D g = image.createGraphics();
        BoardPainter.paint(g, new BoardMetrics(picture.shape(), CELL, CELL, CELL), picture, palette);
        g.dispose();
        return image;
    }

    private static Color at(BufferedImage image, double row, double column) {
        return new Color(image.getRGB((int) ((1 + column) * CELL), (int) ((1 + row) * CELL)));
    }

    private static int[] pixelsOf(BufferedImage image) {
        return image.getRGB(0, 0, image.getWidth(), image.getHeight(), null, 0, image.getWidth());
    }

    private static String body(String form, String colour, double size, double row, double column) {
        return "%s,#%s,#000000ff,0.02,solid,%s,%s,0,0,under,,%s,%s".formatted(form, colour, size, size, row, column);
    }

    @Test
    void figuresKeepTheirOrderAndTheirColours() {
        BufferedImage image = paint(
                pictureOf(EMPTY + " drawing=" + body("disc", "ff0000ff", 0.5, 0.5, 0.5) + "/"
                        + body("box", "00ff00ff", 0.9, 0.5, 0.5)),
                Palette.paper());

        assertThat(at(image, 0.5, 0.5)).isEqualTo(Color.GREEN);
    }

    @Test
    void onADarkBoardWhiteRubsOutAndDotsStayBlackAndWhite() {
        BufferedImage image = paint(
                pictureOf(EMPTY + " drawing="
                        + String.join(
                                "/",
                                body("box", "ffffffff", 0.9, 0.5, 0.5),
                                body("disc", "ffffffff", 0.3, 1.5, 0.5),
                                body("disc", "000000ff", 0.3, 2.5, 0.5))),
                DARK);

        assertThat(List.of(at(image, 0.5, 0.5), at(image, 1.5, 0.5), at(image, 2.5, 0.5)))
                .containsExactly(DARK.tint(0), Color.WHITE, Color.BLACK);
    }

    @Test
    void onADarkBoardLabelledDotsAndRivalCirclesKeepTheirColoursToo() {
        String label = "text,#ffffffff,none,0,solid,0.1,0.1,0,0,under,3,0.5,0.5";
        BufferedImage image = paint(
                pictureOf(EMPTY + " drawing="
                        + String.join(
                                "/",
                                body("disc", "000000ff", 0.45, 0.5, 0.5),
                                label,
                                body("disc", "000000ff", 0.8, 1.5, 0.5),
                                body("disc", "ffffffff", 0.8, 2.5, 0.5))),
                DARK);

        assertThat(List.of(at(image, 0.5, 0.63), at(image, 1.5, 0.5), at(image, 2.5, 0.5)))
                .containsExactly(Color.BLACK, Color.BLACK, Color.WHITE);
    }

    @Property(tries = 200, seed = "1")
    void onADarkBoardAnyHueLeavesDigitsLegibleAndAnyTextShows(
            @ForAll @IntRange(min = 0, max = 359) int hue,
            @ForAll @IntRange(min = 20, max = 100) int purity,
            @ForAll @IntRange(min = 40, max = 100) int light) {
        Colour colour = Colour.exact(Color.HSBtoRGB(hue / 360f, purity / 100f, light / 100f));

        assertThat(ExactColours.brightnessOf(DARK.groundOf(colour))).isLessThan(0.39);
        assertThat(ExactColours.brightnessOf(DARK.of(colour))).isGreaterThan(0.54);
    }

    @Test
    void nothingUnderFogReachesAPixel() {
        String lit = " fog=A1A2B1B2";
        BufferedImage bare = paint(pictureOf(EMPTY + lit), Palette.paper());
        BufferedImage full = paint(
                pictureOf("...............1 cage=7:D1D2 thermo=C3C4 drawing=" + body("disc", "ff0000ff", 0.8, 3.5, 2.5)
                        + lit),
                Palette.paper());

        assertThat(pixelsOf(full)).isEqualTo(pixelsOf(bare));
        assertThat(at(bare, 3.5, 3.5)).isNotEqualTo(at(bare, 0.5, 0.5));
    }

    @Test
    void aFigureOnTheEdgeOfTheFogShowsOnlyItsLitHalf() {
        BufferedImage image =
                paint(pictureOf(EMPTY + " fog=A1 drawing=" + body("disc", "ff0000ff", 0.8, 0.5, 1)), Palette.paper());

        assertThat(at(image, 0.5, 0.8)).isEqualTo(Color.RED);
        assertThat(at(image, 0.5, 1.2)).isEqualTo(at(image, 3.5, 3.5));
    }

    @Test
    void aCellShowsEachOfItsColours() {
        Palette palette = new Palette(key -> new Color(key.hashCode() * 7919));
        Markup both = new Markup(Map.of(), Map.of(new Candidate(0, 0), 0b101));
        BufferedImage image = paint(pictureOf(EMPTY).markup(both), palette);

        assertThat(List.of(at(image, 0.4, 0.25), at(image, 0.4, 0.75)))
                .containsExactly(ColourMarks.hueOf(1, palette), ColourMarks.hueOf(3, palette));
    }

    @Test
    void aBoardWithNoRegionsHasNoHeavyFrame() {
        BufferedImage image = paint(pictureOf("........ board=2x4:4:A1A2:"), Palette.paper());

        assertThat(at(image, 0, 0.5)).isEqualTo(Color.BLACK);
        assertThat(at(image, 0, 3.5)).isEqualTo(Palette.paper().of(Palette.Ink.THIN_LINE));
    }
}
