package sudoku.app.desktop.theme;

import com.formdev.flatlaf.FlatDarkLaf;

/** White and yellow on black. FlatLaf finds its colours by this class's name. */
public final class HighContrastLaf extends FlatDarkLaf {
    @Override
    public String getName() {
        return "Sudoku High Contrast";
    }
}
