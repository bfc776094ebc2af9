package sudoku.app.desktop.games;

import com.formdev.flatlaf.util.UIScale;
import java.awt.Component;
import java.awt.Dimension;
import java.awt.Graphics;
import java.awt.Image;
import java.util.HashMap;
import java.util.Map;
import java.util.stream.IntStream;
import javax.swing.BorderFactory;
import javax.swing.Icon;
import javax.swing.JLabel;
import javax.swing.ListCellRenderer;
import javax.swing.SwingConstants;
import javax.swing.UIManager;
import javax.swing.text.Position;
import org.jspecify.annotations.Nullable;
import sudoku.api.Variant;
import sudoku.app.desktop.kit.Names;
import sudoku.app.desktop.kit.Ui;
import sudoku.play.config.Language;

/** The variants as tiles, each a small picture above a name. The arrows move among them, and typing finds a name. */
final class VariantGallery extends GroupedList<GalleryItem> {

    private static final Dimension TILE = new Dimension(108, 110);
    private static final int COLUMNS = 6;
    private static final int VIEW_HEIGHT = 372;

    private final transient VariantSamples samples;

    VariantGallery(Component owner) {
        super(UIScale.scale(TILE), GalleryItem::group, GalleryItem::heading);
        samples = new VariantSamples(owner, this::repaint);
        setName("variants");
        // Each tile has a label of its own. A shared one would tell a screen reader of a change
        // for every tile painted, and again for every tile that the reader then asked about.
        Map<GalleryItem, ListCellRenderer<@Nullable GalleryItem>> labels = new HashMap<>();
        setCellRenderer((list, item, index, selected, focused) -> asTile(
                (JLabel) labels.computeIfAbsent(item, any -> Ui.renderer(each -> Names.variant(each.variant())))
                        .getListCellRendererComponent(list, item, index, selected, focused),
                item));
    }

    VariantSamples samples() {
        return samples;
    }

    @Override
    public Dimension getPreferredScrollableViewportSize() {
        return UIScale.scale(new Dimension(COLUMNS * TILE.width + 14, VIEW_HEIGHT));
    }

    @Override
    public int getNextMatch(String prefix, int start, Position.Bias bias) {
        int count = getModel().getSize();
        return IntStream.range(0, count)
                .map(step -> Math.floorMod(start + (bias == Position.Bias.Forward ? step : -step), count))
                .filter(index -> Names.variant(getModel().getElementAt(index).variant())
                        .regionMatches(true, 0, prefix, 0, prefix.length()))
                .findFirst()
                .orElse(-1);
    }

    private JLabel asTile(JLabel label, GalleryItem item) {
        Variant variant = item.variant();
        label.setIcon(new Picture(samples.thumbnailOf(variant).orElse(null)));
        label.setBorder(BorderFactory.createEmptyBorder(0, 2, 0, 2));
        label.setHorizontalAlignment(SwingConstants.CENTER);
        label.setHorizontalTextPosition(SwingConstants.CENTER);
        label.setVerticalTextPosition(SwingConstants.BOTTOM);
        label.getAccessibleContext()
                .setAccessibleDescription(
                        item.heading() + ". " + variant.rule(Language.current().locale()));
        return label;
    }

    /** A thumbnail, or a blank of its size until there is one. */
    private record Picture(@Nullable Image image) implements Icon {
        @Override
        public void paintIcon(Component owner, Graphics g, int x, int y) {
            g.setColor(UIManager.getColor(image == null ? "Board.hole" : "Sudoku.surface"));
            g.fillRect(x, y, getIconWidth(), getIconHeight());
            if (image != null) {
                g.drawImage(image, x, y, getIconWidth(), getIconHeight(), null);
            }
        }

        @Override
        public int getIconWidth() {
            return UIScale.scale(VariantSamples.SIDE);
        }

        @Override
        public int getIconHeight() {
            return UIScale.scale(VariantSamples.SIDE);
        }
    }
}
