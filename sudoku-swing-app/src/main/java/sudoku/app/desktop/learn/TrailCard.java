package sudoku.app.desktop.learn;

import com.formdev.flatlaf.ui.FlatUIUtils;
import com.formdev.flatlaf.util.UIScale;
import java.awt.BasicStroke;
import java.awt.Component;
import java.awt.ContainerOrderFocusTraversalPolicy;
import java.awt.Dimension;
import java.awt.Graphics;
import java.awt.Graphics2D;
import java.awt.Point;
import java.awt.geom.Path2D;
import java.util.List;
import javax.swing.JLabel;
import javax.swing.JPanel;
import javax.swing.SwingUtilities;
import sudoku.app.desktop.kit.Tile;
import sudoku.app.desktop.kit.Ui;
import sudoku.app.desktop.theme.Hue;

/** One trail of the map: its stages along a road, which winds back and forth if they need more than one row. */
final class TrailCard extends JPanel {
    private static final int SHORT_TRAIL = 4;
    private static final int COLUMNS = 8;
    private static final int MARGIN = 12;
    private static final int HEADING = 36;

    private final JLabel title;
    private final JLabel stars;
    private final transient List<Tile> stops;
    private final Hue hue;
    private int laidOutHeight;

    TrailCard(String name, JLabel stars, List<Tile> stops, Hue hue) {
        super(null);
        this.title = Ui.label(name, "strong");
        this.stars = stars;
        this.stops = stops;
        this.hue = hue;
        Ui.styled(Ui.spokenAs(name, this), "card");
        add(title);
        add(stars);
        stops.forEach(this::add);
        // Tab follows the road.
        setFocusTraversalPolicyProvider(true);
        setFocusTraversalPolicy(new ContainerOrderFocusTraversalPolicy() {
            @Override
            protected boolean accept(Component part) {
                return part instanceof Tile;
            }
        });
    }

    /** Tells whether it fits in half the map's width. */
    boolean isShort() {
        return stops.size() <= SHORT_TRAIL;
    }

    @Override
    public Dimension getPreferredSize() {
        int rows = (stops.size() - 1) / columns() + 1;
        return new Dimension(0, UIScale.scale(HEADING + MARGIN / 2) + rows * rowHeight());
    }

    @Override
    public Dimension getMinimumSize() {
        return getPreferredSize();
    }

    @Override
    public void doLayout() {
        int margin = UIScale.scale(MARGIN);
        int heading = UIScale.scale(HEADING);
        int forStars = stars.getPreferredSize().width;
        title.setBounds(margin, 0, getWidth() - 2 * margin - forStars, heading);
        stars.setBounds(getWidth() - margin - forStars, 0, forStars, heading);
        int rowHeight = rowHeight();
        for (int i = 0; i < stops.size(); i++) {
            int row = i / columns();
            int column = row % 2 == 0 ? i % columns() : columns() - 1 - i % columns();
            stops.get(i).setBounds(margin + column * stopWidth(), heading + row * rowHeight, stopWidth(), rowHeight);
        }
        // How the titles wrap is known only once there is a width.
        if (rowHeight != laidOutHeight) {
            laidOutHeight = rowHeight;
            SwingUtilities.invokeLater(this::revalidate);
        }
    }

    @Override
    protected void paintComponent(Graphics graphics) {
        super.paintComponent(graphics);
        Path2D road = new Path2D.Double();
        for (int i = 1; i < stops.size(); i++) {
            Point from = middleOf(stops.get(i - 1));
            Point to = middleOf(stops.get(i));
            road.moveTo(from.x, from.y);
            if (from.y == to.y) {
                road.lineTo(to.x, to.y);
            } else {
                // Round the outside of the title between them.
                int turn = from.x + (from.x > getWidth() / 2 ? 1 : -1) * (stopWidth() / 2 + UIScale.scale(3));
                int bend = (to.y - from.y) / 3;
                road.quadTo(turn, from.y, turn, from.y + bend);
                road.lineTo(turn, to.y - bend);
                road.quadTo(turn, to.y, to.x, to.y);
            }
        }
        Graphics2D g = (Graphics2D) graphics.create();
        FlatUIUtils.setRenderingHints(g);
        g.setColor(hue.colour());
        g.setStroke(new BasicStroke(UIScale.scale(6f), BasicStroke.CAP_ROUND, BasicStroke.JOIN_ROUND));
        g.draw(road);
        g.dispose();
    }

    private static Point middleOf(Tile stop) {
        return new Point(stop.getX() + stop.getWidth() / 2, stop.getY() + stop.pictureMiddle());
    }

    private int columns() {
        return isShort() ? SHORT_TRAIL : getWidth() < UIScale.scale(860) ? COLUMNS - 2 : COLUMNS;
    }

    private int stopWidth() {
        return Math.max(UIScale.scale(70), (getWidth() - 2 * UIScale.scale(MARGIN)) / columns());
    }

    private int rowHeight() {
        return stops.stream().mapToInt(stop -> stop.heightAt(stopWidth())).max().orElse(0);
    }
}
