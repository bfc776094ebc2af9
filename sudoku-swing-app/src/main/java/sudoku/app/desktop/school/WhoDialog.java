package sudoku.app.desktop.school;

import java.awt.Window;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Stream;
import javax.swing.JList;
import javax.swing.JPanel;
import javax.swing.JScrollPane;
import javax.swing.JTextField;
import sudoku.app.desktop.kit.Command;
import sudoku.app.desktop.kit.Host;
import sudoku.app.desktop.kit.HostedDialog;
import sudoku.app.desktop.kit.Ui;
import sudoku.engine.text.BadInputException;
import sudoku.play.config.Words;
import sudoku.play.school.ClassLists;
import sudoku.play.session.Jobs;
import sudoku.play.session.Players;
import sudoku.play.store.Player;

/** Asks who is playing. A pupil picks their name from the class list, or types it. */
public final class WhoDialog extends HostedDialog {
    private static final Words WORDS = Words.beside(WhoDialog.class);

    private final JList<String> names = Ui.named("who-names", new JList<>());
    private final JTextField name = Ui.named("who-name", new JTextField(22));
    private final Jobs reading = dialog.jobs();
    private Optional<Player> named = Optional.empty();

    private WhoDialog(Host host, Window owner) {
        super(host, owner, "who", WORDS.get("who.title"));
    }

    /** Goes on once that player's games are open. Whoever gives no name plays under the default one, not as the last pupil. */
    public static void ask(Host host, Window owner, Runnable then) {
        boolean nameless = Player.isDefault(host.session().player().name());
        new WhoDialog(host, owner)
                .show()
                .or(() -> nameless ? Optional.empty() : Optional.of(Player.first()))
                .ifPresentOrElse(player -> host.switchTo(player, then), then);
    }

    private Optional<Player> show() {
        Command go = new Command(WORDS, "who.go", this::go);
        names.setCellRenderer(Ui.renderer(each -> Player.shortened(each, 70)));
        names.setLayoutOrientation(JList.HORIZONTAL_WRAP);
        names.setVisibleRowCount(0);
        names.addListSelectionListener(
                event -> Optional.ofNullable(names.getSelectedValue()).ifPresent(name::setText));
        Ui.chooseFrom(names, WORDS.get("who.title"), go);
        CompletableFuture<List<Player>> known =
                new Players(host.session()).all().exceptionally(noDatabase -> List.of());
        reading.start(
                () -> offered(ClassLists.read(host.installation()), known.join()),
                found -> names.setListData(found.toArray(String[]::new)),
                status::problem);

        JPanel content = Ui.panel("insets 0, wrap, fill", "[grow, fill]", "[][grow, fill][][]");
        content.add(Ui.label(WORDS.get("who.title"), "heading"));
        content.add(new JScrollPane(names), "w 200:520:, h 60:220:");
        content.add(Ui.labelFor(WORDS.get("who.name"), name), "split 2, growx 0");
        content.add(name);
        content.add(status.component());
        dialog.main(go).cancel().open(content, name);
        return named;
    }

    private static List<String> offered(List<String> classList, List<Player> known) {
        Set<String> seen = new HashSet<>();
        return Stream.concat(classList.stream(), known.stream().map(Player::name))
                .filter(each -> !Player.isDefault(each) && seen.add(Player.keyOf(each)))
                .toList();
    }

    private void go() {
        try {
            named = Optional.of(Player.named(name.getText()));
            dialog.dispose();
        } catch (BadInputException e) {
            status.problem(Words.sentence(e.reason()));
        }
    }
}
