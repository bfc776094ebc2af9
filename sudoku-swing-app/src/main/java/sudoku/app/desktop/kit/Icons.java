package sudoku.app.desktop.kit;

import com.formdev.flatlaf.icons.FlatAbstractIcon;
import com.formdev.flatlaf.ui.FlatUIUtils;
import com.formdev.flatlaf.util.UIScale;
import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Component;
import java.awt.Graphics;
import java.awt.Graphics2D;
import java.awt.Image;
import java.awt.RenderingHints;
import java.awt.Shape;
import java.awt.Toolkit;
import java.awt.geom.Arc2D;
import java.awt.geom.RoundRectangle2D;
import java.util.List;
import javax.swing.Icon;
import javax.swing.JMenuItem;
import javax.swing.JToggleButton;
import javax.swing.UIManager;
import org.jspecify.annotations.Nullable;
import sudoku.app.desktop.theme.Hue;

/**
 * The program's icons, as strokes on a 16 by 16 grid in the colour of the text beside them. They are not SVG files,
 * since loading a renderer and an XML parser makes the launch a fifth slower.
 */
public final class Icons {
    private static final int GRID = 16;

    private Icons() {}

    public static Icon named(String name) {
        return named(name, GRID);
    }

    public static Icon named(String name, int side) {
        return new Drawn(strokesOf(name), name.equals("play") || name.equals("pause"), side, null);
    }

    /** Returns an icon on a coloured disc. */
    public static Icon badge(String name, int side, Hue hue) {
        return new Badge(new Drawn(strokesOf(name), name.equals("play"), side * 9 / 16, Hue.ink()), side, hue);
    }

    public static List<Image> ofProgram() {
        return List.of(image("app-32.png"), image("app-256.png"));
    }

    private static Image image(String name) {
        return Toolkit.getDefaultToolkit().createImage(Icons.class.getResource("/sudoku/app/desktop/icons/" + name));
    }

    private static List<Shape> strokesOf(String name) {
        return switch (name) {
            case "play" -> List.of(loop(4.5, 2.8, 4.5, 13.2, 13, 8));
            case "pause" -> List.of(loop(4.5, 3, 6, 3, 6, 13, 4.5, 13), loop(10, 3, 11.5, 3, 11.5, 13, 10, 13));
            case "notes" ->
                List.of(loop(2.5, 13.5, 3.3, 10.3, 10.9, 2.7, 13.3, 5.1, 5.7, 12.7), line(9.4, 4.2, 11.8, 6.6));
            case "erase" ->
                List.of(
                        line(13.6, 13.3, 6.2, 13.3, 2.3, 9.6, 9.3, 2.6, 13.8, 6.9, 7.6, 13.3),
                        line(5.4, 6.5, 9.9, 10.9));
            case "hint" ->
                List.of(
                        arc(8, 6.2, 4.1, -45, 270),
                        line(5.1, 9.1, 6, 11.2, 10, 11.2, 10.9, 9.1),
                        line(6.4, 13.8, 9.6, 13.8));
            case "undo" ->
                List.of(
                        line(5.5, 3, 2.5, 6, 5.5, 9),
                        line(2.5, 6, 9.5, 6),
                        arc(9.5, 9.6, 3.6, -90, 180),
                        line(9.5, 13.2, 6.5, 13.2));
            case "redo" ->
                List.of(
                        line(10.5, 3, 13.5, 6, 10.5, 9),
                        line(13.5, 6, 6.5, 6),
                        arc(6.5, 9.6, 3.6, 90, 180),
                        line(6.5, 13.2, 9.5, 13.2));
            case "check" -> List.of(arc(8, 8, 6, 0, 360), line(5.2, 8.2, 7.2, 10.2, 10.9, 6));
            case "new" ->
                List.of(
                        new RoundRectangle2D.Double(2.5, 2.5, 11, 11, 4, 4),
                        line(8, 5.3, 8, 10.7),
                        line(5.3, 8, 10.7, 8));
            case "close" -> List.of(line(4, 4, 12, 12), line(12, 4, 4, 12));
            case "player" -> List.of(arc(8, 5.3, 2.7, 0, 360), arc(8, 15.5, 5.5, 20, 140));
            case "warning" ->
                List.of(loop(8, 2.2, 14.3, 13.5, 1.7, 13.5), line(8, 6.5, 8, 9.7), line(8, 11.6, 8, 11.7));
            case "trophy" ->
                List.of(
                        line(4.7, 6.5, 4.7, 2.5, 11.3, 2.5, 11.3, 6.5),
                        arc(8, 6.5, 3.3, 180, 180),
                        arc(4.2, 5.3, 1.9, 90, 180),
                        arc(11.8, 5.3, 1.9, -90, 180),
                        line(8, 9.9, 8, 13.4),
                        line(5.2, 13.5, 10.8, 13.5));
            case "grid" ->
                List.of(new RoundRectangle2D.Double(2, 2, 12, 12, 3, 3), line(8, 2, 8, 14), line(2, 8, 14, 8));
            case "calendar" ->
                List.of(
                        new RoundRectangle2D.Double(2.2, 3.3, 11.6, 10.5, 3, 3),
                        line(2.2, 6.8, 13.8, 6.8),
                        line(5.3, 1.9, 5.3, 4.3),
                        line(10.7, 1.9, 10.7, 4.3));
            case "flag" -> List.of(line(4, 14, 4, 2.2), line(4, 2.8, 13, 2.8, 10.8, 5.8, 13, 8.8, 4, 8.8));
            case "work" ->
                List.of(
                        new RoundRectangle2D.Double(3, 2, 10, 12, 3, 3),
                        line(5.7, 5.5, 10.3, 5.5),
                        line(5.7, 8, 10.3, 8),
                        line(5.7, 10.5, 8.3, 10.5));
            case "home" -> List.of(line(2, 8, 8, 2.3, 14, 8), line(3.8, 6.8, 3.8, 13.5, 12.2, 13.5, 12.2, 6.8));
            case "back" -> List.of(line(10, 3, 5, 8, 10, 13));
            case "forward" -> List.of(line(6, 3, 11, 8, 6, 13));
            default -> throw new IllegalArgumentException("No icon is named " + name);
        };
    }

