package sudoku.engine.logic.core;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.function.Function;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import sudoku.engine.board.BitRows;
import sudoku.engine.board.CellSet;
import sudoku.engine.board.Digits;
import sudoku.engine.puzzle.Candidate;
import sudoku.engine.puzzle.Geometry;
import sudoku.engine.puzzle.Grid;
import sudoku.engine.puzzle.Puzzle;

/** The digits and candidates that techniques look at. It changes as steps are applied, and belongs to one thread. */
public final class Board {
    private final Geometry geometry;
    private final Houses houses;
    private final int[] digits;
    private final int[] candidates;
    /** The same candidates again, by digit. */
    private final BitRows places;

    private final BitRows housesLacking;
    private final BitRows empty;
    private int emptyCount;

    /** For each cell, the count of changes when its digit or its candidates last changed. */
    private final long[] changedAt;

    private long changes;
    private IntUnaryOperator leftOutOfNotes = cell -> 0;
    private final IdentityHashMap<Class<?>, Object> companions = new IdentityHashMap<>(2);

    private Board(Geometry geometry, Grid grid) {
        this.geometry = geometry;
        houses = Houses.of(geometry);
        digits = new int[geometry.cellCount()];
        candidates = new int[digits.length];
        changedAt = new long[digits.length];
        places = new BitRows(size() + 1, digits.length);
        housesLacking = new BitRows(size() + 1, houses.count());
        empty = new BitRows(1, digits.length);
        restart(grid);
    }

    /** Starts again from other digits of the same solution, and keeps what techniques have built for the clues. */
    public void restart(Grid grid) {
        Arrays.fill(digits, 0);
        Arrays.fill(candidates, 0);
        Arrays.fill(changedAt, ++changes);
        emptyCount = digits.length;
        CellSet unfilled = grid.cellsWith(0);
        empty.set(0, unfilled);
        for (int digit = 1; digit <= size(); digit++) {
            places.set(digit, unfilled);
            housesLacking.set(digit, houses.all());
        }
        for (int cell = 0; cell < digits.length; cell++) {
            if (!grid.isEmpty(cell)) {
                fill(cell, grid.get(cell));
            }
        }
        for (int digit = 1; digit <= size(); digit++) {
            for (int cell = places.after(digit, -1); cell >= 0; cell = places.after(digit, cell)) {
                candidates[cell] |= Digits.of(digit);
            }
        }
    }

    public static Board of(Puzzle puzzle) {
        return new Board(puzzle.geometry(), puzzle.givens());
    }

    /** Returns a board with these digits, from whose cells the masks of digits in {@code struckAt} are ruled out. */
    public static Board of(Geometry geometry, Grid digits, IntUnaryOperator struckAt) {
        Board board = new Board(geometry, digits);
        for (int cell = 0; cell < geometry.cellCount(); cell++) {
            for (int digit : Digits.toList(struckAt.applyAsInt(cell) & board.candidates[cell])) {
                board.strike(cell, digit);
            }
        }
        return board;
    }

    public Geometry geometry() {
        return geometry;
    }

    public Grid digits() {
        return Grid.of(digits);
    }

    /** Returns the mask of digits that may go in a cell; none if it is filled. */
    public int candidatesAt(int cell) {
        return candidates[cell];
    }

    /** Returns a copy of every cell's candidates, for {@link #restore}. */
    public int[] candidates() {
        return candidates.clone();
    }

    /** Takes back strikes, or makes them again. No digit may have been placed since the copy was made. */
    public void restore(int[] copy) {
        for (int cell = 0; cell < copy.length; cell++) {
            for (int rest = candidates[cell] ^ copy[cell]; rest != 0; rest &= rest - 1) {
                int digit = Digits.lowest(rest);
                if (Digits.contains(copy[cell], digit)) {
                    places.add(digit, cell);
                } else {
                    places.remove(digit, cell);
                }
            }
            if (candidates[cell] != copy[cell]) {
                setCandidates(cell, copy[cell]);
            }
        }
    }

    /** Strikes, for each cell, a mask of digits that only the player's notes rule out. */
    public void trustNotes(IntUnaryOperator leftOutAt) {
        int[] leftOut = candidates();
        Arrays.setAll(leftOut, cell -> candidates[cell] & leftOutAt.applyAsInt(cell));
        leftOutOfNotes = cell -> leftOut[cell];
        restore(IntStream.range(0, leftOut.length)
                .map(cell -> candidates[cell] & ~leftOut[cell])
                .toArray());
    }

    public boolean isLeftOutOfNotes(Candidate gone) {
        return Digits.contains(leftOutOfNotes.applyAsInt(gone.cell()), gone.digit());
    }

    public boolean has(Candidate candidate) {
        return Digits.contains(candidates[candidate.cell()], candidate.digit());
    }

    /** Returns what a cell could still be if some candidates were struck. */
    public int leftAt(int cell, List<Candidate> struck) {
        int left = possibleAt(cell);
        for (Candidate one : struck) {
            left &= one.cell() == cell ? ~Digits.of(one.digit()) : -1;
        }
        return left;
    }

