package sudoku.app.desktop.paper;

import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import sudoku.engine.generate.PuzzleOrder;
import sudoku.engine.logic.core.Technique;
import sudoku.engine.puzzle.Level;
import sudoku.play.plugin.VariantCatalog;
import sudoku.render.print.SheetPart;

/** A worksheet's parts as the text of a preference. A teacher's own puzzles stay in their file, and are not kept. */
final class RememberedParts {
    private static final Pattern PART = Pattern.compile("([^ :]+):([^ :]+):([1-9]\\d{0,3})");

    private RememberedParts() {}

    static String write(List<SheetPart> parts) {
        return parts.stream()
                .flatMap(part -> part instanceof SheetPart.Fresh fresh
                        ? Stream.of(fresh.variant().id() + ":" + idOf(fresh.order()) + ":" + fresh.count())
                        : Stream.empty())
                .collect(Collectors.joining(" "));
    }

    /** Leaves out a part whose plugin is gone. */
    static List<SheetPart> read(String text, VariantCatalog catalog) {
        return PART.matcher(text)
                .results()
                .flatMap(part -> catalog
                        .find(part.group(1))
                        .flatMap(variant -> orderWithId(part.group(2))
                                .<SheetPart>map(order ->
                                        new SheetPart.Fresh(variant, order, Integer.parseInt(part.group(3)), true)))
                        .stream())
                .toList();
    }

    static String idOf(PuzzleOrder order) {
        return order.technique().map(Technique::id).orElse(order.level().id());
    }

    static Optional<PuzzleOrder> orderWithId(String id) {
        return Technique.withId(id)
                .map(PuzzleOrder::needing)
                .or(() -> Level.withId(id).filter(Level.offered()::contains).map(PuzzleOrder::at));
    }
}
