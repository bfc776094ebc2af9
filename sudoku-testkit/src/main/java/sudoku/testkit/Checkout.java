package sudoku.testkit;

import java.nio.file.Path;

/** Where the project's own files are while tests run. */
public final class Checkout {
    private Checkout() {}

    /** Returns the folder with the parent POM. Outside Maven, tests start in their module's folder. */
    public static Path root() {
        return Path.of(System.getProperty("sudoku.root", "..")).toAbsolutePath().normalize();
    }
}
