package sudoku.console.cli;

import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import sudoku.engine.text.PlainText;
import sudoku.play.config.Language;
import sudoku.play.plugin.LoadedVariant;
import sudoku.play.plugin.PluginCheck;

/** {@code variants}: what can be played here, or the author's check of one jar. */
final class VariantsCommand implements Subcommand {
    @Option(names = "--check", paramLabel = "JAR", descriptionKey = "variants.check", order = 1)
    private @Nullable Path jar;

    @Mixin
    private final OutputOptions results = new OutputOptions();

    @Override
    public int run(Context context) {
        Path checked = jar;
        if (checked != null) {
            return results.deliver(context, report -> check(context, checked, report));
        }
        return context.withCatalog(catalog -> results.deliver(context, report -> list(catalog.entries(), report)));
    }

    private static void check(Context context, Path jar, Report report) {
        boolean passed = PluginCheck.run(jar, context.installation(), finding -> {
            report.print(PlainText.oneLine(finding.in(localeOf(report))) + "\n");
            report.flush();
        });
        report.raise(passed ? ExitStatus.DONE : ExitStatus.BAD_INPUT);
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
