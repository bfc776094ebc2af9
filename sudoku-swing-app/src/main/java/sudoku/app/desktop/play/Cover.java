package sudoku.app.desktop.play;

import com.formdev.flatlaf.util.UIScale;
import java.awt.Component;
import java.awt.GridBagConstraints;
import java.awt.GridBagLayout;
import java.awt.Insets;
import java.util.Optional;
import javax.swing.JButton;
import javax.swing.JLabel;
import javax.swing.JPanel;
import sudoku.app.desktop.kit.Command;
import sudoku.app.desktop.kit.Ui;
import sudoku.engine.game.Game;

/** What stands in the board's place while the clock is stopped. It never shows or says anything of the board. */
final class Cover extends JPanel {
    private final JLabel title = Ui.label("", "display");
    private final JLabel reason = Ui.label("", "muted");
    private final JButton go;
    private String spoken = "";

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

    /** A screen reader finds only the button here, which therefore also tells the rule of a new game, and any news. */
    void render(Game game, String introduction, Optional<Advice> news) {
        boolean started = game.state() != Game.State.READY;
        title.setText(PlayView.WORDS.get(started ? "cover.paused" : "cover.ready"));
        reason.setText(PlayView.WORDS.get(started ? "cover.paused.text" : "cover.ready.text"));
        String wanted = game.isVisible()
                ? ""
                : news.map(Narrator::wordsOf)
                        .orElse(
                                started
                                        ? title.getText() + ". " + reason.getText()
                                        : PlayView.WORDS.get("said.ready", introduction));
        if (!wanted.equals(spoken)) {
            spoken = wanted;
            go.getAccessibleContext().setAccessibleDescription(wanted);
        }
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
