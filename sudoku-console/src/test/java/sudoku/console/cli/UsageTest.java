package sudoku.console.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import sudoku.console.cli.Shell.Outcome;
import sudoku.play.config.Flags;
import sudoku.play.config.Language;

class UsageTest {
    @TempDir
    Path folder;

    @ParameterizedTest
    @EnumSource
    void everyCommandHasHelpWithAnExample(Language language) {
        Shell shell = new Shell(folder, false);
        assertThat(shell.run("", "--help --lang", language.code()).out()).contains(Commands.NAMES);
        for (String name : Commands.NAMES) {
            Outcome help = shell.run("", name + " --help --lang", language.code());
            assertThat(help.status()).isZero();
            assertThat(help.out()).contains("\n  java -jar sudoku.jar " + name, "--data-dir");
            assertThat(help.lines())
                    .as("options with no text")
                    .noneMatch(line -> line.matches(" +--\\S+( [A-Z]{1,4})? *"));
        }
    }

    @Test
    void aSharedOptionsHelpGivesEachCommandsOwnDefault() {
        Shell shell = new Shell(folder, false);
        assertThat(shell.run("", "generate --help").out())
                .startsWith("Usage: java -jar sudoku.jar generate [OPTIONS]")
                .contains("How many puzzles. Default: 1.");
        assertThat(shell.run("", "print --help").out()).contains("How many puzzles. Default: one page of them.");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
                    slove                                    | Did you mean "solve"?
                    gen --count 2                            | Did you mean "generate"?
                    version                                  | Did you mean "--version"?
                    monday.sdk                               | no command or file named "monday.sdk"
                    --level hard generate                    | Put the command generate first
                    generate --levle hard                    | Did you mean "--level"?
                    generate --level tough                   | "tough" is not one of beginner, easy, medium, hard or expert
                    generate --level tough --lang es         | "tough" no es beginner
                    generate --level                         | --level needs a value
                    generate --count 0                       | "0" is not a whole number from 1 up
                    generate --count 1 --count 2             | --count was given twice
                    generate --seed one                      | "one" is not a whole number
                    generate --variant chess                 | nonomino
                    generate --variant classic-4 --level hard | Classic 4x4
                    generate --daily --seed 1                | --daily cannot be used with --seed
                    generate --needs x-wing --level easy     | is hard, not easy
                    generate --code AAAAA-AAAAA              | typing slip
                    solve a.txt b.txt                        | "b.txt" was not expected
                    solve missing.txt                        | Cannot read missing.txt: there is no such file
                    solve .                                  | is a folder
                    solve --lang fr                          | "fr" is not one of en, es or pt
                    solve --data-dir                         | --data-dir needs a value
                    solve --data-dir=                        | --data-dir needs a value
            stats --player --format csv              | --player needs a value
            generate --out missing/a.txt             | Cannot write missing
                    """)
    void aMistakeGetsOneSentenceAndStatusTwo(String commandLine, String expected) {
        Outcome outcome = new Shell(folder, false).run("", commandLine);
        assertThat(outcome.err()).contains(expected).hasLineCount(1);
        assertThat(outcome.out()).isEmpty();
        assertThat(outcome.status()).isEqualTo(2);
    }

    @Test
    void sharedOptionsMayStandAnywhereBeforeADoubleDash() {
        Invocation invocation = Invocation.of(
                "--plugins-dir",
                "a",
                "--player=Ana Luísa",
                "solve",
                "--plugins-dir",
                "b",
                "--data-dir",
                "d",
                "--",
                "--lang");
        assertThat(invocation.flags())
                .isEqualTo(new Flags(Path.of("d"), List.of(Path.of("a"), Path.of("b")), null, "Ana Luísa"));
        assertThat(invocation.rest()).containsExactly("solve", "--", "--lang");
    }

    @Test
    void onlyAFileThatExistsOpensTheWindow() throws IOException {
        Path file = Files.writeString(folder.resolve("monday.sdk"), Shell.PUZZLE);
        assertThat(Invocation.of().opensWindow()).isTrue();
        assertThat(Invocation.of("--lang", "pt", file.toString()).file()).contains(file);
        assertThat(List.of("slove", "text", "--help", "--lang", folder.toString()))
                .noneMatch(argument -> Invocation.of(argument).opensWindow());
    }
}
