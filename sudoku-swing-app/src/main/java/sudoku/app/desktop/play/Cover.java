package sudoku.app.desktop.play;

import com.formdev.flatlaf.util.UIScale;
import java.awt.Insets;
import javax.swing.JButton;
import javax.swing.JLabel;
import javax.swing.JPanel;
import net.miginfocom.swing.MigLayout;
import sudoku.app.desktop.kit.Command;
import sudoku.app.desktop.kit.Ui;

/** What stands in the board's place while the clock is stopped. It is never given anything of the game. */
final class Cover extends JPanel {
    private final JLabel title = Ui.label("", "display");
    private final JLabel reason = Ui.label("", "muted");
    private final JButton go;

    Cover(Command startOrResume) {
        super(new MigLayout("insets 8, wrap, align center center", "[center]", "[]10[]24[]"));
        Ui.styled(Ui.named("cover", this), "cover");
        go = Ui.named("resume", Ui.styled(Ui.button(startOrResume), "primary strong"));
        go.setMargin(new Insets(11, 34, 11, 34));
        go.setIconTextGap(8);
        add(title, "wmin 0");
        add(reason, "wmin 0");
        add(go);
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
}
