package sudoku.app.paint;

import com.formdev.flatlaf.FlatLaf;
import com.formdev.flatlaf.fonts.inter.FlatInterFont;
import com.formdev.flatlaf.util.FontUtils;
import java.awt.Font;
import java.io.File;
import java.util.logging.Level;
import java.util.logging.Logger;

/** The bundled typeface, so that boards look alike everywhere. Scripts that it lacks come from the system's fonts. */
public final class Typeface {
    // Java unpacks a bundled font into the temp folder. Where it may not, the system's font serves.
    private static final boolean BUNDLED = new File(System.getProperty("java.io.tmpdir")).canWrite();
    private static final Logger FLATLAF_LOG = Logger.getLogger(FlatLaf.class.getName());

    static {
        FLATLAF_LOG.setLevel(Level.OFF);
        if (BUNDLED) {
            FontUtils.registerFontFamilyLoader(FlatInterFont.FAMILY, () -> {
                FlatInterFont.installStyle(FlatInterFont.STYLE_REGULAR);
                FlatInterFont.installStyle(FlatInterFont.STYLE_BOLD);
            });
        }
    }

    private Typeface() {}

    public static String family() {
        return BUNDLED ? FlatInterFont.FAMILY : Font.SANS_SERIF;
    }

    public static Font regular(float size) {
        return FontUtils.getCompositeFont(family(), Font.PLAIN, 12).deriveFont(size);
    }

    public static Font bold(float size) {
        return FontUtils.getCompositeFont(family(), Font.BOLD, 12).deriveFont(size);
    }
}
