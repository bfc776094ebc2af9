package sudoku.app.desktop.board;

import com.formdev.flatlaf.util.HiDPIUtils;
import com.formdev.flatlaf.util.UIScale;
import java.awt.Dimension;
import java.awt.Graphics;
import java.awt.Graphics2D;
import java.awt.Point;
import java.awt.Rectangle;
import java.awt.geom.Point2D;
import java.util.Optional;
import javax.swing.JPanel;
import javax.swing.RepaintManager;
import org.jspecify.annotations.Nullable;
import sudoku.app.desktop.kit.Screens;
import sudoku.app.desktop.theme.Theme;
import sudoku.render.paint.BoardMetrics;
import sudoku.render.paint.BoardPainter;
import sudoku.render.paint.BoardPicture;
import sudoku.render.paint.CloseUp;

/** Shows a picture of a board, as large as it fits. It paints in device pixels, so lines are sharp at any scale. */
public class PictureView extends JPanel {
    private transient @Nullable BoardPicture picture;

    /** Makes a view that asks for a square with this side, in unscaled pixels. */
    public PictureView(int preferredSide) {
        super(null);
        setOpaque(false);
        setPreferredSize(UIScale.scale(new Dimension(preferredSide, preferredSide)));
        setMinimumSize(UIScale.scale(new Dimension(60, 60)));
    }

    /** Shows a picture, or with null nothing at all. */
    public void setPicture(@Nullable BoardPicture shown) {
        picture = shown;
        repaint();
    }

    /** Puts the picture on the screen before whatever else is waiting to be painted. */
    public void paintNow() {
        RepaintManager.currentManager(this).markCompletelyClean(this);
        paintImmediately(0, 0, getWidth(), getHeight());
        getToolkit().sync();
    }

    public Optional<BoardPicture> picture() {
        return Optional.ofNullable(picture);
    }

    /** Returns the cell at a point of this component, or -1. */
    public int cellAt(Point point) {
        Point2D device = inDevicePixels(point);
        boolean hidden =
                closeUp().filter(part -> !part.window().contains(device)).isPresent();
        return picture == null || hidden ? -1 : metricsOf(picture).cellAt(device.getX(), device.getY());
    }

    /** Returns a cell's bounds in this component's coordinates. */
    public Rectangle boundsOfCell(int cell) {
        if (picture == null) {
            return new Rectangle();
        }
        Rectangle device = metricsOf(picture).boundsOf(cell);
        double scale = scale();
        return new Rectangle(
                (int) Math.round(device.x / scale),
                (int) Math.round(device.y / scale),
                (int) Math.round(device.width / scale),
                (int) Math.round(device.height / scale));
    }

    @Override
    protected void paintComponent(Graphics graphics) {
        Screens.flushSoon();
        BoardPicture shown = picture;
        if (shown != null) {
            HiDPIUtils.paintAtScale1x(
                    (Graphics2D) graphics,
                    this,
                    (g, x, y, width, height, scale) -> closeUp()
                            .ifPresentOrElse(
                                    part -> BoardPainter.paint(g, part, shown, Theme.palette()),
                                    () -> BoardPainter.paint(g, metricsOf(shown), shown, Theme.palette())));
        }
    }

    /** Returns the part that shows, if the board is enlarged. */
    Optional<CloseUp> closeUp() {
        return Optional.empty();
    }

    Point2D inDevicePixels(Point point) {
        return new Point2D.Double(point.x * scale(), point.y * scale());
    }

    /** Returns the room for the picture, in device pixels. */
    Rectangle area() {
        return new Rectangle((int) (getWidth() * scale()), (int) (getHeight() * scale()));
    }

    private BoardMetrics metricsOf(BoardPicture shown) {
        return closeUp().map(CloseUp::metrics).orElseGet(() -> BoardMetrics.fitting(shown, area()));
    }

    double scale() {
        return UIScale.getSystemScaleFactor(getGraphicsConfiguration());
    }
}
