package sudoku.app.jar;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.image.Raster;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import sudoku.api.Variant;
import sudoku.engine.board.Symbols;
import sudoku.engine.game.Deal;
import sudoku.engine.game.Game;
import sudoku.engine.generate.Generated;
import sudoku.engine.generate.Generator;
import sudoku.engine.puzzle.Level;
import sudoku.play.config.Language;
import sudoku.play.plugin.Folders;
import sudoku.play.plugin.VariantCatalog;
import sudoku.play.session.Deals;
import sudoku.play.session.Lab;
import sudoku.render.print.Page;
import sudoku.render.print.Paper;
import sudoku.render.print.PrintedBoard;
import sudoku.testkit.Built;
import sudoku.testkit.Checkout;
import sudoku.testkit.Finished;
import sudoku.testkit.PluginJar;
import sudoku.testkit.Prerequisites;
import sudoku.testkit.Tmux;

/** The example jars, and plugins beside the built program. */
class PluginsIT {
    @TempDir
    Path folder;

    private Finished sudoku(Object... arguments) {
        Stream<Object> start = Stream.of(Built.tool("java"), "-jar", folder.resolve("sudoku.jar"));
        Stream<Object> end = Stream.of("--data-dir", folder.resolve("data"), "--lang", "en");
        return Finished.run(
                folder.getRoot(),
                Stream.of(start, Arrays.stream(arguments), end)
                        .flatMap(words -> words)
                        .toArray());
    }

    @ParameterizedTest
    @CsvSource({
        "diagonal,2,0,true",
        "windoku,4,0,true",
        "anti-knight,0,224,true",
        "jigsaw-x,2,0,false",
        "xv,0,0,true",
        "whispers,0,0,true",
        "fives,0,0,true",
        "products,0,0,true",
        "twins,0,0,true"
    })
    void anExampleSpeaksThreeLanguagesAndHasPuzzles(String id, int houses, int pairs, boolean boxes)
            throws IOException {
        Files.copy(Built.example(id), folder.resolve("example.jar"));
        try (VariantCatalog catalog = VariantCatalog.load(new Folders(folder).installation(folder))) {
            Variant variant = catalog.require(id);
            assertThat(Arrays.stream(Language.values()).map(language -> variant.rule(language.locale())))
                    .doesNotHaveDuplicates();
            Generated made = Generator.generate(variant, Level.MEDIUM, 1);
            assertThat(made.puzzle().isSolvedBy(made.solution())).isTrue();
            assertThat(made.puzzle().geometry().layout().extraHouses()).hasSize(houses);
            assertThat(made.puzzle().geometry().layout().differingPairs()).hasSize(pairs);
            assertThat(made.puzzle().geometry().hasUsualBoxes()).isEqualTo(boxes);
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"jigsaw-x", "anti-knight", "fives", "products", "twins"})
    void aSavedGamePrintsAlikeAfterItsJarIsDeleted(String id) throws IOException {
        Language.use(Language.ENGLISH);
        Folders folders = new Folders(folder);
        Path jar = folders.inData("example.jar");
        Files.createDirectories(jar.getParent());
        Files.copy(Built.example(id), jar);
        Path data = folders.installation().dataDir();
        Variant variant;
        Page before;
        try (VariantCatalog catalog = VariantCatalog.load(folders.installation());
                Lab lab = new Lab(data)) {
            variant = catalog.require(id);
            lab.session.begin(Deals.of(variant, Generator.generate(variant, Level.EASY, 1)));
            assertThat(lab.play(3)).isTrue();
            before = printed(catalog, lab.session.game());
        }
        Files.delete(jar);

        try (VariantCatalog catalog = VariantCatalog.load(folders.installation());
                Lab lab = new Lab(data)) {
            assertThat(catalog.find(id)).isEmpty();
            Page after = printed(catalog, lab.session.game());
            assertThat(after.texts().stream().map(text -> text.text().strip()).collect(Collectors.joining(" ")))
                    .contains(variant.name(Locale.ENGLISH), variant.rule(Locale.ENGLISH));
            assertThat(Arrays.mismatch(pixelsOf(after), pixelsOf(before))).isEqualTo(-1);
        }
    }

