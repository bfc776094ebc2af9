package sudoku.play.school;

import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.SQLException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Collectors;
import sudoku.engine.game.Snapshot;
import sudoku.engine.solve.Cancellation;
import sudoku.engine.text.Message;
import sudoku.play.config.DataFolder;
import sudoku.play.lesson.LearningPath;
import sudoku.play.lesson.LearningPath.Lesson;
import sudoku.play.store.GameSummary;
import sudoku.play.store.GameTable;
import sudoku.play.store.Player;
import sudoku.play.store.PlayerTable;
import sudoku.play.store.ReadOnlyDatabase;
import sudoku.play.store.Result;
import sudoku.play.store.ResultTable;
import sudoku.play.store.SavedGame;
import sudoku.play.store.Sql;
import sudoku.play.store.WatchedDatabases;

/** Reads a class's work again and again, from copies, and only the files that have changed. Slow, and callable from any thread. */
public final class ClassWatch {
    private static final Duration STALL = Duration.ofMinutes(3);

    private final SchoolDesk desk;
    private final DataFolder own;
    private final WatchedDatabases<Stored> databases;
    private final AtomicInteger filesRead = new AtomicInteger();

    /** By game, the best that has been seen of it and the time on its clock then. Moves carry no time of their own. */
    private final Map<String, Advance> advances = new ConcurrentHashMap<>();

    private record Advance(int percent, Duration clock) {}

    private record Stored(List<Result> results, Map<String, ResultTable.Filling> fillings, List<Lesson> lessons) {
        static final Stored NONE = new Stored(List.of(), Map.of(), List.of());
    }

    public ClassWatch(SchoolDesk desk, DataFolder own) {
        this.desk = desk;
        this.own = own;
        this.databases = new WatchedDatabases<>(own, Stored.NONE, this::storedIn);
    }

    /** Reads the class of this name or, if there is none, the first. */
    public ClassRegister read(String className) {
        Roster roster = desk.roster();
        List<Message> problems = new ArrayList<>(roster.problems());
        boolean away =
                !roster.classes().isEmpty() && !Files.isDirectory(desk.folder().classes());
        if (away) {
            problems.add(
                    SchoolFolder.WORDS.message("school.missing", desk.folder().root()));
        }
        SchoolClass chosen = roster.classNamed(className)
                .or(() -> roster.classes().stream().findFirst())
                .orElse(new SchoolClass("", List.of()));
        List<PupilHistory> pupils = new ArrayList<>();
        for (Pupil pupil : chosen.byName()) {
            Cancellation.check();
            pupils.add(historyOf(pupil, away, problems));
        }
        return new ClassRegister(roster, chosen, desk.workOf(chosen.name(), problems::add), pupils, problems);
    }

    /** Returns a game as it stands or, with no id, the one that the pupil played last. */
    public Optional<Snapshot> boardOf(Pupil pupil, Optional<String> gameId) {
        Path file = desk.folder().databaseOf(pupil.id());
        return Files.notExists(file)
                ? Optional.empty()
                : ReadOnlyDatabase.readUnnoticed(file, own, sql -> {
                    GameTable games = new GameTable(sql);
                    Optional<String> id = gameId.isPresent()
                            ? gameId
                            : games.summaries(pupil.player()).stream()
                                    .filter(game -> !game.checkpoint())
                                    .map(GameSummary::id)
                                    .findFirst();
                    return id.isEmpty()
                            ? Optional.empty()
                            : games.find(id.get()).map(SavedGame::snapshot);
                });
    }

    /** Counts the times that a pupil's file has had to be read. */
    public int filesRead() {
        return filesRead.get();
    }

    private PupilHistory historyOf(Pupil pupil, boolean away, List<Message> problems) {
        Path file = desk.folder().databaseOf(pupil.id());
        WatchedDatabases.Reading<Stored> reading = !away && Files.notExists(file)
                ? new WatchedDatabases.Reading<>(Stored.NONE, Optional.empty())
                : databases.read(file);
        reading.fault()
                .filter(fault -> !away)
                .ifPresent(fault -> problems.add(SchoolFolder.WORDS.message("pupil.unreadable", pupil.name(), fault)));
        Stored stored = reading.contents();
        Set<String> stalled = stored.results().stream()
                .filter(game -> !game.isSolved() && hasStalled(game, stored))
                .map(Result::gameId)
                .collect(Collectors.toSet());
        return new PupilHistory(
                pupil,
                stored.results(),
                stored.fillings(),
                stored.lessons(),
                stalled,
                reading.fault().isPresent());
    }

    private boolean hasStalled(Result game, Stored stored) {
        int percent = stored.fillings()
                .getOrDefault(game.gameId(), ResultTable.Filling.NONE)
                .percentRight();
        Advance now = new Advance(percent, percent == 0 ? Duration.ZERO : game.elapsed());
        Advance last = advances.merge(
                game.gameId(), now, (earlier, later) -> later.percent() > earlier.percent() ? later : earlier);
        return game.elapsed().minus(last.clock()).compareTo(STALL) >= 0;
    }

    private Stored storedIn(Sql sql) throws SQLException {
        filesRead.incrementAndGet();
        PlayerTable players = new PlayerTable(sql);
        Set<String> passed = new HashSet<>();
        for (Player player : players.all()) {
            passed.addAll(List.of(players.preferencesOf(player)
                    .getOrDefault(PlayerTable.LESSONS, "")
                    .split(" ", -1)));
        }
        ResultTable results = new ResultTable(sql);
        return new Stored(
                results.withStudyGames(),
                results.fillings(),
                LearningPath.lessons().stream()
                        .filter(lesson -> passed.contains(lesson.id()))
                        .toList());
    }
}
