package sudoku.formats.json;

import java.util.ArrayList;
import java.util.Collections;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import sudoku.api.Cell;
import sudoku.api.Colour;
import sudoku.api.Figure;
import sudoku.api.Spot;
import sudoku.engine.board.Digits;
import sudoku.engine.published.Drawing;
import sudoku.engine.text.BadInputException;
import sudoku.engine.text.Bundle;
import sudoku.engine.text.PlainText;

/** Turns the lines, boxes and texts of a published drawing into figures, on SudokuPad's layers. No value is trusted. */
final class Sketch {
    /** SudokuPad's pixels to a cell. */
    static final double PIXELS = 64;

    /** An arrowhead's length along its shaft, as a share of SudokuPad's {@code headLength}. */
    static final double HEAD_SHARE = 0.55;

    /** SudokuPad draws type so many pixels larger than it is told. */
    static final double LARGER_TYPE = 4;

    static final Colour BLACK = Colour.exact(0xFF000000);

    private static final int MARGIN = 3;
    private static final int LONGEST_TEXT = 200;
    private static final Set<Integer> OPAQUE_FILLS = Set.of(0xFF000000, 0xFFFFFFFF, 0xFFCFCFCF);

    /** From the bottom up. The grid's own lines lie just under {@link #CELL_GRIDS}. */
    enum Layer {
        BACKGROUND,
        UNDERLAY,
        CELL_COLORS,
        ARROWS,
        CAGES,
        CELL_HIGHLIGHTS,
        CELL_GRIDS,
        OVERLAY;

        Layer orNamed(String target) {
            return Stream.of(values())
                    .filter(layer -> layer.name().replace('_', '-').equalsIgnoreCase(target))
                    .findFirst()
                    .orElse(target.startsWith("cell-") ? OVERLAY : this);
        }
    }

    private final Map<Layer, List<Figure>> layers = new EnumMap<>(Layer.class);
    private final Drawing limits = new Drawing();

    /** Returns the spot, or the nearest that a figure can have. */
    static Spot spot(double row, double column) {
        return new Spot(within(row, -MARGIN, Digits.MOST + MARGIN), within(column, -MARGIN, Digits.MOST + MARGIN));
    }

    static double length(double cells) {
        return within(cells, 0, Digits.MOST);
    }

    private static double within(double value, double least, double most) {
        return Double.isNaN(value) ? 0 : Math.max(least, Math.min(most, value));
    }

    /** Reads a CSS colour, or one of the short forms in SudokuPad's links. What is no colour is none. */
    static Colour colour(String text) {
        String css = text.strip().replaceFirst("^#([0Ff])$", "#$1$1$1").replaceFirst("^\\p{XDigit}{6}$", "#$0");
        int argb = css.length() > 40 ? 0 : Svg.colour(css).orElse(0);
        return argb >>> 24 == 0 ? Colour.NONE : Colour.exact(argb);
    }

    static Colour faded(Colour colour, double opacity) {
        int argb = colour.argb().orElse(0);
        int alpha = (int) Math.round((argb >>> 24) * within(opacity, 0, 1));
        return alpha == 0 ? Colour.NONE : Colour.exact(alpha << 24 | (argb & 0xFFFFFF));
    }

    /** Returns how opaque SudokuPad draws a box that is filled with a colour. */
    static double opacityOfBox(String fill) {
        boolean hasAlpha = fill.strip().matches("#(\\p{XDigit}{4}){1,2}|(rgb|hsl)a.*");
        OptionalInt argb = colour(fill).argb();
        return hasAlpha || argb.isEmpty() || OPAQUE_FILLS.contains(argb.getAsInt()) ? 1 : 0.5;
    }

    List<Figure> figures() {
        return layers.values().stream().flatMap(List::stream).toList();
    }

    /** Adds a figure, unless nothing of it would be seen. */
    void add(Layer layer, Figure figure) {
        boolean lined = !figure.lineColour().equals(Colour.NONE) && figure.lineWidth() > 0;
        if (lined || !figure.fill().equals(Colour.NONE) || !figure.text().isEmpty()) {
            limits.add(figure);
            layers.computeIfAbsent(layer, first -> new ArrayList<>())
                    .add(layer.compareTo(Layer.CELL_GRIDS) < 0 ? figure : figure.overTheGrid());
        }
    }

    void line(Layer layer, List<Spot> spots, UnaryOperator<Figure> style) {
        if (!spots.isEmpty()) {
            List<Spot> ends = spots.size() > 1 ? spots : List.of(spots.get(0), spots.get(0));
            add(layer, style.apply(Figure.of(Figure.Form.PATH, ends)));
        }
    }

    /** Adds a box or a disc, whose size includes its rim. */
    void body(Layer layer, Figure.Form form, Spot centre, double width, double height, UnaryOperator<Figure> style) {
        Figure figure = style.apply(Figure.of(form, List.of(centre)));
        double rim = figure.lineColour().equals(Colour.NONE) ? 0 : figure.lineWidth();
        if (width > 0 && height > 0) {
            add(layer, figure.sized(length(width - rim), length(height - rim)));
        }
    }

    /** Adds a text, a figure for each of its lines. */
    void text(Layer layer, Spot centre, String text, double size, Colour colour, double angle) {
        List<String> lines = text.lines().toList();
        for (int i = 0; i < lines.size() && !colour.equals(Colour.NONE); i++) {
            String line = lineOf(lines.get(i));
            double down = size * 1.2 * (i - (lines.size() - 1) / 2.0);
            Spot at = spot(
                    centre.row() + down * Math.cos(Math.toRadians(angle)),
                    centre.column() - down * Math.sin(Math.toRadians(angle)));
            if (!line.isBlank()) {
                add(
                        layer,
                        Figure.of(Figure.Form.TEXT, List.of(at))
                                .labelled(line)
                                .sized(length(size), length(size))
                                .filled(colour)
                                .turned(angle));
            }
        }
    }

    /** Adds a dashed cage. A label in a colour of its own is a text, since a cage's own is always in ink. */
    void cage(List<Cell> cells, String label, String outline, String ink) {
        if (cells.isEmpty()) {
            return;
        }
        boolean inInk = ink.isEmpty() || colour(ink).equals(BLACK);
        Figure cage = Figure.outline(cells, inInk ? lineOf(label) : "");
        add(Layer.CAGES, outline.isEmpty() ? cage : cage.lined(colour(outline), cage.lineWidth()));
        if (!inInk) {
            Spot corner = Spot.of(Collections.min(cells));
            text(
                    Layer.OVERLAY,
                    spot(corner.row() - 0.32, corner.column() - 0.42 + 0.07 * label.length()),
                    label,
                    0.225,
                    colour(ink),
                    0);
        }
    }

    private static String lineOf(String text) {
        if (text.length() > LONGEST_TEXT) {
            throw new BadInputException(Bundle.beside(Sketch.class).message("limit.label", LONGEST_TEXT));
        }
        return PlainText.oneLine(text);
    }
}
