package sudoku.play.school;

import java.nio.file.Path;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import sudoku.engine.solve.Cancellation;
import sudoku.engine.text.Message;
import sudoku.engine.text.PlainText;
import sudoku.play.config.DataFolder;
import sudoku.play.stats.DatabaseSearch;
import sudoku.play.stats.SourcedResult;
import sudoku.play.store.Database;
import sudoku.play.store.Player;
import sudoku.play.store.PlayerTable;
import sudoku.play.store.ReadOnlyDatabase;
import sudoku.play.store.Result;
import sudoku.play.store.ResultTable;
import sudoku.play.store.Sql;
import sudoku.play.store.WatchedDatabases;

/** The databases of a class, read again and again. One that has not changed is not read twice. */
public final class ClassFolder {
    private final Path root;
    private final DataFolder data;
    private final WatchedDatabases<Contents> databases;

    /**
     * One player of one database.
     *
     * @param place the database's folder, below the class's
     * @param progress for each unfinished game's id, how many percent of it are right
     * @param yours whether this is the person who is looking, and so probably no pupil
     * @param doubtful whether the file is damaged, or cannot be read just now and shows as it last was
     */
    public record Seat(
            String place,
            String name,
            List<Result> results,
            Map<String, Integer> progress,
            boolean yours,
            boolean doubtful) {}

    /** All that could be read at one moment, and why the rest could not. */
    public record Roll(List<Seat> seats, int databases, List<Message> problems) {}

    /** What one database held when it was last read. */
    private record Contents(
            List<String> players,
            List<Result> results,
            Map<String, Integer> progress,
            Optional<String> playerOfThisLogin,
            Optional<Message> fault) {
        static final Contents NONE = new Contents(List.of(), List.of(), Map.of(), Optional.empty(), Optional.empty());

        Contents with(Message problem) {
            return new Contents(players, results, progress, playerOfThisLogin, Optional.of(problem));
        }
    }

    public ClassFolder(Path root, DataFolder data) {
        this.root = root;
        this.data = data;
        this.databases = new WatchedDatabases<>(data, Contents.NONE, ClassFolder::contentsIn);
    }

    /** Slow. A database that cannot be read just now is named, and shows as it last was. */
    public Roll read() {
        List<Message> problems = new ArrayList<>();
        Map<Path, Contents> found = new LinkedHashMap<>();
        for (Path folder : DatabaseSearch.below(root, problems::add)) {
            Cancellation.check();
            Contents contents = contentsOf(folder);
            contents.fault().ifPresent(problems::add);
            found.put(folder, contents);
        }
        return new Roll(seatsOf(found), found.size(), problems);
    }

    private Contents contentsOf(Path folder) {
        WatchedDatabases.Reading<Contents> reading = databases.read(Database.fileIn(folder));
        return reading.fault().map(reading.contents()::with).orElse(reading.contents());
    }

    private static Contents contentsIn(Sql sql) throws SQLException {
        ResultTable table = new ResultTable(sql);
        List<Result> results = table.withStudyGames();
        Set<String> played = results.stream().map(Result::playerName).collect(Collectors.toSet());
        List<Player> all = new PlayerTable(sql).all();
        // Every database starts with a default player, who is nobody once pupils have given their names.
        List<String> players = all.stream()
                .map(player -> Objects.requireNonNull(player.name()))
                .filter(name -> all.size() == 1 || played.contains(name) || !Player.isDefault(name))
                .toList();
        return new Contents(players, results, table.progress(), table.playerOfThisLogin(), Optional.empty());
    }

    /** Counts each game as {@code stats} does, and drops a seat that had nothing but copies of other seats' games. */
    private List<Seat> seatsOf(Map<Path, Contents> found) {
        List<SourcedResult> all = new ArrayList<>();
        found.forEach((folder, contents) -> all.addAll(SourcedResult.of(folder.toString(), contents.results())));
        Map<List<String>, List<Result>> everyGame = bySeat(all);
        Map<List<String>, List<Result>> counted = bySeat(SourcedResult.withoutCopies(all));
        // A login that most databases know is one that the whole lab shares, and says nothing of who is looking.
        boolean ownLogin = 2
                        * found.values().stream()
                                .filter(each -> each.playerOfThisLogin().isPresent())
                                .count()
                < found.size();
        List<Seat> seats = new ArrayList<>();
        found.forEach((folder, contents) -> {
            boolean used = ownLogin || ReadOnlyDatabase.isOwn(Database.fileIn(folder), data);
            for (String name : contents.players()) {
                List<String> seat = List.of(folder.toString(), name);
                if (counted.containsKey(seat) || !everyGame.containsKey(seat)) {
                    seats.add(new Seat(
                            PlainText.oneLine(root.relativize(folder).toString()),
                            PlainText.oneLine(name),
                            counted.getOrDefault(seat, List.of()),
                            contents.progress(),
                            used && contents.playerOfThisLogin().equals(Optional.of(name)),
                            contents.fault().isPresent()));
                }
            }
        });
        return seats;
    }

    private static Map<List<String>, List<Result>> bySeat(List<SourcedResult> entries) {
        return entries.stream()
                .collect(Collectors.groupingBy(
                        entry -> List.of(entry.source(), entry.result().playerName()),
                        Collectors.mapping(SourcedResult::result, Collectors.toList())));
    }
}
