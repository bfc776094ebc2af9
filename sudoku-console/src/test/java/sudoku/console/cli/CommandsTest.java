package sudoku.console.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static sudoku.console.cli.Shell.CLASH;
import static sudoku.console.cli.Shell.PUZZLE;
import static sudoku.console.cli.Shell.SOLUTION;
import static sudoku.console.cli.Shell.TWO_WAYS;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import sudoku.console.cli.Shell.Outcome;
import sudoku.formats.Entry;
import sudoku.formats.PuzzleReader;

class CommandsTest {
    private static final String MIXED = String.join("\n", PUZZLE, PUZZLE.substring(21), CLASH, TWO_WAYS);
    private static final String LOOSE_BOXES = "1.\n..\n\n2.\n..\n\n..\n3.\n\n..\n4.\n";

    @TempDir
    Path folder;

    private Shell shell;

    @BeforeEach
    void install() {
        shell = new Shell(folder, false);
    }

    @AfterEach
    void noCommandMadeADataFolder() {
        assertThat(shell.dataDir()).doesNotExist();
    }

    @Test
    void anUncheckedPuzzleIsNeverSolvedAndConvertsWhole() {
        String line = TWO_WAYS + " title=Mine words=Blue+is+odd. solution=1234341221434321";
        String reason = "unchecked\ta rule seems to stand only in words: \"Blue is odd.\"";

        for (String command : List.of("solve", "solve --all", "rate")) {
            Outcome outcome = shell.run(line, command);
            assertThat(outcome.lines()).containsExactly(command.equals("rate") ? TWO_WAYS + "\t" + reason : reason);
            assertThat(outcome.status()).isEqualTo(1);
        }
        assertThat(shell.run(line, "convert --to line").lines()).containsExactly(line);
        assertThat(shell.run(shell.run(line, "convert --to grid").out(), "convert --to line")
                        .lines())
                .containsExactly(line);
        assertThat(shell.run(PUZZLE + " words=Blue+is+odd.", "convert --to line")
                        .lines())
                .containsExactly(PUZZLE);
    }

    @Test
    void solveAnswersEveryLineInOrder() {
        Outcome outcome = shell.run(MIXED, "solve -");
        assertThat(outcome.lines())
                .containsExactly(
                        SOLUTION,
                        "error\tline 2: the puzzle has 60 cells, but a board has 81, or another square number from 16 to 625",
                        "none\tthe digit 5 is in both A1 and A2, in row A",
                        "several\tA1 is 1 in one solution and 2 in another");
        assertThat(outcome.err()).startsWith("Line 2: the puzzle has 60 cells");
    }

    @ParameterizedTest
    @ValueSource(strings = {"solve", "solve --all", "rate", "explain"})
    void theExitStatusIsThatOfTheGravestOutcome(String command) {
        assertThat(List.of(PUZZLE, CLASH + "\n" + PUZZLE, TWO_WAYS, MIXED, ""))
                .map(input -> shell.run(input, command).status())
                .containsExactly(0, 1, 1, 2, 2);
    }

    @Test
    void solveAllStopsAtTheLimitAndSaysWhetherThatWasAll() {
        Outcome all = shell.run(".".repeat(16), "solve --all --limit 288");
        assertThat(all.lines()).hasSize(288).doesNotHaveDuplicates();
        assertThat(all.err()).contains("exactly 288");
        Outcome some = shell.run(".".repeat(16), "solve --limit 287");
        assertThat(some.lines()).hasSize(287);
        assertThat(some.err()).contains("there are more");
    }

    @Test
    void rateGivesTheLineTheLevelAndTheTechnique() {
        assertThat(shell.run(PUZZLE + "\n" + SOLUTION.replace('1', '.') + "\n" + CLASH, "rate")
                        .lines())
                .containsExactly(
                        PUZZLE + "\teasy\thidden-single",
                        SOLUTION.replace('1', '.') + "\teasy\thidden-single",
                        CLASH + "\tnone\tthe digit 5 is in both A1 and A2, in row A");
    }

    @Test
    void aSearchThatGivesUpDoesNotStopTheOtherPuzzles() {
        // A row of 25 has only 13 odd digits, which the search cannot see.
        String hopeless = ".".repeat(625) + " odd=A1A2A3A4A5A6A7A8A9A10A11A12A13A14";

        assertThat(shell.run(hopeless + "\n" + PUZZLE, "rate").lines())
                .satisfiesExactly(
                        first -> assertThat(first).startsWith("error\tline 1: the search gave up"),
                        second -> assertThat(second).isEqualTo(PUZZLE + "\teasy\thidden-single"));
    }

