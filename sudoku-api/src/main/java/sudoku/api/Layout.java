package sudoku.api;

import static sudoku.api.LayoutCheck.require;

import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Random;
import java.util.function.IntFunction;
import java.util.function.Predicate;
import java.util.function.ToIntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The size and the rules of a board, as an immutable value. Every row, column, region and extra house holds each digit
 * once, the two cells of each pair differ, and each clue is true. A board is one square grid, or several that overlap.
 *
 * <pre>{@code
 * Layout diagonal = Layout.builder(9)
 *         .boxes()
 *         .house("falling diagonal", HouseStyle.LINE, i -> Cell.of(i, i))
 *         .house("rising diagonal", HouseStyle.LINE, i -> Cell.of(8 - i, i))
 *         .build();
 * }</pre>
 */
public final class Layout {
    // Not public: constants are copied into plugins, which would then miss larger boards.
    static final int MIN_SIZE = 4;
    static final int MAX_SIZE = 25;

    private final Extent extent;
    private final int[] regions;
    private final List<ExtraHouse> extraHouses;
    private final List<CellPair> differingPairs;
    private final List<Clue> clues;

    Layout(Extent extent, int[] regions, LayoutDraft rules) {
        this.extent = extent;
        this.regions = regions;
        this.extraHouses = List.copyOf(rules.extraHouses);
        this.differingPairs = List.copyOf(rules.differingPairs);
        this.clues = List.copyOf(rules.clues);
    }

    /**
     * Starts a layout.
     *
     * @param size the number of digits, which is that of the rows, columns and regions of a grid: from 4 to 25
     * @return a builder with no regions yet
     * @throws IllegalArgumentException if the size is out of range
     */
    public static Builder builder(int size) {
        require(size >= MIN_SIZE && size <= MAX_SIZE, "The size must be from 4 to 25, not %s", size);
        return new Builder(new LayoutDraft(size));
    }

    /** {@return the number of digits, which is that of the rows, columns and regions of a grid} */
    public int size() {
        return extent.size;
    }

    /** {@return the rows of the whole board} */
    public int rows() {
        return extent.rows;
    }

    /** {@return the columns of the whole board} */
    public int columns() {
        return extent.columns;
    }

    /** {@return the top left corner of each grid, unmodifiable, in reading order} */
    public List<Cell> grids() {
        return extent.corners;
    }

    /** {@return the cells of the board, unmodifiable, in reading order} */
    public List<Cell> cells() {
        return extent.cells;
    }

    /** {@return each two cells that share a side, where a dot or a sign could stand; unmodifiable, in reading order} */
    public List<CellPair> sideNeighbours() {
        return Stream.concat(extent.pairsApart(0, 1).stream(), extent.pairsApart(1, 0).stream())
                .sorted(Comparator.comparing(CellPair::first).thenComparing(CellPair::second))
                .toList();
    }

    /**
     * {@return areas for cages, which do not overlap} Each is in reading order, so that a clue is named after the cell
     * with its label. Cells that are left over are in none.
     *
     * @param fewest the fewest cells in one, which all join at their sides
     * @param most the most
     * @param random the source of chance; the same state gives the same areas, in later versions too
     */
    public List<List<Cell>> areas(int fewest, int most, Random random) {
        return Scatter.groups(
                        cells(),
                        fewest,
                        most,
                        random,
                        (area, cell) -> area.stream().anyMatch(cell::sharesASideWith))
                .stream()
                .map(area -> area.stream().sorted().toList())
                .toList();
    }

    /**
     * {@return lines that neither share a cell nor cross} Cells that are left over are on none.
     *
     * @param fewest the fewest cells on one, each of which shares a side with the last
     * @param most the most
     * @param random the source of chance; the same state gives the same lines, in later versions too
     * @param mayStart tells whether a line may begin with these two or more cells, such as by their digits
     */
    public List<List<Cell>> lines(int fewest, int most, Random random, Predicate<List<Cell>> mayStart) {
        return Scatter.groups(
                cells(),
                fewest,
                most,
                random,
                (line, cell) -> cell.sharesASideWith(line.get(line.size() - 1))
                        && mayStart.test(
                                Stream.concat(line.stream(), Stream.of(cell)).toList()));
    }

    /**
     * {@return the 2x2 block that begins at a cell, in reading order, or no cells if it would leave the board}
     * @param topLeft any cell
     */
    public List<Cell> block(Cell topLeft) {
        List<Cell> block = cells().stream()
                .filter(cell -> cell.row() >= topLeft.row() && cell.column() >= topLeft.column())
                .filter(cell -> cell.equals(topLeft) || cell.touches(topLeft))
                .toList();
        return block.size() == 4 ? block : List.of();
    }

    /**
     * {@return whether a cell lies in a grid of this board}
     * @param cell any cell
     */
    public boolean contains(Cell cell) {
        return extent.contains(cell.row(), cell.column());
    }

    /**
     * Returns the region that a cell lies in.
     *
     * @param cell a cell of this board
     * @return a number from 0; regions are numbered in the reading order of their first cells
     * @throws IllegalArgumentException if the cell is off this board
     */
    public int regionOf(Cell cell) {
        return regions[extent.requireOnBoard(cell)];
    }

    /** {@return the extra houses, unmodifiable, in the order in which they were added} */
    public List<ExtraHouse> extraHouses() {
        return extraHouses;
    }

    /** {@return the pairs of cells that must differ, unmodifiable, each once, in reading order} */
    public List<CellPair> differingPairs() {
        return differingPairs;
    }

