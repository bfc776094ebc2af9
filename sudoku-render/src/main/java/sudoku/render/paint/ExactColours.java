package sudoku.render.paint;

import java.awt.Color;
import java.util.function.IntBinaryOperator;

/**
 * Fits a published drawing's colours, which were chosen for black digits on white, to a theme. Greys run from the
 * theme's ink to its paper, so that what was rubbed out in white stays so. Hues stay, since rules name them.
 */
record ExactColours(Color ink, Color paper) {
    private static final int GREY_SPREAD = 14;

    /** On a dark board, light digits can be read on a colour up to this brightness. */
    private static final double BRIGHTEST_GROUND = 0.38;

    /** On a dark board, a thin line or a text can be seen from this brightness. */
    private static final double DIMMEST_MARK = 0.55;

    static double brightnessOf(Color colour) {
        return (0.299 * colour.getRed() + 0.587 * colour.getGreen() + 0.114 * colour.getBlue()) / 255;
    }

    boolean isDark() {
        return brightnessOf(paper) < brightnessOf(ink);
    }

    /** @param isGround whether digits are read on it, as they are on a fill or a broad line */
    Color fitted(Color colour, boolean isGround) {
        double brightness = brightnessOf(colour);
        int most = Math.max(colour.getRed(), Math.max(colour.getGreen(), colour.getBlue()));
        if (most - Math.min(colour.getRed(), Math.min(colour.getGreen(), colour.getBlue())) < GREY_SPREAD) {
            // A pale grey is as easy to see on white as only a stronger one is on black.
            return mixed(paper, ink, isDark() ? Math.pow(1 - brightness, 0.8) : 1 - brightness, colour.getAlpha());
        }
        if (!isDark()) {
            return colour;
        }
        if (!isGround) {
            return mixed(
                    colour,
                    Color.WHITE,
                    Math.max(0, (DIMMEST_MARK - brightness) / (1 - brightness)),
                    colour.getAlpha());
        }
        // Darkening alone would leave pale colours all alike, so they are made purer first.
        float[] parts = Color.RGBtoHSB(colour.getRed(), colour.getGreen(), colour.getBlue(), null);
        Color pure = Color.getHSBColor(parts[0], Math.max(parts[1], 0.55f), Math.max(parts[2], 0.7f));
        double opacity = colour.getAlpha() / 255.0;
        double share = (BRIGHTEST_GROUND - brightnessOf(paper))
                / (opacity * Math.max(0.01, brightnessOf(pure) - brightnessOf(paper)));
        return mixed(paper, pure, Math.min(1, share), colour.getAlpha());
    }

    private static Color mixed(Color from, Color to, double share, int alpha) {
        IntBinaryOperator mix = (one, other) -> (int) Math.round(one + (other - one) * share);
        return new Color(
                mix.applyAsInt(from.getRed(), to.getRed()),
                mix.applyAsInt(from.getGreen(), to.getGreen()),
                mix.applyAsInt(from.getBlue(), to.getBlue()),
                alpha);
    }
}
