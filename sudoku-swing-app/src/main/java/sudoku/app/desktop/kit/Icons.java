package sudoku.app.desktop.kit;

import com.formdev.flatlaf.extras.FlatSVGIcon;
import com.formdev.flatlaf.util.UIScale;
import java.awt.Color;
import java.awt.Component;
import java.awt.Graphics;
import java.awt.Image;
import java.awt.Toolkit;
import java.util.List;
import java.util.stream.Stream;
import javax.swing.AbstractButton;
import javax.swing.Icon;
import javax.swing.JMenuItem;
import javax.swing.UIManager;

/** The program's icons. They take the colour of the text beside them. */
public final class Icons {
    private static final String FOLDER = "sudoku/app/desktop/icons/";

    private Icons() {}

    public static Icon named(String name) {
        return named(name, 16);
    }

    public static Icon named(String name, int side) {
        return new Inked(new FlatSVGIcon(FOLDER + name + ".svg", side, side, Icons.class.getClassLoader()), side);
    }

    public static List<Image> ofProgram() {
        return Stream.of("app-32.png", "app-256.png")
                .map(name -> Toolkit.getDefaultToolkit()
                        .createImage(Icons.class.getClassLoader().getResource(FOLDER + name)))
                .toList();
    }

    private record Inked(FlatSVGIcon drawing, int side) implements Icon {
        @Override
        public void paintIcon(Component owner, Graphics g, int x, int y) {
            Color ink = inkOf(owner);
            drawing.setColorFilter(new FlatSVGIcon.ColorFilter(any -> ink));
            drawing.paintIcon(owner, g, x, y);
        }

        private static Color inkOf(Component owner) {
            if (!owner.isEnabled()) {
                return UIManager.getColor("Label.disabledForeground");
            }
            boolean onAccent = owner instanceof JMenuItem item
                    ? item.isArmed()
                    : owner instanceof AbstractButton button && button.isSelected();
            return onAccent ? UIManager.getColor("ToggleButton.selectedForeground") : owner.getForeground();
        }

        @Override
        public int getIconWidth() {
            return UIScale.scale(side);
        }

        @Override
        public int getIconHeight() {
            return UIScale.scale(side);
        }
    }
}
