package sudoku.console.cli;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import sudoku.engine.board.Symbols;
import sudoku.engine.game.Deal;
import sudoku.engine.text.Message;
import sudoku.engine.text.PlainText;
import sudoku.play.config.IoReason;
import sudoku.play.config.Language;
import sudoku.play.config.SafeFile;
import sudoku.play.plugin.LoadedVariant;
import sudoku.play.plugin.PluginCheck;
import sudoku.play.session.Deals;
import sudoku.render.print.Page;
import sudoku.render.print.PrintedBoard;

/** {@code variants}: what can be played here, or the author's check of one jar. */
final class VariantsCommand implements Subcommand {
    @Option(names = "--check", paramLabel = "JAR", descriptionKey = "variants.check", order = 1)
    private @Nullable Path jar;

    @Option(names = "--pictures", paramLabel = "DIR", descriptionKey = "variants.pictures", order = 2)
    private @Nullable Path pictures;

    @Mixin
    private final OutputOptions results = new OutputOptions();

    @Override
    public int run(Context context) {
        Path checked = jar;
        if (checked != null) {
            return results.deliver(context, report -> check(context, checked, report));
        }
        if (pictures != null) {
            throw Context.refusal("variants.pictures.alone");
        }
        return context.withCatalog(catalog -> results.deliver(context, report -> list(catalog.entries(), report)));
    }

    private void check(Context context, Path jar, Report report) {
        Consumer<Message> tell = finding -> {
            report.print(PlainText.oneLine(finding.in(localeOf(report))) + "\n");
            report.flush();
        };
        Path folder = pictures;
        boolean passed = PluginCheck.run(jar, context.installation(), tell, sample -> {
            if (folder != null) {
                tell.accept(Context.WORDS.message("variants.pictured", draw(sample, folder)));
            }
        });
        report.raise(passed ? ExitStatus.DONE : ExitStatus.BAD_INPUT);
    }

    private static Path draw(PluginCheck.Sample sample, Path folder) {
        Path file = folder.resolve(sample.variant().id() + ".png");
        Deal deal = Deals.of(sample.variant(), sample.puzzle());
        try {
            Files.createDirectories(folder);
            SafeFile.write(
                    file,
                    true,
                    output -> Page.writePicture(
                            deal, deal.puzzle().givens(), new PrintedBoard(Symbols.NUMBERS, true), output));
            return file;
        } catch (IOException e) {
            throw Context.refusal("write.file", file, IoReason.of(e));
        }
    }

    private static void list(List<LoadedVariant> entries, Report report) {
        Locale locale = localeOf(report);
        List<List<String>> rows = entries.stream()
                .map(entry -> List.of(
                        entry.variant().id(),
                        PlainText.oneLine(entry.variant().name(locale)),
                        entry.jar()
                                .map(path -> PlainText.oneLine(path.toString()))
                                .orElseGet(() -> Context.WORDS
                                        .message("variants.built-in")
                                        .in(locale))))
                .toList();
        if (report.presentation().isForPeople()) {
            report.print(Presentation.columns(rows));
        } else {
            rows.forEach(row -> report.print(Presentation.fields(row.toArray(String[]::new))));
        }
    }

    private static Locale localeOf(Report report) {
        return report.presentation().isForPeople() ? Language.current().locale() : Locale.ENGLISH;
    }
}
