package sudoku.engine.generate;

import java.util.Optional;
import java.util.Random;
import java.util.function.Predicate;
import sudoku.api.Variant;
import sudoku.engine.generate.Filler.Filled;
import sudoku.engine.logic.Ladder;
import sudoku.engine.logic.core.Board;
import sudoku.engine.logic.core.Technique;
import sudoku.engine.puzzle.Geometry;
import sudoku.engine.puzzle.Grid;
import sudoku.engine.puzzle.Level;
import sudoku.engine.puzzle.Puzzle;
import sudoku.engine.text.Bundle;
import sudoku.engine.text.Message;
import sudoku.engine.text.Translatable;

/**
 * Makes puzzles with exactly one solution. A seed gives the same puzzle on every machine and JDK, since all chance
 * comes from {@link Random}, whose algorithm is specified, and every limit counts steps, not time. Each method throws
 * {@link CannotGenerateException} rather than return anything but what was asked for.
 */
public final class Generator {
    static final Bundle TEXT = Bundle.beside(Generator.class);
    /** Counted once for each digit, on boards that are large or have clues. */
    private static final int CELLS_WORTH_DIGGING = 2_000_000;

    private static final long GOLDEN_GAMMA = 0x9E3779B97F4A7C15L;

    private final Variant variant;
    private final PuzzleOrder order;
    private final TechniqueRange range;
    private final Random random;

    private Generator(Variant variant, PuzzleOrder order, long seed) {
        this.variant = variant;
        this.order = order;
        this.range = order.range();
        // Mixed, because Random starts alike from neighbouring seeds, and so that levels share no solution.
        this.random = new Random(seedFor(seed, Salts.of(order)));
    }

    public static Generated generate(Variant variant, PuzzleOrder order, long seed) {
        return generate(variant, order, seed, puzzle -> true);
    }

    public static Generated generate(Variant variant, Level level, long seed) {
        return generate(variant, PuzzleOrder.at(level), seed);
    }

    /** Returns a puzzle that also passes a test of the caller's. */
    public static Generated generate(Variant variant, PuzzleOrder order, long seed, Predicate<Puzzle> accept) {
        return new Generator(variant, order, seed).search(accept.and(order::isMetByHintsOf));
    }

    public static Generated needing(Variant variant, Technique technique, long seed) {
        return generate(variant, PuzzleOrder.needing(technique), seed);
    }

    /** Returns the seed for one puzzle of a batch, so that threads can make them in any order (SplitMix64). */
    public static long seedFor(long batchSeed, long index) {
        return mix(mix(batchSeed) + (index + 1) * GOLDEN_GAMMA);
    }

    private static long mix(long value) {
        long mixed = (value ^ (value >>> 30)) * 0xBF58476D1CE4E5B9L;
        mixed = (mixed ^ (mixed >>> 27)) * 0x94D049BB133111EBL;
        return mixed ^ (mixed >>> 31);
    }

    private CannotGenerateException unreachable() {
        Translatable name = variant::name;
        Message reason = order.technique()
                .map(technique -> TEXT.message("technique", name, technique.title()))
                .orElseGet(() -> TEXT.message("level", name, order.level().title()));
        return new CannotGenerateException(reason, false);
    }

    private Generated search(Predicate<Puzzle> accept) {
        Filler filler = new Filler(variant, random);
        double effortLeft = 1;
        while (effortLeft > 0) {
            Filled plain = filler.next()
                    .orElseThrow(() -> new CannotGenerateException(TEXT.message("unsolvable", variant.id()), true));
            Filled filled = VariantClues.addTo(plain, variant, random);
            Optional<Puzzle> puzzle =
                    filled.geometry().isSmallAndPlain() && !order.symmetric() && order.level() != Level.BEGINNER
                            ? digBySearch(filled)
                            : digByLogic(filled);
            if (puzzle.isPresent() && accept.test(puzzle.get())) {
                return new Generated(puzzle.get(), filled.solution(), order.level());
            }
            effortLeft -= 1.0 / attemptsWorthMaking(filled.geometry());
        }
        throw unreachable();
    }

    private Optional<Puzzle> digByLogic(Filled filled) {
        if (isOutOfPlaceOn(filled.geometry())) {
            return Optional.empty();
        }
        return new LogicDigger(filled, order, random)
                .dig()
                .filter(puzzle ->
                        order.level() == Level.BEGINNER || !(Idleness.ofClues(puzzle) || Idleness.ofOverlaps(puzzle)));
    }

    private Optional<Puzzle> digBySearch(Filled filled) {
        Digger digger = new Digger(filled, random);
        if (range.floor() == Technique.HIDDEN_SINGLE) {
            return range.fit(digger.digEasy(), filled.solution(), random);
        }
        Optional<PlantedPattern> pattern =
                range.isOneTechnique() ? PlantedPattern.toPlant(range.floor(), filled, random) : Optional.empty();
        Optional<Puzzle> fitted =
                range.fit(pattern.map(digger::dig).orElseGet(digger::digDeep), filled.solution(), random);
        return range.level() == Level.EASY ? fitted.flatMap(this::withEnoughGivens) : fitted;
    }

    /** Gives a puzzle that needs a naked single the givens of an easy one, from cells that come before that need. */
    private Optional<Puzzle> withEnoughGivens(Puzzle sparse) {
        Board board = Board.of(sparse);
        Ladder.climb(board, Technique.HIDDEN_SINGLE);
        Grid reached = board.digits();
        Grid givens = sparse.givens();
        int[] spare =
                Shuffle.of(reached.filledCells().minus(givens.filledCells()).toArray(), random);
        int missing =
                Digger.easyGivens(givens.cellCount()) - givens.filledCells().size();
        if (missing > spare.length) {
            return Optional.empty();
        }
        for (int i = 0; i < missing; i++) {
            givens = givens.with(spare[i], reached.get(spare[i]));
        }
        return Optional.of(new Puzzle(sparse.geometry(), givens));
    }

    /** Many times what a reachable range takes. Small boards are mostly too easy, and single techniques can be rare. */
    private int attemptsWorthMaking(Geometry geometry) {
        if (isOutOfPlaceOn(geometry)) {
            // Not none, since the variant's next layout may be of another kind.
            return geometry.isSmallAndPlain() ? 20 : 2;
        }
        if (geometry.size() == 4 && geometry.gridCount() == 1) {
            return 1_000;
        }
        if (!geometry.isSmallAndPlain()) {
            return Math.max(10, CELLS_WORTH_DIGGING / geometry.cellCount() / geometry.size());
        }
        boolean small = geometry.size() < 8;
        if (range.isOneTechnique()) {
            return small && geometry.hasUsualBoxes() ? 60_000 : 12_000;
        }
        return small ? 6_000 : 1_500;
    }

    private boolean isOutOfPlaceOn(Geometry geometry) {
        return order.technique()
                .filter(wanted -> !wanted.canBeNeededOn(geometry))
                .isPresent();
    }
}
