package sudoku.play.plugin;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import sudoku.testkit.PluginJar;

class PluginCheckTest {
    private final List<String> report = new ArrayList<>();

    @TempDir
    Path root;

    private boolean check(PluginJar plugin) {
        return check(plugin.writeTo(root.resolve("mine.jar")));
    }

    private boolean check(Path jar) {
        return PluginCheck.run(jar, new Folders(root).installation(), line -> report.add(line.inEnglish()));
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
