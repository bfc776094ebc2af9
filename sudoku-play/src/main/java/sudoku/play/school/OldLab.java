package sudoku.play.school;

import java.nio.file.Path;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import sudoku.engine.solve.Cancellation;
import sudoku.engine.text.Message;
import sudoku.engine.text.PlainText;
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
        return search(root, name -> !Pupil.isId(name), roster.pupils(), unreadable);
    }

    private List<Find> search(
            Path root, Predicate<String> wantedFolder, List<Pupil> pupils, Consumer<Message> unreadable) {
        List<Find> finds = new ArrayList<>();
        for (Path folder : DatabaseSearch.below(root, unreadable)) {
            Cancellation.check();
            Path file = Database.fileIn(folder);
            try {
                if (wantedFolder.test(SchoolFolder.nameOf(folder))) {
                    finds.addAll(ReadOnlyDatabase.readUnnoticed(file, own, sql -> playersIn(sql, file, pupils)));
                }
            } catch (StoreException e) {
                unreadable.accept(e.reason());
            }
        }
        finds.sort(NameSearch.order(find -> find.player().name()));
        return finds;
    }

    /** Returns the pupils who have a folder with work in it but are on no list, as after a list was changed by hand. */
    public List<Pupil> straysBeside(Roster roster) {
        Set<String> listed = roster.pupils().stream().map(Pupil::id).collect(Collectors.toSet());
        // The pupils of a class that cannot be read only seem to be strays.
        return !roster.unreadable().isEmpty()
                ? List.of()
                : search(
                                school.pupils(),
                                name -> Pupil.isId(name) && !listed.contains(name),
                                List.of(),
                                unreadable -> {})
                        .stream()
                        .filter(find -> find.file()
                                .equals(school.databaseOf(find.player().id())))
                        .map(find -> new Pupil(
                                find.player().id(),
                                PlainText.oneLine(find.player().name()),
                                "",
                                ""))
                        .toList();
    }

    /** Returns how many were brought in. One that fails is reported, and stops no other. */
    public int bringIn(List<Find> finds, Consumer<Message> failed) {
        int brought = 0;
        for (Find find : finds) {
            Cancellation.check();
            try {
                if (find.pupil().isPresent()) {
                    Pupil pupil = find.pupil().get();
                    new Transfer(find.file(), find.player(), own)
                            .into(school.dataOf(pupil.id()), pupil.player(), false);
                    brought++;
                }
            } catch (StoreException e) {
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
