package sudoku.render.print;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import sudoku.api.Layout;
import sudoku.api.Variant;
import sudoku.engine.classcode.ClassCode;
import sudoku.engine.clue.Clues;
import sudoku.engine.game.Deal;
import sudoku.engine.game.VariantLabel;
import sudoku.engine.generate.Generator;
import sudoku.engine.published.Judgement;
import sudoku.engine.puzzle.Geometry;
import sudoku.engine.puzzle.Level;
import sudoku.engine.puzzle.Puzzle;
import sudoku.engine.text.BadInputException;
import sudoku.formats.Entry;
import sudoku.formats.PuzzleReader;
import sudoku.play.config.IoReason;
import sudoku.play.plugin.VariantCatalog;
import sudoku.play.session.Deals;

/** Gives a puzzle from a file the name and the rule of the variant that it plainly is, and its class code if it comes with one. */
public final class OwnPuzzles {
    private final VariantCatalog catalog;
    private final Map<String, Optional<Layout>> samples = new ConcurrentHashMap<>();

    public OwnPuzzles(VariantCatalog catalog) {
        this.catalog = catalog;
    }

    /** Slow, and for any thread. */
    public Deal dealOf(Judgement judged) {
        Puzzle puzzle = judged.puzzle();
        return coded(judged.publication().caption().title())
                .filter(deal -> deal.puzzle().equals(puzzle))
                .orElseGet(() -> {
                    Deal own = Deals.ofOwn(judged);
                    // A pupil's sheet should not call the teacher's puzzles the pupil's own.
                    VariantLabel unnamed = new VariantLabel(
                            own.variant().id(),
                            Worksheet.defaultTitle(),
                            own.variant().rule());
                    Optional<Variant> variant =
                            own.isChecked() && own.publication().fog().isEmpty()
                                    ? variantOf(puzzle.geometry())
                                    : Optional.empty();
                    return own.with(variant.map(Deals::labelOf).orElse(unnamed));
                });
    }

    /** Returns all the puzzles of a file, or throws a {@link BadInputException} that names the first that cannot be used. */
    public SheetPart read(Path file) {
        try {
            return new SheetPart.Own(PuzzleReader.read(file, Worksheet.MOST_PUZZLES + 1).stream()
                    .map(this::dealOf)
                    .toList());
        } catch (IOException e) {
            throw new BadInputException(Worksheet.WORDS.message("own.unreadable", file, IoReason.of(e)), e);
        }
    }

    private Deal dealOf(Entry entry) {
        if (!(entry instanceof Entry.Found found)) {
            throw new BadInputException(
                    entry instanceof Entry.Problem problem
                            ? problem.describe()
                            : Worksheet.WORDS.message("own.pieces", entry.line()));
        }
        Judgement judged = found.judge();
        if (judged.isPlayable()) {
            return dealOf(judged);
        }
        throw new BadInputException(
                Worksheet.WORDS.message("own.unsolved", entry.line(), found.explain(judged.verdict())));
    }

    private Optional<Deal> coded(String title) {
        try {
            return Optional.of(Deals.of(ClassCode.open(title, catalog.variants())));
        } catch (BadInputException noCode) {
            return Optional.empty();
        }
    }

    private Optional<Variant> variantOf(Geometry geometry) {
        if (!geometry.hasExtraRules() && geometry.gridCount() == 1) {
            return Optional.empty();
        }
        return catalog.variants().stream()
                .filter(variant -> samples.computeIfAbsent(variant.id(), id -> sampleOf(variant))
                        .filter(sample -> rulesOf(Geometry.of(sample)).equals(rulesOf(geometry)))
                        .isPresent())
                .findFirst();
    }

    private static Optional<Layout> sampleOf(Variant variant) {
        try {
            return Optional.of(Generator.generate(variant, Level.EASY, 0)
                    .puzzle()
                    .geometry()
                    .layout());
        } catch (BadInputException faulty) {
            return Optional.empty();
        }
    }

    private static List<Object> rulesOf(Geometry geometry) {
        Layout layout = geometry.layout();
        return List.of(
                geometry.shape(),
                geometry.hasUsualBoxes(),
                layout.extraHouses(),
                layout.differingPairs(),
                Clues.sortsOf(layout.clues()));
    }
}
