package sudoku.play.session;

import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.Executor;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import sudoku.engine.classcode.CodedPuzzle;
import sudoku.engine.game.Deal;
import sudoku.engine.game.Edits;
import sudoku.engine.game.Game;
import sudoku.engine.game.Help;
import sudoku.engine.game.Snapshot;
import sudoku.engine.game.TimeSource;
import sudoku.engine.text.Message;
import sudoku.play.store.GameTable;
import sudoku.play.store.Player;
import sudoku.play.store.PlayerTable;
import sudoku.play.store.ResultTable;
import sudoku.play.store.SavedGame;
import sudoku.play.store.SightingTable;

/**
 * The game that one player has open, saved at every change. A front end loads a {@link Profile}, makes a session,
 * plays on {@link #game()}, calls {@link #tick()} while the game runs, and ends by pausing the game and closing the
 * {@link Storage}. For use by the front end's thread alone.
 */
public final class GameSession {

    private final Storage storage;
    private final Executor frontEnd;
    private final HintBan ban = new HintBan(this);
    private final Hints hints;
    private final TimeSource time;
    private final List<Runnable> listeners = new ArrayList<>();
    /** Every game of this run, since a database that loses its writes is given them all again. */
    private final List<SaveSlot> slots = new CopyOnWriteArrayList<>();

    private Player player;
    private Preferences preferences;
    private Game game;
    private volatile SaveSlot slot;
    private Duration timeSaved = Duration.ZERO;

    /** How the open game stands with the disk. */
    public enum Saving {
        /** The opening game, which is not worth a slot until it is started. */
        NOT_NEEDED,
        UNDER_WAY,
        SAVED,
        /** See {@link Storage#failure()}. Play goes on, and saving resumes when it can. */
        FAILING
    }

    /**
     * Opens a first game, with its clock stopped.
     *
     * @param first the profile's last unfinished game, or {@link #unsaved} of a new one
     * @param frontEnd runs a task on the front end's thread
     */
    public GameSession(Storage storage, Profile profile, SavedGame first, TimeSource time, Executor frontEnd) {
        this.storage = storage;
        this.player = profile.player();
        this.preferences = profile.preferences();
        this.time = time;
        this.frontEnd = frontEnd;
        this.hints = new Hints(this, ban, new Jobs(frontEnd));
        load(first);
        storage.onLoss(() -> slots.forEach(SaveSlot::saveAgain));
        storage.onChange(() -> frontEnd.execute(this::storageChanged));
    }

    public static SavedGame unsaved(Deal deal) {
        return SavedGame.fresh(null, false, Snapshot.unplayed(deal));
    }

    /** Calls the listener, on the front end's thread, when the game, its saving or the notices change. */
    public void onChange(Runnable listener) {
        listeners.add(listener);
    }

    public void removeListeners() {
        listeners.clear();
    }

    public Storage storage() {
        return storage;
    }

    public Player player() {
        return player;
    }

    public Hints hints() {
        return hints;
    }

    public Executor frontEnd() {
        return frontEnd;
    }

    public Preferences preferences() {
        return preferences;
    }

    /** Returns the open game. It is another object after {@link #begin} or {@link #open}. */
    public Game game() {
        return game;
    }

    public String gameId() {
        return slot.id();
    }

    public Optional<String> name() {
        return Optional.ofNullable(slot.name());
    }

    public Saving saving() {
        if (storage.failure().isPresent()) {
            return Saving.FAILING;
        }
        if (slot.isBehind()) {
            return storage.isHeld() ? Saving.SAVED : Saving.UNDER_WAY;
        }
        return slot.isStored() ? Saving.SAVED : Saving.NOT_NEEDED;
    }

    /** Tells whether any game, this one or one that was open before it, has yet to reach the disk. */
    public boolean hasUnsavedPlay() {
        return !storage.waiting(SaveSlot.class).isEmpty() && !storage.isHeld();
    }

    /** Returns the class codes that the player has solved, as far as can be known while the database is out of reach. */
    public CompletableFuture<Set<String>> solvedCodes() {
        Player owner = player;
        Set<String> ofThisRun = slots.stream()
                .filter(each -> each.player().id().equals(owner.id()))
                .map(SaveSlot::snapshot)
                .filter(snapshot -> snapshot.finishedAt() != null)
                .flatMap(snapshot -> Stream.ofNullable(snapshot.deal().classCode()))
                .collect(Collectors.toSet());
        return storage.read(sql -> new ResultTable(sql).solvedCodes(owner)).exceptionally(failure -> ofThisRun);
    }

    /** Returns, once each, things that the player should be told, such as that a damaged database was set aside. */
    public List<Message> takeNotices() {
        return storage.takeNotices();
    }

    /** Opens a new game, waiting for Start. The game that was open stays saved. */
    public void begin(Deal deal) {
        switchTo(unsaved(deal));
        save();
    }

    /** Fills in the notes. Where hints are off, the player works out what the clues rule out, such as a cage's sums. */
    public void fillNotes() {
        game.play(hints.areForbidden() ? Edits.fillNotesFromPeers() : Edits.fillNotes());
    }

    /** Tells whether the open game may give up its clock. */
    public boolean canStudy() {
        return preferences.admin().allowsStudy() && !game.help().study() && game.state() != Game.State.SOLVED;
    }

