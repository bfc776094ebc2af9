package sudoku.app.jar;

import static org.assertj.core.api.Assertions.assertThat;
import static sudoku.console.cli.Shell.PUZZLE;
import static sudoku.console.cli.Shell.SOLUTION;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.Writer;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import sudoku.app.BesideTheWindow;
import sudoku.console.cli.Shell;
import sudoku.testkit.Built;

/** What only a real process shows: pipes, encodings, memory and the exit status. */
@Timeout(value = 120, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
@BesideTheWindow
class CommandLineIT {
    @TempDir
    Path folder;

    private final List<Process> started = new ArrayList<>();

    @AfterEach
    void endProcesses() {
        started.forEach(Process::destroyForcibly);
    }

    @Test
    void answersEachLineAsItArrives() throws Exception {
        Process process = start(command("solve"));
        BufferedReader answers = process.inputReader();
        try (Writer typing = process.outputWriter()) {
            for (int i = 0; i < 3; i++) {
                typing.append(PUZZLE + "\n").flush();
                assertThat(answers.readLine()).isEqualTo(SOLUTION);
            }
        }
        assertThat(process.waitFor()).isZero();
        assertThat(folder.resolve("data")).doesNotExist();
    }

    @Test
    void stopsQuietlyWhenThePipeCloses() throws Exception {
        Process process = start(command("generate", "--count", "1000000000"));
        assertThat(process.inputReader().readLine()).hasSize(81);
        process.getInputStream().close();
        assertThat(process.waitFor()).isZero();
        assertThat(errors()).isEmpty();
    }

    @Test
    void streamsAFileLargerThanItsMemory() throws Exception {
        int count = 300_000;
        Path file = Files.write(folder.resolve("many.txt"), Collections.nCopies(count, PUZZLE));
        ProcessBuilder command = command("solve", file.toString());
        command.command().add(1, "-Xmx16m");
        Process process = start(command);
        assertThat(process.inputReader().lines().filter(SOLUTION::equals).count())
                .isEqualTo(count);
        assertThat(process.waitFor()).isZero();
    }

    @ParameterizedTest
    @ValueSource(strings = {"\n", ""})
    void readsACollectionInAFewTimesItsSize(String lineEnd) throws Exception {
        int count = 50_000;
        String game = "<game data=\"" + PUZZLE.replace('.', '0') + "\"/>" + lineEnd;
        Path file = Files.writeString(
                folder.resolve("many.opensudoku"),
                "<opensudoku><name>数独</name>" + game.repeat(count) + "</opensudoku>");
        ProcessBuilder command = command("convert", file.toString());
        command.command().add(1, "-Xmx24m");
        Process process = start(command);
        assertThat(process.inputReader().lines().filter(PUZZLE::equals).count()).isEqualTo(count);
        assertThat(process.waitFor()).isZero();
    }

    @Test
    void writesUtf8InAPipeWhateverTheLocale() throws Exception {
        Path file = Files.writeString(folder.resolve("clash.txt"), Shell.CLASH);
        ProcessBuilder command = command("solve", file.toString(), "--format", "grid", "--lang", "pt");
        command.environment().put("LC_ALL", "C");
        Process process = start(command);
        assertThat(new String(process.getInputStream().readAllBytes(), StandardCharsets.UTF_8))
                .contains("Sem solução")
                .doesNotContain("\u001B");
        assertThat(process.waitFor()).isEqualTo(1);
    }

    @Test
    void aPluginsRulesTravelInThePuzzleLine() throws Exception {
        Path puzzles = folder.resolve("diagonal.txt");
        String plugins = Built.example("diagonal").getParent().toString();
        start(command("generate", "--variant", "diagonal", "--plugins-dir", plugins, "--out", puzzles.toString()))
                .waitFor();
        assertThat(puzzles).content().contains(" house=");
        assertThat(start(command("solve", puzzles.toString())).inputReader().readLine())
                .matches("[1-9]{81}");
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "nonsense"})
    @EnabledOnOs(OS.LINUX)
    void withoutADisplayItPointsToTextMode(String display) throws Exception {
        ProcessBuilder command = command();
        command.environment().put("DISPLAY", display);
        assertThat(start(command).waitFor()).isEqualTo(2);
        assertThat(errors()).contains("no display", "sudoku.jar text").hasLineCount(1);
        assertThat(folder.resolve("data")).doesNotExist();
    }

    private ProcessBuilder command(String... arguments) {
        List<String> command = new ArrayList<>(
                List.of(Built.tool("java").toString(), "-jar", Built.jar().toString()));
        command.addAll(
                List.of("--lang", "en", "--data-dir", folder.resolve("data").toString()));
        command.addAll(List.of(arguments));
        return new ProcessBuilder(command)
                .redirectError(folder.resolve("errors").toFile());
    }

    private Process start(ProcessBuilder command) throws IOException {
        Process process = command.start();
        started.add(process);
        return process;
    }

    private String errors() throws IOException {
        return Files.readString(folder.resolve("errors"));
    }
}
