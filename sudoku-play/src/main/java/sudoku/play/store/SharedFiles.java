package sudoku.play.store;

import static java.nio.file.LinkOption.NOFOLLOW_LINKS;
import static java.nio.file.StandardOpenOption.SYNC;
import static java.nio.file.StandardOpenOption.TRUNCATE_EXISTING;
import static java.nio.file.StandardOpenOption.WRITE;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;

/**
 * Makes, moves and removes files in a folder that several logins may write in, so that none locks out the rest. In a
 * sticky folder (mode 1777) only its owner may rename or delete a file, so another login copies it and empties it instead.
 */
final class SharedFiles {
    private static final int STICKY = 01000;
    private static final int OWNER_WRITES = 0200;
    private static final int GROUP_WRITES = 0020;
    private static final int OTHERS_WRITE = 0002;

    private SharedFiles() {}

    static boolean isShared(Path file) {
        return (folderModeOf(file) & (GROUP_WRITES | OTHERS_WRITE)) != 0;
    }

    /** Tells whether a file is all that is left of one that could not be removed. */
    static boolean isEmptied(Path file) {
        return file.toFile().length() == 0 && isSticky(file);
    }

    /** In a shared folder, makes the file if need be, and lets whoever may write in the folder read and write it. */
    static void share(Path file) {
        if (!isShared(file)) {
            return;
        }
        try {
            if (!Files.exists(file, NOFOLLOW_LINKS)) {
                Files.createFile(file);
            }
            int mode = (int) Files.getAttribute(file, "unix:mode");
            // A file that its owner has made read-only stays so.
            if (Files.isRegularFile(file, NOFOLLOW_LINKS) && (mode & OWNER_WRITES) != 0) {
                Files.setAttribute(file, "unix:mode", mode | ((folderModeOf(file) & OTHERS_WRITE) != 0 ? 0066 : 0060));
                Files.setAttribute(file, "unix:gid", Files.getAttribute(folderOf(file), "unix:gid"), NOFOLLOW_LINKS);
            }
        } catch (IOException notOursToChange) {
            // It is another login's, who has done this already.
        }
    }

    /** Moves a file over any that has the new name. */
    static void move(Path from, Path to) throws IOException {
        try {
            Files.move(from, to, StandardCopyOption.ATOMIC_MOVE);
        } catch (FileSystemException refused) {
            if (!isSticky(from)) {
                throw refused;
            }
            try (InputStream bytes = Files.newInputStream(from, NOFOLLOW_LINKS)) {
                share(to);
                overwrite(to, bytes.readAllBytes());
            }
            to.toFile().setLastModified(from.toFile().lastModified());
            remove(from);
        }
    }

    static void remove(Path file) throws IOException {
        if (!file.toFile().delete() && file.toFile().length() > 0) {
            overwrite(file, new byte[0]);
        }
    }

    /** Without {@code CREATE}, which Linux may refuse for another login's file in a sticky folder. */
    private static void overwrite(Path file, byte[] bytes) throws IOException {
        try (OutputStream output = Files.newOutputStream(file, WRITE, TRUNCATE_EXISTING, SYNC, NOFOLLOW_LINKS)) {
            output.write(bytes);
        }
    }

    private static boolean isSticky(Path file) {
        return (folderModeOf(file) & STICKY) != 0;
    }

    private static int folderModeOf(Path file) {
        try {
            return (int) Files.getAttribute(folderOf(file), "unix:mode");
        } catch (IOException | UnsupportedOperationException goneOrOnWindows) {
            // On Windows a file inherits its folder's rights.
            return 0;
        }
    }

    private static Path folderOf(Path file) {
        return file.toAbsolutePath().resolveSibling(".");
    }
}
