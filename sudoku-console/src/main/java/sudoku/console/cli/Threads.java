package sudoku.console.cli;

import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The option that every batch command has. */
final class Threads {
    private static final int MOST = 256;

    @Option(names = "--threads", paramLabel = "N", descriptionKey = "option.threads", order = 60)
    private Values.@Nullable Count count;

    int count() {
        return (int) Math.min(MOST, count == null ? Runtime.getRuntime().availableProcessors() : count.value());
    }
}
