package sudoku.play.store;

import java.sql.SQLException;
import org.jspecify.annotations.Nullable;
import org.sqlite.SQLiteErrorCode;
import sudoku.engine.text.BadInputException;
import sudoku.engine.text.Bundle;
import sudoku.engine.text.Message;
import sudoku.engine.text.PlainText;

/** The database cannot be used just now. The reason is a clause. */
public final class StoreException extends BadInputException {
    static final Bundle TEXT = Bundle.beside(StoreException.class);

    private final Fault fault;

    /** What is wrong, where the program can do something about it. */
    public enum Fault {
        DAMAGED,
        FOLDER_GONE,
        /** The file is another program's, or a newer version's. */
        NOT_OURS,
        OTHER
    }

    StoreException(Fault fault, Message reason, @Nullable Throwable cause) {
        super(reason, cause);
        this.fault = fault;
    }

    StoreException(String key, Object... arguments) {
        this(Fault.OTHER, TEXT.message(key, arguments), null);
    }

    static StoreException of(SQLException failure, Object file) {
        SQLiteErrorCode code = SQLiteErrorCode.getErrorCode(failure.getErrorCode() & 0xFF);
        String key = switch (code) {
            case SQLITE_CORRUPT, SQLITE_NOTADB -> "fault.damaged";
            case SQLITE_FULL -> "fault.full";
            case SQLITE_READONLY, SQLITE_PERM, SQLITE_CANTOPEN -> "fault.read-only";
            case SQLITE_BUSY, SQLITE_LOCKED -> "fault.locked";
            case SQLITE_IOERR -> "fault.disk";
            default -> "fault.other";
        };
        Message reason = key.equals("fault.other")
                ? TEXT.message(key, file, PlainText.excerpt(String.valueOf(failure.getMessage()), 120))
                : TEXT.message(key, file);
        return new StoreException(key.equals("fault.damaged") ? Fault.DAMAGED : Fault.OTHER, reason, failure);
    }

    public Fault fault() {
        return fault;
    }
}