    /** Returns the cells that would keep no more candidates than they lose. */
    public CellSet narrowedBy(List<Candidate> struck) {
        return CellSet.of(Candidate.cellsOf(struck).stream()
                .filter(cell -> 2 * Digits.count(leftAt(cell, struck)) <= Digits.count(candidates[cell]))
                .toArray());
    }

    public CellSet emptyCells() {
        return empty.get(0);
    }

    public boolean isFull() {
        return emptyCount == 0;
    }

    public void apply(Step step) {
        apply(step.placements(), step.eliminations());
    }

    public void place(int cell, int digit) {
        for (int rest = candidates[cell]; rest != 0; rest &= rest - 1) {
            strike(cell, Digits.lowest(rest));
        }
        CellSet peers = geometry.peersOf(cell);
        for (int word = 0; word < places.words(); word++) {
            for (long rest = places.word(digit, word) & peers.word(word); rest != 0; rest &= rest - 1) {
                int peer = word * Long.SIZE + Long.numberOfTrailingZeros(rest);
                setCandidates(peer, candidates[peer] & ~Digits.of(digit));
            }
        }
        fill(cell, digit);
    }

    public void apply(List<Candidate> placements, List<Candidate> eliminations) {
        for (Candidate placed : placements) {
            place(placed.cell(), placed.digit());
        }
        for (Candidate struck : eliminations) {
            strike(struck.cell(), struck.digit());
        }
    }

    /** Returns a number that grows whenever the digit or the candidates of one of some cells change. */
    public long lastChangeIn(int[] cells) {
        long last = 0;
        for (int cell : cells) {
            last = Math.max(last, changedAt[cell]);
        }
        return last;
    }

    public boolean hasEmpty(CellSet among) {
        return empty.countIn(0, among) > 0;
    }

    public int size() {
        return geometry.size();
    }

    public int cellCount() {
        return digits.length;
    }

    public Houses houses() {
        return houses;
    }

    public int digitAt(int cell) {
        return digits[cell];
    }

    /** Returns a cell's candidates or, if it is filled, its digit as a mask. */
    public int possibleAt(int cell) {
        return digits[cell] == 0 ? candidates[cell] : Digits.of(digits[cell]);
    }

    /** Returns the candidates and the digits in some cells. */
    public List<Candidate> marksIn(CellSet cells) {
        return cells.stream()
                .boxed()
                .flatMap(cell -> Digits.toList(possibleAt(cell)).stream().map(digit -> new Candidate(cell, digit)))
                .toList();
    }

    /** Returns the one object of a class that techniques keep with this board, which is made when first asked for. */
    public <T> T companion(Class<T> type, Function<Board, T> make) {
        Object known = companions.get(type);
        if (known == null) {
            known = make.apply(this);
            companions.put(type, known);
        }
        return type.cast(known);
    }

    public CellSet peersOf(int cell) {
        return geometry.peersOf(cell);
    }

    /** Returns the empty cells where a digit is a candidate. */
    public CellSet placesOf(int digit) {
        return places.get(digit);
    }

    public int placeCount(int house, int digit) {
        return places.countIn(digit, houses.cells(house));
    }

    public CellSet placesIn(int house, int digit) {
        return placesOf(digit).and(houses.cells(house));
    }

    /** Returns the cells where a digit is a candidate that it would lose to either of two cells. */
    public CellSet placesSeeing(int digit, int one, int other) {
        return placesOf(digit).and(peersOf(one)).and(peersOf(other));
    }

    /** Returns the cells where a digit is a candidate that it would lose to any one of some cells. */
    public CellSet placesSeeing(int digit, CellSet cells) {
        CellSet seeing = placesOf(digit);
        for (int cell : cells.toArray()) {
            seeing = seeing.and(peersOf(cell));
        }
        return seeing;
    }

    /** Returns the next house after one in which a digit is yet to be placed, or -1. Start from -1. */
    public int nextHouseLacking(int digit, int house) {
        return housesLacking.after(digit, house);
    }

    public CellSet cellsWithCandidates(int count) {
        return CellSet.where(digits.length, cell -> Digits.count(candidates[cell]) == count);
    }

    /** Returns those of the digits in a mask that are candidates in these cells, cell by cell. */
    public List<Candidate> candidatesIn(CellSet cells, int mask) {
        List<Candidate> found = new ArrayList<>();
        for (int cell : cells.toArray()) {
            for (int rest = candidates[cell] & mask; rest != 0; rest &= rest - 1) {
                found.add(new Candidate(cell, Digits.lowest(rest)));
            }
        }
        return found;
    }

    private void setCandidates(int cell, int left) {
        candidates[cell] = left;
        changedAt[cell] = ++changes;
    }

    private void strike(int cell, int digit) {
        setCandidates(cell, candidates[cell] & ~Digits.of(digit));
        places.remove(digit, cell);
    }

    private void fill(int cell, int digit) {
        digits[cell] = digit;
        setCandidates(cell, 0);
        emptyCount--;
        empty.remove(0, cell);
        places.removeAll(digit, geometry.peersOf(cell));
        for (int house : houses.around(cell)) {
            housesLacking.remove(digit, house);
        }
    }
}
