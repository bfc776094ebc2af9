package sudoku.play.store;

import java.io.IOException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.SQLException;
import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneId;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import java.util.stream.Stream;
import sudoku.play.config.IoReason;
import sudoku.play.store.StoreException.Fault;

/**
 * The automatic backup beside the database, and the spares. One that has what the database lacks is moved out of the way
 * of later ones, and stays on offer until the player answers.
 */
public final class Backups {
    private static final String KEPT = "sudoku-backup";
    private static final String OFFERED = "sudoku-backup-to-restore";
    private static final String SPARE = "sudoku-spare-";
    private static final String DAMAGED = "sudoku-damaged";

    private final Path database;
    private final Path backup;

    private enum Standing {
        COVERED_BY_THE_DATABASE,
        AHEAD,
        /** It is damaged, or has the first schema, which keeps no count of writes. */
        UNKNOWN
    }

    Backups(Path database) {
        this.database = database;
        this.backup = database.resolveSibling(KEPT + ".db");
    }

    /** Replaces the backup, but only with a database that passes its check. Tells whether it did. */
    public boolean make(Sql sql) throws SQLException {
        if (!isSound(sql)) {
            throw new StoreException(Fault.DAMAGED, StoreException.TEXT.message("fault.damaged", database), null);
        }
        // Under the write lock no other copy is making one, so any draft is what a killed one left.
        return sql.inTransaction(locked -> {
            Path draft = database.resolveSibling(KEPT + "-" + UUID.randomUUID() + ".tmp");
            // A connection that is in a transaction cannot vacuum.
            try (Sql reader = Sql.open(database, true)) {
                removeDrafts();
                SharedFiles.share(draft);
                reader.update("VACUUM INTO ?", Sql.uriOf(draft));
                return replaceWith(draft);
            } catch (IOException e) {
                throw new StoreException("fault.other", backup, IoReason.of(e));
            } finally {
                draft.toFile().delete();
            }
        });
    }

    /** Returns when the latest backup that is on offer was made, if any is. */
    public Optional<Instant> onOffer() {
        return offeredNewestFirst().stream().findFirst().map(Backups::dateOf);
    }

    /**
     * Adds what the offered backups hold to the database, which keeps whatever has been played since. One that is
     * damaged is set aside, and reported once the others are restored.
     */
    boolean restore(Sql sql, RunMark mark) throws SQLException {
        List<Path> damaged = new ArrayList<>();
        for (Path offered : offeredNewestFirst()) {
            if (upgradeIfSound(offered)) {
                sql.update("ATTACH ? AS old", Sql.uriOf(offered));
                mark.counting(sql, locked -> new BackupMerge(locked).run());
                sql.update("DETACH old");
                keepAs(KEPT, offered);
            } else {
                damaged.add(keepAs(KEPT + "-damaged", offered));
            }
        }
        if (!damaged.isEmpty()) {
            throw new StoreException("fault.backup", damaged);
        }
        return true;
    }

    /** Stops offering the backups, and keeps them under dated names. */
    public boolean withdrawOffer() {
        offeredNewestFirst().forEach(offered -> keepAs(KEPT, offered));
        return true;
    }

    /** Erases a player from every copy of the database, and returns those that are damaged or cannot be written. */
    List<Path> erase(Player player, List<Player> remaining) {
        removeDrafts();
        return files("{%s*.db,%s*.tmp,%s*.db,%s*.db}".formatted(KEPT, KEPT, SPARE, DAMAGED)).stream()
                .filter(copy -> copy.toFile().length() > 0 && !eraseFrom(copy, player, remaining))
                .toList();
    }

    /** A copy may have the pupil under another id. But a default name, or a remaining player's id, is someone else. */
    private static boolean eraseFrom(Path copy, Player player, List<Player> remaining) {
        long made = copy.toFile().lastModified();
        try {
            if (!upgradeIfSound(copy)) {
                return false;
            }
            try (Sql sql = Sql.open(copy, false)) {
                PlayerTable players = new PlayerTable(sql);
                Optional<Player> namesake = players.named(player.name())
                        .filter(other -> !Player.isDefault(other.name())
                                && remaining.stream().map(Player::id).noneMatch(other.id()::equals));
                players.erase(player);
                players.erase(namesake.orElse(player));
                sql.update("VACUUM");
            }
            // An offer is shown and ordered by this date.
            copy.toFile().setLastModified(made);
            return true;
        } catch (SQLException | StoreException e) {
            return false;
        }
    }

    Path spareOf(String run) {
        return database.resolveSibling(SPARE + run + ".db");
    }

    /** Puts the backup on offer, so that one of a database that has lost games does not replace it. Needs the lock. */
    boolean offer() {
        if (exists(backup)) {
            keepAs(OFFERED, backup);
        }
        return true;
    }

    void offerIfAhead(Sql sql) throws SQLException {
        for (Path copy :
                Stream.concat(Stream.of(backup), files(SPARE + "*.db").stream()).toList()) {
            // Again under the lock, since another copy of the program may be saving, or doing the same.
            if (standingOf(copy, sql) == Standing.AHEAD) {
                sql.inTransaction(locked -> standingOf(copy, locked) == Standing.AHEAD ? keepAs(OFFERED, copy) : copy);
            }
        }
    }

