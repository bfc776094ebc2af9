package sudoku.play.config;

import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.channels.FileChannel;
import java.nio.file.AccessDeniedException;
import java.nio.file.AtomicMoveNotSupportedException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.PosixFileAttributeView;
import java.util.concurrent.ThreadLocalRandom;
import sudoku.engine.text.Bundle;
import sudoku.engine.text.Message;

/** Writes a file beside its place and then moves it there, so that the file is always wholly old or wholly new. */
public final class SafeFile {
    public static final Message NOT_A_FILE = Bundle.beside(SafeFile.class).message("not-a-file");

    /** What goes into a file. It may close the stream, and may throw anything to call the writing off. */
    @FunctionalInterface
    public interface Content {
        void writeTo(OutputStream output) throws IOException;
    }

    private SafeFile() {}

    /**
     * Writes a file, or leaves things as they were.
     *
     * @throws FileAlreadyExistsException before any content is asked for, if the file exists and is not to be replaced
     */
    public static void write(Path file, boolean replace, Content content) throws IOException {
        Path target = Files.exists(file) ? replaceable(file, replace) : file.toAbsolutePath();
        Path temporary = target.resolveSibling(
                ".sudoku-" + Long.toHexString(ThreadLocalRandom.current().nextLong()) + ".tmp");
        Files.createFile(temporary);
        // For Ctrl-C, which runs no finally block.
        temporary.toFile().deleteOnExit();
        try {
            copyPermissions(target, temporary);
            try (OutputStream output = new BufferedOutputStream(Files.newOutputStream(temporary))) {
                content.writeTo(output);
            }
            try (FileChannel written = FileChannel.open(temporary, StandardOpenOption.WRITE)) {
                written.force(true);
            }
            move(temporary, target, replace);
        } finally {
            Files.deleteIfExists(temporary);
        }
    }

    /** Returns the file itself, so that a link to it stays a link. */
    private static Path replaceable(Path file, boolean replace) throws IOException {
        if (!Files.isRegularFile(file)) {
            throw new FileSystemException(file.toString(), null, Words.say(NOT_A_FILE));
        }
        if (!replace) {
            throw new FileAlreadyExistsException(file.toString());
        }
        if (!Files.isWritable(file)) {
            throw new AccessDeniedException(file.toString());
        }
        return file.toRealPath();
    }

    private static void copyPermissions(Path old, Path fresh) {
        PosixFileAttributeView view = Files.getFileAttributeView(fresh, PosixFileAttributeView.class);
        try {
            if (view != null && Files.exists(old)) {
                view.setPermissions(Files.getPosixFilePermissions(old));
            }
        } catch (IOException e) {
            // Memory sticks and some network shares have no permissions to keep.
        }
    }

    private static void move(Path temporary, Path target, boolean replace) throws IOException {
        if (!replace) {
            // An atomic move would replace a file that has appeared in the meantime.
            Files.move(temporary, target);
            return;
        }
        try {
            Files.move(temporary, target, StandardCopyOption.ATOMIC_MOVE);
        } catch (AtomicMoveNotSupportedException e) {
            Files.move(temporary, target, StandardCopyOption.REPLACE_EXISTING);
        }
    }
}
