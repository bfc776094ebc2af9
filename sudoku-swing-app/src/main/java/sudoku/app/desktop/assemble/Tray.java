package sudoku.app.desktop.assemble;

import com.formdev.flatlaf.ui.FlatUIUtils;
import com.formdev.flatlaf.util.HiDPIUtils;
import com.formdev.flatlaf.util.UIScale;
import java.awt.Font;
import java.awt.Graphics;
import java.awt.Graphics2D;
import java.awt.Point;
import java.awt.Rectangle;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import javax.swing.JPanel;
import javax.swing.UIManager;
import sudoku.app.desktop.kit.Ui;

/** The loose pieces, as large as they fit. Each keeps its place, so none moves when another is taken. */
final class Tray extends JPanel {
    private static final int BADGE_RADIUS = 8;
    private static final int GAP = 4;

    private transient List<PieceShape> shapes = List.of();
    private transient IntPredicate isLoose = piece -> false;

    /** A piece's place in the tray. */
    record Slot(PieceShape shape, Rectangle bounds, int cell) {}

    Tray() {
        super(null);
        Ui.named("tray", this).setOpaque(false);
    }

    void show(List<PieceShape> all, IntPredicate loose) {
        shapes = all;
        isLoose = loose;
        repaint();
    }

    Optional<Slot> slotAt(Point point) {
        return slots().stream()
                .filter(slot ->
                        isLoose.test(slot.shape().piece()) && slot.bounds().contains(point))
                .findFirst();
    }

    List<Slot> slots() {
        for (int cell = UIScale.scale(40); cell > 4; cell--) {
            List<Slot> slots = shelve(cell);
            if (slots.stream().allMatch(slot -> slot.bounds().getMaxY() + 2 <= getHeight())) {
                return slots;
            }
        }
        return shelve(4);
    }

    /** Puts each piece in turn as high as it can go, and then as far left. */
    private List<Slot> shelve(int cell) {
        int badge = UIScale.scale(BADGE_RADIUS) * 5 / 4;
        int gap = UIScale.scale(GAP);
        List<Rectangle> taken = new ArrayList<>();
        List<Slot> slots = new ArrayList<>();
        for (PieceShape shape : shapes) {
            int width = shape.box().width * cell;
            int height = shape.box().height * cell;
            Rectangle room = IntStream.concat(IntStream.of(0), taken.stream().mapToInt(other -> other.x + other.width))
                    .filter(x -> x == 0 || x + badge + width + 2 <= getWidth())
                    .mapToObj(x -> belowAll(taken, new Rectangle(x, 0, badge + width + gap, badge + height + gap)))
                    .min(Comparator.<Rectangle>comparingInt(place -> place.y).thenComparingInt(place -> place.x))
                    .orElseThrow();
            taken.add(room);
            slots.add(new Slot(shape, new Rectangle(room.x + badge, room.y + badge, width, height), cell));
        }
        return slots;
    }

    private static Rectangle belowAll(List<Rectangle> taken, Rectangle room) {
        for (Rectangle other : taken) {
            if (other.x < room.x + room.width && room.x < other.x + other.width) {
                room.y = Math.max(room.y, other.y + other.height);
            }
        }
        return room;
    }

    @Override
    protected void paintComponent(Graphics graphics) {
        List<Slot> loose = slots().stream()
                .filter(slot -> isLoose.test(slot.shape().piece()))
                .toList();
        HiDPIUtils.paintAtScale1x((Graphics2D) graphics, this, (g, x, y, width, height, scale) -> {
            for (Slot slot : loose) {
                slot.shape().paint(g, x + (int) (slot.bounds().x * scale), y + (int) (slot.bounds().y * scale), (int)
                        (slot.cell() * scale));
            }
        });
        loose.forEach(slot -> paintNumber(graphics, slot));
    }

    /** On the corner of the piece's first cell, so that it cannot be taken for a neighbour's. */
    private void paintNumber(Graphics graphics, Slot slot) {
        int radius = UIScale.scale(BADGE_RADIUS);
        int x = slot.bounds().x + slot.shape().firstColumn() * slot.cell() - radius / 4;
        int y = slot.bounds().y - radius / 4;
        String number = String.valueOf(slot.shape().number() + 1);
        Graphics2D g = (Graphics2D) graphics.create();
        FlatUIUtils.setRenderingHints(g);
        g.setColor(UIManager.getColor("Button.default.background"));
        g.fillOval(x - radius, y - radius, 2 * radius, 2 * radius);
        g.setColor(UIManager.getColor("Button.default.foreground"));
        g.setFont(getFont().deriveFont(Font.BOLD, radius * 1.4f));
        FlatUIUtils.drawString(this, g, number, x - g.getFontMetrics().stringWidth(number) / 2, y + radius / 2);
        g.dispose();
    }
}
