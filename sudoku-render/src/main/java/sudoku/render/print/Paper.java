package sudoku.render.print;

import java.util.Locale;
import java.util.Set;

/** A paper size, in points. */
public enum Paper {
    A4(595.28f, 841.89f),
    LETTER(612, 792);

    private static final Set<String> LETTER_COUNTRIES =
            Set.of("US", "CA", "MX", "CL", "CO", "VE", "CR", "GT", "PA", "PH", "PR");

    private final float width;
    private final float height;

    Paper(float width, float height) {
        this.width = width;
        this.height = height;
    }

    /** Returns the size that is usual in the system's country. */
    public static Paper usual() {
        return LETTER_COUNTRIES.contains(
                        Locale.getDefault(Locale.Category.FORMAT).getCountry())
                ? LETTER
                : A4;
    }

    public String id() {
        return name().toLowerCase(Locale.ROOT);
    }

    public float width() {
        return width;
    }

    public float height() {
        return height;
    }
}