    /** Notes that a puzzle is on show outside any game. No result is kept, but a timed game of it can then set no record. */
    public void noteSeen(Deal deal) {
        ban.meet(deal);
        Player viewer = player;
        SavedGame shown = unsaved(deal);
        Instant now = time.now();
        storage.keepTrying(
                shown.id(), sql -> new SightingTable(sql).record(new PlayerTable(sql).ensure(viewer), shown, now));
        if (deal.puzzle().equals(game.puzzle())) {
            game.markAssisted();
        }
    }

    /**
     * Finds the game that a class code should open: the player's unfinished one, else a new one, which counts as
     * assisted if they have seen the puzzle before.
     */
    public CompletableFuture<SavedGame> gameOfCode(CodedPuzzle coded) {
        Player owner = player;
        Deal deal = Deals.of(coded);
        return storage.read(sql -> {
                    Help help = new Help(0, 0, new ResultTable(sql).hasStarted(owner, coded.code()));
                    Snapshot unplayed = new Snapshot(deal, List.of(), 0, Duration.ZERO, help, null, null);
                    return new GameTable(sql)
                            .unfinishedWithCode(owner, coded.code())
                            .orElseGet(() -> SavedGame.fresh(null, false, unplayed));
                })
                // A lesson must go on without a database. A pupil goes on in the game that waits in the outbox.
                .exceptionally(failure -> slots.stream()
                        .filter(each -> storage.hasOutbox())
                        .filter(each -> each.player().id().equals(owner.id()))
                        .map(SaveSlot::latest)
                        .filter(saved -> !saved.checkpoint()
                                && saved.snapshot().finishedAt() == null
                                && coded.code().equals(saved.snapshot().deal().classCode()))
                        .findFirst()
                        .orElseGet(() -> unsaved(deal)));
    }

    /** Opens a saved game, paused. A checkpoint stays as it is, and play goes on in a copy. */
    public void open(SavedGame saved) {
        if (saved.checkpoint()) {
            switchTo(SavedGame.fresh(saved.name(), false, saved.snapshot()));
            // Its clock has gone back, though the player has seen further.
            game.markAssisted();
            save();

        } else if (!saved.id().equals(gameId())) {
            switchTo(saved);
            if (slot.isStored()) {
                changed();
            } else {
                save();
            }
        }
    }

    /** Hands over to another player, or to the same one as they now are stored. Listeners are not told. */
    public void switchTo(Profile profile, SavedGame first) {
        game.pause();
        player = profile.player();
        preferences = profile.preferences();
        load(first);
    }

    /** Opens a game in place of one that is about to be deleted, which must not be saved again. */
    void discardFor(Deal deal) {
        game.pause();
        forget(each -> each == slot);
        switchTo(unsaved(deal));
        changed();
    }

    /** Stops saving games that are about to be deleted. */
    void forget(Predicate<SaveSlot> deleted) {
        slots.stream().filter(deleted).forEach(storage::forget);
        slots.removeIf(deleted);
    }

    /** Saves now. Moves are saved anyway, so this is for a player who wants to see it happen. */
    public void save() {
        saveAs(slot.name());
    }

    public void saveAs(@Nullable String name) {
        timeSaved = game.elapsed();
        slot.saveChange(name, game);
        changed();
    }

    public void keepCheckpoint(String checkpointName) {
        SaveSlot kept = new SaveSlot(storage, player, SavedGame.fresh(checkpointName, true, game.snapshot()), game);
        slots.add(kept);
        kept.saveChange(checkpointName, game);
        save();
    }

    public void playerWasRenamed(Player renamed) {
        player = renamed;
        changed();
    }

    /** Moves the clock on, and saves the time every few seconds. */
    public void tick() {
        game.tick();
        if (game.elapsed().minus(timeSaved).compareTo(SaveSlot.BETWEEN_TIME_SAVES) >= 0) {
            timeSaved = game.elapsed();
            slot.saveTime(game);
        }
    }

    /** Returns the time to beat: the best of the player's other games of this kind, with help or without, alike. */
    public CompletableFuture<Optional<Duration>> previousBest() {
        SaveSlot current = slot;
        Player owner = player;
        Snapshot snapshot = game.snapshot();
        return snapshot.deal().hasSolution()
                ? storage.read(sql -> new ResultTable(sql).bestBesides(current.id(), owner, snapshot))
                : CompletableFuture.completedFuture(Optional.empty());
    }

    private void switchTo(SavedGame saved) {
        game.pause();
        load(saved);
    }

    private void load(SavedGame saved) {
        Optional<SaveSlot> waiting = SaveSlot.waitingFor(saved, storage);
        game = new Game(waiting.map(SaveSlot::snapshot).orElse(saved.snapshot()), time);
        preferences.gameOpened(game.deal().classCode());
        game.onChange(hints::gameChanged);
        game.onChange(this::save);
        hints.dismiss();
        ban.gameOpened();
        slot = waiting.orElseGet(() -> new SaveSlot(storage, player, saved, game));
        slots.removeIf(earlier -> earlier.id().equals(saved.id()));
        slots.add(slot);
        timeSaved = game.elapsed();
    }

    private void storageChanged() {
        if (slot.wasSeenElsewhere()) {
            game.markSeenElsewhere();
        }
        changed();
    }

    void changed() {
        List.copyOf(listeners).forEach(Runnable::run);
    }
}
