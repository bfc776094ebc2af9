package sudoku.app.desktop;

import com.formdev.flatlaf.util.UIScale;
import java.util.List;
import javax.swing.JComponent;
import sudoku.app.config.Language;
import sudoku.app.desktop.theme.Theme;
import sudoku.app.play.Preferences;

/** A player's theme and zoom. */
final class Looks {
    static final List<Integer> ZOOMS = List.of(100, 125, 150, 200);

    private Looks() {}

    static Theme themeOf(Preferences preferences) {
        return Theme.withId(preferences.get("theme").orElse(""));
    }

    static int zoomOf(Preferences preferences) {
        String wanted = preferences.get("zoom").orElse("");
        return ZOOMS.stream()
                .filter(zoom -> zoom.toString().equals(wanted))
                .findFirst()
                .orElse(ZOOMS.get(0));
    }

    /** Applies them to components that are made from now on, and returns by what factor those have grown. */
    static float apply(Preferences preferences) {
        JComponent.setDefaultLocale(Language.current().locale());
        themeOf(preferences).install();
        float before = UIScale.getZoomFactor();
        UIScale.setZoomFactor(zoomOf(preferences) / 100f);
        return UIScale.getZoomFactor() / before;
    }
}
