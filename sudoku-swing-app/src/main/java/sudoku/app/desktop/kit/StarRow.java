package sudoku.app.desktop.kit;

import com.formdev.flatlaf.icons.FlatAbstractIcon;
import com.formdev.flatlaf.ui.FlatUIUtils;
import java.awt.BasicStroke;
import java.awt.Component;
import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.awt.Shape;
import javax.swing.UIManager;
import sudoku.play.config.Words;
import sudoku.play.lesson.Stars;

/** Stars in a row. Those that are earned are solid and the rest are hollow, so that colour need not tell them apart. */
public final class StarRow extends FlatAbstractIcon {
    private static final Words WORDS = Words.beside(StarRow.class);
    private static final int POINTS = 5;

    private final int earned;

    /** {@code side} is that of one star, in unscaled pixels. */
    public StarRow(int earned, int count, int side) {
        super(count * side, side, null);
        this.earned = earned;
    }

    public static StarRow of(int earned, int side) {
        return new StarRow(earned, Stars.MOST, side);
    }

    public static String inWords(int earned) {
        return WORDS.get("stars", earned, Stars.MOST);
    }

    static Shape star(double x, double y, double radius) {
        double[] points = new double[4 * POINTS];
        for (int i = 0; i < 2 * POINTS; i++) {
            double reach = i % 2 == 0 ? radius : radius * 0.5;
            points[2 * i] = x + reach * Math.sin(i * Math.PI / POINTS);
            points[2 * i + 1] = y - reach * Math.cos(i * Math.PI / POINTS);
        }
        return FlatUIUtils.createPath(true, points);
    }

    @Override
    protected void paintIcon(Component owner, Graphics2D g) {
        g.setRenderingHint(RenderingHints.KEY_STROKE_CONTROL, RenderingHints.VALUE_STROKE_PURE);
        g.setStroke(new BasicStroke(Math.max(1, height / 26f), BasicStroke.CAP_ROUND, BasicStroke.JOIN_ROUND));
        for (int i = 0; i < width / height; i++) {
            Shape star = star((i + 0.5) * height, 0.54 * height, 0.46 * height);
            if (i < earned) {
                g.setColor(UIManager.getColor("Sudoku.star"));
                g.fill(star);
            }
            g.setColor(UIManager.getColor(i < earned ? "Sudoku.starRim" : "Sudoku.noStar"));
            g.draw(star);
        }
    }
}