    List<Path> damagedFiles() {
        return files(DAMAGED + "-*.db");
    }

    /** Returns the file's new name, or nothing if another copy of the program has already mended matters. */
    Optional<Path> setDamagedFileAside() {
        try (Sql sql = Sql.open(database, true)) {
            if (isSound(sql)) {
                return Optional.empty();
            }
        } catch (SQLException e) {
            if (StoreException.of(e, database).fault() != Fault.DAMAGED) {
                return Optional.empty();
            }
        }
        return Optional.of(keepAs(DAMAGED, database));
    }

    /** Judges by the draft itself, since the database may be emptied from outside at any moment. */
    private boolean replaceWith(Path draft) throws IOException, SQLException {
        List<Path> needless = new ArrayList<>();
        try (Sql fresh = Sql.open(draft, true)) {
            if (Schema.versionOf(fresh, draft) != Schema.VERSION) {
                return false;
            }
            for (Path spare : files(SPARE + "*.db")) {
                if (standingOf(spare, fresh) == Standing.AHEAD) {
                    keepAs(OFFERED, spare);
                } else {
                    needless.add(spare);
                }
            }
            Standing standing = standingOf(backup, fresh);
            if (standing != Standing.COVERED_BY_THE_DATABASE) {
                keepAs(standing == Standing.AHEAD ? OFFERED : KEPT, backup);
            }
        }
        // Another login's backup may have to be overwritten in place. If that is cut short, the draft is a whole spare.
        Path whole = Files.move(draft, spareOf(UUID.randomUUID().toString()));
        try {
            SharedFiles.move(whole, backup);
        } finally {
            whole.toFile().delete();
        }
        // A spare that only its own login may delete waits for that login's next backup.
        needless.stream()
                .filter(spare -> spare.toFile().delete())
                .forEach(spare -> Database.journalOf(spare).toFile().delete());
        return true;
    }

    private static Standing standingOf(Path copy, Sql sql) {
        if (!exists(copy)) {
            return Standing.COVERED_BY_THE_DATABASE;
        }
        // With a journal for writing, or one whose run was killed in the middle of a write could not be rolled back.
        try (Sql old = Sql.open(copy, !Files.exists(Database.journalOf(copy)))) {
            return RunMark.isAhead(old, sql) ? Standing.AHEAD : Standing.COVERED_BY_THE_DATABASE;
        } catch (SQLException e) {
            return Standing.UNKNOWN;
        }
    }

    private static boolean upgradeIfSound(Path copy) {
        try (Sql old = Sql.open(copy, false)) {
            // SQLite takes a file of no bytes for a sound, empty database.
            return isSound(old)
                    && Schema.versionOf(old, copy) > 0
                    && old.inTransaction(locked -> Schema.upgrade(locked, copy)) > 0;
        } catch (SQLException e) {
            StoreException failure = StoreException.of(e, copy);
            if (failure.fault() == Fault.DAMAGED) {
                return false;
            }
            throw failure;
        }
    }

    private static boolean isSound(Sql sql) throws SQLException {
        return sql.first("PRAGMA integrity_check(1)", row -> row.getString(1))
                .filter("ok"::equals)
                .isPresent();
    }

    private void removeDrafts() {
        for (Path draft : files(KEPT + "-*.tmp*")) {
            try {
                SharedFiles.remove(draft);
            } catch (IOException anotherLogins) {
                // It is in nobody's way.
            }
        }
    }

    private static boolean exists(Path file) {
        return Files.exists(file) && !SharedFiles.isEmptied(file);
    }

    private List<Path> offeredNewestFirst() {
        return files(OFFERED + "*.db").stream()
                .sorted(Comparator.comparing(Backups::dateOf).reversed())
                .toList();
    }

    private static Instant dateOf(Path file) {
        return Instant.ofEpochMilli(file.toFile().lastModified());
    }

    private List<Path> files(String glob) {
        List<Path> found = new ArrayList<>();
        try (DirectoryStream<Path> files = Files.newDirectoryStream(database.resolveSibling(""), glob)) {
            files.forEach(found::add);
        } catch (IOException noFolder) {
            // Whoever writes next says why.
        }
        return found.stream().filter(Backups::exists).sorted().toList();
    }

    /** Moves a file, with any journal, to a dated name that is free, and returns that. */
    private Path keepAs(String stem, Path file) {
        String dated = stem + "-" + LocalDate.now(ZoneId.systemDefault());
        Path name = database.resolveSibling(dated + ".db");
        for (int number = 2; Files.exists(name); number++) {
            name = database.resolveSibling(dated + "-" + number + ".db");
        }
        try {
            if (exists(Database.journalOf(file))) {
                SharedFiles.move(Database.journalOf(file), Database.journalOf(name));
            }
            SharedFiles.move(file, name);
            return name;
        } catch (IOException e) {
            throw new StoreException("fault.move", file, IoReason.of(e));
        }
    }
}
