package sudoku.app.store;

import java.nio.file.Path;
import java.util.logging.Level;
import java.util.logging.Logger;
import org.sqlite.SQLiteJDBCLoader;
import sudoku.app.config.NativeFolder;

/** Loads SQLite's native code, from a folder that allows it. */
final class NativeSqlite {
    // Held, since the logging framework forgets the level of a logger that nothing refers to.
    private static final Logger DRIVER_LOG = Logger.getLogger("org.sqlite");
    private static boolean loaded;

    private NativeSqlite() {}

    static synchronized void load(Path dataDir) {
        if (loaded) {
            return;
        }
        // The driver would print stack traces on the user's terminal.
        DRIVER_LOG.setLevel(Level.OFF);
        if (System.getProperty("org.sqlite.tmpdir") == null) {
            Path folder = NativeFolder.find(dataDir).orElseThrow(() -> new StoreException("fault.native"));
            System.setProperty("org.sqlite.tmpdir", folder.toString());
        }
        try {
            loaded = SQLiteJDBCLoader.initialize();
        } catch (Exception | LinkageError e) {
            throw new StoreException(StoreException.Fault.OTHER, StoreException.TEXT.message("fault.native"), e);
        }
    }
}
