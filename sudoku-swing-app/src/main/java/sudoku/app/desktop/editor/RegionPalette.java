package sudoku.app.desktop.editor;

import com.formdev.flatlaf.ui.FlatUIUtils;
import com.formdev.flatlaf.util.UIScale;
import java.awt.Component;
import java.awt.Graphics;
import java.awt.GridLayout;
import java.awt.Insets;
import java.util.Optional;
import javax.swing.ButtonGroup;
import javax.swing.Icon;
import javax.swing.JPanel;
import javax.swing.JToggleButton;
import javax.swing.UIManager;
import sudoku.app.desktop.kit.Paragraph;
import sudoku.app.desktop.kit.Ui;
import sudoku.app.desktop.theme.Theme;
import sudoku.engine.text.Message;
import sudoku.play.config.Words;

/** A brush for each region, with its colour and how many cells it has. */
final class RegionPalette extends JPanel {
    private static final int MOST_WITH_COUNTS = 16;

    private final Paragraph tip = new Paragraph("", 350, "muted");
    private int brush;

    RegionPalette() {

        setOpaque(false);
    }

    int brush() {
        return brush;
    }

    void choose(int region) {
        brush = region;
        ((JToggleButton) getComponent(region)).setSelected(true);
    }

    Paragraph tip() {
        return tip;
    }

    /** @param prompt what to say of a region's number that is half typed */
    void show(EditedBoard edited, Optional<Message> prompt) {
        int count = edited.regionCount();
        if (getComponentCount() != count) {
            removeAll();
            int gap = UIScale.scale(count > 9 ? 2 : 6);
            setLayout(new GridLayout(
                    0, count > MOST_WITH_COUNTS ? Math.max(7, (count + 4) / 5) : count > 9 ? 4 : 3, gap, gap));
            ButtonGroup group = new ButtonGroup();
            for (int region = 0; region < count; region++) {
                group.add((JToggleButton) add(brushOf(region)));
            }
            choose(0);
            revalidate();
            repaint();
        }
        for (int region = 0; region < count; region++) {
            JToggleButton button = (JToggleButton) getComponent(region);
            String filled =
                    EditorDialog.WORDS.get("brush", edited.cellsOf(region).size(), edited.size());
            button.setText(count > MOST_WITH_COUNTS ? "" : filled);
            button.setToolTipText(count > MOST_WITH_COUNTS ? filled : null);
        }
        tip.setText(prompt.map(Words::say).orElseGet(() -> EditorDialog.WORDS.get("regions.text")));
    }

    private JToggleButton brushOf(int region) {
        JToggleButton button = Ui.named("region-" + (region + 1), new JToggleButton(new Swatch(region)));
        button.setMargin(new Insets(2, 2, 2, 2));
        button.setIconTextGap(8);
        // Digit keys paint, so the brushes need no place in the Tab order.
        button.setFocusable(false);
        button.addActionListener(event -> brush = region);
        return Ui.spokenAs(EditorDialog.WORDS.get("brush.name", region + 1), button);
    }

    private record Swatch(int region) implements Icon {
        @Override
        public void paintIcon(Component owner, Graphics g, int x, int y) {
            int side = getIconWidth();
            g.setColor(Theme.palette().piece(region));
            g.fillRect(x, y, side, side);
            g.setColor(UIManager.getColor("Board.given"));
            String number = String.valueOf(region + 1);
            var metrics = owner.getFontMetrics(owner.getFont());
            FlatUIUtils.drawString(
                    (JToggleButton) owner,
                    g,
                    number,
                    x + (side - metrics.stringWidth(number)) / 2,
                    y + (side - metrics.getHeight()) / 2 + metrics.getAscent());
        }

        @Override
        public int getIconWidth() {
            return UIScale.scale(22);
        }

        @Override
        public int getIconHeight() {
            return getIconWidth();
        }
    }
}
