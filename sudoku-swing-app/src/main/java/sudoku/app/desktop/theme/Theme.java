package sudoku.app.desktop.theme;

import com.formdev.flatlaf.FlatDarkLaf;
import com.formdev.flatlaf.FlatLaf;
import com.formdev.flatlaf.FlatLightLaf;
import java.util.Arrays;
import java.util.Locale;
import javax.swing.UIManager;
import sudoku.app.paint.Palette;
import sudoku.app.paint.Typeface;

/** The themes that a player can choose among. */
public enum Theme {
    LIGHT,
    DARK,
    HIGH_CONTRAST;

    private static final String PALETTE = "Board.palette";
    private static final String INSTALLED = "Sudoku.theme";

    static {
        FlatLaf.registerCustomDefaultsSource(Theme.class.getPackageName(), Theme.class.getClassLoader());
        FlatLaf.setPreferredFontFamily(Typeface.family());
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
        if (UIManager.get(INSTALLED) == this) {
            return;
        }
        FlatLaf.setup(
                switch (this) {
                    case LIGHT -> new FlatLightLaf();
                    case DARK -> new FlatDarkLaf();
                    case HIGH_CONTRAST -> new HighContrastLaf();
                });
        UIManager.put(PALETTE, new Palette(UIManager::getColor));
        UIManager.put(INSTALLED, this);
    }
}
