package sudoku.console.cli;

import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** The options that say where a command's results go and in what style. */
final class OutputOptions {
    @Option(names = "--format", paramLabel = "STYLE", descriptionKey = "option.format", order = 50)
    private @Nullable Style style;

    @Mixin
    private final Destination destination = new Destination();

    String fileName() {
        return destination.fileName();
    }

    /** Lets a command write its results, and returns the exit status. */
    int deliver(Context context, Consumer<Report> command) {
        return destination.deliver(context, style, command);
    }
}
