package sudoku.engine.puzzle;

import java.util.function.IntUnaryOperator;

/** Gives each region one of a few colours, so that regions that share an edge never look alike. */
public final class RegionColours {
    /** A palette this long always suffices, even for regions that are scattered about the board. */
    public static final int PALETTE_SIZE = 9;

    private final int[] colours;

    private RegionColours(int size, IntUnaryOperator regionOf) {
        int[] neighbours = new int[size];
        for (int cell = 0; cell < size * size; cell++) {
            if (cell % size > 0) {
                join(neighbours, regionOf.applyAsInt(cell), regionOf.applyAsInt(cell - 1));
            }
            if (cell >= size) {
                join(neighbours, regionOf.applyAsInt(cell), regionOf.applyAsInt(cell - size));
            }
        }
        colours = new int[size];
        int available = 1;
        while (!colourFrom(0, available, neighbours)) {
            available++;
        }
    }

    /** Colours with as few colours as possible: two for boxes, at most four for connected regions. */
    public static RegionColours of(Geometry geometry) {
        return geometry.derived(RegionColours.class, board -> new RegionColours(board.size(), board::regionOf));
    }

    /** Returns an index into the palette. */
    public int colourOf(int region) {
        return colours[region];
    }

    private static void join(int[] neighbours, int one, int other) {
        neighbours[one] |= 1 << other;
        neighbours[other] |= 1 << one;
    }

    private boolean colourFrom(int region, int available, int[] neighbours) {
        if (region == colours.length) {
            return true;
        }
        int taken = 0;
        for (int earlier = 0; earlier < region; earlier++) {
            taken |= (neighbours[region] >> earlier & 1) << colours[earlier];
        }
        for (int colour = 0; colour < Math.min(available, region + 1); colour++) {
            colours[region] = colour;
            if ((taken >> colour & 1) == 0 && colourFrom(region + 1, available, neighbours)) {
                return true;
            }
        }
        return false;
    }
}
