package sudoku.play.config;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFileAttributes;
import java.nio.file.attribute.UserPrincipal;
import java.util.List;
import java.util.Optional;

/** Judges whether anyone but this user, and the system's administrator, can have written a file. */
public final class PrivateFile {
    private static final int STICKY = 01000;
    private static final int GROUP_WRITES = 0020;
    private static final int OTHERS_WRITE = 0002;

    private PrivateFile() {}

    /**
     * Returns the file, or the folder on the way to it, through which someone else can have, if there is one. From {@code own}
     * down, everything must be this user's. The folders above may also be root's, and may be sticky as {@code /tmp} is.
     */
    public static Optional<Path> weakPointOf(Path file, Path own, Platform platform) {
        try {
            Path real = file.toRealPath();
            if (platform == Platform.WINDOWS) {
                // Windows closes a user's profile to others. Elsewhere, Java cannot tell what a folder's rights come
                // to.
                Path profile = Path.of(System.getProperty("user.home")).toRealPath();
                return real.startsWith(profile) ? Optional.empty() : Optional.of(own);
            }
            UserPrincipal user = file.getFileSystem()
                    .getUserPrincipalLookupService()
                    .lookupPrincipalByName(System.getProperty("user.name"));
            for (Path start : List.of(file, real)) {
                for (Path step = start; step != null; step = step.getParent()) {
                    if (!isClosed(step, user, !step.startsWith(own))) {
                        return Optional.of(step);
                    }
                }
            }
            return Optional.empty();
        } catch (IOException unknown) {
            return Optional.of(file);
        }
    }

    private static boolean isClosed(Path path, UserPrincipal user, boolean above) throws IOException {
        PosixFileAttributes file = Files.readAttributes(path, PosixFileAttributes.class);
        int mode = (int) Files.getAttribute(path, "unix:mode");
        // Many systems give each user a group of their own name, and let it write to all that they make.
        boolean ownGroup = file.group().getName().equals(file.owner().getName());
        boolean open = (mode & OTHERS_WRITE) != 0 || ((mode & GROUP_WRITES) != 0 && !ownGroup);
        boolean owned = file.owner().equals(user) || (above && (int) Files.getAttribute(path, "unix:uid") == 0);
        return owned && (!open || (above && file.isDirectory() && (mode & STICKY) != 0));
    }
}
