package sudoku.app.jar;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import sudoku.app.BesideTheWindow;
import sudoku.console.terminal.Games;
import sudoku.engine.game.Move;
import sudoku.engine.game.Snapshot;
import sudoku.testkit.Built;
import sudoku.testkit.Finished;
import sudoku.testkit.Prerequisites;
import sudoku.testkit.Tmux;

/** What a school's machines do to the built jar. */
@BesideTheWindow
class FaultsIT {
    private static final int KILLS = Integer.getInteger("sudoku.kills", 3);
    /** Each of the three cells A7 to A9 counts through 1 to 9, so the screen tells how many moves it has seen. */
    private static final Pattern COUNTER = Pattern.compile("\\| 5 3 \\. \\| \\. 7 \\. \\| (.) (.) (.) \\|");

    @TempDir
    Path folder;

    @Test
    void killedOutrightDuringPlayItKeepsEveryMoveShownAsSaved() throws SQLException {
        Random random = new Random(1);
        int shownAsSaved = 0;
        try (Tmux terminal = new Tmux(folder)) {
            Lab lab = Lab.in(folder);
            for (int kill = 0; kill < KILLS; kill++) {
                // A killed process leaves its unpacked libraries in the temp folder.
                terminal.enter("clear; " + lab.withGame(Games.classic()).text("-Djava.io.tmpdir=" + folder))
                        .await("Cell A1");
                terminal.type("dddddd");
                List<String> typed = new ArrayList<>();
                int saved = playUntilKilled(terminal, random, typed);

                assertThat(lab.integrityCheck()).isEqualTo("ok");
                List<String> stored =
                        lab.games().get(0).moves().stream().map(Move::text).toList();
                assertThat(stored).hasSizeGreaterThanOrEqualTo(saved).isEqualTo(typed.subList(0, stored.size()));
                assertThat(lab.games()).hasSize(kill + 1);
                shownAsSaved += saved;
                terminal.enter("\025stty sane; printf '\\033c'; echo back $?.").await("back 0.");
            }
        }
        assertThat(shownAsSaved).isGreaterThanOrEqualTo(KILLS);
        System.out.println("Killed " + KILLS + " times; all " + shownAsSaved + " moves shown as saved were there");
    }

    /** Types moves in bursts, and returns how many of them the screen ever showed as saved. */
    private static int playUntilKilled(Tmux terminal, Random random, List<String> typed) {
        ProcessHandle game = terminal.job();
        terminal.type(nextMove(typed));
        int saved = movesShownAsSaved(terminal.await(screen -> movesShownAsSaved(screen) > 0));
        CompletableFuture.delayedExecutor(random.nextInt(600), TimeUnit.MILLISECONDS)
                .execute(game::destroyForcibly);
        while (game.isAlive()) {
            StringBuilder burst = new StringBuilder();
            for (int moves = 1 + random.nextInt(4); moves > 0 && typed.size() < 9 * 9 * 9; moves--) {
                burst.append(nextMove(typed));
            }
            terminal.type(burst.toString());
            for (int looks = random.nextInt(4); looks > 0; looks--) {
                saved = Math.max(saved, movesShownAsSaved(terminal.screen()));
            }
        }
        return saved;
    }

    private static String nextMove(List<String> typed) {
        int number = typed.size();
        // As in a Gray code, one cell changes at each move: A7 every time but when A8 or A9 takes its turn.
        int cell = number % 81 == 80 ? 2 : number % 9 == 8 ? 1 : 0;
        int digit = cell == 0 ? number % 9 + 1 : cell == 1 ? number % 81 / 9 + 1 : number / 81 + 1;
        typed.add("A" + (7 + cell) + "=" + digit);
        return "d".repeat(cell) + digit + "a".repeat(cell);
    }

    /** Returns the fewest moves that lead to the counter on a screen that says "Saved", and otherwise 0. */
    private static int movesShownAsSaved(String screen) {
        Matcher counter = COUNTER.matcher(screen);
        if (!screen.contains(" Saved") || !counter.find()) {
            return 0;
        }
        List<String> typed = new ArrayList<>();
        char[] cells = {'.', '.', '.'};
        while (!new String(cells).equals(counter.group(1) + counter.group(2) + counter.group(3))
                && typed.size() < 729) {
            nextMove(typed);
            String move = typed.get(typed.size() - 1);
            cells[move.charAt(1) - '7'] = move.charAt(3);
        }
        return typed.size();
    }

