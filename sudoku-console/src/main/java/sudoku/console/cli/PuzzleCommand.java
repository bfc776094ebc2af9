package sudoku.console.cli;

import picocli.CommandLine.Mixin;
import sudoku.formats.Entry;

/** A command that answers each puzzle of its input. */
abstract class PuzzleCommand implements Subcommand {
    @Mixin
    private final Input input = new Input();

    @Mixin
    final OutputOptions results = new OutputOptions();

    /** Answers one entry, on any thread. Entries are numbered from 1, faulty ones included. */
    abstract Answer answer(Presentation presentation, long number, Entry entry);

    /** Adds whatever follows the last answer. */
    void finish(Report report) {}

    @Override
    public int run(Context context) {
        return results.deliver(context, report -> {
            input.answerEach(context, report, (number, entry) -> answer(report.presentation(), number, entry));
            finish(report);
        });
    }
}
