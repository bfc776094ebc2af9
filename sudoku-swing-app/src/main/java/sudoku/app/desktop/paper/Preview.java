package sudoku.app.desktop.paper;

import com.formdev.flatlaf.util.UIScale;
import java.awt.Dimension;
import java.awt.Graphics;
import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.awt.image.BufferedImage;
import javax.swing.JPanel;
import javax.swing.UIManager;
import org.jspecify.annotations.Nullable;
import sudoku.render.print.Page;
import sudoku.render.print.Paper;

/** A picture of one page, as large as it fits. */
final class Preview extends JPanel {
    /** The painter fills lines without smoothing, so a page is drawn large and then scaled down. */
    private static final int OVERSAMPLING = 3;

    private transient @Nullable BufferedImage image;

    Preview() {
        setName("preview");
        setPreferredSize(UIScale.scale(new Dimension(330, 430)));
    }

    /** Draws a page about as high as {@code pixels}. Slow. */
    static BufferedImage render(Page page, Paper paper, int pixels) {
        BufferedImage large =
                page.image(paper.width(), paper.height(), OVERSAMPLING * Math.max(200, pixels) / paper.height());
        return averaged(large, large.getWidth() / OVERSAMPLING, large.getHeight() / OVERSAMPLING);
    }

    int heightInPixels() {
        int height = getHeight() > 0 ? getHeight() : getPreferredSize().height;
        return (int) (height * UIScale.getSystemScaleFactor(getGraphicsConfiguration()));
    }

    void show(@Nullable BufferedImage shown) {
        image = shown;
        repaint();
    }

    @Override
    protected void paintComponent(Graphics g) {
        super.paintComponent(g);
        if (image != null) {
            double scale = Math.min(getWidth() / (double) image.getWidth(), getHeight() / (double) image.getHeight());
            int width = (int) (image.getWidth() * scale);
            int height = (int) (image.getHeight() * scale);
            int x = (getWidth() - width) / 2;
            ((Graphics2D) g)
                    .setRenderingHint(RenderingHints.KEY_INTERPOLATION, RenderingHints.VALUE_INTERPOLATION_BILINEAR);
            g.drawImage(image, x, 0, width, height, null);
            g.setColor(UIManager.getColor("Sudoku.outline"));
            g.drawRect(x, 0, width - 1, height - 1);
        }
    }

    private static BufferedImage averaged(BufferedImage large, int width, int height) {
        BufferedImage small = new BufferedImage(width, height, BufferedImage.TYPE_INT_RGB);
        int[] block = new int[OVERSAMPLING * OVERSAMPLING];
        for (int y = 0; y < height; y++) {
            for (int x = 0; x < width; x++) {
                large.getRaster().getSamples(x * OVERSAMPLING, y * OVERSAMPLING, OVERSAMPLING, OVERSAMPLING, 0, block);
                int sum = 0;
                for (int grey : block) {
                    sum += grey;
                }
                small.setRGB(x, y, sum / block.length * 0x010101);
            }
        }
        return small;
    }
}
