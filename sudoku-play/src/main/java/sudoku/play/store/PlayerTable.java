package sudoku.play.store;

import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import sudoku.engine.text.BadInputException;

/** Players and their preferences. */
public record PlayerTable(Sql sql) {
    /** The preference that lists the lessons that a player has passed, with spaces between. */
    public static final String LESSONS = "lessons";

    public List<Player> all() throws SQLException {
        return sql.list("SELECT id, name FROM player ORDER BY name_key", PlayerTable::read);
    }

    public Optional<Player> lastChosen() throws SQLException {
        return sql.first("SELECT id, name FROM player ORDER BY chosen DESC LIMIT 1", PlayerTable::read);
    }

    /** Returns who played last on this login. A login that is new to a database which others use starts as itself. */
    public Optional<Player> ofThisLogin() throws SQLException {
        Optional<Player> own = sql.first(
                "SELECT id, player.name FROM player JOIN login ON player_id = id WHERE login.name = ?",
                PlayerTable::read,
                Player.login());
        if (own.isPresent()) {
            return own;
        }
        if (sql.number("SELECT count(*) FROM login") == 0) {
            return lastChosen();
        }
        Player newcomer = Player.calledAbout(Player.login());
        return Optional.of(named(newcomer.name()).orElse(newcomer));
    }

    public Optional<Player> named(String name) throws SQLException {
        return sql.first("SELECT id, name FROM player WHERE name_key = ?", PlayerTable::read, Player.keyOf(name));
    }

    /**
     * Returns the stored player with this id, else with this name. The database may have started afresh since the
     * player was read, or have been out of reach then.
     */
    public Optional<Player> find(Player player) throws SQLException {
        return sql.first(
                "SELECT id, name FROM player WHERE id = ?1 OR name_key = ?2 ORDER BY id = ?1 DESC",
                PlayerTable::read,
                player.id(),
                Player.keyOf(player.name()));
    }

    String idOf(Player player) throws SQLException {
        return find(player).orElse(player).id();
    }

    /** Finds the player, or else stores them. */
    public Player ensure(Player player) throws SQLException {
        Optional<Player> stored = find(player);
        if (stored.isEmpty()) {
            sql.update(
                    "INSERT INTO player (id, name, name_key, chosen) VALUES (?, ?, ?, 0)",
                    player.id(),
                    player.name(),
                    Player.keyOf(player.name()));
        }
        return stored.orElse(player);
    }

    /** Makes this the player that the next launch starts with. */
    public Player choose(Player player) throws SQLException {
        Player stored = ensure(player);
        sql.update("UPDATE player SET chosen = (SELECT max(chosen) + 1 FROM player) WHERE id = ?", stored.id());
        sql.update("INSERT OR REPLACE INTO login VALUES (?, ?)", Player.login(), stored.id());
        return stored;
    }

    public Player add(Player player) throws SQLException {
        requireFreeName(player);
        return ensure(player);
    }

    public Player rename(Player renamed) throws SQLException {
        requireFreeName(renamed);
        sql.update(
                "UPDATE player SET name = ?, name_key = ? WHERE id = ?",
                renamed.name(),
                Player.keyOf(renamed.name()),
                renamed.id());
        return ensure(renamed);
    }

    /** Deletes a player with all their games, results and preferences. */
    public boolean delete(Player player) throws SQLException {
        return sql.update("DELETE FROM player WHERE id = ?", player.id()) > 0;
    }

    /** Deletes a player, overwrites their rows, and takes their login's name off the sightings that outlive them. */
    void erase(Player player) throws SQLException {
        sql.pragmas("secure_delete = ON");
        new SightingTable(sql).hideLoginsOf(player);
        delete(player);
    }

    public Map<String, String> preferencesOf(Player player) throws SQLException {
        return sql
                .list(
                        "SELECT key, value FROM preference WHERE player_id = ?",
                        row -> Map.entry(row.getString(1), row.getString(2)),
                        player.id())
                .stream()
                .collect(Collectors.toMap(Map.Entry::getKey, Map.Entry::getValue));
    }

    /** Lessons are added to the stored ones, which another copy of the program or a backup may have brought. */
    public boolean setPreference(Player player, String key, String value) throws SQLException {
        Player owner = ensure(player);
        String whole = key.equals(LESSONS)
                ? Stream.of((preferencesOf(owner).getOrDefault(key, "") + " " + value)
                                .strip()
                                .split(" +", -1))
                        .distinct()
                        .collect(Collectors.joining(" "))
                : value;
        return sql.update(
                        "INSERT OR REPLACE INTO preference (player_id, key, value) VALUES (?, ?, ?)",
                        owner.id(),
                        key,
                        whole)
                > 0;
    }

    private void requireFreeName(Player player) throws SQLException {
        if (named(player.name())
                .filter(other -> !other.id().equals(player.id()))
                .isPresent()) {
            throw new BadInputException(StoreException.TEXT.message("player.taken", player.name()));
        }
    }

    static Player read(ResultSet row) throws SQLException {
        return new Player(row.getString("id"), row.getString("name"));
    }
}