    @Test
    void explainsStepsLeadToTheSolution() {
        StringBuilder board = new StringBuilder(PUZZLE);
        for (String line : shell.run(CLASH + "\n" + PUZZLE, "explain").lines()) {
            assertThat(line).matches("2\t[a-z-]+\t[A-I][1-9]=[1-9]\t[A-Z].*\\.");
            String effect = line.split("\t", -1)[2];
            board.setCharAt((effect.charAt(0) - 'A') * 9 + effect.charAt(1) - '1', effect.charAt(3));
        }
        assertThat(board).hasToString(SOLUTION);
    }

    @Test
    void explainRefusesWhereHintsAreOffAndFaultySettingsAreTold() throws IOException {
        Files.writeString(folder.resolve("sudoku.properties"), "hints=off\ncolour=blue\n");
        Outcome outcome = shell.run(PUZZLE, "explain");
        assertThat(outcome.status()).isEqualTo(2);
        assertThat(outcome.out()).isEmpty();
        assertThat(outcome.err()).contains("turned hints off", "colour=blue");
    }

    @Test
    void aSeedRepeatsOnAnyNumberOfThreads() {
        String command = "generate --variant nonomino --level medium --count 12 --seed -7 --threads ";
        Outcome one = shell.run("", command + 1);
        assertThat(one.lines()).hasSize(12).doesNotHaveDuplicates();
        assertThat(shell.run("", command + 5)).isEqualTo(one);
        assertThat(shell.run(one.out(), "rate").lines()).hasSize(12).allMatch(line -> line.contains("\tmedium\t"));
    }

    @Test
    void generateGivesATeacherTheTechniqueAskedFor() {
        assertThat(shell.run(shell.run("", "generate --needs x-wing --seed 1").out(), "rate")
                        .out())
                .endsWith("\thard\tx-wing\n");
    }

    @Test
    void aClassCodeGivesItsPuzzleBack() {
        String[] made = shell.run("", "generate --new-code --variant classic-6")
                .out()
                .strip()
                .split("\t", -1);
        assertThat(shell.run("", "generate --code", made[1].replace('-', ' ')).lines())
                .containsExactly(made[0]);
        Outcome daily = shell.run("", "generate --daily");
        String code = daily.err().replaceAll("(?s)Class code: (.{11}).*", "$1");
        assertThat(shell.run("", "generate --code", code).out()).isEqualTo(daily.out());
    }

    @Test
    void piecesThatWereCutAssembleAgain() {
        String jigsaw = shell.run("", "generate --variant nonomino --seed 3").out();
        String pieces = shell.run(jigsaw, "convert --to pieces").out();
        String solution = shell.run(jigsaw, "solve").out();
        assertThat(shell.run(pieces, "assemble"))
                .isEqualTo(new Outcome(
                        0,
                        jigsaw.strip() + "\t" + solution,
                        "1 arrangement of the pieces has a solution." + System.lineSeparator()));
        assertThat(shell.run(pieces, "solve").out()).isEqualTo(solution);
        assertThat(shell.run(shell.run(pieces, "assemble --format grid").out(), "convert")
                        .out())
                .isEqualTo(jigsaw);
    }

    @Test
    void assembleCountsAllButListsUpToTheLimit() {
        Outcome outcome = shell.run(LOOSE_BOXES, "assemble --limit 3");
        assertThat(outcome.lines()).hasSize(3);
        assertThat(outcome.err()).contains("24 arrangements", "stops at 3");
        assertThat(shell.run(LOOSE_BOXES, "assemble --all --limit 30").lines())
                .hasSize(30)
                .doesNotHaveDuplicates();
        assertThat(shell.run(LOOSE_BOXES, "solve").out()).startsWith("several\t24 arrangements");
    }

