package sudoku.app.desktop.school;

import com.formdev.flatlaf.ui.FlatUIUtils;
import com.formdev.flatlaf.util.UIScale;
import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Font;
import java.awt.Graphics;
import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.util.List;
import java.util.function.Consumer;
import javax.swing.JButton;
import javax.swing.UIManager;
import sudoku.app.desktop.kit.Command;
import sudoku.app.desktop.kit.Ui;
import sudoku.play.school.Initials;
import sudoku.play.school.WorkProgress;

/** A pupil's name, a bar and a state. One who is stuck has a flag and a frame, so that colour is not the only sign. */
final class PupilTile extends JButton {
    private transient WorkProgress progress;
    private transient List<String> names = List.of();

    PupilTile(WorkProgress first, Consumer<WorkProgress> open) {
        progress = first;
        Ui.bound(this, new Command("tile", "", () -> open.accept(progress)));
    }

    void show(WorkProgress latest, List<String> classmates) {
        progress = latest;
        String name = latest.history().pupil().name();
        names = Initials.formsOf(name, classmates);
        String told = SchoolDialog.WORDS.get("glance.tile", name, latest.brief(), latest.percent(), latest.whyStuck());
        setName("tile " + name);
        // The space keeps a name from being read as HTML.
        setToolTipText(" " + told);
        Ui.spokenAs(told, this);
        repaint();
    }

    @Override
    protected void paintComponent(Graphics graphics) {
        super.paintComponent(graphics);
        Graphics2D g = (Graphics2D) graphics.create();
        g.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_ON);
        boolean stuck = progress.state() == WorkProgress.State.STUCK;
        Color colour = UIManager.getColor(
                switch (progress.state()) {
                    case STUCK -> "Sudoku.bad";
                    case NOT_STARTED, NOT_SET -> "Sudoku.muted";
                    case WORKING -> "Sudoku.accent";
                    case DONE -> "Sudoku.good";
                });
        int edge = UIScale.scale(9);
        int room = getWidth() - 2 * edge;
        Font bold = getFont().deriveFont(Font.BOLD);
        String name = names.stream()
                .filter(form -> getFontMetrics(bold).stringWidth(form) <= room)
                .findFirst()
                .orElse(progress.history().pupil().name());
        write(g, name, bold, getForeground(), UIScale.scale(21), room);
        write(g, progress.brief(), getFont(), colour, UIScale.scale(56), room - (stuck ? 2 * edge : 0));
        int top = UIScale.scale(29);
        g.setColor(UIManager.getColor("Sudoku.outline"));
        g.drawRoundRect(edge, top, room, edge, edge, edge);
        g.setColor(colour);
        g.fillRoundRect(edge, top, (room + 1) * progress.percent() / 100, edge + 1, edge, edge);
        if (stuck) {
            g.setStroke(new BasicStroke(UIScale.scale(2f)));
            g.drawRoundRect(2, 2, getWidth() - 5, getHeight() - 5, edge, edge);
            int pole = getWidth() - UIScale.scale(22);
            g.drawLine(pole, UIScale.scale(44), pole, UIScale.scale(58));
            g.fillPolygon(
                    new int[] {pole, pole + UIScale.scale(13), pole},
                    new int[] {UIScale.scale(43), UIScale.scale(48), UIScale.scale(53)},
                    3);
        }
        g.dispose();
    }

    private void write(Graphics2D g, String text, Font font, Color colour, int baseline, int room) {
        g.setFont(font);
        g.setColor(colour);
        FlatUIUtils.drawString(
                this, g, NameButton.fitted(text, getFontMetrics(font), room), UIScale.scale(9), baseline);
    }
}
