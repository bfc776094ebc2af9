package sudoku.app.desktop.games;

import java.time.LocalDate;
import java.time.ZoneId;
import java.util.List;
import java.util.Optional;
import javax.swing.JCheckBox;
import javax.swing.JPanel;
import sudoku.api.Layout;
import sudoku.api.Variant;
import sudoku.app.desktop.kit.Command;
import sudoku.app.desktop.kit.Host;
import sudoku.app.desktop.kit.HostedDialog;
import sudoku.app.desktop.kit.Ui;
import sudoku.engine.classcode.ClassCode;
import sudoku.engine.game.Mode;
import sudoku.engine.generate.PuzzleOrder;
import sudoku.engine.pieces.AssemblyPuzzles;
import sudoku.engine.puzzle.Level;
import sudoku.play.config.Words;
import sudoku.play.session.Deals;
import sudoku.play.session.GameSession;
import sudoku.play.session.Jobs;
import sudoku.play.session.Preferences;

/** Chooses a variant and a level, for a fresh puzzle or for the day's. The game in progress stays saved. */
public final class NewGameDialog extends HostedDialog {
    private static final Words WORDS = Words.beside(NewGameDialog.class);

    private final boolean daily;
    private final JCheckBox assemble = Ui.named("assemble", new JCheckBox(WORDS.get("new.assemble")));
    private final JCheckBox symmetric = Ui.named("symmetric", new JCheckBox(WORDS.get("new.symmetric")));
    private final JCheckBox study = Ui.named("study", new JCheckBox(WORDS.get("new.study")));
    private final Jobs dealing = dialog.jobs();
    private final DealingProgress progress = new DealingProgress(this::stop);
    private final VariantChooser chooser;

    private NewGameDialog(Host host, boolean daily) {
        super(host, host.frame(), "new-game", WORDS.get(daily ? "daily.title" : "new.title"));
        this.daily = daily;
        this.chooser = new VariantChooser(host, this::variantSampled);
    }

    public static void open(Host host) {
        VariantSamples.whenReady(host, host.frame(), () -> new NewGameDialog(host, false).show());
    }

    public static void openDaily(Host host) {
        VariantSamples.whenReady(host, host.frame(), () -> new NewGameDialog(host, true).show());
    }

    private void show() {
        Command play = new Command(WORDS, "new.play", this::deal);
        assemble.setSelected(host.session().preferences().get("mode").equals(Optional.of(Mode.ASSEMBLE.id())));
        Ui.onDoubleClick(chooser.list(), play);
        JPanel content = Ui.panel("insets 0, fill, gapy 2", "[grow, fill][]", "[grow, fill][][]");
        content.add(chooser.panel(), "span, wrap");
        content.add(daily ? Ui.label(WORDS.get("daily.text"), "") : options(), "span, wrap");
        content.add(status.component());
        content.add(progress.component());
        dialog.main(play).cancel().open(content, chooser.list());
        progress.end();
    }

    private JPanel options() {
        symmetric.setSelected(host.session().preferences().isOn(Preferences.Switch.SYMMETRIC));
        study.setVisible(host.installation().admin().allowsStudy());
        JPanel row = Ui.panel("insets 0, gapx 14", "", "");
        List.of(symmetric, assemble, study).forEach(row::add);
        return row;
    }

    private void stop() {
        dealing.cancel();
        goBackToChoosing();
        status.working(WORDS.get("new.stopped"));
    }

    private void goBackToChoosing() {
        chooser.list().requestFocusInWindow();
        chooser.resumePictures();
        progress.end();
    }

    private void variantSampled(Optional<Layout> layout) {
        assemble.setEnabled(layout.filter(AssemblyPuzzles::suits).isPresent());
        if (!dealing.isBusy()) {
            status.clear();
        }
    }

    private void deal() {
        Variant variant = chooser.variant();
        Level level = chooser.level();
        boolean inPieces = assemble.isSelected();
        PuzzleOrder order = PuzzleOrder.at(level).withSymmetry(symmetric.isSelected());
        GameSession session = host.session();
        status.working(WORDS.get("new.working"));
        progress.start();
        chooser.pausePictures();
        dealing.start(
                () -> daily
                        ? session.gameOfCode(ClassCode.daily(variant, level, LocalDate.now(ZoneId.systemDefault())))
                                .join()
                        : GameSession.unsaved(Deals.fresh(variant, order, inPieces)),
                game -> {
                    Preferences preferences = session.preferences();
                    preferences.rememberNewGame(variant.id(), level);
                    if (!daily) {
                        preferences.set("mode", game.snapshot().deal().mode().id());
                        preferences.turn(Preferences.Switch.SYMMETRIC, order.symmetric());
                    }
                    session.open(game);
                    if (study.isSelected()) {
                        session.game().study();
                    }
                    dialog.dispose();
                },
                reason -> {
                    goBackToChoosing();
                    status.problem(reason);
                });
    }
}
