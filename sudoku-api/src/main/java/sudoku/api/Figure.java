package sudoku.api;

import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * One thing that is drawn on a board, as an immutable value. It is only a look, and means nothing by itself. Lengths
 * are in cells.
 */
public final class Figure {
    /** What a figure is. Later versions may add forms. */
    public enum Form {
        /** A line through its spots. */
        PATH,
        /** A circle round its spot, or a pill if it is wider than high. */
        DISC,
        /** A rectangle round its spot. */
        BOX,
        /** A line round the cells of its spots, just inside their borders. */
        OUTLINE,
        /** A short text, centred on its spot. */
        TEXT
    }

    /** How a line is drawn. Later versions may add strokes. */
    public enum Stroke {
        /** Unbroken. */
        SOLID,
        /** In dashes. */
        DASHED,
        /** In round dots. */
        DOTTED,
        /** In waves. Only a path has them. */
        WAVY
    }

    private static final int LONGEST_TEXT = 200;

    private final Form form;
    private final List<Spot> spots;
    // These are set only on a fresh copy, before anybody else sees it.
    private String text = "";
    private double width;
    private double height;
    private double angle;
    private Colour fill = Colour.NONE;
    private Colour line = Colour.NONE;
    private double lineWidth;
    private Stroke stroke = Stroke.SOLID;
    private double head;
    private boolean over;

    private Figure(Form form, List<Spot> spots) {
        this.form = form;
        this.spots = List.copyOf(spots);
    }

    /**
     * {@return a figure with no colour and no size, under the grid's lines, to be built up from there}
     * @param form what it is
     * @param spots at least two for a path, at least one for an outline, and otherwise one
     */
    public static Figure of(Form form, List<Spot> spots) {
        boolean fits =
                form == Form.PATH ? spots.size() > 1 : form == Form.OUTLINE ? !spots.isEmpty() : spots.size() == 1;
        LayoutCheck.require(fits, "A figure of the form %s cannot have %s spots", form, spots.size());
        return new Figure(form, spots);
    }

    /**
     * {@return a thin grey line}
     * @param spots at least two
     */
    public static Figure path(List<Spot> spots) {
        return of(Form.PATH, spots).lined(Colour.GREY, 0.04);
    }

    /**
     * {@return a broad line through the middles of cells, under their digits}
     * @param cells at least two
     * @param colour drawn pale
     */
    public static Figure line(List<Cell> cells, Colour colour) {
        return path(cells.stream().map(Spot::of).toList()).lined(colour.pale(), 0.19);
    }

    /**
     * {@return a pale grey circle with a rim}
     * @param centre its middle
     * @param diameter 0.78 fills a cell, and 0.22 is a dot
     */
    public static Figure disc(Spot centre, double diameter) {
        return body(Form.DISC, centre, diameter);
    }

    /**
     * {@return a pale grey square with a rim}
     * @param centre its middle
     * @param side 0.72 fills a cell
     */
    public static Figure box(Spot centre, double side) {
        return body(Form.BOX, centre, side);
    }

    /**
     * {@return a dashed line round cells, as a cage has}
     * @param cells at least one
     * @param label what is written in its top left corner, if anything
     */
    public static Figure outline(List<Cell> cells, String label) {
        return of(Form.OUTLINE, cells.stream().map(Spot::of).toList())
                .labelled(label)
                .lined(Colour.PENCIL, 0.025)
                .stroked(Stroke.DASHED);
    }

    /**
     * {@return a text in ink, over the grid}
     * @param centre its middle
     * @param text a few characters
     * @param size that of the type: 0.36 suits a number outside the frame, and 0.22 one on an edge
     */
    public static Figure text(Spot centre, String text, double size) {
        return of(Form.TEXT, List.of(centre))
                .labelled(text)
                .sized(size, size)
                .filled(Colour.INK)
                .overTheGrid();
    }

    /**
     * {@return a text outside the frame, as a sandwich's sum is}
     * @param cells at least two, running in from the edge where it stands
     * @param text a few characters
     */
    public static Figure outside(List<Cell> cells, String text) {
        return text(Spot.before(cells), text, text.length() > 2 ? 0.28 : 0.36);
    }

    /**
     * {@return a text in a ring that hides what is under it, for an edge or a corner}
     * @param centre its middle
     * @param text a few characters; a space in it may become a line break
     */
    public static Figure badge(Spot centre, String text) {
        return disc(centre, text.length() > 1 ? 0.52 : 0.34)
                .filled(Colour.PAPER)
                .lined(Colour.INK, 0.022)
                .labelled(text)
                .overTheGrid();
    }

    /**
     * {@return a small text in the top left corner of a cell, clear of its digit}
     * @param cell any cell
     * @param text up to four characters
     */
    public static Figure inCorner(Cell cell, String text) {
        return text(Spot.of(cell).moved(-0.33, -0.4 + 0.07 * text.length()), text, 0.22);
    }

    /**
     * {@return this disc or box with a text inside it, as large as fits}
     * @param label a few characters; a space in it may become a line break
     */
    public Figure labelled(String label) {
        Figure copy = copy();
        copy.text = words(label);
        return copy;
    }

