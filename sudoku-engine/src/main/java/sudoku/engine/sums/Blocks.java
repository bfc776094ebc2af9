package sudoku.engine.sums;

import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import sudoku.engine.board.CellSet;
import sudoku.engine.puzzle.Geometry;
import sudoku.engine.puzzle.House;

/** The blocks of whole houses whose total is worth reckoning with: each house, each band of lines, and a few regions. */
public final class Blocks {
    private static final int MOST_REGIONS = 3;

    /**
     * Houses of one kind that share no cell.
     *
     * @param grid the grid that they are of, if they are lines
     */
    public record Block(List<House> houses, int grid, CellSet cells) {}

    private final Map<CellSet, Block> blocks = new LinkedHashMap<>();
    private final List<Block> smallestFirst;

    private Blocks(Geometry geometry) {
        int size = geometry.size();
        // A person looks at a box before a line.
        for (int region = 0; region < geometry.regionCount(); region++) {
            add(List.of(geometry.region(region)), 0);
        }
        for (int width = 1; width <= size; width++) {
            for (int lines = 0; lines < 2 * geometry.gridCount(); lines++) {
                for (int first = lines * size; first + width <= (lines + 1) * size; first++) {
                    add(geometry.houses().subList(first, first + width), lines % geometry.gridCount());
                }
            }
        }
        geometry.houses().forEach(house -> add(List.of(house), 0));
        for (int count = 1; count < MOST_REGIONS; count++) {
            for (Block block : List.copyOf(blocks.values())) {
                if (block.houses().size() == count && block.houses().get(0).kind() == House.Kind.REGION) {
                    growByARegion(geometry, block);
                }
            }
        }
        smallestFirst = blocks.values().stream()
                .sorted(Comparator.comparingInt(block -> block.houses().size()))
                .toList();
    }

    /** Returns the blocks, those of the fewest houses first. */
    public static List<Block> of(Geometry geometry) {
        return geometry.withoutClues().derived(Blocks.class, Blocks::new).smallestFirst;
    }

    private void growByARegion(Geometry geometry, Block block) {
        block.cells().stream()
                .flatMap(cell -> geometry.shape().neighboursOf(cell).minus(block.cells()).stream())
                .map(geometry::regionOf)
                .distinct()
                .forEach(region -> add(
                        Stream.concat(block.houses().stream(), Stream.of(geometry.region(region)))
                                .sorted(Comparator.comparingInt(House::number))
                                .toList(),
                        0));
    }

    private void add(List<House> houses, int grid) {
        CellSet cells = houses.stream().map(House::cells).reduce(CellSet.EMPTY, CellSet::or);
        blocks.putIfAbsent(cells, new Block(houses, grid, cells));
    }
}
