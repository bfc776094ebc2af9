package sudoku.api;

import static sudoku.api.LayoutCheck.require;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.IntFunction;
import java.util.function.ToIntFunction;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What a {@link Layout.Builder} has been told, each part checked as it comes. */
final class LayoutDraft {
    private static final int MAX_CLUES = 2000;
    private static final int MAX_TABLE_ENTRIES = 1 << 21;
    /** At three characters each at most, they leave room in a puzzle line of 1 MB. */
    private static final int MAX_DIAGRAM_ENTRIES = 250_000;

    /** A line holds a rule's diagram once, but a solver needs room for it in each group that uses it. */
    private static final int MAX_ENTRIES_IN_USE = 4_000_000;

    private static final int MAX_DRAWING = 10_000;
    private static final int MAX_JIGSAW = 9;

    final List<ExtraHouse> extraHouses = new ArrayList<>();
    final Set<CellPair> differingPairs =
            new TreeSet<>(Comparator.comparing(CellPair::first).thenComparing(CellPair::second));
    final Set<Clue> clues = new LinkedHashSet<>();

    private final List<Cell> corners = new ArrayList<>();
    private Extent extent;
    private int @Nullable [] regions;

    /** While the regions are boxes, so that a later grid can be given its own; otherwise 0. */
    private int boxHeight;

    private double drawing;
    private int tableEntries;
    private int diagramEntries;
    private long entriesInUse;

    LayoutDraft(int size) {
        extent = new Extent(size, List.of(Cell.of(0, 0)));
    }

    LayoutDraft(Extent extent, int[] regions, Layout rules, List<Clue> clues) {
        this.extent = extent;
        this.regions = regions;
        extraHouses.addAll(rules.extraHouses());
        differingPairs.addAll(rules.differingPairs());
        clues.forEach(this::keep);
    }

    int size() {
        return extent.size;
    }

    void addGrid(Cell corner) {
        require(
                (regions == null || boxHeight > 0)
                        && extraHouses.isEmpty()
                        && differingPairs.isEmpty()
                        && clues.isEmpty(),
                "The grid at %s must be placed before the regions, houses, pairs and clues",
                corner);
        require(!corners.contains(corner), "There are two grids at %s", corner);
        extent = new Extent(
                size(), Stream.concat(corners.stream(), Stream.of(corner)).toList());
        corners.add(corner);
        if (boxHeight > 0) {
            useBoxes(boxHeight, size() / boxHeight);
        }
    }

    void useBoxes() {
        int height = Jigsaw.boxHeight(size());
        require(height > 1, "A board of size %s has no boxes; give its regions instead", size());
        useBoxes(height, size() / height);
    }

    void useBoxes(int height, int width) {
        require(
                height > 0 && width > 0 && (long) height * width == size(),
                "A box of %s by %s does not have %s cells",
                height,
                width,
                size());
        useLabels(extent.boxes(height, width), Integer::toString);
        boxHeight = height;
    }

    void useRegions(String picture) {
        int[] labels = picture.codePoints()
                .filter(label -> !Character.isWhitespace(label))
                .toArray();
        require(
                labels.length == extent.cells.size(),
                "The regions have %s cells, not %s",
                labels.length,
                extent.cells.size());
        useLabels(labels, Character::toString);
    }

    void useRegions(ToIntFunction<Cell> regionOf) {
        useLabels(extent.cells.stream().mapToInt(regionOf).toArray(), Integer::toString);
    }

    void useJigsaw(Random random) {
        require(
                size() <= MAX_JIGSAW && extent.corners.size() == 1,
                "A larger jigsaw than one grid of size %s can seldom be filled; give its regions instead",
                MAX_JIGSAW);
        useLabels(Jigsaw.cut(size(), random), Integer::toString);
    }

    void addHouse(String name, HouseStyle style, List<Cell> cells) {
        extraHouses.add(LayoutCheck.house(name, style, cells, extent, extraHouses));
    }

    void addPair(Cell one, Cell other) {
        require(extent.requireOnBoard(one) != extent.requireOnBoard(other), "Cell %s cannot differ from itself", one);
        differingPairs.add(new CellPair(one, other));
    }

    void addPairsApart(int down, int right) {
        require(down != 0 || right != 0, "An offset of (0, 0) would make each cell differ from itself");
        List<CellPair> pairs = extent.pairsApart(down, right);
        require(!pairs.isEmpty(), "No two cells are (%s, %s) apart on %s", down, right, extent);
        differingPairs.addAll(pairs);
    }

    void addClue(Clue clue) {
        require(clues.size() < MAX_CLUES, "A layout has at most %s clues", MAX_CLUES);
        Clue fitted = ClueCheck.fitted(clue, extent);
        if (fitted.kind().isPluginRule()) {
            requireRoomFor(fitted);
        }
        keep(fitted);
    }

    private void requireRoomFor(Clue clue) {
        require(
                tableEntries + entriesOf(clue) <= MAX_TABLE_ENTRIES,
                "With the clue %s, the tables of the custom clues have more than %s entries",
                clue,
                MAX_TABLE_ENTRIES);
        require(
                diagramEntries + diagramEntriesOf(clue) <= MAX_DIAGRAM_ENTRIES,
                "With the clue %s, the diagrams of the layout have more than %s entries, which are nodes times digits",
                clue,
                MAX_DIAGRAM_ENTRIES);
        require(
                entriesInUse + entriesInUseBy(clue) <= MAX_ENTRIES_IN_USE,
                "With the clue %s, the diagrams of the layout have more than %s entries, counted again for each group",
                clue,
                MAX_ENTRIES_IN_USE);
        require(
                drawing + drawingOf(clue) <= MAX_DRAWING,
                "With the clue %s, the figures of the layout have more than %s spots and cells of path",
                clue,
                MAX_DRAWING);
    }

    Layout finish() {
        if (regions == null) {
            throw new IllegalStateException("The layout has no regions: call boxes, regions or jigsaw first");
        }
        require(
                extent.corners.get(0).row() == 0 && extent.corners.stream().anyMatch(corner -> corner.column() == 0),
                "The grids at %s must reach row A and column 1",
                extent.corners);
        return new Layout(extent, regions, this);
    }

    private void keep(Clue clue) {
        if (clues.add(clue) && clue.kind().isPluginRule()) {
            tableEntries += entriesOf(clue);
            drawing += drawingOf(clue);
            diagramEntries += diagramEntriesOf(clue);
            entriesInUse += entriesInUseBy(clue);
        }
    }

    private static double drawingOf(Clue clue) {
        return clue.ownRule().stream()
                .flatMap(rule -> rule.figures().stream())
                .mapToDouble(Figure::extent)
                .sum();
    }

    private int entriesOf(Clue clue) {
        return clue.customRule().isPresent()
                ? (int) Math.pow(size(), clue.cells().size())
                : 0;
    }

    private static int diagramEntriesOf(Clue clue) {
        return diagramsOf(clue).distinct().mapToInt(DecisionDiagram::entries).sum();
    }

    private static long entriesInUseBy(Clue clue) {
        return diagramsOf(clue).mapToLong(DecisionDiagram::entries).sum();
    }

    private static Stream<DecisionDiagram> diagramsOf(Clue clue) {
        return clue.ownRule().stream().flatMap(rule -> rule.parts().stream()).flatMap(part -> part.diagram().stream());
    }

    private void useLabels(int[] labels, IntFunction<String> labelName) {
        regions = LayoutCheck.numberedRegions(labels, size(), labelName);
        boxHeight = 0;
    }
}
