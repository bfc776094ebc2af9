package sudoku.dist;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.jar.JarFile;
import java.util.stream.Stream;
import java.util.zip.ZipFile;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.EnabledIfEnvironmentVariable;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import sudoku.testkit.Built;
import sudoku.testkit.Checkout;
import sudoku.testkit.Finished;

/** The zip, unpacked outside the checkout. */
class ZipIT {
    private static final String VERSION = System.getProperty("sudoku.version");

    private static Path elsewhere;
    private static Path unpacked;

    @BeforeAll
    static void unpack(@TempDir Path folder) {
        elsewhere = folder;
        unpacked = folder.resolve("sudoku-" + VERSION);
        Path zip = Checkout.root().resolve("sudoku-dist/target/sudoku-" + VERSION + ".zip");
        Finished.run(folder, Built.tool("jar"), "xf", zip).succeeded();
    }

    private static Finished sudoku(String command) {
        return Finished.run(
                elsewhere,
                Built.tool("java"),
                "-Duser.home=" + elsewhere,
                "-jar",
                unpacked.resolve("sudoku.jar"),
                command,
                "--data-dir",
                elsewhere.resolve("data"));
    }

    @Test
    void tellsItsVersion() {
        assertThat(sudoku("--version").succeeded()).contains(VERSION);
    }

    @Test
    void loadsTheExamplesAndAcceptsEveryExampleSetting() throws IOException {
        String example = Files.readString(unpacked.resolve("sudoku.properties.example"));
        Files.writeString(unpacked.resolve("sudoku.properties"), example.replaceAll("(?m)^#(?=[a-z])", ""));

        Finished listing = sudoku("variants");

        assertThat(listing.succeeded()).contains(Built.EXAMPLE_IDS);
        assertThat(listing.err()).isEmpty();
    }

    @Test
    void hasALauncherForEachSystemTheManualAndTheApisJavadoc() throws IOException {
        assertThat(Stream.of(
                        "sudoku",
                        "sudoku.cmd",
                        "sudoku.command",
                        "sudoku.desktop",
                        "manual/README.md",
                        "manual/docs/school.md"))
                .allMatch(name -> Files.isRegularFile(unpacked.resolve(name)));
        try (ZipFile javadoc =
                new ZipFile(unpacked.resolve("manual/api-javadoc.zip").toFile())) {
            assertThat(javadoc.getEntry("sudoku.api/sudoku/api/Clue.html")).isNotNull();
        }
    }

    @Test
    void theNoticesNameEveryLibraryInTheJar() throws IOException {
        List<String> libraries = Files.readAllLines(Built.jar().resolveSibling("libraries.txt")).stream()
                .filter(line -> line.contains(":jar:"))
                .map(line -> line.replaceFirst("[^:]*:([^:]*):jar:([^:]*):.*", "$1-$2"))
                .toList();
        assertThat(libraries).anyMatch(library -> library.startsWith("sqlite-jdbc-"));
        assertThat(unpacked.resolve("THIRD-PARTY-NOTICES.txt")).content().contains(libraries);
        assertThat(unpacked.resolve("licenses"))
                .isDirectoryRecursivelyContaining("glob:**/pdfbox-*/NOTICE")
                .isDirectoryRecursivelyContaining("glob:**/LGPL-2.1.txt");
    }

    @Test
    @DisabledOnOs(OS.WINDOWS)
    void theLauncherPassesOnArgumentsAndTheStatus() throws IOException {
        Path cache = elsewhere.resolve("cache");
        Path puzzle = Files.writeString(elsewhere.resolve("two ways.txt"), "..343412..434321");
        Object[] solve = {
            "env",
            "XDG_CACHE_HOME=" + cache,
            "JAVA_HOME=" + System.getProperty("java.home"),
            "sh",
            unpacked.resolve("sudoku"),
            "solve",
            puzzle
        };

        assertThat(Finished.run(elsewhere, solve)).satisfies(run -> {
            assertThat(run.status()).isEqualTo(1);
            assertThat(run.out()).startsWith("several").hasLineCount(1);
            assertThat(run.err()).isEmpty();
        });
    }

