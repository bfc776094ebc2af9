package sudoku.play.plugin;

import static java.nio.charset.StandardCharsets.UTF_16;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Locale;
import java.util.Optional;
import java.util.Random;
import java.util.concurrent.CancellationException;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import sudoku.api.Layout;
import sudoku.api.Variant;
import sudoku.engine.text.BadInputException;
import sudoku.testkit.PluginJar;

class VariantCatalogTest {
    private static final String SMALL = "return Layout.builder(4).boxes().build();";

    private Folders folders;

    @BeforeEach
    void makeFolders(@TempDir Path root) {
        folders = new Folders(root);
    }

    private Variant load(PluginJar plugin) {
        plugin.writeTo(folders.inData("mine.jar"));
        try (VariantCatalog catalog = VariantCatalog.load(folders.installation(), Duration.ofSeconds(2))) {
            assertThat(catalog.failures()).isEmpty();
            return catalog.require("mine");
        }
    }

    /** A plugin that behaves while it is loaded, and runs {@code misdeed} when its layout's seed is 13. */
    private Variant loadUnlucky(String misdeed) {
        return load(PluginJar.withId("mine")
                .layout("if (random.nextLong() == new Random(13).nextLong()) {" + misdeed + "}" + SMALL));
    }

    @Test
    void anUnknownIdIsAnsweredWithTheKnownOnes() {
        assertThatThrownBy(() -> VariantCatalog.builtIn().require("chess"))
                .isInstanceOf(BadInputException.class)
                .hasMessageStartingWith(
                        "There is no variant \"chess\". Choose classic, nonomino, classic-6, classic-4, ");
    }

    @Test
    void foldersLoadInTurnAndTheirJarsByName() throws IOException {
        Path extra = folders.root().resolve("más plugins #1");
        PluginJar.withId("four").writeTo(extra.resolve("a.jar"));
        PluginJar.withId("three").writeTo(folders.inData("a.jar"));
        PluginJar.withId("two").writeTo(folders.besideJar("Z.JAR"));
        PluginJar.withId("one").writeTo(folders.besideJar("b.jar"));
        Files.writeString(folders.besideJar("._b.jar"), "left by macOS");
        Files.writeString(folders.besideJar("README.txt"), "not a plugin");

        VariantCatalog catalog = VariantCatalog.load(folders.installation(extra));

        assertThat(catalog.variants()).map(Variant::id).endsWith("skyscraper-6", "one", "two", "three", "four");
        assertThat(catalog.entries().get(0).jar()).isEmpty();
        assertThat(catalog.entries().get(catalog.entries().size() - 1).jar()).contains(extra.resolve("a.jar"));
        assertThat(catalog.failures()).isEmpty();
    }

    @Test
    void aJarKeepsItsIdAgainstAVariantThatWasBuiltInLater() {
        Path jar = PluginJar.withId("killer").writeTo(folders.inData("ours.jar"));

        VariantCatalog catalog = VariantCatalog.load(folders.installation());

        assertThat(catalog.failures()).isEmpty();
        assertThat(catalog.entries())
                .filteredOn(entry -> entry.variant().id().equals("killer"))
                .map(LoadedVariant::jar)
                .containsExactly(Optional.of(jar));
    }

    @Test
    void onlyAFolderThatWasAskedForIsMissed() {
        Path typo = folders.root().resolve("plugnis");
        assertThat(VariantCatalog.load(folders.installation(typo)).failures())
                .map(failure -> failure.describe().inEnglish())
                .containsExactly("Plugin problem in " + typo + ": there is no such folder.");
    }

    @Test
    void anAdministratorCanAllowOnlyTheJarsBesideTheProgram() throws IOException {
        PluginJar.withId("schools").writeTo(folders.besideJar("a.jar"));
        PluginJar.withId("pupils").writeTo(folders.inData("a.jar"));
        Files.writeString(folders.root().resolve("app/sudoku.properties"), "plugins = beside-jar");

        VariantCatalog catalog = VariantCatalog.load(folders.installation(folders.inData("")));

        assertThat(catalog.variants()).map(Variant::id).contains("schools").doesNotContain("pupils");
        assertThat(catalog.failures().get(0).reason().inEnglish()).contains("administrator");
    }

    @Test
    void loadingAgainSeesAReplacedJarWhileTheOldVariantGoesOn() {
        Variant old = load(PluginJar.withId("mine"));
        Variant fresh = load(PluginJar.withId("mine").layout("return Layout.builder(6).boxes().build();"));
        assertThat(old.layout(new Random(1)).size()).isEqualTo(4);
        assertThat(fresh.layout(new Random(1)).size()).isEqualTo(6);
    }

