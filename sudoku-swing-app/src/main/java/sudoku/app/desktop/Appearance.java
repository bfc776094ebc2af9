package sudoku.app.desktop;

import com.formdev.flatlaf.util.UIScale;
import java.awt.Dimension;
import java.awt.GraphicsEnvironment;
import java.awt.Rectangle;
import java.util.Collections;
import java.util.List;
import javax.swing.JComponent;
import sudoku.app.desktop.theme.Theme;
import sudoku.play.config.Language;
import sudoku.play.session.Preferences;

/** A player's theme and zoom. */
final class Appearance {
    /** The room that every screen and dialog can do with, in unscaled pixels. */
    static final Dimension LEAST_ROOM = new Dimension(800, 440);

    private static final int NO_ZOOM = 100;
    private static final List<Integer> ZOOMS = List.of(NO_ZOOM, 125, 150, 200);

    private Appearance() {}

    static Theme themeOf(Preferences preferences) {
        return Theme.withId(preferences.get("theme").orElse(""));
    }

    /** Returns the zooms that this screen can hold. A larger one would squeeze the board and cut dialogs short. */
    static List<Integer> zooms() {
        Rectangle screen = GraphicsEnvironment.getLocalGraphicsEnvironment().getMaximumWindowBounds();
        float systemScale = UIScale.getUserScaleFactor() / UIScale.getZoomFactor();
        return zoomsWithin(screen.width / systemScale, screen.height / systemScale);
    }

    static List<Integer> zoomsWithin(float width, float height) {
        float most = Math.max(1, Math.min(width / LEAST_ROOM.width, height / LEAST_ROOM.height));
        return ZOOMS.stream().filter(zoom -> zoom <= most * NO_ZOOM).toList();
    }

    /** Returns the player's zoom, or the nearest that fits, since it may have been chosen on a larger screen. */
    static int zoomOf(Preferences preferences) {
        String saved = preferences.get("zoom").orElse("");
        int wanted = ZOOMS.stream()
                .filter(zoom -> zoom.toString().equals(saved))
                .findFirst()
                .orElse(NO_ZOOM);
        return wanted == NO_ZOOM ? wanted : Math.min(wanted, Collections.max(zooms()));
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
