package sudoku.app.released;

import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.JavaCodeUnit;
import com.tngtech.archunit.core.domain.JavaModifier;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.jar.JarFile;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import sudoku.console.cli.Shell;
import sudoku.testkit.PluginJar;

class ReleasedPluginTest {
    private static final Map<Release, String> PUZZLES = Map.of(
            Release.FIRST,
            "3....61..32..2...4.456.3.164..4....1 111122311224333224533664555664556644 differ=A1F6",
            Release.SECOND,
            ".5...6.....5.......4..1..........5.1 111122311224333224533664555664556644 differ=A1F6"
                    + " greater=A5B5,B6B5,D4C4,D4D5,E3F3,F5F6 custom=outline:same+parity+as+the+sum:6:lVqplQo:A1A2");

    @TempDir
    Path folder;

    private static PluginJar everyMethod(Release release) throws IOException {
        return PluginJar.withId("unused")
                .source("EveryMethod", Files.readString(release.fixture("EveryMethod.java")))
                .resource(PluginJar.SERVICE_FILE, "EveryMethod".getBytes(StandardCharsets.UTF_8));
    }

    @ParameterizedTest
    @EnumSource
    void aJarBuiltAgainstTheReleaseGivesThePuzzleThatItGave(Release release) throws IOException {
        assertGivesTheReleasedPuzzle(release, everyMethod(release).builtAgainst(Release.api()));
    }

    @ParameterizedTest
    @EnumSource
    void itsSourceStillCompilesAndGivesThatPuzzleToo(Release release) throws IOException {
        assertGivesTheReleasedPuzzle(release, everyMethod(release));
    }

    @Test
    void itLeavesOutNoPublicMethodOfTheRelease() throws IOException {
        Path jar = everyMethod(Release.LATEST).builtAgainst(Release.api()).writeTo(folder.resolve("plugin.jar"));
        try (JarFile plugin = new JarFile(jar.toFile());
                JarFile api = new JarFile(Release.api().toFile())) {
            List<String> called = new ClassFileImporter()
                    .importJar(plugin).get("EveryMethod").getCodeUnitCallsFromSelf().stream()
                            .map(call -> call.getTarget().getFullName())
                            .toList();
            List<String> offered = new ClassFileImporter()
                    .importJar(api).stream()
                            .filter(type ->
                                    !type.isInterface() && type.getModifiers().contains(JavaModifier.PUBLIC))
                            .flatMap(type -> type.getCodeUnits().stream())
                            .filter(method -> method.getModifiers().contains(JavaModifier.PUBLIC)
                                    && !method.getModifiers().contains(JavaModifier.BRIDGE))
                            .map(JavaCodeUnit::getFullName)
                            .toList();

            assertThat(called).containsAll(offered);
        }
    }

    private void assertGivesTheReleasedPuzzle(Release release, PluginJar plugin) {
        plugin.writeTo(folder.resolve("plugins/plugin.jar"));

        Shell.Outcome outcome = new Shell(folder, false).run("", "generate --variant every-method --seed 1");

        assertThat(outcome.lines()).as(outcome.err()).containsExactly(PUZZLES.get(release));
    }
}
