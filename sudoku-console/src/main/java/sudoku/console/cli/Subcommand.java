package sudoku.console.cli;

/** A command. Its fields are picocli's options; it refuses by throwing a {@code BadInputException}. */
interface Subcommand {
    /** Returns the exit status. */
    int run(Context context);
}
