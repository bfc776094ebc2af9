package sudoku.app.cli;

import java.util.Locale;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import sudoku.engine.format.Entry;
import sudoku.engine.format.Format;
import sudoku.engine.text.BadInputException;

/** {@code convert}: the same puzzles in another format. */
final class ConvertCommand implements Action {
    @Option(names = "--to", paramLabel = "FORMAT", descriptionKey = "convert.to", order = 1)
    private @Nullable Format to;

    @Mixin
    private final Input input = new Input();

    @Mixin
    private final Results results = new Results();

    @Override
    public int run(Context context) {
        return results.deliver(context, report -> {
            Format format = to != null ? to : implied(report.look());
            input.answerEach(context, report, (number, entry) -> answer(format, report.look(), entry));
            report.print(report.isEmpty() ? "" : format.footer());
        });
    }

    private Format implied(Look look) {
        String name = results.fileName().toLowerCase(Locale.ROOT);
        return Stream.of(Format.SDK, Format.SS, Format.OPENSUDOKU)
                .filter(format -> name.endsWith("." + format.extension()))
                .findFirst()
                .orElse(look.isForPeople() ? Format.GRID : Format.LINE);
    }

    private static Answer answer(Format format, Look look, Entry entry) {
        return Setback.unlessPuzzle(entry, Setback::asMessage, puzzle -> {
            try {
                String body = format == Format.GRID ? look.board(puzzle) : format.body(puzzle);
                return report -> report.print((report.isEmpty() ? format.header() : format.separator()) + body);
            } catch (BadInputException e) {
                return Setback.error(entry.line(), e.reason()).asMessage();
            }
        });
    }
}
