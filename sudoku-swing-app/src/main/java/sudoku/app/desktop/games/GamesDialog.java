package sudoku.app.desktop.games;

import java.awt.event.KeyEvent;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.CompletableFuture;
import javax.swing.JPanel;
import javax.swing.KeyStroke;
import sudoku.app.desktop.kit.Command;
import sudoku.app.desktop.kit.EventThread;
import sudoku.app.desktop.kit.Host;
import sudoku.app.desktop.kit.HostedDialog;
import sudoku.app.desktop.kit.Names;
import sudoku.app.desktop.kit.Prompts;
import sudoku.app.desktop.kit.RowTable;
import sudoku.app.desktop.kit.RowTable.Column;
import sudoku.app.desktop.kit.Ui;
import sudoku.engine.game.GameClock;
import sudoku.engine.text.PlainText;
import sudoku.play.config.Words;
import sudoku.play.session.Deals;
import sudoku.play.session.GameSession;
import sudoku.play.session.Jobs;
import sudoku.play.session.SavedGames;
import sudoku.play.store.GameSummary;

/** The player's saved games. It has no thumbnails, since their clocks are stopped. */
public final class GamesDialog extends HostedDialog {
    private static final Words WORDS = Words.beside(GamesDialog.class);

    /** Of a longer list, so many are shown first, and the rest are read once those have been painted. */
    private static final int FIRST_PAGE = 100;

    private static final int REST_DELAY_MILLIS = 150;

    private final GameSession session = host.session();
    private final SavedGames saved = new SavedGames(session);
    private final RowTable<GameSummary> games = new RowTable<>("game-list", dialog.getTitle(), columns());
    private final VariantFilter<GameSummary> filter = new VariantFilter<>(host, GameSummary::category, this::showGames);
    private final Command open = new Command(WORDS, "games.open", this::openSelected);
    private final Command rename = new Command(WORDS, "games.rename", this::renameSelected);
    private final Command delete = new Command(WORDS, "games.delete", this::deleteSelected);

    private final Jobs reading = dialog.jobs();

    private GamesDialog(Host host) {
        super(host, host.frame(), "games", WORDS.get("games.title"));
    }

    public static void open(Host host) {
        // Paused first, so that the list has the open game's latest time.
        host.session().game().pause();
        CompletableFuture<List<GameSummary>> list = new SavedGames(host.session()).latest(FIRST_PAGE);
        new GamesDialog(host).show(list);
    }

    private List<Column<GameSummary>> columns() {
        return List.of(
                Column.text(WORDS.get("name"), 340, this::listedAs),
                Column.text(WORDS.get("variant"), 115, game -> Deals.variantOf(host.catalog(), game.category())),
                Column.<GameSummary>text(WORDS.get("level"), 100, game -> Deals.levelOf(game.category()))
                        .sortedBy(Comparator.comparing(game -> game.category().levelRank())),
                Column.number(
                        WORDS.get("games.progress"),
                        85,
                        GameSummary::percentDone,
                        game -> WORDS.get(game.solved() ? "games.solved" : "games.percent", game.percentDone())),
                Column.number(
                        WORDS.get("games.time"),
                        90,
                        GameSummary::elapsed,
                        game -> game.study() ? WORDS.get("games.study") : GameClock.format(game.elapsed())),
                Column.number(
                        WORDS.get("games.last-played"),
                        155,
                        GameSummary::lastPlayed,
                        game -> Names.date(game.lastPlayed())));
    }

    private String nameOf(GameSummary game) {
        String unnamed = game.classCode() != null
                ? game.classCode()
                : WORDS.get("games.unnamed", Names.category(host.catalog(), game.category()), Names.day(game.begun()));
        return PlainText.oneLine(Objects.requireNonNullElse(game.name(), unnamed));
    }

    private String listedAs(GameSummary game) {
        String name = nameOf(game);
        if (game.checkpoint()) {
            return WORDS.get("games.checkpoint", name);
        }
        return game.id().equals(host.session().gameId()) ? WORDS.get("games.current", name) : name;
    }

    private void show(CompletableFuture<List<GameSummary>> list) {
        games.onSelect(this::enableCommands);
        enableCommands();
        status.loading();
        reading.await(list, this::showFirstPage, status::problem);
        Ui.onDoubleClick(games.table(), open);
        rename.bindIn(games.table(), KeyStroke.getKeyStroke(KeyEvent.VK_F2, 0));
        delete.bindIn(games.table(), KeyStroke.getKeyStroke(KeyEvent.VK_DELETE, 0));
        JPanel content = Ui.panel("insets 0, wrap, fill", "[grow, fill]", "[grow, fill][]");
        content.add(games.pane());
        content.add(status.component(), "split 2, growx");
        content.add(filter.component(), "growx 0");
        dialog.aside(rename).aside(delete).main(open).close().open(content, games.table());
    }

    private void showFirstPage(List<GameSummary> latest) {
        filter.fill(latest);
        if (latest.size() == FIRST_PAGE) {
            // The count would be wrong until the rest is there.
            status.loading();
            dialog.timer(REST_DELAY_MILLIS, this::readAll).start();
        }
    }

    private void readAll() {
        reading.await(saved.latest(Integer.MAX_VALUE), filter::fill, status::problem);
    }

    private void showGames(List<GameSummary> found) {
        int place = games.table().getSelectedRow();
        games.refresh(found, GameSummary::id);
        if (games.selected().isEmpty()) {
            games.select(place);
        }
        status.working(WORDS.get("games.count", found.size()));
    }

    private void enableCommands() {
        List.of(open, rename, delete)
                .forEach(command -> command.setEnabled(games.selected().isPresent()));
    }

    private void openSelected() {
        String id = games.selected().orElseThrow().id();
        EventThread.when(
                saved.load(id),
                game -> {
                    session.open(game);
                    dialog.dispose();
                },
                status::problem);
    }

    private void renameSelected() {
        GameSummary game = games.selected().orElseThrow();
        Prompts.askText(
                dialog,
                WORDS.get("games.rename.title"),
                WORDS.get("name"),
                game.name() == null ? "" : game.name(),
                typed -> saved.rename(game.id(), SaveDialog.tidy(typed).isEmpty() ? null : SaveDialog.tidy(typed)),
                done -> readAll());
    }

    private void deleteSelected() {
        GameSummary game = games.selected().orElseThrow();
        String question =
                WORDS.get("games.delete.question", nameOf(game), Names.category(host.catalog(), game.category()));
        if (Prompts.confirm(dialog, WORDS.get("games.delete.title"), question, WORDS.get("games.delete.verb"))) {
            EventThread.when(saved.delete(game.id(), host::dealOpeningGame), done -> readAll(), status::problem);
        }
    }
}
