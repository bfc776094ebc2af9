package sudoku.app.print;

import java.util.AbstractList;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.ConcurrentHashMap;
import sudoku.api.Variant;
import sudoku.app.play.Deals;
import sudoku.engine.game.Deal;
import sudoku.engine.generate.Generator;
import sudoku.engine.puzzle.Level;

/** The puzzles that {@code generate} gives for a seed. Each is made when first asked for, so a preview makes few. */
public final class FreshPuzzles extends AbstractList<Deal> {
    private final Variant variant;
    private final Level level;
    private final int count;
    private final long seed;
    private final Map<Integer, Deal> made = new ConcurrentHashMap<>();

    public FreshPuzzles(Variant variant, Level level, int count, long seed) {
        this.variant = variant;
        this.level = level;
        this.count = count;
        this.seed = seed;
    }

    @Override
    public Deal get(int index) {
        return made.computeIfAbsent(
                Objects.checkIndex(index, count),
                number -> Deals.of(variant, Generator.generate(variant, level, Generator.seedFor(seed, number))));
    }

    @Override
    public int size() {
        return count;
    }
}
