package sudoku.play.plugin;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import sudoku.play.config.Flags;
import sudoku.play.config.Installation;
import sudoku.play.config.Platform;
import sudoku.play.config.PrivateFile;
import sudoku.testkit.PluginJar;

/** A data folder's jar runs only if nobody else can have written it. */
@DisabledOnOs(OS.WINDOWS)
class DataFolderPluginsTest {
    private static final int SOMEONE_ELSE = 60001;

    private Folders folders;
    private Path jar;

    @BeforeEach
    void putAJarInTheDataFolder(@TempDir Path root) throws IOException {
        folders = new Folders(root.toRealPath());
        jar = PluginJar.withId("mine").writeTo(folders.inData("a.jar"));
    }

    private void assertSkipped(Installation installation, String why) {
        try (VariantCatalog catalog = VariantCatalog.load(installation)) {
            assertThat(catalog.find("mine")).isEmpty();
            assertThat(catalog.failures())
                    .map(failure -> failure.describe().inEnglish())
                    .singleElement()
                    .asString()
                    .contains(jar.toString(), why, "put it in " + folders.besideJar(""));
        }
    }

    private static void assertLoaded(Installation installation) {
        try (VariantCatalog catalog = VariantCatalog.load(installation)) {
            assertThat(catalog.failures()).isEmpty();
            assertThat(catalog.find("mine")).isPresent();
        }
    }

    @Test
    void neverWhereTheSettingsChooseTheFolder() throws IOException {
        Path install = Files.createDirectories(folders.root().resolve("app"));
        Files.writeString(install.resolve("sudoku.properties"), "data-dir = ../data");
        Installation installation = Installation.resolve(Flags.NONE, install, Map.of());

        assertSkipped(installation, "sudoku.properties chooses");
        assertThat(installation.ownPluginDir()).isEqualTo(folders.besideJar(""));
    }

    @ParameterizedTest
    @ValueSource(strings = {"data/plugins/a.jar", "data/plugins", "data", ""})
    void notIfOthersMayWriteAnywhereOnTheWayUnlessTheFolderIsAskedFor(String part) throws IOException {
        Path open = Files.setAttribute(folders.root().resolve(part), "unix:mode", 0757);

        assertSkipped(folders.installation(), open + " is not yours alone");
        assertLoaded(folders.installation(folders.inData("")));
    }

    @ParameterizedTest
    @ValueSource(strings = {"data/plugins/a.jar", "data/plugins", "data", ""})
    void notIfAnotherUserOrAGroupOfOthersHasAnyPartOfTheWay(String part) throws IOException {
        assumeTrue(System.getProperty("user.name").equals("root"));
        Path path = Files.setAttribute(folders.root().resolve(part), "unix:mode", 0775);
        assertLoaded(folders.installation());

        Files.setAttribute(path, "unix:gid", SOMEONE_ELSE);
        assertSkipped(folders.installation(), path + " is not yours alone");

        Files.setAttribute(path, "unix:mode", 0755);
        Files.setAttribute(path, "unix:uid", SOMEONE_ELSE);
        assertSkipped(folders.installation(), path + " is not yours alone");
    }

    @Test
    void aStickyFolderWillDoOnlyAboveTheDataFolder() throws IOException {
        Files.setAttribute(folders.root(), "unix:mode", 01777);
        assertLoaded(folders.installation());

        Path data = Files.setAttribute(folders.root().resolve("data"), "unix:mode", 01777);
        assertSkipped(folders.installation(), data + " is not yours alone");
    }

    @Test
    void aLinkIsJudgedByWhereItLeads() throws IOException {
        Path open = Files.createDirectory(folders.root().resolve("open"));
        Files.createSymbolicLink(jar, Files.move(jar, open.resolve("b.jar")));
        assertLoaded(folders.installation());

        Files.setAttribute(open, "unix:mode", 0777);
        assertSkipped(folders.installation(), open + " is not yours alone");
    }

    @Test
    void onWindowsOnlyInsideTheUsersProfile() {
        Path data = folders.root().resolve("data");
        String home = System.setProperty("user.home", folders.root().toString());
        try {
            assertThat(PrivateFile.weakPointOf(jar, data, Platform.WINDOWS)).isEmpty();
            System.setProperty("user.home", System.getProperty("java.home"));
            assertThat(PrivateFile.weakPointOf(jar, data, Platform.WINDOWS)).contains(data);
        } finally {
            System.setProperty("user.home", home);
        }
    }
}
