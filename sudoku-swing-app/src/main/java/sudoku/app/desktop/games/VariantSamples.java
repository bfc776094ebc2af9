package sudoku.app.desktop.games;

import java.awt.Image;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.WeakHashMap;
import java.util.function.Consumer;
import sudoku.api.Variant;
import sudoku.app.desktop.kit.EventThread;
import sudoku.app.desktop.theme.Theme;
import sudoku.engine.generate.Generator;
import sudoku.engine.puzzle.Level;
import sudoku.engine.puzzle.Puzzle;
import sudoku.play.session.Jobs;
import sudoku.render.paint.Palette;
import sudoku.render.paint.Thumbnail;

/** A typical puzzle of each variant, with its thumbnail, made in the background. The one that is wanted goes first. */
final class VariantSamples {
    private static final long SEED = 1;

    /** Kept while a variant is installed, since a large board takes a moment to make. For the event thread. */
    private static final Map<Variant, Puzzle> PUZZLES = new WeakHashMap<>();

    private final Map<Variant, Image> thumbnails = new HashMap<>();
    private final Deque<Variant> waiting = new ArrayDeque<>();
    private final Jobs wanted = EventThread.jobs();
    private final Jobs others = EventThread.jobs();
    private final int side;
    private final Runnable changed;

    private record Sample(Puzzle puzzle, Image thumbnail) {}

    /** {@code side} is that of a thumbnail, in device pixels. */
    VariantSamples(int side, Runnable changed) {
        this.side = side;
        this.changed = changed;
    }

    Optional<Image> thumbnailOf(Variant variant) {
        return Optional.ofNullable(thumbnails.get(variant));
    }

    void makeAll(List<Variant> variants) {
        waiting.clear();
        waiting.addAll(variants);
        makeNext();
    }

    void make(Variant variant, Consumer<Puzzle> done, Consumer<String> refused) {
        start(wanted, variant, done, refused);
    }

    /** Leaves the processor to other work, until {@link #makeAll} is called again. */
    void stop() {
        others.cancel();
    }

    /** A variant that fails has no thumbnail, and says why when it is chosen. */
    private void makeNext() {
        waiting.removeAll(thumbnails.keySet());
        if (!waiting.isEmpty()) {
            start(others, waiting.remove(), puzzle -> makeNext(), reason -> makeNext());
        }
    }

    private void start(Jobs jobs, Variant variant, Consumer<Puzzle> done, Consumer<String> refused) {
        Optional<Puzzle> known = Optional.ofNullable(PUZZLES.get(variant));
        Palette palette = Theme.palette();
        jobs.start(
                () -> {
                    Puzzle puzzle = known.orElseGet(
                            () -> Generator.generate(variant, Level.EASY, SEED).puzzle());
                    return new Sample(puzzle, Thumbnail.of(puzzle, side, palette));
                },
                sample -> {
                    PUZZLES.put(variant, sample.puzzle());
                    thumbnails.put(variant, sample.thumbnail());
                    changed.run();
                    done.accept(sample.puzzle());
                },
                refused);
    }
}