    @Test
    void twoCopiesPlayOneGameAndNeitherOverwritesTheOther() {
        try (Tmux one = new Tmux(folder);
                Tmux other = new Tmux(folder)) {
            Lab lab = Lab.in(folder).withGame(Games.classic());
            one.enter(lab.text());
            other.enter(lab.text());
            one.await("Cell A1");
            other.await("Cell A1");
            one.type("dd4d6z");
            other.type("sd7d2z");
            one.await("Game saved.");
            other.await("Game saved.");
            one.type("fy").await("ready$");
            other.type("fy").await("ready$");
            assertThat(lab.games())
                    .map(game -> game.moves().stream().map(Move::text).toList())
                    .containsExactlyInAnyOrder(List.of("A3=4", "A4=6"), List.of("B2=7", "B3=2"));
        }
    }

    @Test
    void anOrdinaryUserPlaysFromAnAwkwardPathWithAnUnwritableTempFolder() throws IOException {
        assumeTrue("UTF-8".equals(System.getProperty("sun.jnu.encoding")), "file names here cannot have accents");
        try (Tmux terminal = new Tmux(folder)) {
            Path home = Files.createDirectory(folder.resolve("Área de José #1 100%"));
            Path temp = Files.createDirectory(folder.resolve("temp"));
            Lab lab = new Lab(Files.copy(Built.jar(), home.resolve("sudoku.jar")), home.resolve("meus jogos"));
            Files.copy(
                    Built.example("windoku"),
                    Files.createDirectory(home.resolve("plugins")).resolve("é.jar"));
            allow(folder, "rwxr-xr-x");
            allow(home, "rwxrwxrwx");
            allow(temp, "r-xr-xr-x");

            terminal.enter(asOrdinaryUser() + lab.text("-Djava.io.tmpdir=" + temp, "--variant", "windoku"))
                    .await("Windoku | Easy");
            terminal.type("hhhz").await("Game saved.");
            assertThat(terminal.type("fy").await("ready$")).doesNotContain("Exception", "WARNING", "Failed");

            assertThat(lab.games().get(0).moves()).hasSize(1);
            assertThat(Files.getOwner(lab.data()).getName()).isNotEqualTo("root");
        }
    }

    private static String asOrdinaryUser() {
        if (!System.getProperty("user.name").equals("root")) {
            return "";
        }
        Prerequisites.require(Finished.canRun("setpriv"), "setpriv", "playing as an ordinary user");
        return "setpriv --reuid=65534 --regid=65534 --clear-groups ";
    }

    private static void allow(Path file, String permissions) throws IOException {
        Files.setPosixFilePermissions(file, PosixFilePermissions.fromString(permissions));
    }

    @Test
    void whereTheTerminalsNativeCodeCannotLoadTheGameStillPlays() {
        try (Tmux terminal = new Tmux(folder)) {
            Lab lab = Lab.in(folder).withGame(Games.classic());
            terminal.enter(lab.text("-Djline.tmpdir=" + folder.resolve("data/sudoku.db/none")))
                    .await("Cell A1");
            terminal.type("dd4").await("| 5 3 4 |");
            assertThat(terminal.type("fy").await("ready$")).doesNotContain("Exception", "WARNING", "Failed");
        }
    }

    @Test
    void aPluginsGameOpensHintsAndFinishesAfterItsJarIsDeleted() throws IOException {
        try (Tmux terminal = new Tmux(folder)) {
            Lab lab = Lab.in(folder);
            Path jar = Files.copy(
                    Built.example("jigsaw-x"),
                    Files.createDirectories(lab.data().resolve("plugins")).resolve("x.jar"));
            Files.writeString(jar.resolveSibling("broken.jar"), "half");
            terminal.enter(lab.text("--variant", "jigsaw-x"))
                    .await(screen -> screen.contains("Jigsaw X | Easy") && screen.contains("broken.jar"));
            terminal.type("fy").await("ready$");
            Files.delete(jar);

            assertThat(terminal.enter(lab.text()).await("Jigsaw X | Easy")).contains("\\ diagonal A1-I9", "outlined");
            Snapshot game = lab.games().get(0);
            terminal.type("hhh").await("The hint is applied");
            for (int cell : game.deal().puzzle().givens().cellsWith(0)) {
                terminal.type(Games.pathTo(game.deal().geometry(), cell)
                        + game.deal().solution().get(cell));
            }
            terminal.await("Correct!");
            terminal.type("fy").await("ready$");
            assertThat(lab.games().get(0).finishedAt()).isNotNull();
        }
    }
}
