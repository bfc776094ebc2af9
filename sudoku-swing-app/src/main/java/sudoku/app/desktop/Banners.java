package sudoku.app.desktop;

import java.time.Instant;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import javax.swing.Box;
import javax.swing.BoxLayout;
import javax.swing.JButton;
import javax.swing.JLabel;
import javax.swing.JPanel;
import net.miginfocom.swing.MigLayout;
import sudoku.app.desktop.kit.Command;
import sudoku.app.desktop.kit.EventThread;
import sudoku.app.desktop.kit.Host;
import sudoku.app.desktop.kit.Icons;
import sudoku.app.desktop.kit.Names;
import sudoku.app.desktop.kit.Paragraph;
import sudoku.app.desktop.kit.Speech;
import sudoku.app.desktop.kit.Ui;
import sudoku.app.desktop.plugins.PluginsDialog;
import sudoku.engine.text.Message;
import sudoku.engine.text.PlainText;
import sudoku.play.config.Language;
import sudoku.play.config.Words;
import sudoku.play.plugin.PluginFailure;
import sudoku.play.session.BackupOffer;
import sudoku.play.session.Storage;
import sudoku.play.store.StoreException;

/** The strips above the board: why the game is not being saved, the offer of a backup, and one notice at a time. */
final class Banners {
    private static final Words WORDS = MainWindow.WORDS;
    private static final int MOST_JARS_NAMED = 8;

    private final Host host;
    private final JPanel panel = new JPanel();
    private final Set<Message> notices = new LinkedHashSet<>();
    private Optional<Message> pluginNotice = Optional.empty();
    private Optional<Instant> backup = Optional.empty();

    private boolean closing;
    private List<Object> shown = List.of();

    Banners(Host host) {
        this.host = host;
        panel.setLayout(new BoxLayout(panel, BoxLayout.Y_AXIS));
        // It is made before the player's theme is known, so its own colour may be another theme's.
        panel.setOpaque(false);
    }

    JPanel panel() {
        return panel;
    }

    void add(Message notice) {
        notices.add(notice);
        render();
    }

    /** Says, ahead of all other notices, why something that the player has just asked for failed. */
    void add(String refusal) {
        Set<Message> waiting = new LinkedHashSet<>(notices);
        notices.clear();
        notices.add(Message.verbatim(refusal));
        notices.addAll(waiting);
        render();
    }

    void showClosing(boolean waitingToSave) {
        closing = waitingToSave;
        render();
    }

    List<Message> notices() {
        render();
        return List.copyOf(notices);
    }

    void addPluginFailures(List<PluginFailure> failures) {
        List<String> jars = failures.stream()
                .map(failure -> PlainText.excerpt(String.valueOf(failure.jar().getFileName()), 60))
                .distinct()
                .limit(MOST_JARS_NAMED)
                .toList();
        if (failures.size() == 1) {
            pluginNotice = Optional.of(
                    WORDS.message("banner.plugin", jars, failures.get(0).reason()));
        } else if (!failures.isEmpty()) {
            pluginNotice = Optional.of(WORDS.message("banner.plugins", jars));
        }
    }

    void lookForBackup() {
        EventThread.when(
                offer().find(),
                made -> {
                    backup = made;
                    render();
                },
                this::add);
    }

    void render() {
        List<Message> fresh = host.session().takeNotices();

        if (!fresh.isEmpty()) {
            notices.addAll(fresh);
            lookForBackup();
        }
        Optional<StoreException> failure = storage().failure();
        Optional<Message> detour = storage().detour().map(StoreException::reason);
        Optional<Message> notice = notices.stream().findFirst();
        List<Object> wanted = List.of(
                failure.map(StoreException::reason), detour, backup, notice, pluginNotice, closing, Language.current());
        if (wanted.equals(shown)) {
            return;
        }
        shown = wanted;
        panel.removeAll();
        if (closing) {
            strip("closing", WORDS.get("banner.closing"));
        }
        failure.ifPresent(this::showFailure);
        detour.ifPresent(reason -> strip("detour", WORDS.get("banner.detour", reason)));
        notice.ifPresent(first -> strip("notice", Words.sentence(first), dismiss(() -> notices.remove(first))));
        backup.ifPresent(this::showBackup);
        pluginNotice.ifPresent(text -> strip(
                "plugin-notice",
                Words.sentence(text),
                new Command(WORDS, "plugins", () -> PluginsDialog.open(host)),
                dismiss(() -> pluginNotice = Optional.empty())));
        panel.revalidate();
        panel.repaint();
    }

    private void showFailure(StoreException failure) {
        boolean lasting = failure.fault() == StoreException.Fault.NOT_OURS;
        String text = WORDS.get(lasting ? "banner.never-saving" : "banner.not-saving", failure.reason());
        if (failure.fault() == StoreException.Fault.FOLDER_GONE) {
            strip("not-saving", text, new Command(WORDS, "banner.recreate", storage()::recreateFolder));
        } else {
            strip("not-saving", text);
        }
    }

    private void showBackup(Instant made) {
        strip(
                "backup",
                WORDS.get("banner.backup", Names.date(made)),
                new Command(WORDS, "banner.restore", this::restore),
                new Command(WORDS, "banner.decline", this::decline));
    }

    private void restore() {
        EventThread.when(
                offer().restore(),
                player -> {
                    lookForBackup();
                    host.switchTo(player, () -> {});
                },
                reason -> {
                    lookForBackup();
                    add(reason);
                });
    }

    private void decline() {
        EventThread.when(offer().decline(), done -> lookForBackup(), this::add);
    }

    private Command dismiss(Runnable forget) {
        return new Command(WORDS, "banner.dismiss", () -> {
            forget.run();
            render();
        });
    }

    private void strip(String name, String text, Command... commands) {
        JPanel strip =
                Ui.styled(new JPanel(new MigLayout("insets 6 14 6 14, fillx, gapx 8", "", "[center]")), "banner");
        strip.add(new JLabel(Icons.named("warning", 18)));
        strip.add(Ui.named(name, new Paragraph(text, 400, "")), "growx, pushx");
        for (Command command : commands) {
            JButton button = Ui.button(command);
            button.setRequestFocusEnabled(false);
            strip.add(button);
        }
        panel.add(strip);
        Speech.say(panel, text);
        panel.add(Box.createVerticalStrut(1));
    }

    private BackupOffer offer() {
        return new BackupOffer(host.session());
    }

    private Storage storage() {
        return host.session().storage();
    }
}
