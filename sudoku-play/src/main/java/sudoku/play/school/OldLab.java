package sudoku.play.school;

import java.nio.file.Path;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import sudoku.engine.solve.Cancellation;
import sudoku.engine.text.BadInputException;
import sudoku.engine.text.Message;
import sudoku.play.config.DataFolder;
import sudoku.play.stats.DatabaseSearch;
import sudoku.play.store.Database;
import sudoku.play.store.Player;
import sudoku.play.store.PlayerTable;
import sudoku.play.store.ReadOnlyDatabase;
import sudoku.play.store.ResultTable;
import sudoku.play.store.Sql;
import sudoku.play.store.StoreException;
import sudoku.play.store.Transfer;

/** Brings the databases of a lab that had a folder for each machine into the pupils' folders. It only reads them. Slow. */
public record OldLab(SchoolFolder school, DataFolder own) {
    /** One player of one old database, and the pupil whose work it is taken to be. */
    public record Find(Path file, Player player, int games, Optional<Pupil> pupil) {
        public Find as(Optional<Pupil> other) {
            return new Find(file, player, games, other);
        }
    }

    /** Returns all who have games or lessons below a folder, by name. Pupils' own folders are passed over. */
    public List<Find> search(Path root, Roster roster, Consumer<Message> unreadable) {
        List<Find> finds = new ArrayList<>();
        for (Path folder : DatabaseSearch.below(root, unreadable)) {
            Cancellation.check();
            Path file = Database.fileIn(folder);
            try {
                if (!Pupil.isId(SchoolFolder.nameOf(folder))) {
                    finds.addAll(
                            ReadOnlyDatabase.readUnnoticed(file, own, sql -> playersIn(sql, file, roster.pupils())));
                }
            } catch (StoreException e) {
                unreadable.accept(e.reason());
            }
        }
        finds.sort(NameSearch.order(find -> find.player().name()));
        return finds;
    }

    /** Returns how many were brought in. One that fails is reported, and stops no other. */
    public int bringIn(List<Find> finds, Consumer<Message> failed) {
        ParsedFiles<List<Pupil>> lists = new ParsedFiles<>();
        ParsedFiles<String> former = new ParsedFiles<>();
        int brought = 0;
        for (Find find : finds) {
            Cancellation.check();
            try {
                if (find.pupil().isPresent()) {
                    Pupil pupil = Roster.read(school, lists, former)
                            .presentOf(find.pupil().get());
                    new Transfer(find.file(), find.player(), own)
                            .into(school.dataOf(pupil.id()), pupil.player(), false);
                    brought++;
                }
            } catch (BadInputException e) {
                failed.accept(e.reason());
            }
        }
        return brought;
    }

    private static List<Find> playersIn(Sql sql, Path file, List<Pupil> pupils) throws SQLException {
        PlayerTable players = new PlayerTable(sql);
        List<Find> finds = new ArrayList<>();
        for (Player player : players.all()) {
            int games = new ResultTable(sql).countOf(player);
            if (games > 0 || players.preferencesOf(player).containsKey(PlayerTable.LESSONS)) {
                finds.add(new Find(file, player, games, match(player.name(), pupils)));
            }
        }
        return finds;
    }

    /** A name that two pupils have, even in different classes, is left to the teacher. */
    private static Optional<Pupil> match(String name, List<Pupil> pupils) {
        List<Pupil> alike = pupils.stream()
                .filter(pupil -> NameSearch.haveSameWords(pupil.name(), name))
                .toList();
        return alike.stream().map(Pupil::id).distinct().count() == 1 ? Optional.of(alike.get(0)) : Optional.empty();
    }
}
