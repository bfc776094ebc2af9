package sudoku.play.store;

import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.UUID;
import java.util.logging.Level;
import java.util.logging.Logger;
import org.sqlite.SQLiteJDBCLoader;
import org.sqlite.util.LibraryLoaderUtil;
import sudoku.play.config.DataFolder;
import sudoku.play.config.NativeFolder;
import sudoku.play.config.Platform;

/** Loads SQLite's native code, from a folder that allows it. */
final class NativeSqlite {
    // Held, since the logging framework forgets the level of a logger that nothing refers to.
    private static final Logger DRIVER_LOG = Logger.getLogger("org.sqlite");
    private static final String LIBRARY_FOLDER = "org.sqlite.lib.path";
    private static final String LIBRARY_NAME = "org.sqlite.lib.name";
    private static boolean loaded;

    private NativeSqlite() {}

    static synchronized void load(DataFolder data) {
        if (loaded) {
            return;
        }
        // The driver would print stack traces on the user's terminal.
        DRIVER_LOG.setLevel(Level.OFF);
        boolean driverUnpacks = Platform.current() == Platform.WINDOWS || System.getProperty(LIBRARY_FOLDER) != null;
        try {
            Path folder = NativeFolder.chooseFor("org.sqlite.tmpdir", data);
            loaded = driverUnpacks ? SQLiteJDBCLoader.initialize() : unpackAndLoad(folder);
        } catch (Exception | LinkageError e) {
            throw new StoreException(StoreException.Fault.OTHER, StoreException.TEXT.message("fault.native"), e);
        }
    }

    /**
     * Unpacks the library, loads it and deletes the file at once. The driver deletes its own copy only at a normal exit, so
     * each killed run would leave a megabyte behind. Windows cannot delete a loaded library, so there the driver does it.
     */
    private static boolean unpackAndLoad(Path folder) throws Exception {
        String resource = LibraryLoaderUtil.getNativeLibResourcePath() + "/" + LibraryLoaderUtil.getNativeLibName();
        Path copy = folder.resolve("sudoku-" + UUID.randomUUID() + "-" + LibraryLoaderUtil.getNativeLibName());
        try (InputStream library = SQLiteJDBCLoader.class.getResourceAsStream(resource)) {
            if (library != null) {
                Files.copy(library, copy);
                System.setProperty(LIBRARY_FOLDER, folder.toString());
                System.setProperty(LIBRARY_NAME, String.valueOf(copy.getFileName()));
            }
            return SQLiteJDBCLoader.initialize();
        } finally {
            System.clearProperty(LIBRARY_FOLDER);
            System.clearProperty(LIBRARY_NAME);
            Files.deleteIfExists(copy);
        }
    }
}
