package sudoku.engine.text;

import org.jspecify.annotations.Nullable;

/** Input that cannot be used, with a reason that is fit to show to the person who gave it. */
public class BadInputException extends RuntimeException {
    private final transient Message reason;

    public BadInputException(Message reason) {
        this(reason, null);
    }

    public BadInputException(Message reason, @Nullable Throwable cause) {
        super(reason.inEnglish(), cause);
        this.reason = reason;
    }

    public Message reason() {
        return reason;
    }
}
