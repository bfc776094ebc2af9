package sudoku.engine.puzzle;

import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import sudoku.api.Cell;
import sudoku.api.CellPair;
import sudoku.api.Clue;
import sudoku.api.Layout;
import sudoku.engine.board.BoardShape;
import sudoku.engine.board.CellSet;
import sudoku.engine.board.Digits;
import sudoku.engine.board.Marking;
import sudoku.engine.clue.Clues;
import sudoku.engine.constraint.BoardContext;
import sudoku.engine.constraint.Combinations;
import sudoku.engine.text.Message;

/** A layout with its houses and peers worked out. Everything else asks this, never the variant. */
public final class Geometry {

    private final Layout layout;
    private final Geometry bare;
    private final BoardShape shape;
    private final int size;
    private final int[] regions;
    private final int lineCount;
    private final boolean usualBoxes;
    private final List<House> houses;
    private final CellSet[] peers;
    private final @Nullable FreeBoard free;
    private final boolean partial;
    private final Map<Class<?>, Object> derived = new ConcurrentHashMap<>();

    private Geometry(Layout layout) {
        this.layout = layout;
        this.bare = this;
        this.size = layout.size();
        this.shape = new BoardShape(size, layout.grids());
        this.lineCount = size * layout.grids().size();
        this.regions = new int[shape.cellCount()];
        Arrays.setAll(regions, cell -> layout.regionOf(shape.cell(cell)));
        this.usualBoxes = matchesUsualBoxes();
        this.houses = HouseList.of(layout, shape, regions, usualBoxes);
        this.peers = findPeers(houses.stream().map(House::cells).toList());
        this.free = null;
        this.partial = false;
    }

    private Geometry(FreeBoard free) {
        this.shape = free.shape();
        this.size = shape.size();
        this.layout = Layout.builder(size).regions(Cell::row).build();
        this.bare = this;
        this.lineCount = 0;
        this.regions = free.regions().stream().mapToInt(region -> region).toArray();
        this.usualBoxes = false;
        this.houses = List.of();
        this.peers = findPeers(free.groups());
        this.free = free;
        this.partial = false;
    }

    private Geometry(Geometry bare, Layout withClues, boolean partial) {
        this.free = null;
        this.partial = partial;
        this.layout = withClues;
        this.bare = bare;
        this.size = bare.size;
        this.shape = bare.shape;
        this.lineCount = bare.lineCount;
        this.regions = bare.regions;
        this.usualBoxes = bare.usualBoxes;
        this.houses = bare.houses;
        this.peers = bare.peers.clone();
        for (Clue clue : layout.clues()) {
            if (clue.digitsDiffer()) {
                makePeers(shape.indicesOf(clue.cells()), peers);
            }
        }
    }

    public static Geometry of(Layout layout) {
        if (!layout.clues().isEmpty()) {
            return new Geometry(of(layout.withoutClues()), layout, false);
        }
        Geometry classic = Classic.BY_SIZE.get(layout.size());
        return classic != null && classic.layout.equals(layout) ? classic : new Geometry(layout);
    }

    /** Returns a board with peers and no houses. Its layout tells only the number of digits. */
    public static Geometry of(FreeBoard free) {
        return new Geometry(free);
    }

    /** Returns a board that has these rules and others that are not known yet, as under fog. */
    public static Geometry partly(Layout layout) {
        return new Geometry(of(layout.withoutClues()), layout, true);
    }

    /** Returns the classic board of a size, if that size has boxes. */
    public static Optional<Geometry> boxes(int size) {
        return Optional.ofNullable(Classic.BY_SIZE.get(size))
                .or(() -> boxHeight(size) > 1 && size <= Digits.MOST
                        ? Optional.of(new Geometry(Layout.builder(size).boxes().build()))
                        : Optional.empty());
    }

    /** Returns the rows in the usual box, or 1 if the size has none. */
    public static int boxHeight(int size) {
        return IntStream.rangeClosed(1, size)
                .filter(height -> size % height == 0 && height * height <= size)
                .max()
                .orElse(1);
    }

    /** Returns this board with other clues. It shares the houses, so it is quick to make. */
    public Geometry withClues(List<Clue> clues) {

        Layout.Builder builder = bare.layout.toBuilder();
        clues.forEach(builder::clue);
        return withCluesOf(builder.build());
    }

    /** Does the same for a layout that differs from this one only in its clues, which need not be checked again. */
    public Geometry withCluesOf(Layout other) {
        return other.clues().isEmpty() ? bare : new Geometry(bare, other, false);
    }

    public Geometry withoutClues() {
        return bare;
    }

    public Layout layout() {
        return layout;
    }

    public Optional<FreeBoard> free() {
        return Optional.ofNullable(free);
    }

    /** Tells whether some rules are unknown, so that the known ones need not leave just one solution. */
    public boolean isPartial() {
        return partial;
    }

    public BoardShape shape() {
        return shape;
    }

    /** Returns what the extra houses and then the clues put on the board. */
    public List<Marking> markings() {
        return derived(Markings.class, Markings::new).all();
    }

    public Marking markingOf(Clue clue) {
        return markings().get(layout.extraHouses().size() + layout.clues().indexOf(clue));
    }

    /** Returns what constraints may know of this board, for one thread. */
    public BoardContext context() {
        return new BoardContext(
                shape,
                this::peersOf,
                this::regionOf,
                bare.derived(Combinations.class, board -> new Combinations(size)));
    }

    public int size() {
        return size;
    }

    public int cellCount() {
        return regions.length;
    }

    public CellSet allCells() {
        return shape.allCells();
    }

    public int cellAt(int row, int column) {
        return shape.cellAt(row, column);
    }

    public String nameOf(int cell) {
        return shape.nameOf(cell);
    }

