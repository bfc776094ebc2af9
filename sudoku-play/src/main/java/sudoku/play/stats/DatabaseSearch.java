package sudoku.play.stats;

import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileVisitOption;
import java.nio.file.FileVisitResult;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.SimpleFileVisitor;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import sudoku.engine.solve.Cancellation;
import sudoku.engine.text.Bundle;
import sudoku.engine.text.Message;
import sudoku.play.config.IoReason;
import sudoku.play.store.Database;

/** Finds the databases below a folder. */
public final class DatabaseSearch {
    private static final Bundle TEXT = Bundle.beside(DatabaseSearch.class);

    /** Room for a year, a class, a pupil and a home folder's own layers, without trawling a whole disk. */
    private static final int DEEPEST = 10;

    private DatabaseSearch() {}

    /** Returns the folders that hold one, in order, and reports those that cannot be searched. */
    public static List<Path> below(Path root, Consumer<Message> unreadable) {
        List<Path> folders = new ArrayList<>();
        try {
            Files.walkFileTree(root, Set.of(FileVisitOption.FOLLOW_LINKS), DEEPEST, new SimpleFileVisitor<>() {
                @Override
                public FileVisitResult preVisitDirectory(Path folder, BasicFileAttributes attributes) {
                    Cancellation.check();
                    if (Files.exists(Database.fileIn(folder), LinkOption.NOFOLLOW_LINKS)) {
                        folders.add(folder);
                    }
                    return FileVisitResult.CONTINUE;
                }

                @Override
                public FileVisitResult visitFileFailed(Path file, IOException failure) {
                    // Journals come and go, and a link may lead back up.
                    if (file.equals(root) || failure instanceof AccessDeniedException) {
                        unreadable.accept(TEXT.message("folder.unreadable", file, IoReason.of(failure)));
                    }
                    return FileVisitResult.CONTINUE;
                }
            });
        } catch (IOException e) {
            unreadable.accept(TEXT.message("folder.unreadable", root, IoReason.of(e)));
        }
        return folders.stream().sorted().toList();
    }
}
