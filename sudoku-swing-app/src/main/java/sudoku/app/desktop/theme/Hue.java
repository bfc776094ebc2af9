package sudoku.app.desktop.theme;

import java.awt.Color;
import java.util.Locale;
import javax.swing.UIManager;

/** The bright colours of badges and trails. They are the same in every theme, and so is the ink on them. */
public enum Hue {
    GREEN,
    ORANGE,
    BLUE,
    TEAL,
    PURPLE,
    PINK,
    YELLOW;

    /** Returns the colour for a place in a list, unlike those of its neighbours. */
    public static Hue inTurn(int place) {
        return values()[place % values().length];
    }

    public static Color ink() {
        return UIManager.getColor("Hue.ink");
    }

    public Color colour() {
        return UIManager.getColor("Hue." + name().toLowerCase(Locale.ROOT));
    }
}
