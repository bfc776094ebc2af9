package sudoku.clued;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import sudoku.api.Cell;
import sudoku.api.Layout;
import sudoku.api.Solution;

/** Covers a solved board with connected cages of two to five cells, in which no digit repeats. */
final class Cages {
    private static final int LARGEST = 5;

    /** The sizes aimed at, by how often. Boards of small cages are mostly medium, and those of large ones harder. */
    private static final int[] SMALL = {2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 3, 3, 3, 3, 3, 3, 4, 4, 5};

    private static final int[] LARGE = {2, 3, 3, 3, 3, 4, 4, 4, 4, 5};

    private static final int FREE = -1;

    /** Added to the room around a cell once it is in a cage, so that it is never the most hemmed in. */
    private static final int TAKEN = 100;

    private final Random random;
    private final int size;
    private final int[] sizes;
    private final int[][] neighbours;
    private final int[] digits;
    private final int[] boxOf;
    private final int[] cageOf;
    /** For each cell, how many of its neighbours are free. */
    private final int[] roomAround;
    /** For each cage, its digits as bits. */
    private final int[] digitsIn;
    /** Each cage's cells in the order in which they joined, with room for {@link #LARGEST} in each. */
    private final int[] members;

    private int cageCount;

    private Cages(Layout layout, int[][] neighbours, Solution solution, Random random) {
        this.random = random;
        this.neighbours = neighbours;
        size = layout.size();
        sizes = random.nextInt(5) < 3 ? SMALL : LARGE;
        digits = new int[neighbours.length];
        boxOf = new int[digits.length];
        cageOf = new int[digits.length];
        roomAround = new int[digits.length];
        digitsIn = new int[digits.length];
        members = new int[digits.length * LARGEST];
        for (int cell = 0; cell < digits.length; cell++) {
            digits[cell] = solution.digitAt(layout.cells().get(cell));
            boxOf[cell] = layout.regionOf(layout.cells().get(cell));
            cageOf[cell] = FREE;
            roomAround[cell] = neighbours[cell].length;
        }
    }

    /**
     * Returns the cages in reading order. A cell stays single only where no neighbouring cage can take it.
     *
     * @param neighbours as {@link #neighboursOn} gives them
     */
    static List<List<Cell>> covering(Layout layout, int[][] neighbours, Solution solution, Random random) {
        Cages cages = new Cages(layout, neighbours, solution, random);
        for (int start = cages.mostHemmedIn(); start != FREE; start = cages.mostHemmedIn()) {
            cages.growFrom(start);
        }
        return cages.inReadingOrder(layout.cells());
    }

    /** Returns the cells that share a side with each cell of a grid. */
    static int[][] neighboursOn(int size) {
        int[][] neighbours = new int[size * size][];
        for (int cell = 0; cell < neighbours.length; cell++) {
            neighbours[cell] = sideNeighbours(cell, size);
        }
        return neighbours;
    }

    private static int[] sideNeighbours(int cell, int size) {
        int[] found = new int[4];
        int count = 0;
        for (int other : new int[] {cell - size, cell - 1, cell + 1, cell + size}) {
            if (other >= 0 && other < size * size && (other / size == cell / size || other % size == cell % size)) {
                found[count++] = other;
            }
        }
        return Arrays.copyOf(found, count);
    }

    private List<List<Cell>> inReadingOrder(List<Cell> cells) {
        List<List<Cell>> cages = new ArrayList<>(cageCount);
        int[] numberOf = new int[cageCount];
        for (int cell = 0; cell < cageOf.length; cell++) {
            if (numberOf[cageOf[cell]] == 0) {
                cages.add(new ArrayList<>(LARGEST));
                numberOf[cageOf[cell]] = cages.size();
            }
            cages.get(numberOf[cageOf[cell]] - 1).add(cells.get(cell));
        }
        return cages;
    }

    /** Starting where there is least room leaves few cells stranded. */
    private int mostHemmedIn() {
        int best = FREE;
        int leastRoom = TAKEN;
        int first = random.nextInt(cageOf.length);
        for (int i = first; i < first + cageOf.length; i++) {
            int cell = i < cageOf.length ? i : i - cageOf.length;
            if (roomAround[cell] < leastRoom) {
                best = cell;
                leastRoom = roomAround[cell];
            }
        }
        return best;
    }

    private void growFrom(int start) {
        int cage = cageCount++;
        int wanted = sizes[random.nextInt(sizes.length)];
        for (int next = start; next != FREE; next = sizeOf(cage) < wanted ? bestAddition(cage) : FREE) {
            join(next, cage);
            roomAround[next] += TAKEN;
            for (int neighbour : neighbours[next]) {
                roomAround[neighbour]--;
            }
        }
        if (sizeOf(cage) == 1) {
            joinSmallestNeighbour(start);
        }
    }

    private void joinSmallestNeighbour(int cell) {
        int smallest = FREE;
        for (int neighbour : neighbours[cell]) {
            int cage = cageOf[neighbour];
            if (cage != FREE && hasRoomFor(cage, cell) && (smallest == FREE || sizeOf(cage) < sizeOf(smallest))) {
                smallest = cage;
            }
        }
        if (smallest != FREE) {
            join(cell, smallest);
        }
    }

    /** Favours the same box, where sums have most to say, and cells that might be stranded. */
    private int bestAddition(int cage) {
        int best = FREE;
        int bestScore = Integer.MIN_VALUE;
        for (int i = 0; i < sizeOf(cage); i++) {
            int member = members[cage * LARGEST + i];
            for (int cell : neighbours[member]) {
                if (cageOf[cell] == FREE && hasRoomFor(cage, cell)) {
                    int score = random.nextInt(6) - roomAround[cell] + (boxOf[cell] == boxOf[member] ? 1 : 0);
                    if (score > bestScore) {
                        best = cell;
                        bestScore = score;
                    }
                }
            }
        }
        return best;
    }

    private int sizeOf(int cage) {
        return Integer.bitCount(digitsIn[cage]);
    }

    private boolean hasRoomFor(int cage, int cell) {
        return sizeOf(cage) < LARGEST && (digitsIn[cage] & 1 << digits[cell]) == 0 && !letsDigitsTrade(cage, cell);
    }

    /** Tells whether two lines could then trade digits within cages, which is the usual way to a second solution. */
    private boolean letsDigitsTrade(int cage, int cell) {
        int was = cageOf[cell];
        cageOf[cell] = cage;
        int row = cell / size;
        int column = cell % size;
        boolean lets = false;
        for (int i = 0; i < sizeOf(cage) && !lets; i++) {
            int other = members[cage * LARGEST + i];
            lets = other / size == row
                    ? canTrade(cell, other, column, size)
                    : other % size == column && canTrade(cell, other, row * size, 1);
        }
        cageOf[cell] = was;
        return lets;
    }

    /** Follows the digits that must change sides if two cells trade, along the two lines whose cells are so far apart. */
    private boolean canTrade(int cell, int other, int lineStart, int stride) {
        int at = cell;
        do {
            int opposite = at + other - cell;
            if (cageOf[at] == FREE || cageOf[at] != cageOf[opposite]) {
                return false;
            }
            at = lineStart;
            while (digits[at] != digits[opposite]) {
                at += stride;
            }
        } while (at != cell);
        return true;
    }

    private void join(int cell, int cage) {
        members[cage * LARGEST + sizeOf(cage)] = cell;
        cageOf[cell] = cage;
        digitsIn[cage] |= 1 << digits[cell];
    }
}
