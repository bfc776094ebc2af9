package sudoku.app.released;

import java.nio.file.Path;
import sudoku.testkit.Checkout;
import sudoku.testkit.SharedData;

/** What each release gave and stored, kept among the test resources. Such files are never made again. */
enum Release {
    FIRST("1"),
    SECOND("2");

    static final Release LATEST = SECOND;

    private final String folder;

    Release(String folder) {
        this.folder = folder;
    }

    Path fixture(String name) {
        return Checkout.root()
                .resolve("sudoku-swing-app/src/test/resources/sudoku/app/released")
                .resolve(folder)
                .resolve(name);
    }

    /** Returns a file of the optional record beside the checkout, or skips the test. */
    Path shared(String name) {
        return SharedData.file("../released/" + folder + "/" + name);
    }

    /** Returns the latest release's API, which includes that of every earlier one. */
    static Path api() {
        return Checkout.root().resolve("sudoku-api/released/sudoku-api-1.1.0.jar");
    }
}
