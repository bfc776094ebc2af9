package sudoku.render.print;

import java.util.AbstractList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.ConcurrentHashMap;
import sudoku.engine.game.Deal;
import sudoku.engine.text.BadInputException;

/** The puzzles of every copy of a sheet, each copy's in rising order. Each is made when first asked for, so a preview makes few. */
public final class SheetPuzzles extends AbstractList<Deal> {
    private final List<SheetPart> parts;
    private final List<String> names;
    private final long seed;
    private final int perCopy;
    private final List<Integer> spans;
    private final Map<Integer, Deal> made = new ConcurrentHashMap<>();

    /** @param names a copy is made for each; with none there is one copy */
    public SheetPuzzles(List<SheetPart> parts, List<String> names, long seed) {
        long total = parts.stream().mapToLong(SheetPart::count).sum() * Math.max(1, names.size());
        if (total > Worksheet.MOST_PUZZLES) {
            throw new BadInputException(Worksheet.WORDS.message("many", Worksheet.MOST_PUZZLES));
        }
        this.parts =
                parts.stream().sorted(Comparator.comparing(SheetPart::level)).toList();
        this.names = names.isEmpty() ? List.of("") : names;
        this.seed = seed;
        this.perCopy = parts.stream().mapToInt(SheetPart::count).sum();
        this.spans = this.parts.stream().flatMap(part -> part.spans().stream()).toList();
    }

    List<String> names() {
        return names;
    }

    int perCopy() {
        return perCopy;
    }

    /** Returns the most cells that a puzzle has across or down, without making it. */
    int spanOf(int index) {
        return spans.get(index % perCopy);
    }

    @Override
    public Deal get(int index) {
        return made.computeIfAbsent(Objects.checkIndex(index, size()), this::make);
    }

    @Override
    public int size() {
        return perCopy * names.size();
    }

    private Deal make(int number) {
        int index = number % perCopy;
        int part = 0;
        while (index >= parts.get(part).count()) {
            index -= parts.get(part++).count();
        }
        return parts.get(part).deal(index, seed, number);
    }
}
