package sudoku.app.desktop.kit;

import javax.swing.JComponent;
import sudoku.play.config.Words;

/** A dialog's line for what it is doing, or for what went wrong. */
public final class StatusLine {
    private final Dialog dialog;
    private final Paragraph line = Ui.named("status", new Paragraph(" ", 300, "muted"));

    public StatusLine(Dialog dialog) {
        this.dialog = dialog;
    }

    public JComponent component() {
        return line;
    }

    public void clear() {
        show(" ", "muted");
    }

    public void working(String text) {
        show(text, "muted");
    }

    public void loading() {
        working(Words.beside(StatusLine.class).get("loading"));
    }

    public void done(String text) {
        show(text, "good");
        Speech.say(line, text);
    }

    public void problem(String text) {
        show(text, "bad");
        Speech.say(line, text);
    }

    private void show(String text, String style) {
        Ui.styled(line, style).setText(text);
        dialog.growToFit();
    }
}
