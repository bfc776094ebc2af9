package sudoku.app.desktop.school;

import java.awt.Window;
import java.util.Optional;
import java.util.Random;
import java.util.function.Consumer;
import javax.swing.JCheckBox;
import javax.swing.JPanel;
import javax.swing.JTextField;
import sudoku.api.Variant;
import sudoku.app.desktop.games.VariantChooser;
import sudoku.app.desktop.games.VariantSamples;
import sudoku.app.desktop.kit.Command;
import sudoku.app.desktop.kit.Dialog;
import sudoku.app.desktop.kit.EventThread;
import sudoku.app.desktop.kit.Host;
import sudoku.app.desktop.kit.HostedDialog;
import sudoku.app.desktop.kit.Paragraph;
import sudoku.app.desktop.kit.StatusLine;
import sudoku.app.desktop.kit.Ui;
import sudoku.engine.classcode.ClassCode;
import sudoku.engine.classcode.CodeOptions;
import sudoku.engine.classcode.CodedPuzzle;
import sudoku.engine.generate.PuzzleOrder;
import sudoku.play.config.Words;
import sudoku.play.session.Jobs;
import sudoku.play.store.Player;

/** Where a pupil types the code on the whiteboard, and where a teacher makes one. */
public final class ClassCodeDialog extends HostedDialog {
    private static final Words WORDS = Words.beside(ClassCodeDialog.class);

    private final JTextField field = Ui.named("code", Ui.styled(new JTextField(14), "display"));
    private final Jobs work = dialog.jobs();
    private boolean forWhiteboard;

    private ClassCodeDialog(Host host, Window owner) {
        super(host, owner, "class-code-dialog", WORDS.get("code.title"));
    }

    public static void open(Host host) {
        new ClassCodeDialog(host, host.frame()).show();
    }

    /** Opens on a code that has just been made. */
    public static void openWith(Host host, Window owner, String code) {
        ClassCodeDialog opened = new ClassCodeDialog(host, owner);
        opened.showMade(code);
        opened.show();
    }

    /** Opens with the whiteboard as its main deed. */
    public static void openForWhiteboard(Host host) {
        ClassCodeDialog opened = new ClassCodeDialog(host, host.frame());
        opened.forWhiteboard = true;
        opened.field.setText(Optional.ofNullable(host.session().game().deal().classCode())
                .or(() -> host.session().preferences().get(Whiteboard.LAST_CODE))
                .orElse(""));
        opened.show();
    }

    private void show() {
        field.setHorizontalAlignment(JTextField.CENTER);
        JPanel form = Ui.panel("insets 0, wrap", "[grow, fill]", "");
        form.add(Ui.labelFor(WORDS.get("code.label"), field));
        form.add(field);
        form.add(new Paragraph(WORDS.get("code.text"), 420, "muted"), "gaptop 6");
        form.add(status.component());
        Command play = new Command(WORDS, "code.play", () -> withPuzzle(this::play));
        Command whiteboard =
                new Command(WORDS, "code.whiteboard", () -> withPuzzle(coded -> Whiteboard.open(host, dialog, coded)));
        whiteboard.setEnabled(host.installation().admin().allowsStudy());
        dialog.aside(new Command(WORDS, "code.make", () -> VariantSamples.whenReady(host, dialog, this::make)))
                .aside(forWhiteboard ? play : whiteboard)
                .main(forWhiteboard ? whiteboard : play)
                .cancel()
                .open(form, field);
    }

    private void withPuzzle(Consumer<CodedPuzzle> use) {
        String typed = field.getText();
        work.start(() -> ClassCode.open(typed, host.loadedPlugins().join().variants()), use, status::problem);
    }

    /** A result under a default name would tell the teacher nothing. */
    private void play(CodedPuzzle coded) {
        Runnable open = () -> EventThread.when(
                host.session().gameOfCode(coded),
                game -> {
                    host.session().open(game);
                    dialog.dispose();
                },
                status::problem);
        if (host.school().isPresent() && host.sitting().isEmpty()) {
            PupilPicker.ask(host, dialog, open);
        } else if (Player.isDefault(host.session().player().name())) {
            WhoDialog.ask(host, dialog, open);
        } else {
            open.run();
        }
    }

    private void showMade(String code) {
        field.setText(code);
        status.done(WORDS.get("code.made"));
    }

    private void make() {
        Dialog choice = new Dialog(dialog, "make-code", WORDS.get("code.make.title"));
        StatusLine making = new StatusLine(choice);
        Jobs creating = choice.jobs();
        VariantChooser chooser = new VariantChooser(host, layout -> making.clear());
        JCheckBox noHints = Ui.named("no-hints", new JCheckBox(WORDS.get("code.no-hints")));
        JCheckBox symmetric = Ui.named("symmetric", new JCheckBox(WORDS.get("code.symmetric")));
        Command make = new Command(WORDS, "code.make.verb", () -> {
            Variant variant = chooser.variant();
            CodeOptions options = new CodeOptions(
                    PuzzleOrder.at(chooser.level()).withSymmetry(symmetric.isSelected()), noHints.isSelected());
            creating.start(
                    () -> ClassCode.create(variant, options, new Random()).code(),
                    code -> {
                        choice.dispose();
                        showMade(code);
                    },
                    making::problem);
        });
        JPanel content = Ui.panel("insets 0, wrap, fill", "[grow, fill]", "[grow, fill][]");
        content.add(chooser.panel());
        content.add(noHints, "split 2, growx 0");
        content.add(symmetric, "gapleft 14");
        content.add(making.component());
        choice.main(make).cancel().open(content, chooser.list());
    }
}
