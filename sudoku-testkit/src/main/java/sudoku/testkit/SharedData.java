package sudoku.testkit;

import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** The optional puzzle collections beside the checkout. A test that asks for them is skipped where they are absent. */
public final class SharedData {
    private SharedData() {}

    public static Path file(String name) {
        Path file = Checkout.root().resolveSibling("shared").resolve("data").resolve(name);
        assumeTrue(Files.exists(file), () -> "the optional puzzle collection " + name + " is absent");
        return file;
    }

    /** Returns the tab-separated fields of each line. */
    public static List<List<String>> rows(String name) {
        try {
            return Files.readAllLines(file(name)).stream()
                    .filter(line -> !line.isBlank())
                    .map(line -> List.of(line.split("\t", -1)))
                    .toList();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