    private static Shape line(double... points) {
        return FlatUIUtils.createPath(false, points);
    }

    private static Shape loop(double... points) {
        return FlatUIUtils.createPath(true, points);
    }

    private static Shape arc(double x, double y, double radius, double fromDegrees, double degrees) {
        return new Arc2D.Double(x - radius, y - radius, 2 * radius, 2 * radius, fromDegrees, degrees, Arc2D.OPEN);
    }

    private record Badge(Icon drawn, int side, Hue hue) implements Icon {
        @Override
        public void paintIcon(Component owner, Graphics graphics, int x, int y) {
            Graphics2D g = (Graphics2D) graphics.create();
            FlatUIUtils.setRenderingHints(g);
            g.setColor(hue.colour());
            g.fillOval(x, y, getIconWidth(), getIconWidth());
            int inset = (getIconWidth() - drawn.getIconWidth()) / 2;
            drawn.paintIcon(owner, g, x + inset, y + inset);
            g.dispose();
        }

        @Override
        public int getIconWidth() {
            return UIScale.scale(side);
        }

        @Override
        public int getIconHeight() {
            return getIconWidth();
        }
    }

    private static final class Drawn extends FlatAbstractIcon {
        private final List<Shape> strokes;
        private final boolean solid;

        Drawn(List<Shape> strokes, boolean solid, int side, @Nullable Color ink) {
            super(side, side, ink);
            this.strokes = strokes;
            this.solid = solid;
        }

        @Override
        protected void paintIcon(Component owner, Graphics2D g) {
            g.scale(width / (double) GRID, height / (double) GRID);
            g.setRenderingHint(RenderingHints.KEY_STROKE_CONTROL, RenderingHints.VALUE_STROKE_PURE);
            g.setStroke(new BasicStroke(1.4f, BasicStroke.CAP_ROUND, BasicStroke.JOIN_ROUND));
            g.setColor(color == null ? inkOf(owner) : color);
            for (Shape stroke : strokes) {
                g.draw(stroke);
                if (solid) {
                    g.fill(stroke);
                }
            }
        }

        private static Color inkOf(Component owner) {
            if (!owner.isEnabled()) {
                return UIManager.getColor("Label.disabledForeground");
            }
            boolean onAccent = owner instanceof JMenuItem item
                    ? item.isArmed()
                    : owner instanceof JToggleButton button && button.isSelected();
            return onAccent ? UIManager.getColor("ToggleButton.selectedForeground") : owner.getForeground();
        }
    }
}
