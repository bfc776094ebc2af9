package sudoku.api;

import java.util.List;

/** A clue's cells or numbers do not suit its kind, or the board. The message names the clue and the fault in English. */
public final class MisfitException extends IllegalArgumentException {
    private static final long serialVersionUID = 1;

    /** The name of the fault. */
    private final String fault;

    private final transient List<Object> details;

    MisfitException(String message, String fault, List<Object> details) {
        super(message);
        this.fault = fault;
        this.details = details;
    }

    /** {@return a short name for the fault, such as {@code apart}, by which it can be told in another language} */
    public String fault() {
        return fault;
    }

    /** {@return the cells or numbers that the fault is about} */
    public List<Object> details() {
        return details;
    }
}
