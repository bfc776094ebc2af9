package sudoku.app.config;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.Optional;
import java.util.stream.Stream;

/** Finds a folder where libraries can unpack and load their native code. On locked-down machines, temp is not one. */
public final class NativeFolder {
    private NativeFolder() {}

    public static Optional<Path> find(Path dataDir) {
        return Stream.of(
                        System.getProperty("java.io.tmpdir"),
                        dataDir.toString(),
                        "/var/tmp",
                        "/dev/shm",
                        System.getProperty("user.home"))
                .filter(NativeFolder::canRunCodeFrom)
                .findFirst()
                .map(Path::of);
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
