package sudoku.play.config;

import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.FileSystemException;
import java.nio.file.NoSuchFileException;
import sudoku.engine.text.Bundle;
import sudoku.engine.text.Message;
import sudoku.engine.text.PlainText;

/** Says in a clause why a file could not be used. Java's own message is often just the file's name. */
public final class IoReason {
    private static final Bundle TEXT = Bundle.beside(IoReason.class);

    private IoReason() {}

    public static Message of(IOException failure) {
        if (failure instanceof NoSuchFileException) {
            return TEXT.message("io.missing");
        }
        if (failure instanceof AccessDeniedException) {
            return TEXT.message("io.denied");
        }
        if (failure instanceof FileAlreadyExistsException) {
            return TEXT.message("io.exists");
        }
        String reason = failure instanceof FileSystemException system ? system.getReason() : failure.getMessage();
        return reason == null ? TEXT.message("io.unknown") : Message.verbatim(PlainText.oneLine(reason));
    }
}
