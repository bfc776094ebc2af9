package sudoku.bench;

import java.io.PrintStream;
import java.math.BigDecimal;
import java.math.MathContext;

/** Prints each target with its measurement as it comes, as a row of a Markdown table. */
final class Table {
    private final PrintStream out;
    private boolean allMet = true;

    Table(PrintStream out) {
        this.out = out;
        out.println("Java " + Runtime.version() + ", " + System.getProperty("os.name") + " "
                + System.getProperty("os.arch") + ", " + Runtime.getRuntime().availableProcessors() + " cores\n");
        out.println("| Measure | Target | Result | Met | From |");
        out.println("| --- | --- | --- | --- | --- |");
    }

    /** Rounds to three significant digits. */
    static String figure(double value) {
        return BigDecimal.valueOf(value)
                .round(new MathContext(3))
                .stripTrailingZeros()
                .toPlainString();
    }

    void atLeast(String measure, double target, double result, String unit, String from) {
        row(measure, "at least " + figure(target) + unit, figure(result) + unit, result >= target, from);
    }

    void atMost(String measure, double target, double result, String unit, String from) {
        row(measure, "at most " + figure(target) + unit, figure(result) + unit, result <= target, from);
    }

    void unmeasured(String section, String reason) {
        row(section, "", "not measured", false, reason.replace('\n', ' '));
    }

    void row(String measure, String target, String result, boolean met, String from) {
        allMet &= met;
        out.println("| " + String.join(" | ", measure, target, result, met ? "yes" : "NO", from) + " |");
    }

    boolean allMet() {
        return allMet;
    }
}
