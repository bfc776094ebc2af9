package sudoku.app.desktop.games;

import java.time.Instant;
import javax.swing.JPanel;
import javax.swing.JTextField;
import sudoku.app.desktop.kit.Command;
import sudoku.app.desktop.kit.Dialog;
import sudoku.app.desktop.kit.EventThread;
import sudoku.app.desktop.kit.Host;
import sudoku.app.desktop.kit.Names;
import sudoku.app.desktop.kit.Paragraph;
import sudoku.app.desktop.kit.Ui;
import sudoku.engine.text.PlainText;
import sudoku.play.config.Words;
import sudoku.play.session.GameSession;

/** Names the open game, or keeps a copy of it as a checkpoint. */
public final class SaveDialog {
    static final int LONGEST_NAME = 100;

    private static final Words WORDS = Words.beside(SaveDialog.class);

    private SaveDialog() {}

    public static void open(Host host) {
        GameSession session = host.session();
        Dialog dialog = new Dialog(host.frame(), "save-game", WORDS.get("save.title"));
        JTextField field = Ui.named("name", new JTextField(session.name().orElse(Names.date(Instant.now())), 28));
        Command save = new Command(WORDS, "save.save", () -> {
            dialog.dispose();
            session.saveAs(tidy(field.getText()));
            confirm(host, "save.saved", tidy(field.getText()));
        });
        Command checkpoint = new Command(WORDS, "save.checkpoint", () -> {
            dialog.dispose();
            session.keepCheckpoint(tidy(field.getText()));
            confirm(host, "save.kept", tidy(field.getText()));
        });
        Ui.onEdit(field, () -> {
            save.setEnabled(!tidy(field.getText()).isEmpty());
            checkpoint.setEnabled(save.isEnabled());
        });
        field.selectAll();
        JPanel form = Ui.panel("insets 0, wrap", "[grow, fill]", "");
        form.add(Ui.labelFor(WORDS.get("name"), field));
        form.add(field);
        form.add(new Paragraph(WORDS.get("save.text"), 420, "muted"), "gaptop 6");
        dialog.aside(checkpoint).main(save).cancel().open(form, field);
    }

    static String tidy(String typed) {
        return PlainText.excerpt(typed.strip(), LONGEST_NAME).strip();
    }

    /** Confirms only what has reached the disk. Otherwise the banner says why it has not. */
    private static void confirm(Host host, String key, String name) {
        EventThread.when(
                host.session().storage().flush(),
                saved -> {
                    if (saved) {
                        host.tell(WORDS.get(key), WORDS.get(key + ".text", name));
                    }
                },
                reason -> {});
    }
}
