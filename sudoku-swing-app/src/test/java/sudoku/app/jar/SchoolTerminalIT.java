package sudoku.app.jar;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import sudoku.app.BesideTheWindow;
import sudoku.play.school.TestSchool;
import sudoku.testkit.Built;
import sudoku.testkit.Finished;
import sudoku.testkit.Tmux;

/** Text mode's questions in a school, in a real terminal. */
@BesideTheWindow
class SchoolTerminalIT {
    @ParameterizedTest
    @CsvSource({"TERM,143", "HUP,129", "INT,130"})
    void aSignalEndsTheQuestionForAName(String signal, int status, @TempDir Path folder) throws IOException {
        TestSchool.in(folder).list("3A", "Ana Paz\nBen Cole\n");
        Lab lab = new Lab(Files.copy(Built.jar(), folder.resolve("sudoku.jar")), folder.resolve("data"));
        try (Tmux terminal = new Tmux(folder)) {
            terminal.enter(Tmux.quoted("sh", "-c", lab.text() + "; echo status $?."))
                    .await("Your name");
            terminal.enter("Cara").await(screen -> screen.split("Your name", -1).length == 3);
            long java = terminal.job().children().findFirst().orElseThrow().pid();
            Finished.run(folder, "sh", "-c", "kill -" + signal + " " + java).succeeded();
            assertThat(terminal.await("status " + status + ".")).doesNotContain("Exception");
        }
    }
}
