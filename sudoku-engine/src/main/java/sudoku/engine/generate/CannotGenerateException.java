package sudoku.engine.generate;

import sudoku.engine.text.BadInputException;
import sudoku.engine.text.Message;

/** A variant has no puzzle of the kind that was asked for, or too few for one to be found. */
public final class CannotGenerateException extends BadInputException {
    private final boolean rulesUnsolvable;

    public CannotGenerateException(Message reason, boolean rulesUnsolvable) {
        super(reason);
        this.rulesUnsolvable = rulesUnsolvable;
    }

    /** Tells whether no board of the variant could be filled at all, so that no other level will do either. */
    public boolean rulesUnsolvable() {
        return rulesUnsolvable;
    }
}
