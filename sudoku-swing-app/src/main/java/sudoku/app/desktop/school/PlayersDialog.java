package sudoku.app.desktop.school;

import com.formdev.flatlaf.util.UIScale;
import java.awt.Dimension;
import java.util.List;
import javax.swing.JList;
import javax.swing.JPanel;
import javax.swing.JScrollPane;
import sudoku.app.desktop.kit.Command;
import sudoku.app.desktop.kit.EventThread;
import sudoku.app.desktop.kit.Host;
import sudoku.app.desktop.kit.HostedDialog;
import sudoku.app.desktop.kit.Paragraph;
import sudoku.app.desktop.kit.Prompts;
import sudoku.app.desktop.kit.Ui;
import sudoku.engine.text.PlainText;
import sudoku.play.config.Words;
import sudoku.play.session.Players;
import sudoku.play.store.Player;

/** Picks, adds, renames and deletes the people who share this login. */
public final class PlayersDialog extends HostedDialog {
    private static final Words WORDS = Words.beside(PlayersDialog.class);

    private final Players players = new Players(host.session());
    private final JList<Player> list = Ui.named("player-list", new JList<>());
    private final Command choose = new Command(WORDS, "players.choose", () -> playAs(list.getSelectedValue()));
    private final Command rename = new Command(WORDS, "players.rename", this::rename);
    private final Command delete = new Command(WORDS, "players.delete", this::delete);

    private PlayersDialog(Host host) {
        super(host, host.frame(), "player-dialog", WORDS.get("players.title"));
    }

    public static void open(Host host) {
        new PlayersDialog(host).show();
    }

    private void show() {
        list.setCellRenderer(Ui.renderer(player -> Player.shortened(player.name(), 48)));
        list.addListSelectionListener(event -> enableCommands());
        Ui.chooseFrom(list, WORDS.get("players.title"), choose);
        enableCommands();
        status.loading();
        fill(host.session().player());
        JScrollPane scroller = new JScrollPane(list);
        scroller.setPreferredSize(UIScale.scale(new Dimension(340, 230)));
        JPanel content = Ui.panel("insets 0, fill, gapx 12", "[grow, fill][fill]", "[][grow, top][]");
        content.add(new Paragraph(WORDS.get("players.text"), 380, "muted"), "span, wrap");
        content.add(scroller, "growy");
        content.add(Ui.button(new Command(WORDS, "players.add", this::add)), "split 3, flowy");
        content.add(Ui.button(rename));
        content.add(Ui.button(delete), "wrap");
        content.add(status.component(), "span");
        dialog.main(choose).close().open(content, list);
    }

    private void fill(Player selected) {
        EventThread.when(
                players.all(),
                all -> {
                    status.clear();
                    list.setListData(all.toArray(Player[]::new));
                    all.stream()
                            .filter(player -> Player.keyOf(player.name()).equals(Player.keyOf(selected.name())))
                            .findFirst()
                            .ifPresent(player -> list.setSelectedValue(player, true));
                },
                status::problem);
    }

    private void enableCommands() {
        List.of(choose, rename, delete).forEach(command -> command.setEnabled(!list.isSelectionEmpty()));
    }

    private void playAs(Player player) {
        dialog.dispose();
        if (!players.isCurrent(player)) {
            host.switchTo(player, () -> {});
        }
    }

    private void add() {
        Prompts.askText(
                dialog, WORDS.get("players.add.title"), WORDS.get("players.name"), "", players::add, this::playAs);
    }

    private void rename() {
        Player player = list.getSelectedValue();
        Prompts.askText(
                dialog,
                WORDS.get("players.rename.title"),
                WORDS.get("players.name"),
                player.name(),
                typed -> players.rename(player, typed),
                this::fill);
    }

    private void delete() {
        Player player = list.getSelectedValue();
        String question = WORDS.get("players.delete.question", PlainText.oneLine(player.name()));
        if (Prompts.confirm(dialog, WORDS.get("players.delete.title"), question, WORDS.get("players.delete.verb"))) {
            EventThread.when(
                    players.delete(player),
                    next -> {
                        if (players.isCurrent(player)) {
                            host.switchTo(next, () -> {});
                        }
                        fill(players.isCurrent(player) ? next : host.session().player());
                    },
                    status::problem);
        }
    }
}
