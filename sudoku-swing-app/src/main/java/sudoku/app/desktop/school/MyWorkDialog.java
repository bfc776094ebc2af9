package sudoku.app.desktop.school;

import java.time.LocalDate;
import java.time.ZoneId;
import java.util.List;
import javax.swing.JButton;
import javax.swing.JComponent;
import javax.swing.JPanel;
import net.miginfocom.swing.MigLayout;
import sudoku.app.desktop.kit.Command;
import sudoku.app.desktop.kit.EventThread;
import sudoku.app.desktop.kit.Host;
import sudoku.app.desktop.kit.HostedDialog;
import sudoku.app.desktop.kit.Paragraph;
import sudoku.app.desktop.kit.Ui;
import sudoku.engine.classcode.ClassCode;
import sudoku.play.config.Words;
import sudoku.play.lesson.LearningPath;
import sudoku.play.school.WaitingWork;
import sudoku.play.session.GameSession;
import sudoku.play.session.Jobs;
import sudoku.play.store.Player;

/** The work that is set for the pupil who is playing. One press opens the next lesson or puzzle of it. */
public final class MyWorkDialog extends HostedDialog {
    private static final Words WORDS = Words.beside(MyWorkDialog.class);

    private final JPanel cards = Ui.panel("insets 0, wrap, gapy 8", "[grow, fill]", "");
    private final Jobs work = dialog.jobs();

    private MyWorkDialog(Host host) {
        super(host, host.frame(), "my-work", WORDS.get("mine.title"));
    }

    public static void open(Host host) {
        EventThread.jobs()
                .start(
                        () -> read(host),
                        waiting -> new MyWorkDialog(host).show(waiting),
                        reason -> host.warn(WORDS.get("mine.title"), reason));
    }

    /** Stays away if the pupil has begun to play meanwhile. */
    public static void openIfAnyWaits(Host host) {
        GameSession session = host.session();
        EventThread.jobs()
                .start(
                        () -> read(host),
                        waiting -> {
                            if (!waiting.isEmpty()
                                    && host.session() == session
                                    && !session.game().isRunning()
                                    && host.frame().isDisplayable()) {
                                new MyWorkDialog(host).show(waiting);
                            }
                        },
                        reason -> {});
    }

    /** Reads the school folder, so it must be kept off the event thread. */
    public static List<WaitingWork> read(Host host) {
        GameSession session = host.session();
        return host.sitting()
                .map(sitting -> WaitingWork.of(
                        host.school().orElseThrow().workOf(sitting, unreadable -> {}),
                        sitting.pupil(),
                        session.solvedCodes().join(),
                        new LearningPath(session.preferences())))
                .orElse(List.of());
    }

    private void show(List<WaitingWork> waiting) {
        JPanel content = Ui.panel("insets 0, wrap, fill", "[grow, fill]", "[][grow, fill][]");
        content.add(
                Ui.label(
                        WORDS.get(
                                "mine.heading",
                                Player.shortened(host.session().player().name(), 36)),
                        "heading"),
                "wmin 0");
        content.add(Ui.scrolling(cards), "w 300:540:, hmax 400");
        content.add(status.component());
        dialog.close().open(content, fill(waiting));
    }

    /** Returns what should have the focus. */
    private JComponent fill(List<WaitingWork> waiting) {
        cards.removeAll();
        List<JButton> buttons = waiting.stream().map(this::addCard).toList();
        if (waiting.isEmpty()) {
            cards.add(Ui.named("mine-none", new Paragraph(WORDS.get("mine.none"), 300, "good")));
        }
        cards.revalidate();
        cards.repaint();
        return buttons.isEmpty() ? cards : buttons.get(0);
    }

    private JButton addCard(WaitingWork waiting) {
        LocalDate today = LocalDate.now(ZoneId.systemDefault());
        String title = waiting.work().title();
        String verb = WORDS.get(waiting.lessons().isEmpty() ? "mine.play" : "mine.learn");
        JButton go = Ui.primaryButton(new Command("work " + title, verb, () -> begin(waiting)));
        go.getAccessibleContext().setAccessibleDescription(title + ". " + waiting.standing(today));
        JPanel card = Ui.styled(new JPanel(new MigLayout("insets 12, fillx", "[grow, fill][]", "")), "card");
        card.add(Ui.label(title, "strong"), "wmin 0");
        card.add(go, "spany 2, w 130::, h 50, wrap");
        card.add(Ui.label(waiting.standing(today), waiting.work().isLate(today) ? "bad" : "muted"), "wmin 0");
        cards.add(card);
        return go;
    }

    private void begin(WaitingWork waiting) {
        if (!waiting.lessons().isEmpty()) {
            dialog.dispose();
            waiting.nextStage(new LearningPath(host.session().preferences())).ifPresent(host::take);
            return;
        }
        status.loading();
        work.start(
                () -> ClassCode.open(
                        waiting.codes().get(0), host.loadedPlugins().join().variants()),
                coded -> work.await(
                        host.session().gameOfCode(coded),
                        game -> {
                            host.session().open(game);
                            dialog.dispose();
                        },
                        status::problem),
                status::problem);
    }
}
