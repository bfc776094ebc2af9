package sudoku.api;

import java.util.HexFormat;
import java.util.List;
import java.util.OptionalInt;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The colour of a {@link Figure}. Each theme has its own shade of a named one, and on paper that is a grey, so figures
 * that mean different things must also differ in shape or text.
 */
public final class Colour {
    /** Nothing is drawn. */
    public static final Colour NONE = new Colour("none");
    /** The colour of given digits. */
    public static final Colour INK = new Colour("ink");
    /** The colour of notes, and of a cage's outline. */
    public static final Colour PENCIL = new Colour("pencil");
    /** The board's own colour, which hides what is under it. */
    public static final Colour PAPER = new Colour("paper");
    /** A faint veil, through which the board shows. */
    public static final Colour SHADE = new Colour("shade");
    /** White in every theme. */
    public static final Colour WHITE = new Colour("white");
    /** Black in every theme. */
    public static final Colour BLACK = new Colour("black");
    /** Grey. */
    public static final Colour GREY = new Colour("grey");
    /** Red. */
    public static final Colour RED = new Colour("red");
    /** Orange. */
    public static final Colour ORANGE = new Colour("orange");
    /** Yellow. */
    public static final Colour YELLOW = new Colour("yellow");
    /** Green. */
    public static final Colour GREEN = new Colour("green");
    /** Blue. */
    public static final Colour BLUE = new Colour("blue");
    /** Purple. */
    public static final Colour PURPLE = new Colour("purple");

    private static final List<Colour> HUES = List.of(GREY, RED, ORANGE, YELLOW, GREEN, BLUE, PURPLE);

    private final String name;

    private Colour(String name) {
        this.name = name;
    }

    /** {@return every colour that has a name, the pale ones too} */
    public static List<Colour> values() {
        return Stream.concat(
                        Stream.of(NONE, INK, PENCIL, PAPER, SHADE, WHITE, BLACK),
                        HUES.stream().flatMap(hue -> Stream.of(hue, hue.pale())))
                .toList();
    }

    /**
     * {@return the colour with a name}
     * @param name as {@link #toString} gives it
     * @throws IllegalArgumentException if there is none
     */
    public static Colour named(String name) {
        LayoutCheck.require(
                name.matches("#[0-9a-f]{8}") || values().contains(new Colour(name)), "There is no colour \"%s\"", name);
        return new Colour(name);
    }

    /**
     * {@return an exact colour, as a published drawing has} Dark themes adjust it to keep digits legible.
     *
     * @param argb its opacity, red, green and blue, a byte each
     */
    public static Colour exact(int argb) {
        return new Colour('#' + HexFormat.of().toHexDigits(Integer.rotateLeft(argb, 8)));
    }

    /** {@return the opacity, red, green and blue of an exact colour, and nothing for a named one} */
    public OptionalInt argb() {
        return name.charAt(0) == '#'
                ? OptionalInt.of(Integer.rotateRight(HexFormat.fromHexDigits(name.substring(1)), 8))
                : OptionalInt.empty();
    }

    /** {@return for grey and the hues, a shade on which digits can be read; otherwise this colour} */
    public Colour pale() {
        return HUES.contains(this) ? new Colour("pale-" + name) : this;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Colour colour && name.equals(colour.name);
    }

    @Override
    public int hashCode() {
        return name.hashCode();
    }

    /** {@return the name in lower case, such as {@code green} or {@code pale-green}; or {@code #rrggbbaa}} */
    @Override
    public String toString() {
        return name;
    }
}
