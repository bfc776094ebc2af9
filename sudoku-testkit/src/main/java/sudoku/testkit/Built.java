package sudoku.testkit;

import java.nio.file.Path;
import java.util.List;

/** What the build has packaged by the time that tests named *IT run. */
public final class Built {
    public static final List<String> EXAMPLE_IDS =
            List.of("anti-knight", "diagonal", "jigsaw-x", "windoku", "xv", "whispers", "fives", "products", "twins");

    private Built() {}

    public static Path jar() {
        return Checkout.root().resolve("sudoku-swing-app/target/sudoku.jar");
    }

    public static Path example(String id) {
        return Checkout.root().resolve("examples").resolve(id).resolve("target").resolve(id + ".jar");
    }

    /** Returns a program of the JDK that runs the tests, such as {@code java}. */
    public static Path tool(String name) {
        return Path.of(System.getProperty("java.home"), "bin", name);
    }
}
