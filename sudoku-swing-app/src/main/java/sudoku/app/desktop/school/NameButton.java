package sudoku.app.desktop.school;

import com.formdev.flatlaf.ui.FlatUIUtils;
import com.formdev.flatlaf.util.UIScale;
import java.awt.FontMetrics;
import java.awt.Graphics;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import javax.swing.JButton;
import sudoku.play.store.Player;

/** A button that gives a long name two lines, since classmates' names often differ only at the end. */
final class NameButton extends JButton {
    private boolean paintingFace;

    @Override
    public String getText() {
        return paintingFace ? "" : super.getText();
    }

    @Override
    protected void paintComponent(Graphics g) {
        paintingFace = true;
        super.paintComponent(g);
        paintingFace = false;
        FontMetrics metrics = getFontMetrics(getFont());
        int room = getWidth() - UIScale.scale(14);
        List<String> lines = linesOf(getText(), metrics, room);
        int baseline = (getHeight() - lines.size() * metrics.getHeight()) / 2 + metrics.getAscent();
        g.setFont(getFont());
        g.setColor(getForeground());
        for (String line : lines) {
            String fitted = fitted(line, metrics, room);
            FlatUIUtils.drawString(this, g, fitted, (getWidth() - metrics.stringWidth(fitted)) / 2, baseline);
            baseline += metrics.getHeight();
        }
    }

    /** Leaves out as much of a name's middle as it must. */
    static String fitted(String name, FontMetrics metrics, int room) {
        String shown = name;
        for (int length = name.length() - 1; length > 0 && metrics.stringWidth(shown) > room; length--) {
            shown = Player.shortened(name, length);
        }
        return shown;
    }

    private static List<String> linesOf(String name, FontMetrics metrics, int room) {
        return IntStream.range(0, name.length())
                .filter(place -> name.charAt(place) == ' ' && metrics.stringWidth(name) > room)
                .boxed()
                .min(Comparator.comparingInt(place -> Math.abs(2 * place - name.length())))
                .map(place -> List.of(name.substring(0, place), name.substring(place + 1)))
                .orElse(List.of(name));
    }
}
