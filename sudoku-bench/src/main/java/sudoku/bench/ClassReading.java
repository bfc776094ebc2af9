package sudoku.bench;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.PreparedStatement;
import java.sql.SQLException;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import sudoku.api.Variant;
import sudoku.engine.game.Deal;
import sudoku.engine.game.Edits;
import sudoku.engine.puzzle.Level;
import sudoku.play.config.DataFolder;
import sudoku.play.config.Flags;
import sudoku.play.config.Installation;
import sudoku.play.config.Language;
import sudoku.play.config.Platform;
import sudoku.play.plugin.VariantCatalog;
import sudoku.play.school.ClassFolder;
import sudoku.play.session.Deals;
import sudoku.play.session.GameSession;
import sudoku.play.session.Profile;
import sudoku.play.session.Storage;

/** Makes a class's data folders, and prints how many seconds they take to read. It needs the program's jar on its class path. */
public final class ClassReading {
    private static final int DATABASES = 300;

    private ClassReading() {}

    public static void main(String[] arguments) throws IOException, SQLException {
        Path share = Path.of(arguments[0]);
        Path first = share.resolve("pupil-0");
        play(first, 20);
        for (int pupil = 1; pupil < DATABASES; pupil++) {
            copyAs("pupil-" + pupil, first);
        }
        long start = System.nanoTime();
        ClassFolder.Roll roll =
                new ClassFolder(share, new DataFolder(share.resolve("teacher"), Optional.empty())).read();
        Workbench.expect(DATABASES, roll.seats().size(), "pupils");
        System.out.println((System.nanoTime() - start) / 1e9);
    }

    /** With a name and games of its own, since a mere copy of a folder is counted once. */
    private static void copyAs(String pupil, Path data) throws IOException, SQLException {
        Path copy = Files.copy(
                data.resolve("sudoku.db"),
                Files.createDirectory(data.resolveSibling(pupil)).resolve("sudoku.db"));
        try (Connection connection = DriverManager.getConnection("jdbc:sqlite:" + copy);
                PreparedStatement rename = connection.prepareStatement("UPDATE player SET name = ?");
                PreparedStatement renumber = connection.prepareStatement("UPDATE result SET game_id = game_id || ?")) {
            for (PreparedStatement update : List.of(rename, renumber)) {
                update.setString(1, pupil);
                update.executeUpdate();
            }
        }
    }

    static void play(Path data, int games) {
        Installation installation =
                Installation.resolve(new Flags(data, List.of(), Language.ENGLISH, null), data, Map.of());
        Storage storage = new Storage(installation);
        Variant classic = VariantCatalog.builtIn().require("classic");
        GameSession session = new GameSession(
                storage,
                Profile.load(storage, installation).join(),
                GameSession.unsaved(Deals.fresh(classic, Level.EASY)),
                Platform.current().clocks(),
                task -> {});
        for (int game = 0; game < games; game++) {
            Deal deal = Deals.fresh(classic, Level.EASY);
            session.begin(deal);
            session.game().resume();
            deal.puzzle()
                    .givens()
                    .cellsWith(0)
                    .forEach(cell -> session.game()
                            .play(Edits.enter(cell, deal.solution().get(cell), true)));
        }
        storage.close();
    }
}
