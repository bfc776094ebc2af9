package sudoku.console.cli;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.CancellationException;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import sudoku.api.Variant;
import sudoku.engine.board.Symbols;
import sudoku.engine.game.Deal;
import sudoku.engine.published.Judgement;
import sudoku.play.classlist.ClassList;
import sudoku.render.print.OwnPuzzles;
import sudoku.render.print.Paper;
import sudoku.render.print.Pdf;
import sudoku.render.print.PrintedBoard;
import sudoku.render.print.SheetPart;
import sudoku.render.print.SheetPuzzles;
import sudoku.render.print.Worksheet;

/** {@code print}: a worksheet of new puzzles, or of those in a file, as a PDF. */
final class PrintCommand implements Subcommand {
    private static final int USUAL_PER_PAGE = 4;

    @Mixin
    private final NewPuzzles wanted = new NewPuzzles();

    @Option(names = "--per-page", paramLabel = "N", descriptionKey = "print.per-page", order = 5)
    private Values.@Nullable PerPage perPage;

    @Option(names = "--solutions", descriptionKey = "print.solutions", order = 6)
    private boolean solutions;

    @Option(names = "--paper", paramLabel = "SIZE", descriptionKey = "print.paper", order = 7)
    private @Nullable Paper paper;

    @Option(names = "--title", paramLabel = "TEXT", descriptionKey = "print.title", order = 8)
    private @Nullable String title;

    @Option(names = "--add", paramLabel = "ID:LEVEL:N", descriptionKey = "print.add", order = 5)
    private final List<Values.Part> added = new ArrayList<>();

    @Option(names = "--names", paramLabel = "FILE", descriptionKey = "print.names", order = 9)
    private @Nullable Path names;

    @Option(names = "--codes", descriptionKey = "print.codes", order = 9)
    private boolean codes;

    @Option(names = "--coordinates", descriptionKey = "print.coordinates", order = 9)
    private boolean coordinates;

    @Option(names = "--symbols", paramLabel = "KIND", descriptionKey = "print.symbols", order = 9)
    private Symbols symbols = Symbols.NUMBERS;

    @Mixin
    private final Destination destination = new Destination();

    @Mixin
    private final Input input = new Input();

    @Override
    public int run(Context context) {
        if (destination.fileName().isEmpty()) {
            throw Context.refusal("print.no-out");
        }
        wanted.refuseOtherLevel();
        if (generates() && input.isNamed()) {
            throw Context.refusal("print.both");
        }
        Report report = new Report(
                context, Streams.Outlet.piped(OutputStream.nullOutputStream()), new Presentation(Style.LINE, false));
        destination.writeFile(context, bytes -> {
            try {
                write(context, report, bytes);
            } finally {
                report.finish();
            }
        });
        return report.status().code();
    }

    private boolean generates() {
        return !wanted.given().isEmpty() || !added.isEmpty() || codes;
    }

    private int perPage() {
        return perPage == null ? USUAL_PER_PAGE : perPage.value();
    }

    private void write(Context context, Report report, OutputStream bytes) throws IOException {
        ClassList pupils = names == null ? ClassList.parse("") : ClassList.read(names);
        pupils.remarks().forEach(report::tell);
        SheetPuzzles puzzles = new SheetPuzzles(
                generates() ? freshParts(context) : List.of(read(context, report)), pupils.names(), wanted.seed());
        // Each puzzle is made when it is first asked for, so asking here spreads that over the threads.
        Batch.runNumbered(input.threadCount(), report, puzzles.size(), index -> {
            Objects.requireNonNull(puzzles.get((int) index));
            return silent -> {};
        });
        Worksheet worksheet = new Worksheet(
                Objects.requireNonNullElseGet(title, Worksheet::defaultTitle),
                puzzles,
                perPage(),
                solutions,
                new PrintedBoard(symbols, coordinates));
        worksheet.warnings().forEach(report::tell);
        Pdf.write(
                worksheet,
                Objects.requireNonNullElseGet(paper, Paper::usual),
                bytes,
                done -> report.showProgress(Context.WORDS.message("progress.pages", done, worksheet.pageCount())));
    }

    /** Beside {@code --add}, the usual options make a part only if they name one. */
    private List<SheetPart> freshParts(Context context) {
        List<Values.Part> parts = new ArrayList<>();
        if (added.isEmpty() || !List.of("--seed", "--symmetric").containsAll(wanted.given())) {
            parts.add(new Values.Part(
                    wanted.variantId(), wanted.order(), (int) Math.min(wanted.countOr(perPage()), Integer.MAX_VALUE)));
        }
        parts.addAll(added);
        boolean symmetric = wanted.order().symmetric();
        Function<Function<String, Variant>, List<SheetPart>> resolve = variantOf -> parts.stream()
                .<SheetPart>map(part -> new SheetPart.Fresh(
                        variantOf.apply(part.variantId()), part.order().withSymmetry(symmetric), part.count(), codes))
                .toList();
        return parts.size() == 1
                ? context.withVariant(parts.get(0).variantId(), variant -> resolve.apply(id -> variant))
                : context.withCatalog(catalog -> resolve.apply(catalog::require));
    }

    private SheetPart read(Context context, Report report) {
        OwnPuzzles own = context.withCatalog(OwnPuzzles::new);
        List<Deal> found = new ArrayList<>();
        input.answerEach(
                context,
                report,
                (number, entry) -> Rejection.unlessPuzzle(entry, Rejection::asMessage, puzzle -> {
                    Judgement judged = puzzle.judge();
                    return judged.isPlayable()
                            ? collecting(own.dealOf(judged), found)
                            : Rejection.of(puzzle, judged.verdict()).asMessage();
                }));
        if (found.isEmpty()) {
            throw new CancellationException();
        }
        return new SheetPart.Own(found);
    }

    /** Answers are given in order and on one thread. */
    private static Answer collecting(Deal deal, List<Deal> all) {
        return report -> {
            if (all.size() == Worksheet.MOST_PUZZLES) {
                throw Context.refusal("print.many", Worksheet.MOST_PUZZLES);
            }
            all.add(deal);
        };
    }
}
