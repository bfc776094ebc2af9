package sudoku.engine.logic.core;

import java.util.Arrays;
import java.util.List;
import sudoku.engine.board.CellSet;
import sudoku.engine.puzzle.Geometry;
import sudoku.engine.puzzle.House;

/** A geometry's houses by index, for the inner loops.  */
public final class Houses {
    private final List<House> houses;
    private final CellSet[] cells;
    private final int[][] members;
    private final int[][] around;
    private final CellSet all;
    private int mostShared;

    private Houses(Geometry geometry) {
        houses = geometry.houses();
        cells = new CellSet[houses.size()];
        members = new int[houses.size()][];
        around = new int[geometry.cellCount()][0];
        all = CellSet.where(cells.length, house -> true);
        for (int house = 0; house < cells.length; house++) {
            cells[house] = houses.get(house).cells();
            members[house] = cells[house].toArray();
            for (int earlier = 0; earlier < house; earlier++) {
                mostShared = Math.max(mostShared, cells[house].countIn(cells[earlier]));
            }
            for (int cell : members[house]) {
                around[cell] = Arrays.copyOf(around[cell], around[cell].length + 1);
                around[cell][around[cell].length - 1] = house;
            }
        }
    }

    public static Houses of(Geometry geometry) {
        return geometry.withoutClues().derived(Houses.class, Houses::new);
    }

    public int count() {
        return cells.length;
    }

    /** Returns the indices of the houses, as a set. */
    public CellSet all() {
        return all;
    }

    /** Returns the most cells that two houses share. */
    public int mostShared() {
        return mostShared;
    }

    public House get(int house) {
        return houses.get(house);
    }

    public CellSet cells(int house) {
        return cells[house];
    }

    /** Returns a house's cells in reading order. The array is shared. */
    public int[] members(int house) {
        return members[house];
    }

    /** Returns the cells of a house whose places among its {@link #members} are the bits of a mask. */
    public CellSet pick(int house, int places) {
        CellSet picked = CellSet.EMPTY;
        for (int rest = places; rest != 0; rest &= rest - 1) {
            picked = picked.with(members[house][Integer.numberOfTrailingZeros(rest)]);
        }
        return picked;
    }

    /** Returns the houses that a cell lies in. The array is shared. */
    public int[] around(int cell) {
        return around[cell];
    }
}
