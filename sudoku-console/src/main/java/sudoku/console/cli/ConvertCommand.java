package sudoku.console.cli;

import java.util.Locale;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;
import sudoku.formats.Entry;
import sudoku.formats.Export;
import sudoku.formats.Format;

/** {@code convert}: the same puzzles in another format. */
final class ConvertCommand extends PuzzleCommand {
    @Option(names = "--to", paramLabel = "FORMAT", descriptionKey = "convert.to", order = 1)
    private @Nullable Format to;

    private long written;
    private boolean full;

    @Override
    void finish(Report report) {
        report.print(report.isEmpty() ? "" : format(report.presentation()).footer());
    }

    private Format format(Presentation presentation) {
        if (to != null) {
            return to;
        }
        String name = results.fileName().toLowerCase(Locale.ROOT);
        return Stream.of(Format.SDK, Format.SS, Format.OPENSUDOKU)
                .filter(format -> name.endsWith("." + format.extension()))
                .findFirst()
                .orElse(presentation.isForPeople() ? Format.GRID : Format.LINE);
    }

    @Override
    Answer answer(Presentation presentation, long number, Entry entry) {
        Format format = format(presentation);
        return Rejection.unlessPuzzle(entry, Rejection::asMessage, found -> {
            Export export = Export.of(found, format);
            boolean drawn = format == Format.GRID && format.refusal(export).isEmpty();
            String body = drawn ? presentation.board(export) : format.body(export);
            return report -> append(report, format, number, body);
        });
    }

    /** Answers are given in order and on one thread. */
    private void append(Report report, Format format, long number, String body) {
        String text = (report.isEmpty() ? format.header() : format.separator()) + body;
        written += text.length();
        if (report.presentation().colours() || format.canBeReadBack(written)) {
            report.print(text);
        } else if (!full) {
            full = true;
            report.tell(Context.WORDS.message("convert.too-large", number, format.id()));
            report.raise(ExitStatus.BAD_INPUT);
        }
    }
}
