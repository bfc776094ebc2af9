package sudoku.api;

import java.util.Arrays;
import java.util.Random;

/**
 * Cuts a square into connected regions of equal size. It starts from boxes and lets neighbouring regions trade cells
 * until no trace of the boxes is left, favouring trades that keep pieces chunky, since snakes are hard to read and
 * often cannot be filled.
 */
final class Jigsaw {
    private static final int TRADES_PER_CELL = 14;
    private static final int LONGEST_SIDE = 6;
    /** A trade that lengthens the borders is taken once in this many times, for each edge that it adds. */
    private static final int RELUCTANCE = 2;

    private final int size;
    private final Random random;
    private final int[] regions;
    private final int[][] neighbours;
    // Sets of cells are pairs of longs: cell 64 is the lowest bit of the second.
    private final long[] members;
    private final long[] around;
    private final int[] choices;

    private Jigsaw(int size, Random random) {
        this.size = size;
        this.random = random;
        this.regions = new int[size * size];
        this.neighbours = new int[size * size][];
        this.members = new long[2 * size];
        this.around = new long[2 * size * size];
        this.choices = new int[size];
        int height = boxHeight(size);
        Arrays.setAll(regions, cell -> cell / size / height * height + cell % size / (size / height));
        Arrays.setAll(neighbours, this::findNeighbours);
        for (int cell = 0; cell < regions.length; cell++) {
            toggle(members, regions[cell], cell);
            for (int neighbour : neighbours[cell]) {
                toggle(around, cell, neighbour);
            }
        }
    }

    /** Returns a region number for each cell, row by row. */
    static int[] cut(int size, Random random) {
        Jigsaw jigsaw = new Jigsaw(size, random);
        jigsaw.trade(TRADES_PER_CELL * size * size);
        while (!jigsaw.looksLikeAJigsaw()) {
            jigsaw.trade(size * size);
        }
        return jigsaw.regions;
    }

    /** Returns the rows in the usual box, or 1 where the size is prime. */
    static int boxHeight(int size) {
        int height = (int) Math.sqrt(size);
        while (size % height != 0) {
            height--;
        }
        return height;
    }

    private int[] findNeighbours(int cell) {
        int[] found = new int[4];
        int count = 0;
        if (cell >= size) {
            found[count++] = cell - size;
        }
        if (cell % size > 0) {
            found[count++] = cell - 1;
        }
        if (cell % size < size - 1) {
            found[count++] = cell + 1;
        }
        if (cell < size * (size - 1)) {
            found[count++] = cell + size;
        }
        return Arrays.copyOf(found, count);
    }

    private void trade(int attempts) {
        for (int i = 0; i < attempts; i++) {
            int given = random.nextInt(regions.length);
            int across = neighbours[given][random.nextInt(neighbours[given].length)];
            if (regions[given] != regions[across]) {
                tryTrade(given, across);
            }
        }
    }

    private void tryTrade(int given, int across) {
        int giver = regions[given];
        int taker = regions[across];
        int addedBorder = touching(given, giver) - touching(given, taker);
        move(given, taker);
        int returned = cellBordering(giver, taker, given);
        if (returned >= 0) {
            addedBorder += touching(returned, taker) - touching(returned, giver);
            if (isWelcome(addedBorder)) {
                move(returned, giver);
                if (isConnected(giver) && isConnected(taker)) {
                    return;
                }
                move(returned, taker);
            }
        }
        move(given, giver);
    }

    private void move(int cell, int region) {
        toggle(members, regions[cell], cell);
        toggle(members, region, cell);
        regions[cell] = region;
    }

    private static void toggle(long[] sets, int set, int cell) {
        sets[2 * set + (cell >> 6)] ^= 1L << cell;
    }

    private boolean isWelcome(int addedBorder) {
        for (int edge = 0; edge < addedBorder; edge++) {
            if (random.nextInt(RELUCTANCE) != 0) {
                return false;
            }
        }
        return true;
    }

    /** Picks a cell of {@code owner} that touches {@code region}, or -1. */
    private int cellBordering(int region, int owner, int except) {
        int count = 0;
        for (int half = 0; half < 2; half++) {
            for (long rest = members[2 * owner + half]; rest != 0; rest &= rest - 1) {
                int cell = 64 * half + Long.numberOfTrailingZeros(rest);
                if (cell != except) {
                    choices[count] = cell;
                    count += Integer.signum(touching(cell, region));
                }
            }
        }
        return count == 0 ? -1 : choices[random.nextInt(count)];
    }

    private int touching(int cell, int region) {
        return Long.bitCount(around[2 * cell] & members[2 * region])
                + Long.bitCount(around[2 * cell + 1] & members[2 * region + 1]);
    }

    private boolean isConnected(int region) {
        long leftLow = members[2 * region];
        long leftHigh = members[2 * region + 1];
        long nextLow = Long.lowestOneBit(leftLow);
        long nextHigh = leftLow == 0 ? Long.lowestOneBit(leftHigh) : 0;
        while ((nextLow | nextHigh) != 0) {
            int cell = nextLow != 0 ? Long.numberOfTrailingZeros(nextLow) : 64 + Long.numberOfTrailingZeros(nextHigh);
            leftLow &= ~(cell < 64 ? 1L << cell : 0);
            leftHigh &= ~(cell < 64 ? 0 : 1L << cell);
            nextLow = (nextLow | around[2 * cell]) & leftLow;
            nextHigh = (nextHigh | around[2 * cell + 1]) & leftHigh;
        }
        return (leftLow | leftHigh) == 0;
    }

    private boolean looksLikeAJigsaw() {
        int longest = Math.min(size - 1, LONGEST_SIDE);
        int nearBoxes = 0;
        for (int region = 0; region < size; region++) {
            int rows = 0;
            int columns = 0;
            for (int cell = 0; cell < regions.length; cell++) {
                if (regions[cell] == region) {
                    rows |= 1 << (cell / size);
                    columns |= 1 << (cell % size);
                }
            }
            int height = Integer.bitCount(rows);
            int width = Integer.bitCount(columns);
            if (height * width == size || Math.max(height, width) > longest) {
                return false;
            }
            nearBoxes += height * width <= size + size / 3 ? 1 : 0;
        }
        // Small pieces cannot stray far from a rectangle.
        return size < 8 || nearBoxes <= size / 3;
    }
}