    /**
     * {@return this figure with another colour inside it, or for its letters}
     * @param colour {@link Colour#NONE} leaves it hollow
     */
    public Figure filled(Colour colour) {
        Figure copy = copy();
        copy.fill = Objects.requireNonNull(colour, "colour");
        return copy;
    }

    /**
     * {@return this figure with another line or rim}
     * @param colour {@link Colour#NONE} for none
     * @param thickness the line's width
     */
    public Figure lined(Colour colour, double thickness) {
        Figure copy = copy();
        copy.line = Objects.requireNonNull(colour, "colour");
        copy.lineWidth = length(thickness);
        return copy;
    }

    /**
     * {@return this figure with its line or rim drawn in another way}
     * @param way the stroke
     */
    public Figure stroked(Stroke way) {
        Figure copy = copy();
        copy.stroke = Objects.requireNonNull(way, "way");
        return copy;
    }

    /**
     * {@return this disc or box in another size}
     * @param across its width
     * @param down its height
     */
    public Figure sized(double across, double down) {
        Figure copy = copy();
        copy.width = length(across);
        copy.height = length(down);
        return copy;
    }

    /**
     * {@return this disc, box or text, turned about its middle}
     * @param degrees clockwise; 45 makes a box a diamond
     */
    public Figure turned(double degrees) {
        Figure copy = copy();
        copy.angle = Math.floorMod(Math.round(degrees * 10), 3600) / 10.0;
        return copy;
    }

    /**
     * {@return this path with an arrowhead at its end}
     * @param size the head's length, such as 0.15
     */
    public Figure headed(double size) {
        Figure copy = copy();
        copy.head = length(size);
        return copy;
    }

    /** {@return this figure drawn over the grid's lines, as a mark on an edge must be} */
    public Figure overTheGrid() {
        Figure copy = copy();
        copy.over = true;
        return copy;
    }

    /** {@return what it is} */
    public Form form() {
        return form;
    }

    /** {@return where it is, unmodifiable} */
    public List<Spot> spots() {
        return spots;
    }

    /** {@return a text's characters, the label of another figure, or nothing} */
    public String text() {
        return text;
    }

    /** {@return the width of a disc or a box} */
    public double width() {
        return width;
    }

    /** {@return the height of a disc or a box, or the size of a text's type} */
    public double height() {
        return height;
    }

    /** {@return by how many degrees it is turned clockwise} */
    public double angle() {
        return angle;
    }

    /** {@return the colour inside it, or of its letters} */
    public Colour fill() {
        return fill;
    }

    /** {@return the colour of its line or rim} */
    public Colour lineColour() {
        return line;
    }

    /** {@return the width of its line or rim} */
    public double lineWidth() {
        return lineWidth;
    }

    /** {@return how its line or rim is drawn} */
    public Stroke stroke() {
        return stroke;
    }

    /** {@return the length of its arrowhead, or 0} */
    public double head() {
        return head;
    }

    /** {@return whether it is drawn over the grid's lines} */
    public boolean isOverTheGrid() {
        return over;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Figure figure && parts().equals(figure.parts());
    }

    @Override
    public int hashCode() {
        return Objects.hash(spots, text);
    }

    @Override
    public String toString() {
        return parts().toString();
    }

    /** One that is not in the middle of a cell lies on a line of the grid, and must cover it. */
    private static Figure body(Form form, Spot centre, double size) {
        Figure figure = new Figure(form, List.of(centre));
        figure.over = centre.row() % 1 != 0.5 || centre.column() % 1 != 0.5;
        return figure.sized(size, size).filled(Colour.GREY.pale()).lined(Colour.GREY, 0.014);
    }

    /** Returns its spots plus the length of its path in cells, by which the work of drawing a layout is limited. */
    double extent() {
        double extent = spots.size();
        for (int i = 1; i < spots.size() && form == Form.PATH; i++) {
            extent += Math.hypot(
                    spots.get(i).row() - spots.get(i - 1).row(),
                    spots.get(i).column() - spots.get(i - 1).column());
        }
        return extent;
    }

    private static String words(String text) {
        LayoutCheck.require(
                text.length() <= LONGEST_TEXT && text.chars().noneMatch(Character::isISOControl),
                "A figure's text must be at most %s characters on one line",
                LONGEST_TEXT);
        return text;
    }

    private static double length(double cells) {
        LayoutCheck.require(cells >= 0 && cells <= Layout.MAX_SIZE, "A length must be 0 to 25 cells, not %s", cells);
        return Math.round(cells * 1000) / 1000.0;
    }

    private List<Object> parts() {
        return List.of(form, spots, text, width, height, angle, fill, line, lineWidth, stroke, head, over);
    }

    private Figure copy() {
        Figure copy = new Figure(form, spots);
        copy.text = text;
        copy.width = width;
        copy.height = height;
        copy.angle = angle;
        copy.fill = fill;
        copy.line = line;
        copy.lineWidth = lineWidth;
        copy.stroke = stroke;
        copy.head = head;
        copy.over = over;
        return copy;
    }
}