    @Test
    @DisabledOnOs(OS.WINDOWS)
    @EnabledIfEnvironmentVariable(named = "DISPLAY", matches = ".+")
    void theLaunchersArchiveHoldsTheProgramThoughItsPathHasASpace(@TempDir Path home) throws Exception {
        Path install = Files.createDirectories(home.resolve("my games/plugins")).getParent();
        Files.copy(unpacked.resolve("sudoku.jar"), install.resolve("sudoku.jar"));
        Files.copy(unpacked.resolve("plugins/windoku.jar"), install.resolve("plugins/windoku.jar"));
        String[] launch = {
            "env",
            "XDG_CACHE_HOME=" + home,
            "SUDOKU_DATA_DIR=" + home.resolve("data"),
            "JAVA_HOME=" + System.getProperty("java.home"),
            "_JAVA_OPTIONS=-Xlog:class+load:file=" + home.resolve("loaded"),
            "sh",
            Files.copy(unpacked.resolve("sudoku"), install.resolve("sudoku")).toString()
        };
        Process window = new ProcessBuilder(launch).start();
        try {
            waitFor(home, "grep -q desktop/Preparation sudoku/*.classes");
        } finally {
            window.destroy();
        }
        waitFor(home, "ls sudoku/*.jsa");

        Finished listing = Finished.run(
                home, Stream.concat(Stream.of(launch), Stream.of("variants")).toArray());

        assertThat(listing.succeeded()).contains("my games/plugins/windoku.jar");
        assertThat(Files.readAllLines(home.resolve("loaded")))
                .anyMatch(line -> line.endsWith(" sudoku.app.Main source: shared objects file"));
    }

    @Test
    @DisabledOnOs(OS.WINDOWS)
    void inAnAppImageTheLauncherUsesTheImagesJavaAndJar(@TempDir Path image) throws IOException {
        Path app = Files.createDirectories(image.resolve("lib/app/plugins")).getParent();
        Files.copy(unpacked.resolve("sudoku.jar"), app.resolve("sudoku.jar"));
        Files.copy(unpacked.resolve("plugins/windoku.jar"), app.resolve("plugins/windoku.jar"));
        Files.createSymbolicLink(image.resolve("lib/runtime"), Path.of(System.getProperty("java.home")));
        Path launcher = Files.copy(
                unpacked.resolve("sudoku"),
                Files.createDirectory(image.resolve("bin")).resolve("Sudoku"));

        Finished listing = Finished.run(
                image,
                "env",
                "XDG_CACHE_HOME=/dev/null",
                "JAVA_HOME=" + image.resolve("none"),
                "sh",
                launcher,
                "variants",
                "--data-dir",
                image.resolve("data"));

        assertThat(listing.succeeded()).contains("lib/app/plugins/windoku.jar");
    }

    private static void waitFor(Path folder, String condition) {
        Finished.run(folder, "sh", "-c", "until " + condition + "; do sleep 1; done")
                .succeeded();
    }

    /** Java names its windows' class after the main class, with hyphens for the dots. */
    @Test
    void theMenuEntryNamesTheWindowsClass() throws IOException {
        try (JarFile jar = new JarFile(unpacked.resolve("sudoku.jar").toFile())) {
            String main = jar.getManifest().getMainAttributes().getValue("Main-Class");
            assertThat(Files.readAllLines(unpacked.resolve("sudoku.desktop")))
                    .contains("StartupWMClass=" + main.replace('.', '-'));
        }
    }

    @Test
    void eachCopyleftLibraryComesWithItsLicenceAndWhereToGetItsSource() throws IOException {
        List<String> entries = List.of(
                Files.readString(unpacked.resolve("THIRD-PARTY-NOTICES.txt")).split("\n\n"));
        for (String licence : List.of("LGPL-2.1.txt")) {
            assertThat(unpacked.resolve("licenses").resolve(licence)).isNotEmptyFile();
            assertThat(entries)
                    .filteredOn(entry -> entry.contains(licence))
                    .isNotEmpty()
                    .allMatch(entry -> entry.contains("Source: https://"));
        }
    }
}
