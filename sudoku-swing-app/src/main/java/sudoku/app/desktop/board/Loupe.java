package sudoku.app.desktop.board;

import com.formdev.flatlaf.util.HiDPIUtils;
import java.awt.BorderLayout;
import java.awt.Graphics;
import java.awt.Graphics2D;
import java.awt.Rectangle;
import javax.swing.JLabel;
import javax.swing.JPanel;
import org.jspecify.annotations.Nullable;
import sudoku.app.desktop.kit.Ui;
import sudoku.app.desktop.theme.Theme;
import sudoku.render.paint.BoardPainter;
import sudoku.render.paint.BoardPicture;
import sudoku.render.paint.Palette.Ink;

/** The cursor's cell, large enough for its notes to be read, under its name. */
public final class Loupe extends JPanel {
    private final JLabel name = Ui.label(" ", "strong");
    private transient @Nullable BoardPicture picture;
    private int cell;

    public Loupe() {
        super(new BorderLayout());
        setName("loupe");
        setOpaque(false);
        name.setHorizontalAlignment(JLabel.CENTER);
        add(name, BorderLayout.NORTH);
    }

    /** Shows a cell of a picture, or with null nothing at all. */
    public void show(@Nullable BoardPicture shown, int shownCell) {
        picture = shown;
        cell = shownCell;
        name.setText(shown == null ? " " : shown.shape().nameOf(shownCell));
        repaint();
    }

    @Override
    protected void paintComponent(Graphics graphics) {
        BoardPicture shown = picture;
        int side = Math.min(getWidth(), getHeight() - name.getHeight());
        HiDPIUtils.paintAtScale1x(
                (Graphics2D) graphics,
                (getWidth() - side) / 2,
                name.getHeight(),
                side,
                side,
                (g, x, y, width, height, scale) -> {
                    if (shown != null) {
                        BoardPainter.paintCell(g, new Rectangle(x, y, width, height), cell, shown, Theme.palette());
                    }
                    g.setColor(Theme.palette().of(Ink.THIN_LINE));
                    g.drawRect(x, y, width - 1, height - 1);
                });
    }
}
