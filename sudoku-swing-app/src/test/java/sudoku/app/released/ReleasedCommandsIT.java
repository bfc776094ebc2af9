package sudoku.app.released;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.Gson;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.io.TempDir;
import sudoku.console.cli.Shell;
import sudoku.testkit.Built;

/** A failure here means that a seed, a class code, a grade or a command's output is no longer what was released. */
class ReleasedCommandsIT {
    @TempDir
    Path folder;

    /** A command and its answer. {@code PLUGINS} stands for a folder with the example jars. */
    private record Recorded(List<String> args, List<String> input, int status, List<String> output) {}

    @BeforeEach
    void installTheExamples() throws IOException {
        Files.createDirectory(folder.resolve("examples"));
        for (String id : Built.EXAMPLE_IDS) {
            Files.copy(Built.example(id), folder.resolve("examples/" + id + ".jar"));
        }
    }

    @TestFactory
    Stream<DynamicTest> seedsClassCodesAndGradesAreThoseOfTheFirstRelease() throws IOException {
        return replay(Release.FIRST.fixture("commands.jsonl"));
    }

    @TestFactory
    Stream<DynamicTest> seedsClassCodesAndGradesAreThoseOfTheSecondRelease() throws IOException {
        return replay(Release.SECOND.fixture("commands.jsonl"));
    }

    @TestFactory
    Stream<DynamicTest> theSharedRecordOfTheFirstReleaseHolds() throws IOException {
        return replay(Release.FIRST.shared("commands.jsonl"));
    }

    @TestFactory
    Stream<DynamicTest> theSharedRecordOfTheSecondReleaseHolds() throws IOException {
        return replay(Release.SECOND.shared("commands.jsonl"));
    }

    private Stream<DynamicTest> replay(Path record) throws IOException {
        return Files.readAllLines(record).stream()
                .map(line -> new Gson().fromJson(line, Recorded.class))
                .map(recorded -> DynamicTest.dynamicTest(String.join(" ", recorded.args()), () -> check(recorded)));
    }

    private void check(Recorded recorded) {
        String command = recorded.args().get(0);
        Shell.Outcome outcome = new Shell(folder, false)
                .run(
                        String.join("\n", recorded.input()) + "\n",
                        command,
                        recorded.args().stream()
                                .skip(1)
                                .map(word -> word.equals("PLUGINS") ? folder.resolve("examples") : word)
                                .toArray());

        assertThat(outcome.status()).as(outcome.err()).isEqualTo(recorded.status());
        switch (command) {
            case "solve" ->
                assertThat(outcome.lines()).map(line -> line.split("\t", 2)[0]).isEqualTo(recorded.output());
            case "explain" -> assertSameSolutionsBySoundSteps(outcome.lines(), recorded.output());
            default -> assertThat(outcome.lines()).isEqualTo(recorded.output());
        }
    }

    /** A later release may take other steps. */
    private static void assertSameSolutionsBySoundSteps(List<String> steps, List<String> releasedSteps) {
        List<String> solutions = effects(releasedSteps, "=");
        assertThat(effects(steps, "=")).containsExactlyInAnyOrderElementsOf(solutions);
        assertThat(effects(steps, "-")).map(struck -> struck.replace('-', '=')).doesNotContainAnyElementsOf(solutions);
    }

    private static List<String> effects(List<String> steps, String sign) {
        return steps.stream()
                .map(step -> step.split("\t", -1))
                .flatMap(fields -> Stream.of(fields[2].split(" ", -1)).map(effect -> fields[0] + " " + effect))
                .filter(effect -> effect.contains(sign))
                .toList();
    }
}