    /** {@return the clues, unmodifiable, each once, in the order in which they were added} */
    public List<Clue> clues() {
        return clues;
    }

    /** {@return this layout with all its rules but the clues} */
    public Layout withoutClues() {
        return clues.isEmpty() ? this : new LayoutDraft(extent, regions, this, List.of()).finish();
    }

    /** {@return a builder that starts with everything in this layout} */
    public Builder toBuilder() {
        return new Builder(new LayoutDraft(extent, regions, this, clues));
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Layout layout
                && grids().equals(layout.grids())
                && Arrays.equals(regions, layout.regions)
                && extraHouses.equals(layout.extraHouses)
                && differingPairs.equals(layout.differingPairs)
                && clues.equals(layout.clues);
    }

    @Override
    public int hashCode() {
        return Objects.hash(Arrays.hashCode(regions), extraHouses, differingPairs, clues);
    }

    @Override
    public String toString() {
        StringBuilder map = new StringBuilder();
        Arrays.stream(regions).forEach(region -> map.append(region + 1));
        return "Layout[regions " + map + ", extra houses " + extraHouses + ", " + differingPairs.size() + " pairs"
                + (clues.isEmpty() ? "" : ", clues " + clues) + "]";
    }

    /**
     * Collects the rules of a layout. A method that is given something invalid throws {@link IllegalArgumentException}
     * at once, and names the fault. Of the methods that set the regions, the last one called counts.
     */
    public static final class Builder {
        private final LayoutDraft draft;

        private Builder(LayoutDraft draft) {
            this.draft = draft;
        }

        /**
         * Places one grid of a board of several, before any regions but boxes are set. Each grid has its own rows and
         * columns, and they overlap in whole regions. The board must reach row A and column 1.
         *
         * @param topLeft the grid's corner, such that it ends within 25 rows and columns
         * @return this builder
         */
        public Builder gridAt(Cell topLeft) {
            draft.addGrid(Objects.requireNonNull(topLeft, "topLeft"));
            return this;
        }

        /**
         * Uses the usual boxes as regions: the squarest that are not taller than wide. A prime size has none.
         *
         * @return this builder
         */
        public Builder boxes() {
            draft.useBoxes();
            return this;
        }

        /**
         * Uses boxes of one shape as regions.
         *
         * @param height the rows in a box
         * @param width the columns in a box; height times width must be the size
         * @return this builder
         */
        public Builder boxes(int height, int width) {
            draft.useBoxes(height, width);
            return this;
        }

        /**
         * Uses a picture as the regions: cells with the same character are one region.
         *
         * @param rows a character for each cell, row by row, in any number of strings; white space is ignored
         * @return this builder
         */
        public Builder regions(String... rows) {
            draft.useRegions(String.join("", rows));
            return this;
        }

        /**
         * Uses any map of cells as the regions. A region need not be connected.
         *
         * @param regionOf called once for each cell, now; cells with the same result are one region
         * @return this builder
         */
        public Builder regions(ToIntFunction<Cell> regionOf) {
            draft.useRegions(regionOf);
            return this;
        }

        /**
         * Uses a fresh jigsaw as the regions: all connected, none a plain box or a stripe. For one grid of up to 9.
         *
         * @param random the source of chance; the same state gives the same jigsaw, in later versions too
         * @return this builder
         */
        public Builder jigsaw(Random random) {
            draft.useJigsaw(Objects.requireNonNull(random, "random"));
            return this;
        }

        /**
         * Adds an extra house. A layout has at most 36.
         *
         * @param name what hints call it, such as {@code "rising diagonal"}: one line of at most 60 characters
         * @param style how it is drawn
         * @param cells as many different cells as the size
         * @return this builder
         */
        public Builder house(String name, HouseStyle style, List<Cell> cells) {
            draft.addHouse(name, style, cells);
            return this;
        }

        /**
         * Adds an extra house whose cells follow a formula.
         *
         * @param name what hints call it, such as {@code "rising diagonal"}: one line of at most 60 characters
         * @param style how it is drawn
         * @param cellAt called now, with each number from 0 up to but not including the size
         * @return this builder
         */
        public Builder house(String name, HouseStyle style, IntFunction<Cell> cellAt) {
            return house(
                    name,
                    style,
                    IntStream.range(0, draft.size()).mapToObj(cellAt).toList());
        }

        /**
         * Forbids two cells to hold the same digit.
         *
         * @param one a cell
         * @param other another cell
         * @return this builder
         */
        public Builder differ(Cell one, Cell other) {
            draft.addPair(one, other);
            return this;
        }

        /**
         * Forbids every two cells that lie an exact offset apart to hold the same digit. A knight's move takes four
         * calls: (1, 2), (1, -2), (2, 1) and (2, -1).
         *
         * @param rows how far down the second cell is from the first; negative for up
         * @param columns how far right the second cell is from the first; negative for left
         * @return this builder
         */
        public Builder differAtOffset(int rows, int columns) {
            draft.addPairsApart(rows, columns);
            return this;
        }

        /**
         * Adds a clue. A layout has at most 2,000.
         *
         * @param clue a clue whose cells and number suit its kind and this board
         * @return this builder
         */
        public Builder clue(Clue clue) {
            draft.addClue(Objects.requireNonNull(clue, "clue"));
            return this;
        }

        /**
         * Finishes the layout. Whether its rules can be met is found out later, when the program tries to fill it.
         *
         * @return the layout
         * @throws IllegalStateException if no regions were set
         */
        public Layout build() {
            return draft.finish();
        }
    }
}
