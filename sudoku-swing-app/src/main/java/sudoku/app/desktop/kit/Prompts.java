package sudoku.app.desktop.kit;

import java.awt.Window;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Consumer;
import java.util.function.Function;
import javax.swing.JButton;
import javax.swing.JPanel;
import javax.swing.JTextField;
import sudoku.engine.text.BadInputException;
import sudoku.play.config.Words;

/** Small dialogs that tell or ask one thing. */
public final class Prompts {
    private static final Words WORDS = Words.beside(Prompts.class);
    private static final int TEXT_WIDTH = 380;

    private Prompts() {}

    public static void tell(Window owner, String title, String text) {
        Dialog dialog = new Dialog(owner, "message", title);
        dialog.main(new Command(WORDS, "ok", dialog::dispose));
        JButton ok = dialog.getRootPane().getDefaultButton();
        ok.getAccessibleContext().setAccessibleDescription(text);
        dialog.open(Ui.pagedFrom(ok, Ui.scrolling(Ui.named("text", new Paragraph(text, TEXT_WIDTH, "")))), ok);
    }

    /** Asks before something that cannot be undone. {@code verb} names the deed on the button that agrees to it. */
    public static boolean confirm(Window owner, String title, String question, String verb) {
        return either(owner, title, question, verb, WORDS.get("cancel"));
    }

    /** Tells whether the first of two answers was chosen. Enter and Escape give the second. */
    public static boolean either(Window owner, String title, String question, String verb, String otherwise) {
        Dialog dialog = new Dialog(owner, "confirm", title);
        AtomicBoolean agreed = new AtomicBoolean();
        Command agree = new Command(WORDS, "ok", () -> {
            agreed.set(true);
            dialog.dispose();
        });
        agree.setText(verb);
        // Enter, pressed from habit, must do no harm.
        dialog.beside(agree).main(new Command("cancel", otherwise, dialog::dispose));
        JButton cancel = dialog.getRootPane().getDefaultButton();
        cancel.getAccessibleContext().setAccessibleDescription(question);
        dialog.open(Ui.named("text", new Paragraph(question, TEXT_WIDTH, "")), cancel);
        return agreed.get();
    }

    /** Asks for a line of text, and stays open with the reason for as long as {@code use} refuses it. */
    public static <T> void askText(
            Window owner,
            String title,
            String label,
            String initial,
            Function<String, CompletableFuture<T>> use,
            Consumer<T> done) {
        Dialog dialog = new Dialog(owner, "ask", title);
        JTextField field = Ui.named("answer", new JTextField(initial, 26));
        field.selectAll();
        Paragraph problem = Ui.named("problem", new Paragraph("", 300, "bad"));
        Consumer<String> refuse = reason -> {
            problem.setText(reason);
            Speech.say(problem, reason);
            dialog.growToFit();
        };
        Consumer<T> accept = result -> {
            dialog.dispose();
            done.accept(result);
        };
        dialog.main(new Command(WORDS, "ok", () -> {
                    try {
                        EventThread.when(use.apply(field.getText()), accept, refuse);
                    } catch (BadInputException e) {
                        refuse.accept(Words.sentence(e.reason()));
                    }
                }))
                .cancel();
        JPanel form = Ui.panel("insets 0, wrap", "[grow, fill]", "");
        form.add(Ui.labelFor(label, field));
        form.add(field);
        form.add(problem);
        dialog.open(form, field);
    }
}
