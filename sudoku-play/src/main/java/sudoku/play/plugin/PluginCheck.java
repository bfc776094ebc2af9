package sudoku.play.plugin;

import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import sudoku.api.Clue;
import sudoku.api.Layout;
import sudoku.api.Variant;
import sudoku.engine.clue.Clues;
import sudoku.engine.generate.CannotGenerateException;
import sudoku.engine.generate.Generated;
import sudoku.engine.generate.Generator;
import sudoku.engine.line.PuzzleLine;
import sudoku.engine.puzzle.Level;
import sudoku.engine.puzzle.Puzzle;
import sudoku.engine.text.BadInputException;
import sudoku.engine.text.Bundle;
import sudoku.engine.text.Message;
import sudoku.engine.text.PlainText;
import sudoku.formats.scan.Source;
import sudoku.play.config.Installation;
import sudoku.play.config.Language;

/** The author's test of a jar: loads it as the program would, draws many layouts, and generates at each level. */
public final class PluginCheck {
    private static final Bundle TEXT = Bundle.beside(PluginCheck.class);
    private static final int LAYOUTS = 50;
    private static final int PUZZLES_PER_LEVEL = 3;
    private static final Duration SLOW = Duration.ofSeconds(2);

    private final Variant variant;
    private final Consumer<Message> report;

    private final Consumer<Sample> samples;
    private @Nullable Generated sample;

    /** The hardest puzzle that was made of a variant, for its author to look at. */
    public record Sample(Variant variant, Generated puzzle) {}

    private PluginCheck(Variant variant, Consumer<Message> report, Consumer<Sample> samples) {
        this.samples = samples;
        this.variant = variant;
        this.report = report;
    }

    /** Reports a line at a time. A jar passes if each of its variants loads and has puzzles of some level. */
    public static boolean run(Path jar, Installation installation, Consumer<Message> report, Consumer<Sample> samples) {
        boolean passed = isAllowed(jar, installation, report) && checkJar(jar, installation, report, samples);
        report.accept(TEXT.message(passed ? "check.passed" : "check.failed", PlainText.oneLine(jar.toString())));
        return passed;
    }

    /** Checking a jar runs it, so the administrator's restriction holds here too. */
    private static boolean isAllowed(Path jar, Installation installation, Consumer<Message> report) {
        if (installation.admin().allowsUserPlugins()
                || installation
                        .pluginDirs()
                        .contains(jar.toAbsolutePath().normalize().getParent())) {
            return true;
        }
        report.accept(new PluginFailure(jar, TEXT.message("folder.forbidden")).describe());
        return false;
    }

    private static boolean checkJar(
            Path jar, Installation installation, Consumer<Message> report, Consumer<Sample> samples) {
        PluginCalls calls = new PluginCalls(installation.log(), VariantCatalog.PATIENCE);
        try {
            JarScan scan = new JarScan(VariantCatalog.builtIn().entries(), calls);
            scan.load(List.of(jar));
            scan.failures().forEach(failure -> report.accept(failure.describe()));
            boolean passed = scan.failures().isEmpty();
            for (LoadedVariant entry : scan.entries()) {
                if (entry.jar().isPresent()) {
                    passed &= new PluginCheck(entry.variant(), report, samples).checkVariant();
                }
            }
            return passed;
        } finally {
            calls.retire();
        }
    }

    private boolean checkVariant() {
        report.accept(TEXT.message(
                "check.variant",
                variant.id(),
                variant.name(Language.current().locale()),
                variant.rule(Language.current().locale())));
        try {
            checkLayouts();
            boolean reached = false;
            for (Level level : Level.generated()) {
                reached |= checkLevel(level);
            }
            return reached;
        } catch (BadInputException e) {
            report.accept(TEXT.message("check.fault", e.reason()));
            return false;
        } finally {
            if (sample != null) {
                samples.accept(new Sample(variant, sample));
            }
        }
    }

    private void checkLayouts() {
        List<Layout> layouts = drawLayouts();
        Layout first = layouts.get(0);
        report.accept(TEXT.message(
                "check.layouts",
                LAYOUTS,
                layouts.stream().distinct().count(),
                first.size(),
                first.extraHouses().size(),
                first.differingPairs().size()));
        // One draw in between, so that a variant that takes its layouts in turn cannot fall into step.
        variant.layout(new Random(LAYOUTS));
        if (!layouts.equals(drawLayouts())) {
            report.accept(TEXT.message("check.unrepeatable"));
        }
    }

    private static void checkPlayable(Puzzle puzzle) {
        LookAlikes.on(puzzle.geometry()).ifPresent(alike -> {
            List<Message> demands = alike.stream()
                    .map(clue -> Clues.demandOf(clue, List.of(), List.of()))
                    .toList();
            throw new BadInputException(TEXT.message("check.alike", demands.get(0), demands.get(1)));
        });
        for (Clue clue : puzzle.geometry().layout().clues()) {
            if (!clue.cells().isEmpty()
                    && clue.ownRule().filter(rule -> rule.figures().isEmpty()).isPresent()) {
                throw new BadInputException(TEXT.message("check.unseen", Clues.nameOf(clue)));
            }
        }
        if (PuzzleLine.write(puzzle).length() > Source.LONGEST_PUZZLE_LINE) {
            throw new BadInputException(TEXT.message("check.long"));
        }
    }

    private List<Layout> drawLayouts() {
        return IntStream.range(0, LAYOUTS)
                .mapToObj(draw -> variant.layout(new Random(Generator.seedFor(0, draw))))
                .toList();
    }

    private boolean checkLevel(Level level) {
        List<Duration> times = new ArrayList<>();
        try {
            for (int seed = 0; seed < PUZZLES_PER_LEVEL; seed++) {
                long start = System.nanoTime();
                sample = Generator.generate(variant, level, seed);
                times.add(Duration.ofNanos(System.nanoTime() - start));
                checkPlayable(sample.puzzle());
            }
        } catch (CannotGenerateException e) {
            if (e.rulesUnsolvable()) {
                throw e;
            }
            report.accept(TEXT.message(times.isEmpty() ? "check.unreachable" : "check.rare", level.title()));
            return !times.isEmpty();
        }
        Duration mean = times.stream().reduce(Duration.ZERO, Duration::plus).dividedBy(times.size());
        report.accept(TEXT.message(
                mean.compareTo(SLOW) > 0 ? "check.slow" : "check.level", level.title(), Math.max(1, mean.toMillis())));
        return true;
    }
}