    /** Lays out the page that the window sends to a printer. */
    private static Page printed(VariantCatalog catalog, Game game) {
        game.resume();
        Deal deal = Deals.inTodaysWords(catalog, game.deal());
        return Page.ofGame(
                deal,
                game.position().digits(),
                new PrintedBoard(Symbols.NUMBERS, false),
                Paper.A4.width(),
                Paper.A4.height());
    }

    private static int[] pixelsOf(Page page) {
        Raster image = page.image(Paper.A4.width(), Paper.A4.height(), 1).getRaster();
        return image.getPixels(0, 0, image.getWidth(), image.getHeight(), (int[]) null);
    }

    @Test
    void theExamplesAreNeitherInTheJarNorOnTheClassPath() throws IOException {
        try (ZipFile jar = new ZipFile(Built.jar().toFile())) {
            assertThat(jar.stream().map(ZipEntry::getName))
                    .contains("sudoku/api/Variant.class")
                    .noneMatch(name -> name.startsWith("example/"));
        }
        assertThat(VariantCatalog.builtIn().variants()).map(Variant::id).doesNotContainAnyElementsOf(Built.EXAMPLE_IDS);
    }

    @Test
    void theManualsRecipeLeadsFromAnEmptyFolderToPuzzles() throws IOException {
        Prerequisites.require(Finished.canRun("sh"), "sh", "the plugin recipe");
        String manual = Files.readString(Checkout.root().resolve("docs/plugins.md"));
        Files.copy(Built.jar(), folder.resolve("sudoku.jar"));
        Files.writeString(folder.resolve("CentreDot.java"), firstBlock(manual, "java"));
        String path = Built.tool("java").getParent() + File.pathSeparator + System.getenv("PATH");

        Finished recipe = Finished.run(
                folder,
                "sh",
                "-ec",
                "export LC_ALL=C SUDOKU_DATA_DIR=data PATH=" + Tmux.quoted(path) + "\n" + firstBlock(manual, "sh"));

        assertThat(recipe.succeeded()).contains("Expert: reachable", "centre-dot.jar passed");
        assertThat(recipe.err()).isEmpty();
        assertThat(sudoku("generate", "--variant", "centre-dot", "--level", "easy")
                        .succeeded())
                .matches("[1-9.]{81} .*\\R");
    }

    private static String firstBlock(String markdown, String language) {
        Matcher block = Pattern.compile("(?s)```" + language + "\n(.*?)```").matcher(markdown);
        assertThat(block.find()).isTrue();
        return block.group(1);
    }

    @Test
    void neitherAChattyJarNorABrokenOneSpoilsACommandsOutput() throws IOException {
        Files.copy(Built.jar(), folder.resolve("sudoku.jar"));
        PluginJar.withId("chatty")
                .constructor(
                        "Thread own = new Thread(() -> System.out.println(\"hello\")); own.start(); own.join(); System.out.close();")
                .layout("System.out.print(\"chatter\"); return Layout.builder(4).boxes().build();")
                .writeTo(folder.resolve("plugins/chatty.jar"));
        Files.writeString(folder.resolve("plugins/broken.jar"), "half");

        Finished generating = sudoku("generate", "--variant", "chatty", "--level", "easy", "--count", 3);
        assertThat(generating.succeeded().lines()).hasSize(3).allMatch(line -> line.matches("[1-4.]{16}"));
        assertThat(generating.err()).contains("hello", "chatter");

        Finished listing = sudoku("variants");
        assertThat(listing.out()
                        .lines()
                        .map(line -> List.of(line.split("\t", -1)).get(0)))
                .containsExactlyElementsOf(Stream.concat(
                                VariantCatalog.builtIn().variants().stream().map(Variant::id), Stream.of("chatty"))
                        .toList());
        assertThat(listing.err()).contains("broken.jar");
    }
}
