package sudoku.app.desktop.games;

import com.formdev.flatlaf.util.UIScale;
import java.awt.Component;
import java.awt.Cursor;
import java.awt.Image;
import java.awt.Window;
import java.awt.image.BufferedImage;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.WeakHashMap;
import java.util.function.Consumer;
import java.util.stream.Stream;
import javax.swing.Timer;
import org.jspecify.annotations.Nullable;
import sudoku.api.Variant;
import sudoku.app.desktop.kit.Dialog;
import sudoku.app.desktop.kit.EventThread;
import sudoku.app.desktop.kit.Host;
import sudoku.app.desktop.theme.Theme;
import sudoku.engine.puzzle.Puzzle;
import sudoku.play.plugin.VariantCatalog;
import sudoku.play.session.Jobs;
import sudoku.render.paint.Palette;
import sudoku.render.paint.Thumbnail;

/** A typical puzzle of each variant, with its thumbnail, made in the background. For the event thread. */
public final class VariantSamples {
    /** The side of a thumbnail, in unscaled pixels. */
    static final int SIDE = 80;

    /** How long a slow plugin may keep the gallery from opening. */
    private static final int PATIENCE_MILLIS = 2000;

    /** Kept while a variant is installed. */
    private static final Map<Variant, Sample> MADE = new WeakHashMap<>();

    /** The preparation that is under way. It makes way for a gallery, which would otherwise make each picture again. */
    private static @Nullable VariantSamples preparing;

    private final Deque<GalleryItem> waiting = new ArrayDeque<>();
    private final Jobs wanted = EventThread.jobs();
    private final Jobs others = EventThread.jobs();
    private final Palette palette = Theme.palette();
    private final int side;
    private final Thumbnail thumbnails;
    private final Runnable changed;

    private record Sample(Puzzle puzzle, BufferedImage thumbnail, Palette palette) {}

    VariantSamples(Component owner, Runnable changed) {
        this.side =
                (int) Math.round(UIScale.scale(SIDE) * UIScale.getSystemScaleFactor(owner.getGraphicsConfiguration()));
        this.thumbnails = new Thumbnail(side, palette);
        this.changed = changed;
    }

    /** Makes the built-in variants' pictures. A plugin's would take generating, which can wait until it is wanted. */
    public static void prepare(VariantCatalog catalog, Component owner, Runnable finished) {
        VariantSamples samples = new VariantSamples(owner, () -> {});
        preparing = samples;
        samples.makeAll(GalleryItem.builtIn(catalog), finished);
    }

    /** Runs {@code open} once a gallery would have all its pictures, unless a dialog has opened or closed meanwhile. */
    public static void whenReady(Host host, Window owner, Runnable open) {
        if (preparing != null) {
            preparing.stop();
            preparing = null;
        }
        Window window = Dialog.windowOf(owner);
        String showing = window.getName();
        VariantSamples samples = new VariantSamples(window, () -> {});
        Timer patience = new Timer(PATIENCE_MILLIS, null);
        Runnable go = () -> {
            patience.stop();
            samples.stop();
            window.setCursor(null);
            if (window.isShowing()
                    && showing.equals(window.getName())
                    && Stream.of(window.getOwnedWindows()).noneMatch(Window::isShowing)) {
                open.run();
            }
        };
        patience.addActionListener(event -> go.run());
        patience.start();
        window.setCursor(Cursor.getPredefinedCursor(Cursor.WAIT_CURSOR));
        samples.makeAll(GalleryItem.allOf(host.catalog(), List.of()), go);
    }

    Optional<Image> thumbnailOf(Variant variant) {
        return current(variant).map(Sample::thumbnail);
    }

    void makeAll(List<GalleryItem> items, Runnable finished) {
        waiting.clear();
        waiting.addAll(items);
        makeNext(finished);
    }

    /** Makes one ahead of the others. One that is there already is handed over at once. */
    void make(GalleryItem item, Consumer<Puzzle> done, Consumer<String> refused) {
        wanted.cancel();
        current(item.variant()).map(Sample::puzzle).ifPresentOrElse(done, () -> start(wanted, item, done, refused));
    }

    /** Leaves the processor to other work, until {@link #makeAll} is called again. */
    void stop() {
        others.cancel();
    }

    private Optional<Sample> current(Variant variant) {
        return Optional.ofNullable(MADE.get(variant))
                .filter(sample ->
                        sample.palette().equals(palette) && sample.thumbnail().getWidth() == side);
    }

    /** A variant that fails has no thumbnail, and says why when it is chosen. */
    private void makeNext(Runnable finished) {
        waiting.removeIf(item -> current(item.variant()).isPresent());
        if (waiting.isEmpty()) {
            finished.run();
        } else {
            start(others, waiting.remove(), puzzle -> makeNext(finished), reason -> makeNext(finished));
        }
    }

    private void start(Jobs jobs, GalleryItem item, Consumer<Puzzle> done, Consumer<String> refused) {
        Optional<Puzzle> known = Optional.ofNullable(MADE.get(item.variant())).map(Sample::puzzle);
        jobs.start(
                () -> {
                    Puzzle puzzle = known.orElseGet(item::puzzle);
                    return new Sample(puzzle, thumbnails.of(puzzle), palette);
                },
                sample -> {
                    MADE.put(item.variant(), sample);
                    changed.run();
                    done.accept(sample.puzzle());
                },
                refused);
    }
}
