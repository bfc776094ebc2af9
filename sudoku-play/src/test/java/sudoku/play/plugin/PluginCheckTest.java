package sudoku.play.plugin;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import sudoku.testkit.PluginJar;

class PluginCheckTest {
    private final List<String> report = new ArrayList<>();

    @TempDir
    Path root;

    private boolean check(PluginJar plugin) {
        return check(plugin.writeTo(root.resolve("mine.jar")));
    }

    private boolean check(Path jar) {
        return PluginCheck.run(
                jar, new Folders(root).installation(), line -> report.add(line.inEnglish()), sample -> {});
    }

    @Test
    void tellsWhichLevelsAreReachableAndHowQuickly() {
        assertThat(check(PluginJar.withId("mine"))).isTrue();
        assertThat(report)
                .startsWith("mine (Name of mine): Rule of mine.")
                .anyMatch(line -> line.matches("  Easy: reachable.*, \\d+ ms a puzzle."))
                .contains("  Hard: not reachable.")
                .noneMatch(line -> line.contains("Warning"))
                .endsWith(root.resolve("mine.jar") + " passed.");
    }

    @Test
    void warnsOfAVariantWhoseSeedsWouldNotRepeat() {
        assertThat(check(PluginJar.withId("mine")
                        .layout("return Layout.builder(4).jigsaw(new Random(calls++)).build();")))
                .isTrue();
        assertThat(report).anyMatch(line -> line.contains("seeds and class codes will not repeat"));
    }

    @Test
    void findsALayoutThatIsInvalidOnlyNowAndThen() {
        assertThat(check(PluginJar.withId("mine")
                        .layout("return Layout.builder(++calls == 30 ? 26 : 4).boxes().build();")))
                .isFalse();
        assertThat(report).anyMatch(line -> line.contains("mine.jar") && line.contains("from 4 to 25, not 26"));
    }

    @Test
    void aMissingFileFails() {
        assertThat(check(root.resolve("nowhere.jar"))).isFalse();
        assertThat(report.get(0)).contains("nowhere.jar", "no such file");
    }

    @Test
    void runsNoJarThatTheAdministratorForbids() throws IOException {
        Files.writeString(
                Files.createDirectory(root.resolve("app")).resolve("sudoku.properties"), "plugins=beside-jar");
        assertThat(check(PluginJar.withId("mine"))).isFalse();
        assertThat(report).hasSize(2).first().asString().contains("administrator");
    }

    @Test
    void aFaultNamesItsVariantByIdOrElseByClass() {
        check(PluginJar.withId("mine").layout("return null;"));
        check(PluginJar.withId("mine").id("return null;"));

        assertThat(report)
                .anyMatch(line -> line.contains("in the variant \"mine\", layout() returned null"))
                .anyMatch(line -> line.contains("in the variant \"Plugin\", id() returned null"));
    }

    @Test
    void reportsAClueThatIsFalseOfItsSolution() {
        String falseMark =
                "Cell a = Cell.of(0, 0); return layout.toBuilder().clue(solution.digitAt(a) % 2 == 0 ? Clue.odd(a) : Clue.even(a)).build();";
        assertThat(check(PluginJar.withId("mine")
                        .member("public Layout withClues(Layout layout, Solution solution, Random random)", falseMark)))
                .isFalse();
        assertThat(report).anyMatch(line -> line.contains("false of its solution") && line.contains("A1"));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            Clue.custom("is " + digit, ClueShape.DISC, List.of(cell), digits -> digits[0] == digit) | false
            Clue.custom("is it", ClueShape.DISC, List.of(cell), digits -> digits[0] == digit)       | false
            Clue.of(rule)                                                                           | false
            Clue.of(rule.drawn(Figure.disc(Spot.of(cell), 0.7).filled(hues.get(digit % 4))))        | false
            Clue.of(rule.drawn(Figure.inCorner(cell, "=" + digit)))                                 | true
            """)
    void cluesThatDemandDifferentThingsMustLookDifferentOnPaper(String clue, boolean passes) {
        String clues = """
                Layout.Builder board = layout.toBuilder();
                List<Colour> hues = List.of(Colour.RED, Colour.GREEN, Colour.BLUE, Colour.PURPLE);
                for (Cell cell : layout.cells().subList(0, 8)) {
                    int digit = solution.digitAt(cell);
                    OwnRule rule = OwnRule.named(Phrase.of("tip"), Phrase.of("be " + digit))
                            .on(List.of(cell), Machine.of(0, (state, read) -> read, last -> last == digit));
                    board.clue(%s);
                }
                return board.build();""".formatted(clue);
        // A small board would spend minutes on the levels that it cannot reach.
        PluginJar plugin = PluginJar.withId("mine")
                .layout("return Layout.builder(9).boxes().build();")
                .member("public Layout withClues(Layout layout, Solution solution, Random random)", clues);
        assertThat(check(plugin)).as("%s", report).isEqualTo(passes);
        assertThat(report.stream().anyMatch(line -> line.contains("look alike")))
                .isNotEqualTo(passes);
    }

    @Test
    void aClueWithNoFigureFails() {
        String clues = """
                OwnRule rule = OwnRule.named(Phrase.of("secret"), Phrase.of("match the solution"));
                for (Cell cell : layout.cells().subList(0, 8)) {
                    int digit = solution.digitAt(cell);
                    rule = rule.on(List.of(cell), Machine.of(0, (state, read) -> read, last -> last == digit));
                }
                return layout.toBuilder().clue(Clue.of(rule)).build();""";

        assertThat(check(PluginJar.withId("mine")
                        .member("public Layout withClues(Layout layout, Solution solution, Random random)", clues)))
                .isFalse();
        assertThat(report).anyMatch(line -> line.contains("could not see the secret at A1"));
    }

    @Test
    void aMachineThatThrowsIsNamedInTheReport() {
        String clue = """
                return layout.toBuilder().clue(Clue.of(OwnRule.named(Phrase.of("faulty"), Phrase.of("work"))
                        .on(layout.cells(), Machine.of(0, (state, digit) -> 1 / state, last -> true)))).build();""";
        assertThat(check(PluginJar.withId("mine").layout("Layout layout = Layout.builder(4).boxes().build();" + clue)))
                .isFalse();
        assertThat(report).anyMatch(line -> line.contains("the clue \"faulty\"") && line.contains("by zero"));
    }

    @Test
    void aFaultWhileAddingCluesNamesTheMethod() {
        assertThat(check(PluginJar.withId("mine")
                        .member(
                                "public Layout withClues(Layout layout, Solution solution, Random random)",
                                "return null;")))
                .isFalse();
        assertThat(report).anyMatch(line -> line.contains("withClues() returned null"));
    }
}