    @Test
    void piecesThatLeadNowhereEndWithStatusOne() {
        Outcome misfit = shell.run("..\n..\n\n".repeat(3) + "...\n-.-", "assemble");
        assertThat(misfit.status()).isEqualTo(1);
        assertThat(misfit.err()).contains("do not fit the frame");
        assertThat(shell.run(PUZZLE, "assemble").status()).isEqualTo(2);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "convert --to sdk",
                "convert --to ss",
                "convert --to opensudoku",
                "rate --format grid",
                "explain --format grid --lang es"
            })
    void whatACommandWritesReadsBack(String command) {
        String puzzles =
                shell.run("", "generate --count 3 --level hard --seed 2").out();
        assertThat(shell.run(shell.run(puzzles, command).out(), "convert --to line")
                        .out())
                .isEqualTo(puzzles);
    }

    @ParameterizedTest
    @ValueSource(strings = {"solve", "solve --all", "rate", "convert", "variants", "generate --seed 1"})
    void lineOutputIsTheSameInEveryLanguage(String command) {
        assertThat(shell.run(MIXED, "--lang pt " + command).out())
                .isNotEmpty()
                .isEqualTo(shell.run(MIXED, command + " --lang=es").out())
                .isEqualTo(shell.run(MIXED, command).out());
    }

    @Test
    void peopleAreAnsweredInTheirLanguage() {
        Outcome outcome = shell.run(MIXED, "solve --format grid --lang es");
        assertThat(outcome.out()).contains("| 5 3 4 | 6 7 8 | 9 1 2 |", "Sin solución", "Varias soluciones");
        assertThat(outcome.err()).startsWith("Línea 2");
    }

    @Test
    void aTerminalGetsColouredBoardsAndAFileDoesNot() {
        Shell terminal = new Shell(folder, true);
        assertThat(terminal.run(PUZZLE, "solve").out())
                .containsPattern("48;5;(\\d+)m 5 3 4 .\\[0m\\|.\\[38;5;16;48;5;(?!\\1)\\d+m 6 7 8 ");
        terminal.run(PUZZLE, "solve --out", folder.resolve("out.txt"));
        assertThat(folder.resolve("out.txt")).hasContent(SOLUTION);
    }

    @Test
    void aFileIsReplacedOnlyOnRequestAndNeverByLessThanTheWhole() throws IOException {
        Path file = Files.writeString(folder.resolve("week.sdk"), MIXED);
        assertThat(shell.run(PUZZLE, "convert --out", file).err()).contains("--force");
        assertThat(shell.run("", "convert --force --out", file, file).err()).contains("was not written");
        assertThat(file).hasContent(MIXED);
        assertThat(shell.run(PUZZLE, "convert --force --out", file).status()).isZero();
        assertThat(file).content().startsWith("53..7....\n6..195...\n");
    }

    @Test
    void variantsListsWhatLoadedAndNamesWhatDidNot() throws IOException {
        Path plugins = Files.createDirectory(folder.resolve("more"));
        Path broken = Files.writeString(plugins.resolve("broken.jar"), "half a download");
        Outcome outcome = shell.run("", "variants --plugins-dir", plugins);
        assertThat(outcome.lines()).hasSize(19).first().asString().matches("classic\t[^\t]+\tbuilt-in");
        assertThat(outcome.err()).contains("broken.jar");
        assertThat(shell.run("", "variants --check", broken).status()).isEqualTo(2);
    }

    @Test
    void convertWritesNoFileThatIsTooLargeToReadBack(@TempDir Path scratch) throws IOException {
        Path file = scratch.resolve("many.opensudoku");

        Shell.Outcome outcome =
                new Shell(scratch, false).run((Shell.PUZZLE + "\n").repeat(215_000), "convert --out", file);

        assertThat(outcome.status()).isEqualTo(2);
        assertThat(outcome.err()).contains("left out", "20 MB").hasLineCount(1);
        assertThat(PuzzleReader.read(file, 1)).singleElement().isInstanceOf(Entry.Found.class);
    }

    @Test
    void explainTakesNoShortCutRoundTheTechniqueThatAPuzzleWasMadeFor(@TempDir Path scratch) {
        Shell teacher = new Shell(scratch, false);
        String puzzles = teacher.run("", "generate --needs empty-rectangle --seed 1 --count 4")
                .out();

        assertThat(teacher.run(puzzles, "explain --needs empty-rectangle").out())
                .contains("1\tempty-rectangle", "2\tempty-rectangle", "3\tempty-rectangle", "4\tempty-rectangle");
    }

    @Test
    void cluesAreSolvedAndConvertedButNeverIgnored(@TempDir Path scratch) {
        Shell withClues = new Shell(scratch, false);
        String puzzle = Shell.TWO_WAYS + " greater=A1A2\n";

        assertThat(withClues.run(puzzle, "solve").out()).isEqualTo("2134341212434321\n");
        assertThat(withClues
                        .run(withClues.run(puzzle, "convert --to grid").out(), "convert --to line")
                        .out())
                .isEqualTo(puzzle);
        assertThat(withClues.run(puzzle, "rate").out()).contains("easy\tclue-partners");
        assertThat(withClues.run(puzzle, "explain").out()).contains("A2 < A1");
        Shell.Outcome outcome = withClues.run(puzzle, "convert --to pieces");
        assertThat(outcome.status()).isEqualTo(2);
        assertThat(outcome.err()).contains("ine 1");
    }

    @Test
    void explainStartsFromAGridOfCandidatesAndSaysWhereItHasLostATrueOne() {
        String grid = "1 2 3 4\n3 4 1 2\n2 %s 4 3\n4 3 2 12\n";

        assertThat(shell.run(grid.formatted("13"), "explain").err()).isEmpty();
        assertThat(shell.run(grid.formatted("34"), "explain").err()).contains("lost the true candidate of C2");
    }
}
