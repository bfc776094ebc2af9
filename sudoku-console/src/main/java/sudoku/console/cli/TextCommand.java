package sudoku.console.cli;

import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;
import sudoku.console.terminal.TerminalGame;
import sudoku.engine.puzzle.Level;

/** {@code text}: the game in a terminal. */
final class TextCommand implements Subcommand {
    @Option(names = "--variant", paramLabel = "ID", descriptionKey = "text.variant", order = 1)
    private @Nullable String variantId;

    @Option(names = "--level", paramLabel = "LEVEL", descriptionKey = "text.level", order = 2)
    private @Nullable Level level;

    @Override
    public int run(Context context) {
        return TerminalGame.run(context.installation(), Optional.ofNullable(variantId), Optional.ofNullable(level));
    }
}
