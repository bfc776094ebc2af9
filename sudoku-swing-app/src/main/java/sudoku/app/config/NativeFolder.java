package sudoku.app.config;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;

/** Finds a folder where libraries can unpack and load their native code. On locked-down machines, temp is not one. */
public final class NativeFolder {
    private NativeFolder() {}

    public static Optional<Path> find(Path dataDir) {
        List<Path> candidates = List.of(
                Path.of(System.getProperty("java.io.tmpdir")),
                dataDir,
                Path.of("/var/tmp"),
                Path.of("/dev/shm"),
                Path.of(System.getProperty("user.home")));
        return candidates.stream().filter(NativeFolder::canRunCodeFrom).findFirst();
    }

    private static boolean canRunCodeFrom(Path folder) {
        // Not createTempFile, whose secure random names cost start-up time.
        Path probe = folder.resolve("sudoku-probe-" + System.nanoTime());
        try {
            Files.createFile(probe);
            try {
                // The byte shows up a full disk; on a noexec mount no file counts as executable.
                Files.write(probe, new byte[1]);
                return probe.toFile().setExecutable(true) && Files.isExecutable(probe);
            } finally {
                Files.delete(probe);
            }
        } catch (IOException e) {
            return false;
        }
    }
}
