package sudoku.render.paint;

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
    private static final Logger FLATLAF_LOG = Logger.getLogger("com.formdev.flatlaf.FlatLaf");
    private static boolean unpacked;

    static {
        FLATLAF_LOG.setLevel(Level.OFF);
        if (BUNDLED) {
            FontUtils.registerFontFamilyLoader(FlatInterFont.FAMILY, Typeface::unpack);
        }
    }

    private Typeface() {}

    public static String family() {
        return BUNDLED ? FlatInterFont.FAMILY : Font.SANS_SERIF;
    }

    public static Font regular(float size) {
        return Loaded.REGULAR.deriveFont(size);
    }

    public static Font bold(float size) {
        return Loaded.BOLD.deriveFont(size);
    }

    /** Unpacks the fonts, once. Another thread may call it early, so that the event thread finds them ready. */
    public static synchronized void unpack() {
        if (BUNDLED && !unpacked) {
            FlatInterFont.installStyle(FlatInterFont.STYLE_REGULAR);
            FlatInterFont.installStyle(FlatInterFont.STYLE_BOLD);
            unpacked = true;
        }
    }

    private static final class Loaded {
        static final Font REGULAR = FontUtils.getCompositeFont(family(), Font.PLAIN, 12);
        static final Font BOLD = FontUtils.getCompositeFont(family(), Font.BOLD, 12);
    }
}
