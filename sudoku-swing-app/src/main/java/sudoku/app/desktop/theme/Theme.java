package sudoku.app.desktop.theme;

import com.formdev.flatlaf.FlatDarkLaf;
import com.formdev.flatlaf.FlatLaf;
import com.formdev.flatlaf.FlatLightLaf;
import java.util.Arrays;
import java.util.Locale;
import javax.swing.UIManager;
import sudoku.render.paint.Palette;
import sudoku.render.paint.Typeface;

/** The themes that a player can choose among. */
public enum Theme {
    LIGHT,
    DARK,
    HIGH_CONTRAST;

    private static final String PALETTE = "Board.palette";

    static {
        FlatLaf.registerCustomDefaultsSource(Theme.class.getPackageName(), Theme.class.getClassLoader());
        FlatLaf.setPreferredFontFamily(Typeface.family());
        // Or Swing would first set up Metal, only to have it replaced.
        System.setProperty("swing.defaultlaf", FlatLightLaf.class.getName());
    }

    public static Theme withId(String id) {
        return Arrays.stream(values())
                .filter(theme -> theme.id().equals(id))
                .findFirst()
                .orElse(LIGHT);
    }

    /** Returns the board colours of the installed theme. */
    public static Palette palette() {
        return UIManager.get(PALETTE) instanceof Palette palette ? palette : Palette.paper();
    }

    public String id() {
        return name().toLowerCase(Locale.ROOT).replace('_', '-');
    }

    /** Makes this the theme of components that are created from now on. */
    public void install() {
        FlatLaf look = switch (this) {
            case LIGHT -> new FlatLightLaf();
            case DARK -> new FlatDarkLaf();
            case HIGH_CONTRAST -> new HighContrastLaf();
        };
        if (UIManager.getLookAndFeel().getClass() != look.getClass()) {
            FlatLaf.setup(look);
        }
        UIManager.put(PALETTE, new Palette(UIManager::getColor));
    }
}
