package sudoku.play.session;

import java.util.List;
import java.util.Map;
import java.util.WeakHashMap;
import sudoku.api.Variant;
import sudoku.engine.generate.Reach;
import sudoku.engine.puzzle.Level;

/**
 * The levels on offer for a variant, and the one that is chosen. Passing over a variant that lacks the wanted level does not
 * lose it. For use by the front end's thread alone.
 */
public final class LevelChoice {
    /** Kept while a variant is installed, since finding out can take a second. */
    private static final Map<Variant, List<Level>> KNOWN = new WeakHashMap<>();

    private final Jobs probing;
    private List<Level> offered = Level.offered();
    private Level wanted;

    public LevelChoice(GameSession session, Level wanted) {
        this.probing = new Jobs(session.frontEnd());
        this.wanted = wanted;
    }

    /** Turns to a variant. If its levels are not yet known, all are on offer until {@code found} runs. */
    public void turnTo(Variant variant, Runnable found) {
        stop();
        offered = KNOWN.getOrDefault(variant, Level.offered());
        if (!KNOWN.containsKey(variant)) {
            probing.start(
                    () -> Reach.levelsOf(variant),
                    levels -> {
                        offered = levels.isEmpty() ? Level.offered() : levels;
                        KNOWN.put(variant, offered);
                        found.run();
                    },
                    // A faulty variant says what is wrong with it when a puzzle is asked for.
                    reason -> {});
        }
    }

    /** Leaves the processor to other work. */
    public void stop() {
        probing.cancel();
    }

    public List<Level> offered() {
        return offered;
    }

    /** Returns the hardest level on offer that is no harder than the wanted one, or else the easiest. */
    public Level chosen() {
        return offered.stream()
                .filter(level -> level.compareTo(wanted) <= 0)
                .reduce(offered.get(0), (easier, harder) -> harder);
    }

    public void choose(Level level) {
        wanted = level;
    }
}
