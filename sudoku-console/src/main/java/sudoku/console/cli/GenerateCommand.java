package sudoku.console.cli;

import java.time.LocalDate;
import java.time.ZoneId;
import java.util.Random;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import sudoku.api.Variant;
import sudoku.engine.classcode.ClassCode;
import sudoku.engine.classcode.CodeOptions;
import sudoku.engine.classcode.CodedPuzzle;
import sudoku.engine.generate.Generated;
import sudoku.engine.generate.Generator;
import sudoku.engine.line.PuzzleLine;
import sudoku.engine.puzzle.Level;
import sudoku.engine.text.Message;
import sudoku.engine.text.PlainText;
import sudoku.play.config.Language;
import sudoku.play.wording.RuleText;

/** {@code generate}: new puzzles by level, by technique or by class code. */
final class GenerateCommand implements Subcommand {
    @Mixin
    private final NewPuzzles wanted = new NewPuzzles();

    @Option(names = "--new-code", descriptionKey = "generate.new-code", order = 6)
    private boolean newCode;

    @Option(names = "--no-hints", descriptionKey = "generate.no-hints", order = 6)
    private boolean noHints;

    @Option(names = "--code", paramLabel = "CODE", descriptionKey = "generate.code", order = 7)
    private @Nullable String code;

    @Option(names = "--daily", descriptionKey = "generate.daily", order = 8)
    private boolean daily;

    @Mixin
    private final OutputOptions results = new OutputOptions();

    @Mixin
    private final Threads threads = new Threads();

    @Override
    public int run(Context context) {
        refuseConflicts();
        if (code != null) {
            String checked = ClassCode.normalize(code);
            return context.withCatalog(catalog -> results.deliver(
                    context,
                    report -> coded(report.presentation(), 1, ClassCode.open(checked, catalog.variants()))
                            .giveTo(report)));
        }
        return context.withVariant(
                wanted.variantId(),
                variant -> results.deliver(
                        context,
                        report -> Batch.runNumbered(
                                threads.count(),
                                report,
                                wanted.countOr(1),
                                index -> answer(report.presentation(), variant, index))));
    }

    private void refuseConflicts() {
        refuseBeside(
                "--code",
                "--variant",
                "--level",
                "--needs",
                "--count",
                "--seed",
                "--daily",
                "--new-code",
                "--symmetric");
        refuseBeside("--daily", "--needs", "--count", "--seed", "--new-code", "--symmetric");
        if (noHints && !newCode) {
            throw Context.refusal("generate.no-hints.alone");
        }
        wanted.refuseOtherLevel();
    }

    private void refuseBeside(String option, String... others) {
        for (String other : others) {
            if (wanted.wasGiven(option) && wanted.wasGiven(other)) {
                throw Context.refusal("usage.conflict", option, other);
            }
        }
    }

    private Answer answer(Presentation presentation, Variant variant, long index) {
        Level level = wanted.level();
        long ownSeed = Generator.seedFor(wanted.seed(), index);
        if (daily) {
            return coded(presentation, 1, ClassCode.daily(variant, level, LocalDate.now(ZoneId.systemDefault())));
        }
        if (newCode) {
            return coded(
                    presentation,
                    index + 1,
                    ClassCode.create(variant, new CodeOptions(wanted.order(), noHints), new Random(ownSeed)));
        }
        Generated made = Generator.generate(variant, wanted.order(), ownSeed);
        return Answer.of(show(presentation, index + 1, variant, made));
    }

    private Answer coded(Presentation presentation, long number, CodedPuzzle coded) {
        String shown = show(presentation, number, coded.variant(), coded.generated());
        Message named = Context.WORDS.message("generate.coded", coded.code());
        if (presentation.isForPeople()) {
            return Answer.of(shown + Presentation.sentence(named));
        }
        if (newCode) {
            return Answer.of(Presentation.fields(shown.strip(), coded.code()));
        }
        return daily ? Answer.of(shown).then(Answer.telling(named)) : Answer.of(shown);
    }

    private static String show(Presentation presentation, long number, Variant variant, Generated made) {
        if (!presentation.isForPeople()) {
            return PuzzleLine.write(made.puzzle()) + "\n";
        }
        var locale = Language.current().locale();
        String name = PlainText.oneLine(variant.name(locale));
        String rule = made.puzzle().geometry().hasExtraRules()
                ? RuleText.withMarks(
                                PlainText.oneLine(variant.rule(locale)),
                                made.puzzle().geometry()) + "\n"
                : "";
        return Context.WORDS.get("heading.generated", number, name, made.level().title()) + "\n" + rule
                + presentation.board(made.puzzle());
    }
}
