package sudoku.render.paint;

import java.awt.Color;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.IntStream;
import sudoku.api.Colour;
import sudoku.engine.puzzle.RegionColours;

/** The colours of a board. */
public final class Palette {
    private final Map<Ink, Color> inks = new EnumMap<>(Ink.class);
    private final Map<Colour, Color> figures = new HashMap<>();
    private final List<Color> tints;
    private final List<Color> deepTints;
    private final List<Color> pieces;
    private final List<Color> pictures;

    /** What a colour is for. Theme files name {@code THIN_LINE} as {@code Board.thin-line}. */
    public enum Ink {
        /** A part of the frame that no region covers yet. */
        HOLE,
        /** A veil, through which highlights still show. */
        FOG,
        THIN_LINE,
        /** The thin line on the pieces' colours, where the usual one would vanish. */
        PIECE_LINE,
        BORDER,
        LABEL,
        GIVEN,
        ENTRY,
        NOTE,
        BAND,
        SELECTION,
        CURSOR,
        SAME_DIGIT,
        ERROR,
        ERROR_CELL,

        HINT_CELL,
        HINT_MARK,
        HINT_LINK
    }

    /** Reads the colours through a theme's keys. */
    public Palette(Function<String, Color> theme) {
        for (Ink ink : Ink.values()) {
            inks.put(
                    ink,
                    theme.apply("Board." + ink.name().toLowerCase(Locale.ROOT).replace('_', '-')));
        }
        Colour.values().forEach(colour -> figures.put(colour, theme.apply("Figure." + colour)));
        tints = series(theme, "Board.tint");
        deepTints = series(theme, "Board.deep-tint");
        pieces = series(theme, "Board.piece");
        pictures = series(theme, "Board.picture");
    }

    /** Returns black on white, with greys that a copier keeps apart. */
    public static Palette paper() {
        return new Palette(key -> switch (key) {
            case "Board.thin-line", "Board.piece-line" -> new Color(0x707070);
            case "Board.fog" -> new Color(0x38000000, true);
            case "Figure.none" -> new Color(0, true);
            case "Figure.shade", "Figure.pale-grey" -> new Color(0xE0E0E0);
            case "Figure.grey", "Figure.purple" -> new Color(0x7C7C7C);
            case "Figure.red", "Figure.orange", "Figure.yellow", "Figure.green", "Figure.blue" -> new Color(0xA0A0A0);
            case "Figure.ink", "Figure.pencil", "Figure.black" -> Color.BLACK;
            case "Board.entry", "Board.note", "Board.label" -> new Color(0x404040);
            case "Board.border", "Board.given", "Board.error", "Board.cursor" -> Color.BLACK;
            default ->
                key.startsWith("Board.picture") || key.startsWith("Figure.pale") ? new Color(0xC8C8C8) : Color.WHITE;
        });
    }

    public Color of(Ink ink) {
        return inks.getOrDefault(ink, Color.MAGENTA);
    }

    /** Returns a colour as it suits a text or a thin line. */
    public Color of(Colour colour) {
        return colour.argb().isPresent() ? fitted(colour, false) : figures.getOrDefault(colour, Color.MAGENTA);
    }

    /** Returns a colour as it suits a fill or a broad line, on which digits are read. */
    public Color groundOf(Colour colour) {
        return colour.argb().isPresent() ? fitted(colour, true) : of(colour);
    }

    private Color fitted(Colour exact, boolean isGround) {
        return new ExactColours(of(Ink.GIVEN), tint(0))
                .fitted(new Color(exact.argb().orElseThrow(), true), isGround);
    }

    /** Returns the colour of the picture that stands for a digit. */
    public Color picture(int digit) {
        return pictures.get(digit - 1);
    }

    /** Returns ink so thin that on the bare board it looks like a given colour. It darkens what it crosses, and cuts no gap in it. */
    Color asVeil(Ink look) {
        Color ink = of(Ink.BORDER);
        double paper = ExactColours.brightnessOf(tint(0));
        double share = (ExactColours.brightnessOf(of(look)) - paper) / (ExactColours.brightnessOf(ink) - paper);
        return new Color(ink.getRed(), ink.getGreen(), ink.getBlue(), (int) Math.min(255, 255 * share));
    }

    /** Returns a colour half way to the board's own. */
    Color faded(Color full) {
        Color ground = tint(0);
        return new Color(
                (full.getRed() + ground.getRed()) / 2,
                (full.getGreen() + ground.getGreen()) / 2,
                (full.getBlue() + ground.getBlue()) / 2,
                full.getAlpha());
    }

    /** Returns a faint colour for a region. The first is the board's own. */
    public Color tint(int index) {
        return tints.get(index);
    }

    /** Returns a tint as it is in a highlighted cell. */
    public Color deepTint(int index) {
        return deepTints.get(index);
    }

    /** Returns a stronger colour, for regions that are being moved or painted. */
    public Color piece(int index) {
        return pieces.get(index);
    }

    private static List<Color> series(Function<String, Color> theme, String prefix) {
        return IntStream.range(0, RegionColours.PALETTE_SIZE)
                .mapToObj(index -> theme.apply(prefix + index))
                .toList();
    }
}
