package sudoku.play.config;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;

/** Native code is unpacked into the temp folder or, where a locked-down machine runs nothing from there, the data folder. */
public final class NativeFolder {
    private NativeFolder() {}

    /** Sets a library's system property to that folder, unless it is set, and returns the folder. */
    public static Path chooseFor(String property, DataFolder data) throws IOException {
        String temp = System.getProperty("java.io.tmpdir");
        if (System.getProperty(property) == null) {
            System.setProperty(
                    property, canRunCodeFrom(temp) ? temp : data.make().toString());
        }
        return Path.of(System.getProperty(property));
    }

    private static boolean canRunCodeFrom(String folder) {
        try {
            // Not createTempFile, whose secure random names cost start-up time.
            Path probe = Path.of(folder, "sudoku-probe-" + System.nanoTime());
            Files.createFile(probe);
            try {
                // The byte shows up a full disk; on a noexec mount no file counts as executable.
                Files.write(probe, new byte[1]);
                return probe.toFile().setExecutable(true) && Files.isExecutable(probe);
            } finally {
                Files.delete(probe);
            }
        } catch (IOException | InvalidPathException e) {
            return false;
        }
    }
}