    public List<String> namesOf(CellSet cells) {
        return cells.stream().mapToObj(this::nameOf).toList();
    }

    public int rowOf(int cell) {
        return shape.rowOf(cell);
    }

    public int columnOf(int cell) {
        return shape.columnOf(cell);
    }

    public int regionOf(int cell) {
        return regions[cell];
    }

    public int regionCount() {
        return regions.length / size;
    }

    public int gridCount() {
        return shape.grids().size();
    }

    /** Returns the rows of each grid, then the columns, the regions and the extra houses. */
    public List<House> houses() {
        return houses;
    }

    public List<House> housesOf(int cell) {
        return houses.stream().filter(house -> house.cells().contains(cell)).toList();
    }

    public House region(int region) {
        return houses.get(2 * lineCount + region);
    }

    /** Returns the other cells that may not share a digit with this one. */
    public CellSet peersOf(int cell) {
        return peers[cell];
    }

    /** Returns the cells of a grid's rows, or columns, whose numbers from 0 are the bits of a mask. */
    public CellSet linesOf(int grid, boolean rows, int lineMask) {
        CellSet cells = CellSet.EMPTY;
        for (int rest = lineMask; rest != 0; rest &= rest - 1) {
            int line = Integer.numberOfTrailingZeros(rest);
            cells = cells.or(
                    houses.get((rows ? 0 : lineCount) + grid * size + line).cells());
        }
        return cells;
    }

    /** Picks few of the choices, greedily, so that each target that is a peer of any choice is a peer of one picked. */
    public CellSet fewPeersCovering(CellSet targets, CellSet choices) {
        int best = -1;
        int mostCovered = 0;
        for (int choice : choices.toArray()) {
            int covered = peers[choice].and(targets).size();
            if (covered > mostCovered) {
                best = choice;
                mostCovered = covered;
            }
        }
        return best < 0
                ? CellSet.EMPTY
                : fewPeersCovering(targets.minus(peers[best]), choices).with(best);
    }

    /** Returns the name of a clue that makes two cells differ, such as their cage, unless they share a house anyway. */
    public Optional<Message> clueParting(int one, int other) {
        List<Cell> both = List.of(shape().cell(one), shape().cell(other));
        return housesOf(one).stream().anyMatch(house -> house.cells().contains(other))
                ? Optional.empty()
                : layout.clues().stream()
                        .filter(clue -> clue.digitsDiffer() && clue.cells().containsAll(both))
                        .findFirst()
                        .map(Clues::nameOf);
    }

    public boolean hasUsualBoxes() {
        return usualBoxes;
    }

    /** Tells whether there are rules beyond the rows, columns and regions. */
    public boolean hasExtraRules() {
        return !layout.extraHouses().isEmpty() || !layout.differingPairs().isEmpty() || hasClues();
    }

    /** Tells whether there are rules other than that peers differ. Without any, digits can be renamed. */
    public boolean hasClues() {
        return !layout.clues().isEmpty();
    }

    /** Tells whether this is one grid of at most nine digits with no clues, for which there is a search of its own. */
    public boolean isSmallAndPlain() {
        return size <= 9 && gridCount() == 1 && !hasClues();
    }

    /** Returns immutable tables that depend on this geometry alone, and builds them only on first use. */
    public <T> T derived(Class<T> type, Function<Geometry, T> build) {
        Object known = derived.get(type);
        if (known == null) {
            // Not computeIfAbsent, since one table may be built from another.
            known = build.apply(this);
            derived.put(type, known);
        }
        return type.cast(known);
    }

    private boolean matchesUsualBoxes() {
        int height = boxHeight(size);
        int width = size / height;
        for (int grid = 0; grid < gridCount(); grid++) {
            for (int row = 0; row < size; row++) {
                for (int column = 0; column < size; column++) {
                    int corner = shape.cellIn(grid, row - row % height, column - column % width);
                    if (regions[shape.cellIn(grid, row, column)] != regions[corner]) {
                        return false;
                    }
                }
            }
        }
        return height > 1;
    }

    private static void makePeers(int[] cells, CellSet[] peers) {
        CellSet group = CellSet.of(cells);
        for (int cell : cells) {
            peers[cell] = peers[cell].or(group).without(cell);
        }
    }

    private CellSet[] findPeers(List<CellSet> groups) {
        CellSet[] found = new CellSet[regions.length];
        Arrays.fill(found, CellSet.EMPTY);
        for (CellSet group : groups) {
            makePeers(group.toArray(), found);
        }
        for (CellPair pair : layout.differingPairs()) {
            int first = shape.indexOf(pair.first());
            int second = shape.indexOf(pair.second());
            found[first] = found[first].with(second);
            found[second] = found[second].with(first);
        }

        return found;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Geometry geometry
                && layout.equals(geometry.layout)
                && Objects.equals(free, geometry.free);
    }

    @Override
    public int hashCode() {
        return layout.hashCode();
    }

    @Override
    public String toString() {
        return (free == null ? layout : free).toString();
    }

    private record Markings(List<Marking> all) {
        Markings(Geometry board) {
            this(Stream.concat(
                            board.layout.extraHouses().stream().map(house -> Marking.of(house, board.shape)),
                            board.layout.clues().stream()
                                    .map(clue -> Clues.markingOf(clue, board.layout.clues(), board.shape)))
                    .toList());
        }
    }

    /** Nearly every puzzle has one of these boards, so they and their derived tables are shared. */
    private static final class Classic {
        static final Map<Integer, Geometry> BY_SIZE = Stream.of(4, 6, 8, 9)
                .collect(Collectors.toUnmodifiableMap(
                        size -> size,
                        size -> new Geometry(Layout.builder(size).boxes().build())));
    }
}
