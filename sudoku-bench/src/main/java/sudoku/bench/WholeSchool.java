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
import sudoku.play.config.Flags;
import sudoku.play.config.Installation;
import sudoku.play.config.Language;
import sudoku.play.school.ClassRegister;
import sudoku.play.school.ClassWatch;
import sudoku.play.school.Pupil;
import sudoku.play.school.SchoolDesk;
import sudoku.play.session.Profile;
import sudoku.play.session.Storage;

/**
 * Makes a school folder, and prints how many seconds one class takes to read, and how many files a refresh reads after one pupil
 * has played. It needs the program's jar on its class path.
 */
public final class WholeSchool {
    static final int PUPILS = 1000;
    static final int CLASSES = 35;
    static final int GAMES = 200;

    private WholeSchool() {}

    /** The arguments are {@code make} or {@code read}, and a folder whose {@code sudoku.properties} names the school's. */
    public static void main(String[] arguments) throws IOException, SQLException {
        Path home = Path.of(arguments[1]);
        Installation installation =
                Installation.resolve(new Flags(home.resolve("own"), List.of(), Language.ENGLISH, null), home, Map.of());
        SchoolDesk desk = SchoolDesk.of(installation).orElseThrow();
        if (arguments[0].equals("make")) {
            make(desk, installation);
            System.out.println(desk.roster().pupils().size());
            return;
        }
        // The window has opened its own database and shown the classes before a teacher can choose one.
        try (Storage own = new Storage(installation)) {
            Profile.load(own, installation).join();
        }
        desk.roster();
        long start = System.nanoTime();
        ClassWatch watch = new ClassWatch(desk, installation.data());
        ClassRegister register = watch.read("Class 20");
        double seconds = (System.nanoTime() - start) / 1e9;
        Workbench.expect(GAMES, register.pupils().get(0).results().size(), "games");
        int before = watch.filesRead();
        desk.seat(register.pupils().get(0).pupil()).storage().close();
        watch.read("Class 20");
        System.out.println(seconds + " " + (watch.filesRead() - before));
    }

    private static void make(SchoolDesk desk, Installation installation) throws IOException, SQLException {
        Path classes = Files.createDirectories(desk.folder().classes());
        for (int each = 0; each < CLASSES; each++) {
            StringBuilder list = new StringBuilder("Name,Group\n");
            for (int pupil = each; pupil < PUPILS; pupil += CLASSES) {
                list.append("Ana ")
                        .append(Character.toString('A' + pupil / CLASSES % 26))
                        .append("íaz ")
                        .append(pupil / CLASSES < 26 ? "Gil" : "Paz")
                        .append(",Red\n");
            }
            Files.writeString(classes.resolve("Class " + (each + 1) + ".csv"), list);
        }
        Path model = installation.dataDir().resolveSibling("model");
        ClassReading.play(model, GAMES);
        for (Pupil pupil : desk.roster().pupils()) {
            Path copy = Files.copy(
                    model.resolve("sudoku.db"),
                    desk.folder().dataOf(pupil.id()).make().resolve("sudoku.db"));
            try (Connection connection =
                            DriverManager.getConnection("jdbc:sqlite:" + copy + "?foreign_keys=on&synchronous=off");
                    PreparedStatement rename = connection.prepareStatement("UPDATE player SET id = ?")) {
                rename.setString(1, pupil.id());
                rename.executeUpdate();
            }
        }
    }
}
