package sudoku.app;

import sudoku.app.cli.Cli;
import sudoku.app.cli.Invocation;
import sudoku.app.cli.Streams;
import sudoku.app.config.Setup;

/** Runs a command. */
public final class Main {
    private Main() {}

    public static void main(String[] arguments) {
        Invocation invocation = Invocation.of(arguments);
        System.exit(Cli.run(invocation, Setup.start(invocation.flags()), Streams.ofProcess()));
    }
}
