package sudoku.testkit;

import static org.junit.jupiter.api.Assertions.fail;
import static org.junit.jupiter.api.Assumptions.abort;

/** Skips a test that this machine cannot run, except in CI, where everything must run. */
public final class Prerequisites {
    private static final String STRICT = "SUDOKU_NO_SKIPS";

    private Prerequisites() {}

    /** Goes on if {@code present}; otherwise says that {@code test} is skipped for want of {@code what}. */
    public static void require(boolean present, String what, String test) {
        if (present) {
            return;
        }
        if (System.getenv(STRICT) != null) {
            fail(test + " needs " + what + ", and " + STRICT + " forbids skipping it");
        }
        String notice = "SKIPPED " + test + ": it needs " + what;
        System.out.println(notice);
        abort(notice);
    }
}
