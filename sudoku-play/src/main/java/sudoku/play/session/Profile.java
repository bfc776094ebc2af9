package sudoku.play.session;

import java.sql.SQLException;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import sudoku.play.config.Installation;
import sudoku.play.store.GameTable;
import sudoku.play.store.Player;
import sudoku.play.store.PlayerTable;
import sudoku.play.store.SavedGame;
import sudoku.play.store.Sql;
import sudoku.play.store.StoreException;

/** A player, with what a front end needs before it can show them anything. */
public record Profile(Player player, Preferences preferences, Optional<SavedGame> lastUnfinished) {
    /**
     * Loads the player named by {@code --player}, adding them if they are new, or else the one who played last. Only a
     * bad name fails: with no usable database the profile is blank, and the session says why nothing is saved.
     */
    public static CompletableFuture<Profile> load(Storage storage, Installation installation) {
        // In a school the flag names a pupil, whose games are in a folder of their own.
        return load(
                storage,
                installation,
                Optional.ofNullable(installation.flags().player())
                        .filter(name -> installation.admin().schoolDir().isEmpty())
                        .map(Player::named));
    }

    public static CompletableFuture<Profile> load(Storage storage, Installation installation, Optional<Player> wanted) {
        return storage.submit(database -> {
            Profile profile;
            try {
                profile = database.read(sql -> read(sql, storage, installation, wanted));
            } catch (StoreException e) {
                profile = blank(storage, installation, wanted.orElseGet(Player::first));
            }
            // This write also shows at once whether the database can be written.
            Player player = profile.player();
            storage.keepTrying(
                    Profile.class,
                    new Storage.Write(file -> file.write(sql -> new PlayerTable(sql).choose(player)), copy -> true));
            return profile;
        });
    }

    /** Loads the one player of a pupil's database, under the name that the class list gives them today. */
    public static CompletableFuture<Profile> ofPupil(Storage storage, Installation installation, Player pupil) {
        storage.keepTrying(pupil, sql -> new PlayerTable(sql).rename(pupil));
        return load(storage, installation, Optional.of(pupil));
    }

    private static Profile read(Sql sql, Storage storage, Installation installation, Optional<Player> wanted)
            throws SQLException {
        PlayerTable players = new PlayerTable(sql);
        Optional<Player> stored =
                wanted.isPresent() ? players.named(wanted.get().name()) : players.ofThisLogin();
        Player player = stored.or(() -> wanted).orElseGet(Player::first);
        return new Profile(
                player,
                new Preferences(storage, installation.admin(), player, players.preferencesOf(player)),
                new GameTable(sql).lastUnfinished(player, storage::notice));
    }

    private static Profile blank(Storage storage, Installation installation, Player player) {
        return new Profile(player, new Preferences(storage, installation.admin(), player, Map.of()), Optional.empty());
    }
}
