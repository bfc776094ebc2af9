package sudoku.play.config;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** Gives what is made in a shared folder that folder's rights. Windows does so itself; elsewhere the umask would decide. */
public final class ParentRights {
    private static final int OF_FOLDERS = 02777;
    private static final int OF_FILES = 0666;

    private ParentRights() {}

    public static Path makeFolder(Path folder) throws IOException {
        if (!Files.isDirectory(folder)) {
            giveTo(Files.createDirectories(folder));
        }
        return folder;
    }

    public static void giveTo(Path path) {
        Path parent = path.toAbsolutePath().resolveSibling("");
        try {
            Files.setAttribute(path, "unix:gid", Files.getAttribute(parent, "unix:gid"));
            int mode = (int) Files.getAttribute(parent, "unix:mode");
            Files.setAttribute(path, "unix:mode", mode & (Files.isDirectory(path) ? OF_FOLDERS : OF_FILES));
        } catch (IOException | UnsupportedOperationException notOursToChange) {
            // It is another login's, who has done this already, or the file system keeps its rights otherwise.
        }
    }
}
