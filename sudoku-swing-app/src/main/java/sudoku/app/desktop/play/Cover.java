package sudoku.app.desktop.play;

import com.formdev.flatlaf.util.UIScale;
import java.awt.Component;
import java.awt.GridBagConstraints;
import java.awt.GridBagLayout;
import java.awt.Insets;
import javax.swing.JButton;
import javax.swing.JLabel;
import javax.swing.JPanel;
import sudoku.app.desktop.kit.Command;
import sudoku.app.desktop.kit.Ui;

/** What stands in the board's place while the clock is stopped. It is never given anything of the game. */
final class Cover extends JPanel {
    private final JLabel title = Ui.label("", "display");
    private final JLabel reason = Ui.label("", "muted");
    private final JButton go;

    Cover(Command startOrResume) {
        super(new GridBagLayout());
        Ui.styled(Ui.named("cover", this), "cover");
        go = Ui.named("resume", Ui.styled(Ui.button(startOrResume), "primary strong"));
        go.setMargin(new Insets(11, 34, 11, 34));
        go.setIconTextGap(8);
        addRow(title, 0);
        addRow(reason, 10);
        addRow(go, 24);
    }

    void render(boolean started) {
        title.setText(PlayView.WORDS.get(started ? "cover.paused" : "cover.ready"));
        reason.setText(PlayView.WORDS.get(started ? "cover.paused.text" : "cover.ready.text"));
    }

    /** In an enlarged interface the reason may not fit, and is better left out than cut short. */
    @Override
    public void doLayout() {
        reason.setVisible(reason.getPreferredSize().width <= getWidth() - UIScale.scale(20));
        super.doLayout();
    }

    JButton button() {
        return go;
    }

    private void addRow(Component row, int gapAbove) {
        GridBagConstraints place = new GridBagConstraints();
        place.gridx = 0;
        place.insets.top = UIScale.scale(gapAbove);
        add(row, place);
    }
}
