package sudoku.play.config;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.Optional;

/**
 * Where games and the log are kept.
 *
 * @param required a folder that must already exist before this one is used or made, such as a share's mount point
 * @param inheritsRights whether it is made with its parent's rights, so that other logins can use it too
 */
public record DataFolder(Path path, Optional<Path> required, boolean inheritsRights) {
    public DataFolder(Path path, Optional<Path> required) {
        this(path, required, false);
    }

    public Optional<Path> missingRequirement() {
        return required.filter(folder -> !Files.isDirectory(folder));
    }

    /** Makes the folder if need be, but never while the required one is missing. */
    public Path make() throws IOException {
        if (missingRequirement().isPresent()) {
            throw new NoSuchFileException(required.orElseThrow().toString());
        }
        if (Files.isDirectory(path)) {
            return path;
        }
        return inheritsRights ? ParentRights.makeFolder(path) : Files.createDirectories(path);
    }
}
