package sudoku.app.jar;

import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import sudoku.console.terminal.Table;
import sudoku.engine.game.Deal;
import sudoku.engine.game.Snapshot;
import sudoku.play.config.DataFolder;
import sudoku.play.config.Installation;
import sudoku.play.config.Platform;
import sudoku.play.session.GameSession;
import sudoku.play.session.Profile;
import sudoku.play.session.Storage;
import sudoku.play.store.Database;
import sudoku.play.store.GameTable;
import sudoku.play.store.Player;
import sudoku.testkit.Built;
import sudoku.testkit.Tmux;

/** The built jar on a scratch data folder. */
record Lab(Path jar, Path data) {
    /** Another JDK's {@code java} to try the jar on. */
    private static final String JAVA =
            System.getProperty("sudoku.java", Built.tool("java").toString());

    static Lab in(Path folder) {
        return new Lab(Built.jar(), folder.resolve("data"));
    }

    /** Saves a game as the window would. */
    Lab withGame(Deal deal) {
        Installation installation = Table.setupIn(data);
        try (Storage storage = new Storage(installation)) {
            new GameSession(
                            storage,
                            Profile.load(storage, installation).join(),
                            GameSession.unsaved(deal),
                            Platform.current().clocks(),
                            task -> {})
                    .save();
        }
        return this;
    }

    /** Returns a line for the shell. Options that start with -D are for Java. */
    String text(String... options) {
        List<Object> words = new ArrayList<>(List.of(JAVA, "-XX:TieredStopAtLevel=1", "-XX:-UsePerfData"));
        List.of(options).stream().filter(option -> option.startsWith("-D")).forEach(words::add);
        words.addAll(List.of("-jar", jar, "text", "--data-dir", data));
        List.of(options).stream().filter(option -> !option.startsWith("-D")).forEach(words::add);
        return Tmux.quoted(words.toArray());
    }

    String integrityCheck() throws SQLException {
        try (Connection connection = DriverManager.getConnection("jdbc:sqlite:" + data.resolve("sudoku.db"));
                Statement statement = connection.createStatement();
                ResultSet verdict = statement.executeQuery("PRAGMA integrity_check")) {
            return verdict.next() ? verdict.getString(1) : "";
        }
    }

    /** Returns the first player's games, the one played last first. */
    List<Snapshot> games() {
        return new Database(new DataFolder(data, Optional.empty()), notice -> {
                    throw new AssertionError(notice.inEnglish());
                })
                .read(sql -> {
                    GameTable table = new GameTable(sql);
                    List<Snapshot> games = new ArrayList<>();
                    for (var summary : table.summaries(Player.first())) {
                        games.add(table.load(summary.id()).snapshot());
                    }
                    return games;
                });
    }
}
