package sudoku.play.plugin;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import sudoku.api.Variant;
import sudoku.play.config.Language;
import sudoku.testkit.PluginJar;

/** Every kind of faulty jar in one folder, with a sound one at each end. */
class FaultyJarsTest {
    private static final String HANG =
            "while (calls == 0) java.util.concurrent.locks.LockSupport.parkNanos(Thread.interrupted() ? 1 : Long.MAX_VALUE);";
    private static final Map<String, String> REASONS = new TreeMap<>();

    private static Folders folders;
    private static VariantCatalog catalog;

    @BeforeAll
    static void loadThemAll(@TempDir Path root) throws IOException {
        folders = new Folders(root);
        byte[] sound = Files.readAllBytes(PluginJar.withId("first").writeTo(folders.besideJar("a-sound.jar")));
        PluginJar.withId("last").writeTo(folders.besideJar("z-sound.jar"));

        file("empty", new byte[0], "damaged");
        file("text", "not a jar".getBytes(UTF_8), "damaged");
        file("half-copied", Arrays.copyOf(sound, sound.length / 2), "only partly copied");
        file("copy", sound, "the id \"first\" is already used by " + folders.besideJar("a-sound.jar"));
        byte[] flipped = sound.clone();
        flipped[sound.length / 2] ^= 0x55;
        file("flipped", flipped, "damaged");

        jar("huge", plugin().resource("zeros", new byte[33 << 20]), "more than 32 MB");
        jar("no-service", plugin().without(PluginJar.SERVICE_FILE), "names no variant in META-INF/services/");
        jar("no-class", plugin().without(PluginJar.CLASS_FILE), "the class Plugin is missing");
        jar(
                "no-library",
                plugin().source("lib.Help", "package lib; public class Help {}")
                        .constructor("new lib.Help();")
                        .without("lib/Help.class"),
                "the class lib.Help is missing");
        jar(
                "internals",
                plugin().constructor("Class.forName(\"sudoku.play.config.Installation\");"),
                "Installation is missing");
        jar(
                "newer-java",
                plugin().patch(PluginJar.CLASS_FILE, bytes -> {
                    bytes[7] = 44 + 60;
                    return bytes;
                }),
                "built for Java 60, and this is Java " + Runtime.version().feature());
        jar("newer-method", renamed("boxes", "cages"), "newer version of Sudoku");
        jar("newer-class", renamed("api/Layout$Builder", "api/Layout$Painter"), "newer version of Sudoku");
        jar("stranger", naming("Other").source("Other", "public class Other {}"), "does not implement");
        jar(
                "not-public",
                naming("Other").source("Other", "class Other extends Plugin { Other() throws Exception {} }"),
                "must be public");
        jar("static-throws", plugin().member("static", "Integer.parseInt(\"x\");"), "NumberFormatException");
        jar(
                "constructor-throws",
                plugin().constructor("throw new Exception(\"no\\033[2J\");"),
                "the constructor of Plugin threw java.lang.Exception: no [2J");
        jar("overflows", plugin().id("return id();"), "id() threw java.lang.StackOverflowError");
        jar(
                "unspeakable",
                plugin().id("throw new Error() { public String getMessage() { throw new Error(); } };"),
                "id() failed");
        jar("null-id", plugin().id("return null;"), "id() returned null");
        jar(
                "null-rule",
                plugin().rule("return locale.getLanguage().equals(\"pt\") ? null : \"Fine.\";"),
                "rule() returned null");
        jar("null-layout", plugin().layout("return null;"), "layout() returned null");
        jar("blank-name", plugin().name("return \" \\n\";"), "name() returned no text");
        jar("bad-id", PluginJar.withId("Bad Id"), "the id \"Bad Id\" is not");
        jar("built-in-id", PluginJar.withId("classic"), "belongs to a built-in variant");
        jar(
                "invalid-layout",
                plugin().layout("return Layout.builder(4).regions(\"aaab aabb ccdd ccdd\").build();"),
                "the layout is invalid (Each region needs 4 cells, but region a has 5");
        jar(
                "no-solution",
                plugin().layout(
                                "return Layout.builder(9).boxes().house(\"odd\", HouseStyle.HIDDEN, i -> Cell.of(i / 8, i)).build();"),
                "its rules have no solution");
        jar(
                "no-jigsaw-has-a-solution",
                plugin().layout(
                                "return Layout.builder(4).jigsaw(random).differAtOffset(1, 1).differAtOffset(1, -1).differAtOffset(1, 2).differAtOffset(1, -2).build();"),
                "its rules have no solution");
        jar("constructor-hangs", plugin().constructor(HANG), "the constructor of Plugin did not finish in time");
        jar("name-hangs", plugin().name(HANG + "return null;"), "name() did not finish in time");
        jar("layout-hangs", plugin().layout(HANG + "return null;"), "layout() did not finish in time");
        jar(
                "one-of-two",
                PluginJar.withId("survivor").resource(PluginJar.SERVICE_FILE, "Gone\nPlugin".getBytes(UTF_8)),
                "the class Gone is missing");

        catalog = VariantCatalog.load(folders.installation());
    }

    @AfterAll
    static void close() {
        catalog.close();
    }

    private static PluginJar plugin() {
        return PluginJar.withId("faulty");
    }

    private static PluginJar naming(String className) {
        return plugin().resource(PluginJar.SERVICE_FILE, className.getBytes(UTF_8));
    }

    /** Makes the plugin use something that this API lacks. */
    private static PluginJar renamed(String known, String unknown) {
        return plugin().patch(
                        PluginJar.CLASS_FILE,
                        bytes -> new String(bytes, ISO_8859_1)
                                .replace(known, unknown)
                                .getBytes(ISO_8859_1));
    }

    private static void file(String name, byte[] bytes, String reason) throws IOException {
        Files.write(folders.besideJar(name + ".jar"), bytes);
        REASONS.put(name + ".jar", reason);
    }

    private static void jar(String name, PluginJar plugin, String reason) {
        plugin.writeTo(folders.besideJar(name + ".jar"));
        REASONS.put(name + ".jar", reason);
    }

    static Stream<String> jars() {
        return REASONS.keySet().stream();
    }

    @ParameterizedTest
    @MethodSource("jars")
    void theJarIsNamedWithAPlainReason(String name) {
        assertThat(catalog.failures())
                .filteredOn(failure -> failure.jar().endsWith(name))
                .singleElement()
                .satisfies(failure -> {
                    assertThat(failure.reason().inEnglish()).contains(REASONS.get(name));
                    for (Language language : Language.values()) {
                        assertThat(failure.describe().in(language.locale()))
                                .contains(name)
                                .doesNotContain("\n", "\033");
                    }
                });
    }

    @Test
    void theSoundVariantsAllLoad() {
        assertThat(catalog.variants())
                .map(Variant::id)
                .startsWith("classic", "nonomino", "classic-6", "classic-4")
                .endsWith("skyscraper-6", "first", "survivor", "last");
        assertThat(catalog.find("classic").orElseThrow().name(Language.ENGLISH.locale()))
                .isEqualTo("Classic");
    }

    @Test
    void theLogShowsWhereAPluginThrewOrHung() {
        assertThat(folders.installation().log().file())
                .content()
                .contains("constructor-throws.jar", "at Plugin.<init>", "name-hangs.jar", "at Plugin.name");
    }
}