    @Test
    void aClassFirstNeededAfterTheJarIsDeletedStillLoads() throws IOException {
        Variant variant =
                loadUnlucky("class Late { int size = 6; } return Layout.builder(new Late().size).boxes().build();");
        Files.delete(folders.inData("mine.jar"));
        assertThat(variant.layout(new Random(13)).size()).isEqualTo(6);
    }

    @Test
    void textsComeFromTheJarsOwnBundlesAsOnePlainLine() {
        Variant variant = load(PluginJar.withId("mine")
                .name("return ResourceBundle.getBundle(\"texts\", locale).getString(\"name\");")
                .rule("return \"Two\\n  lines\\033[31m\" + \"!\".repeat(999);")
                .resource("texts.properties", "name=Mine".getBytes(UTF_8))
                .resource("texts_es.properties", "name=Mío".getBytes(UTF_8)));
        assertThat(variant.name(Locale.forLanguageTag("es-MX"))).isEqualTo("Mío");
        assertThat(variant.name(Locale.GERMAN)).isEqualTo(variant.name(Locale.ENGLISH));
        assertThat(variant.rule(Locale.ENGLISH)).startsWith("Two lines [31m!").hasSize(300);
    }

    @Test
    void aServiceFileWrittenByPowerShellIsRead() {
        PluginJar plugin =
                PluginJar.withId("mine").resource(PluginJar.SERVICE_FILE, "Plugin # mine\r\n".getBytes(UTF_16));
        assertThat(load(plugin).id()).isEqualTo("mine");
    }

    @Test
    void theGuardChangesNoLayoutOnAnyThread() {
        Variant variant = load(PluginJar.withId("mine").layout("return Layout.builder(6).jigsaw(random).build();"));
        assertThat(IntStream.range(0, 50).parallel().mapToObj(seed -> variant.layout(new Random(seed))))
                .containsExactlyElementsOf(IntStream.range(0, 50)
                        .mapToObj(seed ->
                                Layout.builder(6).jigsaw(new Random(seed)).build())
                        .toList());
    }

    @Test
    void aLaterErrorNamesTheJarAndIsLogged() {
        Variant variant = loadUnlucky("throw new OutOfMemoryError(\"greedy\");");
        assertThatThrownBy(() -> variant.layout(new Random(13)))
                .isInstanceOf(BadInputException.class)
                .hasMessageContainingAll("mine.jar", "greedy");
        assertThat(folders.installation().log().file()).content().contains("at Plugin.layout");
        assertThat(variant.layout(new Random(1)).size()).isEqualTo(4);
    }

    @Test
    void aLaterNullNamesTheJar() {
        Variant variant = loadUnlucky("return null;");
        assertThatThrownBy(() -> variant.layout(new Random(13))).hasMessageContainingAll("mine.jar", "returned null");
    }

    @Test
    void aVariantThatHangsLaterIsNotCalledAgain() {
        Variant variant = loadUnlucky("new java.util.concurrent.Semaphore(0).acquireUninterruptibly();");
        assertThatThrownBy(() -> variant.layout(new Random(13))).hasMessageContainingAll("mine.jar", "did not finish");
        assertThatThrownBy(() -> variant.layout(new Random(1))).hasMessageContaining("did not finish");
    }

    @Test
    void anInterruptCancelsTheWaitAndBlamesNobody() {
        Variant variant = loadUnlucky("new java.util.concurrent.Semaphore(0).acquireUninterruptibly();");
        Thread.currentThread().interrupt();
        assertThatThrownBy(() -> variant.layout(new Random(13))).isInstanceOf(CancellationException.class);
        assertThat(Thread.interrupted()).isTrue();
        assertThat(variant.layout(new Random(1)).size()).isEqualTo(4);
    }

    @Test
    void jarsLoadSideBySideSoThatTheirWaitsDoNotAddUp() {
        String meeting = "sudoku.test.arrived.";
        for (int i = 0; i < 3; i++) {
            PluginJar.withId("p" + i)
                    .constructor(
                            "System.setProperty(\"%s%d\", \"\"); while (System.getProperty(\"%s%d\") == null) Thread.sleep(5);"
                                    .formatted(meeting, i, meeting, (i + 1) % 3))
                    .writeTo(folders.inData(i + ".jar"));
        }
        assertThat(VariantCatalog.load(folders.installation()).variants())
                .map(Variant::id)
                .endsWith("p0", "p1", "p2");
    }
}
