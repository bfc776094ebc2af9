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
    private final int[] queue;
    private final int[] visits;
    private int visit;

    private Jigsaw(int size, Random random) {
        this.size = size;
        this.random = random;
        this.regions = new int[size * size];
        this.neighbours = new int[size * size][];
        this.queue = new int[size + 1];
        this.visits = new int[size * size];
        int height = boxHeight(size);
        Arrays.setAll(regions, cell -> cell / size / height * height + cell % size / (size / height));
        Arrays.setAll(neighbours, this::findNeighbours);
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
        regions[given] = taker;
        int returned = cellBordering(giver, across, given);
        if (returned >= 0) {
            addedBorder += touching(returned, taker) - touching(returned, giver);
            regions[returned] = giver;
            if (isWelcome(addedBorder) && flood(returned) == size && flood(given) == size) {
                return;
            }
            regions[returned] = taker;
        }
        regions[given] = giver;
    }

    private boolean isWelcome(int addedBorder) {
        for (int edge = 0; edge < addedBorder; edge++) {
            if (random.nextInt(RELUCTANCE) != 0) {
                return false;
            }
        }
        return true;
    }

    /** Picks a cell of the region around {@code start} that touches {@code region}, or -1. */
    private int cellBordering(int region, int start, int except) {
        int reached = flood(start);
        int count = 0;
        for (int i = 0; i < reached; i++) {
            if (queue[i] != except && touching(queue[i], region) > 0) {
                queue[count++] = queue[i];
            }
        }
        return count == 0 ? -1 : queue[random.nextInt(count)];
    }

    private int touching(int cell, int region) {
        int count = 0;
        for (int neighbour : neighbours[cell]) {
            count += regions[neighbour] == region ? 1 : 0;
        }
        return count;
    }

    /** Leaves the cells connected to {@code start} in the queue, and returns how many they are. */
    private int flood(int start) {
        visits[start] = ++visit;
        queue[0] = start;
        int count = 1;
        for (int i = 0; i < count; i++) {
            for (int neighbour : neighbours[queue[i]]) {
                if (regions[neighbour] == regions[start] && visits[neighbour] != visit) {
                    visits[neighbour] = visit;
                    queue[count++] = neighbour;
                }
            }
        }
        return count;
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
