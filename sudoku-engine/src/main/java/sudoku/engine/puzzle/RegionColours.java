package sudoku.engine.puzzle;

/** Gives each region one of a few colours, so that regions that share an edge do not look alike. */
public final class RegionColours {
    /** A palette this long suffices for connected regions, and up to 9x9 even for those that are scattered about. */
    public static final int PALETTE_SIZE = 9;

    private final int[] colours;
    private final boolean[][] adjacent;

    private RegionColours(Geometry geometry) {
        colours = new int[geometry.free().isPresent() ? 0 : geometry.regionCount()];
        adjacent = new boolean[colours.length][colours.length];
        for (int cell = 0; cell < geometry.cellCount() && colours.length > 0; cell++) {
            for (int other : geometry.shape().neighboursOf(cell).toArray()) {
                adjacent[geometry.regionOf(cell)][geometry.regionOf(other)] = true;
            }
        }
        if (geometry.hasUsualBoxes()) {
            chequer(geometry);
        } else if (colours.length > PALETTE_SIZE) {
            // The search for the fewest colours could take for ever.
            for (int region = 0; region < colours.length; region++) {
                colours[region] = Integer.numberOfTrailingZeros(~takenBefore(region)) % PALETTE_SIZE;
            }
        } else {
            int available = 1;
            while (!colourFrom(0, available)) {
                available++;
            }
        }
    }

    /** Colours with two colours for boxes, and up to 9x9 with as few as possible. */
    public static RegionColours of(Geometry geometry) {
        return geometry.withoutClues().derived(RegionColours.class, RegionColours::new);
    }

    /** Returns an index into the palette. A free board is all in the first colour. */
    public int colourOf(int region) {
        return colours.length == 0 ? 0 : colours[region];
    }

    private void chequer(Geometry geometry) {
        int height = Geometry.boxHeight(geometry.size());
        for (int region = 0; region < colours.length; region++) {
            int corner = geometry.region(region).cells().first();
            colours[region] =
                    (geometry.rowOf(corner) / height + geometry.columnOf(corner) / (geometry.size() / height)) % 2;
        }
    }

    private int takenBefore(int region) {
        int taken = 0;
        for (int earlier = 0; earlier < region; earlier++) {
            taken |= adjacent[region][earlier] ? 1 << colours[earlier] : 0;
        }
        return taken;
    }

    private boolean colourFrom(int region, int available) {
        if (region == colours.length) {
            return true;
        }
        int taken = takenBefore(region);
        for (int colour = 0; colour < Math.min(available, region + 1); colour++) {
            colours[region] = colour;
            if ((taken >> colour & 1) == 0 && colourFrom(region + 1, available)) {
                return true;
            }
        }
        return false;
    }
}
