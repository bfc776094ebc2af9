package sudoku.console.cli;

/** The exit statuses, in rising order of gravity. */
public enum ExitStatus {
    DONE(0),
    NO_SINGLE_SOLUTION(1),
    BAD_INPUT(2);

    private final int code;

    ExitStatus(int code) {
        this.code = code;
    }

    public int code() {
        return code;
    }
}
