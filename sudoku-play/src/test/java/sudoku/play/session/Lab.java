package sudoku.play.session;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.function.BooleanSupplier;
import java.util.function.Function;
import sudoku.api.Variant;
import sudoku.engine.game.Deal;
import sudoku.engine.game.Edits;
import sudoku.engine.game.Game;
import sudoku.engine.generate.Generator;
import sudoku.engine.puzzle.Level;
import sudoku.engine.text.Message;
import sudoku.play.config.DataFolder;
import sudoku.play.config.Flags;
import sudoku.play.config.Installation;
import sudoku.play.config.Language;
import sudoku.play.config.Platform;
import sudoku.play.plugin.VariantCatalog;
import sudoku.play.school.SchoolDesk;
import sudoku.play.store.GameSummary;
import sudoku.play.store.GameTable;
import sudoku.play.store.Player;
import sudoku.play.store.Result;
import sudoku.play.store.ResultTable;
import sudoku.testkit.Tmux;

/** One running copy of the program on a real database, with no front end. */
public final class Lab implements AutoCloseable {
    public final Storage storage;
    public final GameSession session;
    private final Queue<Runnable> tasks = new ConcurrentLinkedQueue<>();

    public Lab(Path data) {
        this(data, Optional.empty());
    }

    public Lab(Path data, Optional<Player> player) {
        this(Installation.resolve(new Flags(data, List.of(), Language.ENGLISH, null), data, Map.of()), player);
    }

    public Lab(Installation installation, Optional<Player> player) {
        this(
                new Storage(installation),
                storage -> Profile.load(storage, installation, player).join());
    }

    public Lab(SchoolDesk.Sitting sitting) {
        this(sitting.storage(), storage -> sitting.profile());
    }

    private Lab(Storage storage, Function<Storage, Profile> load) {
        this.storage = storage;
        Profile profile = load.apply(storage);
        session = new GameSession(
                storage,
                profile,
                profile.lastUnfinished().orElseGet(() -> GameSession.unsaved(deal("classic", Level.EASY, 1))),
                Platform.current().clocks(),
                tasks::add);
    }

    public static DataFolder folder(Path data) {
        return new DataFolder(data, Optional.empty());
    }

    public static Deal deal(String variantId, Level level, long seed) {
        Variant variant = VariantCatalog.builtIn().require(variantId);
        return Deals.of(variant, Generator.generate(variant, level, seed));
    }

    /** Fills the next empty cells rightly, and tells whether that has been saved. */
    public boolean play(int moves) {
        Game game = session.game();
        game.resume();
        game.position().digits().cellsWith(0).stream()
                .limit(moves)
                .forEach(cell ->
                        game.play(Edits.enter(cell, game.deal().solution().get(cell), true)));
        return storage.flush().join();
    }

    /** Stands in for a front end's thread, which otherwise runs nothing here. */
    public void runTasksUntil(BooleanSupplier done) {
        Tmux.until(
                () -> {
                    Optional.ofNullable(tasks.poll()).ifPresent(Runnable::run);
                    return done.getAsBoolean();
                },
                () -> "The answer never came");
    }

    public List<GameSummary> games() {
        return storage.read(sql -> new GameTable(sql).summaries(session.player()))
                .join();
    }

    public List<String> notices() {
        return session.takeNotices().stream().map(Message::inEnglish).toList();
    }

    public List<Result> results() {
        return storage.read(sql -> new ResultTable(sql).all()).join();
    }

    @Override
    public void close() {
        session.game().pause();
        storage.close();
    }
}
