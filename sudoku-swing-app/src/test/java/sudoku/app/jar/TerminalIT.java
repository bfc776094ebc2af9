package sudoku.app.jar;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import org.jline.utils.AttributedString;
import org.jline.utils.AttributedStyle;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import sudoku.app.BesideTheWindow;
import sudoku.console.terminal.Games;
import sudoku.engine.game.Move;
import sudoku.testkit.Finished;
import sudoku.testkit.Tmux;

/** The built jar in a real terminal. */
@BesideTheWindow
class TerminalIT {
    private static final String FIRST_ROW = "| 5 3 . | . 7 . | . . . |";

    @TempDir
    Path folder;

    private Lab lab;
    private Tmux terminal;

    @BeforeEach
    void openTerminal() {
        terminal = new Tmux(folder);
        lab = Lab.in(folder).withGame(Games.classic());
    }

    @AfterEach
    void closeTerminal() {
        if (terminal != null) {
            terminal.close();
        }
    }

    /** Runs the game under a shell that, unlike an interactive one, would leave a spoilt terminal as it is. */
    private void startWatched() {
        terminal.enter(Tmux.quoted(
                "sh", "-c", "stty -g > before; " + lab.text() + "; s=$?; stty -g > after; echo status $s."));
        terminal.await(FIRST_ROW);
    }

    private void assertRestored(int status) throws IOException {
        assertThat(terminal.await("status " + status + ".")).doesNotContain("+-------+", "Exception", "WARNING");
        assertThat(terminal.ask("#{alternate_on} #{cursor_flag} #{wrap_flag}")).isEqualTo("0 1 1");
        assertThat(folder.resolve("after")).hasContent(Files.readString(folder.resolve("before")));
    }

    private AttributedStyle styleInFirstRow(int column) {
        AttributedString screen = AttributedString.fromAnsi(terminal.styledScreen());
        return screen.styleAt(screen.toString().indexOf("| 5 3 ") + 2 + 2 * column + column / 3 * 2);
    }

    private static AttributedStyle colours(int ink, int paper) {
        return AttributedStyle.DEFAULT.foreground(ink).background(paper);
    }

    private static String ansi(AttributedStyle style) {
        return new AttributedString("x", style).toAnsi();
    }

    @Test
    void playsInColourSavesAndQuitsAfterAsking() throws IOException {
        startWatched();
        terminal.press("Right", "Right")
                .type("4D6")
                .press("DC")
                .await(screen -> screen.contains("| 5 3 4 | . 7") && screen.contains("Cell A4"));
        assertThat(Arrays.asList(styleInFirstRow(0), styleInFirstRow(2), styleInFirstRow(3), styleInFirstRow(5)))
                .map(TerminalIT::ansi)
                .containsExactly(
                        ansi(colours(AttributedStyle.WHITE, AttributedStyle.BLACK)),
                        ansi(colours(AttributedStyle.YELLOW, AttributedStyle.BLACK)),
                        ansi(colours(AttributedStyle.BLACK, AttributedStyle.WHITE)),
                        ansi(colours(AttributedStyle.WHITE, AttributedStyle.BLACK)));
        terminal.type("z").await("Game saved.");
        terminal.type("f").await("Quit? (y/n)");
        terminal.type("y");
        assertRestored(0);
        assertThat(lab.games().get(0).moves()).map(Move::text).containsExactly("A3=4", "A4=6", "A4=0");
    }

    @Test
    void withNoColourBoldAndReverseTellCellsApart() {
        terminal.enter("NO_COLOR=1 " + lab.text()).await(FIRST_ROW);
        terminal.type("dd4d").await("Cell A4");
        assertThat(terminal.styledScreen()).doesNotContainPattern("\\[([0-9]+;)*[34][0-8][;m]");
        assertThat(Arrays.asList(styleInFirstRow(0), styleInFirstRow(2), styleInFirstRow(3)))
                .map(TerminalIT::ansi)
                .containsExactly(ansi(AttributedStyle.BOLD), "x", ansi(AttributedStyle.INVERSE));
    }

    @ParameterizedTest
    @CsvSource({"Ctrl-C,130", "TERM,143", "HUP,129"})
    void everyWayOutRestoresTheTerminalAndKeepsTheLastMove(String way, int status) throws IOException {
        startWatched();
        terminal.type("dd4").await("| 5 3 4 |");
        if (way.equals("Ctrl-C")) {
            terminal.press("C-c");
        } else {
            long java = terminal.job().children().findFirst().orElseThrow().pid();
            Finished.run(folder, "sh", "-c", "kill -" + way + " " + java).succeeded();
        }
        assertRestored(status);
        assertThat(lab.games().get(0).moves()).map(Move::text).containsExactly("A3=4");
    }

    @Test
    void whenTheTerminalGoesAwayTheGameEndsAndKeepsTheLastMove() {
        // With the signal ignored, only the end of its input can tell the game.
        terminal.enter("(trap '' HUP; exec " + lab.text() + ")").await(FIRST_ROW);
        terminal.type("dd4").await("| 5 3 4 |");
        ProcessHandle game = terminal.job();
        try {
            terminal.hangUp();
            Tmux.until(() -> game.info().command().isEmpty(), () -> "The game outlived its terminal");
        } finally {
            game.destroyForcibly();
        }
        assertThat(lab.games().get(0).moves()).map(Move::text).containsExactly("A3=4");
        assertThat(lab.data().resolve("sudoku.log")).doesNotExist();
    }

    @Test
    void suspendingLosingFocusAndShrinkingEachHideTheBoardUntilThePlayerResumes() {
        terminal.enter(lab.text()).await(FIRST_ROW);
        for (int time = 1; time <= 2; time++) {
            assertThat(terminal.press("C-z").await("Stopped")).doesNotContain(FIRST_ROW);
            assertThat(terminal.ask("#{alternate_on} #{cursor_flag}")).isEqualTo("0 1");
            terminal.enter("clear; fg");
            assertPausedThenResume();
        }

        terminal.type("\033[O\033[I");
        assertPausedThenResume();

        terminal.resize(60, 20).await("it is 60x20");
        terminal.type("p").resize(80, 23).await("it is 80x23");
        terminal.resize(120, 40);
        assertThat(terminal.await("Rules")).containsPattern("(?m)^ {21}Rules");
        assertPausedThenResume();
    }

    private void assertPausedThenResume() {
        assertThat(terminal.await("Press p to resume")).doesNotContain("5 3");
        terminal.type("p").await(FIRST_ROW);
    }

    @Test
    void aNamedPlayerGetsANewGameOfTheKindAndInTheLanguageAskedFor() {
        terminal.enter(lab.text("--variant", "classic-6", "--level", "easy", "--player", "Inês", "--lang", "pt"));
        // A frame arrives from the top down, so its lowest line is the one to wait for.
        assertThat(terminal.await("| Inês")).contains("Regras", "6x6 | Fácil", "+-------+-------+ ");
        assertThat(lab.games()).hasSize(1);
    }

    @Test
    void whatCannotBePlayedIsRefusedWithAReason() {
        terminal.enter("clear; echo | " + lab.text() + "; echo piped $?.");
        assertThat(terminal.await("piped 2."))
                .contains("Text mode needs a terminal")
                .doesNotContain("WARNING");
        terminal.enter("clear; TERM=dumb " + lab.text() + "; echo dumb $?.");
        assertThat(terminal.await("dumb 2.")).contains("cannot show a full screen");
        terminal.enter("clear; " + lab.text("--variant", "chess") + "; echo unknown $?.");
        assertThat(terminal.await("unknown 2.")).contains("no variant \"chess\"");
    }
}
