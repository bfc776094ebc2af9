package sudoku.play.config;

import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.time.Instant;
import sudoku.engine.text.Bundle;
import sudoku.engine.text.Message;
import sudoku.engine.text.PlainText;

/** Where stack traces go, since users are never shown one. */
public record ErrorLog(DataFolder folder) {
    private static final Bundle TEXT = Bundle.beside(ErrorLog.class);
    private static final long LARGEST = 1 << 20;

    public Path file() {
        return folder.path().resolve("sudoku.log");
    }

    /** Appends the trace, and tells whether that worked. */
    public boolean write(String doing, Throwable failure) {
        StringWriter entry = new StringWriter();
        entry.append(Instant.now() + " Sudoku " + Installation.version() + ": " + doing + System.lineSeparator());
        failure.printStackTrace(new PrintWriter(entry, true));
        try {
            folder.make();
            Path file = file();
            if (Files.exists(file) && Files.size(file) > LARGEST) {
                Files.move(file, file.resolveSibling(file.getFileName() + ".old"), StandardCopyOption.REPLACE_EXISTING);
            }
            byte[] bytes = entry.toString().getBytes(StandardCharsets.UTF_8);
            Files.write(file, bytes, StandardOpenOption.CREATE, StandardOpenOption.APPEND);
            return true;
        } catch (IOException e) {
            return false;
        }
    }

    /** Logs a failure that no one foresaw, and returns what to tell the user. */
    public Message unexpected(Throwable failure) {
        if (write("unexpected failure", failure)) {
            return TEXT.message("unexpected.logged", file());
        }
        return TEXT.message("unexpected.unlogged", PlainText.excerpt(failure.toString(), 200));
    }
}
