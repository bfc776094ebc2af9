package sudoku.play.school;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import sudoku.play.config.DataFolder;
import sudoku.play.config.ParentRights;
import sudoku.play.store.Database;
import sudoku.play.store.Player;
import sudoku.play.store.PlayerTable;
import sudoku.play.store.ReadOnlyDatabase;
import sudoku.play.store.Result;
import sudoku.play.store.ResultTable;
import sudoku.play.store.StoreException;
import sudoku.play.store.Transfer;

/**
 * All that is in one pupil's folder: a scratch copy of their database, with whatever the backups would restore. The folder is
 * only read. Slow.
 */
final class WholeWork implements AutoCloseable {
    private static final Pattern COPY = Pattern.compile("sudoku-.*\\.db(-journal)?");
    private static final Pattern RESTORABLE = Pattern.compile("sudoku-(backup\\.|backup-to-restore|spare-).*");

    private final DataFolder own;
    private final Path scratch;
    private final List<Path> leftovers = new ArrayList<>();

    private WholeWork(DataFolder own) throws IOException {
        this.own = own;
        this.scratch = Files.createTempDirectory("sudoku");
    }

    /** Throws a {@link StoreException} if the database is there and cannot be read. */
    static WholeWork of(SchoolFolder school, String pupilId, DataFolder own) throws IOException {
        WholeWork work = new WholeWork(own);
        try {
            work.gather(school.pupils().resolve(pupilId));
            // The folder of a share that has dropped would pass for an empty one.
            school.requireReachable();
            return work;
        } catch (IOException | RuntimeException e) {
            work.close();
            throw e;
        }
    }

    /** Returns nothing for a pupil who has never played. */
    Optional<Path> database() {
        return Optional.of(Database.fileIn(scratch)).filter(Files::exists);
    }

    /** Returns the folder's files whose games the database may lack: damaged ones, and backups that were set aside. */
    List<Path> leftovers() {
        return leftovers;
    }

    List<Player> players() {
        return database()
                .map(file -> ReadOnlyDatabase.read(file, own, sql -> new PlayerTable(sql).all()))
                .orElse(List.of());
    }

    List<Result> results() {
        return database()
                .map(file -> ReadOnlyDatabase.read(file, own, sql -> new ResultTable(sql).withStudyGames()))
                .orElse(List.of());
    }

    /** The leftovers go along as backups that are not offered, under names that say whose they were. */
    void giveTo(DataFolder target, Pupil keeper) throws IOException {
        for (Player player : players()) {
            new Transfer(Database.fileIn(scratch), player, own).into(target, keeper.player(), false);
        }
        for (Path file : leftovers) {
            String name = "sudoku-backup-of-" + SchoolFolder.nameOf(file.resolveSibling(""))
                    + SchoolFolder.nameOf(file).substring("sudoku".length());
            ParentRights.giveTo(Files.write(target.make().resolve(name), Files.readAllBytes(file)));
        }
    }

    private void gather(Path folder) throws IOException {
        List<Path> restorable = new ArrayList<>();
        // The database is copied last, so that it is no older than the backups of a pupil who is playing.
        for (Path file : SchoolFolder.entriesOf(folder)) {
            String name = SchoolFolder.nameOf(file);
            if (COPY.matcher(name).matches()
                    && Files.isRegularFile(file)
                    && file.toFile().length() > 0) {
                if (!RESTORABLE.matcher(name).matches()) {
                    leftovers.add(file);
                } else if (copyToScratch(file)) {
                    restorable.add(file);
                }
            }
        }
        Path file = Database.fileIn(folder);
        boolean lost = Files.notExists(file) || Files.size(file) == 0;
        if (!lost) {
            Files.write(Database.fileIn(scratch), ReadOnlyDatabase.bytesOf(file, own));
        }
        if (!restorable.isEmpty() && !restoreAll()) {
            leftovers.addAll(restorable);
        }
    }

    private boolean copyToScratch(Path file) throws IOException {
        try {
            Files.write(scratch.resolve(SchoolFolder.nameOf(file)), Files.readAllBytes(file));
            return true;
        } catch (NoSuchFileException replacedByANewerBackup) {
            return false;
        }
    }

    /** Tells whether every backup was sound. The sound ones are restored in any case. */
    private boolean restoreAll() {
        try {
            return new Database(new DataFolder(scratch, Optional.empty()), loss -> {}).restore();
        } catch (StoreException e) {
            if (!e.reason().key().equals("fault.backup")) {
                throw e;
            }
            return false;
        }
    }

    @Override
    public void close() throws IOException {
        SchoolFolder.deleteTree(scratch);
    }
}
