package sudoku.app.desktop.games;

import java.awt.Insets;
import javax.swing.JButton;
import javax.swing.JComponent;
import javax.swing.JLabel;
import javax.swing.JPanel;
import javax.swing.JProgressBar;
import javax.swing.Timer;
import sudoku.app.desktop.kit.Command;
import sudoku.app.desktop.kit.Ui;
import sudoku.play.config.Words;

/** Shows that a puzzle is being made, and for how long, with a button that stops it. A search has no share that is done. */
final class DealingProgress {
    private static final Words WORDS = Words.beside(DealingProgress.class);

    private final JPanel panel = Ui.named("dealing", Ui.panel("insets 0", "[][][]", ""));
    private final JProgressBar bar = Ui.spokenAs(WORDS.get("new.working"), new JProgressBar());
    private final JLabel elapsed = Ui.label("", "muted");
    private final Timer ticks = new Timer(1000, event -> tick());
    private int seconds;

    DealingProgress(Runnable stop) {
        JButton button = Ui.button(new Command(WORDS, "new.stop", stop));
        button.setMargin(new Insets(1, 10, 1, 10));
        panel.add(bar, "w 140!");
        panel.add(elapsed, "w 40!");
        panel.add(button);
        panel.setVisible(false);
    }

    JComponent component() {
        return panel;
    }

    void start() {
        seconds = 0;
        elapsed.setText("");
        bar.setIndeterminate(true);
        panel.setVisible(true);
        ticks.restart();
    }

    void end() {
        ticks.stop();
        bar.setIndeterminate(false);
        panel.setVisible(false);
    }

    private void tick() {
        elapsed.setText(WORDS.get("new.seconds", ++seconds));
    }
}
