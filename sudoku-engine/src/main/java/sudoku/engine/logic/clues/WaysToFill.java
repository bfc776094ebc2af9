package sudoku.engine.logic.clues;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Deque;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import sudoku.engine.board.CellSet;
import sudoku.engine.board.Digits;
import sudoku.engine.constraint.BoardContext;
import sudoku.engine.constraint.Constraint;
import sudoku.engine.constraint.Fillings;
import sudoku.engine.constraint.Relation;
import sudoku.engine.constraint.Sum;
import sudoku.engine.logic.core.Board;
import sudoku.engine.logic.core.Technique;
import sudoku.engine.puzzle.Candidate;

/**
 * The ways that are left to fill a constraint's cells on one {@link Board}. Each such way is a <em>filling</em>. Answers are
 * remembered until one of the cells changes.
 */
public final class WaysToFill {
    /** Sets of more digits than this are too many to list, unless they have a sum. */
    private static final int MOST_CELLS_LISTED = 3;

    private static final int MOST_SUMMED_CELLS_LISTED = 9;
    /** So few empty cells are tried in the head, whatever the rule. */
    private static final int MOST_CELLS_AT_A_GLANCE = 3;

    private static final int[] NO_SETS = {};

    private final Board board;
    private final BoardContext context;
    private final Constraint constraint;
    private final Fillings fillings;
    private final int[] cells;
    private final CellSet area;
    private final int[] scratch;
    private final int[] loaded;
    private long changes;

    // The state of the cells, as load() returns it, when each answer was worked out.
    private long quietAt = -1;
    private long heldAt = -1;
    private long setsAt = -1;
    private long casesAt = -1;
    private long plainlyQuietAt = -1;

    private int cases;
    private int held;
    private int[] sets = NO_SETS;

    WaysToFill(Board board, BoardContext context, Constraint constraint, int[] scratch) {
        this.board = board;
        this.context = context;
        this.constraint = constraint;
        this.fillings = new Fillings(constraint, context);
        this.cells = constraint.cells();
        this.area = CellSet.of(cells);
        this.scratch = scratch;
        this.loaded = new int[cells.length];
    }

    public Constraint constraint() {
        return constraint;
    }

    public CellSet area() {
        return area;
    }

    CellSet open() {
        return area.and(board.emptyCells());
    }

    /** Returns the candidates that no filling uses. */
    List<Candidate> ruledOut() {
        long state = load();
        if (state == quietAt) {
            return List.of();
        }
        boolean fits = constraint instanceof Relation ? constraint.narrow(scratch) : fillings.narrow(scratch);
        List<Candidate> struck = fits ? lackingFrom(scratch) : List.of();
        quietAt = struck.isEmpty() ? state : -1;
        return struck;
    }

    /** Returns the candidates that the rule alone strikes, without trying how its digits could differ. */
    List<Candidate> plainlyRuledOut() {
        long state = load();
        List<Candidate> struck =
                state != plainlyQuietAt && constraint.narrow(scratch) ? lackingFrom(scratch) : List.of();
        plainlyQuietAt = struck.isEmpty() ? state : -1;
        return struck;
    }

    /** Returns how many cases a person must keep apart to read the clue now, or 0 if there is a short cut. */
    int cases() {
        if (cells.length <= MOST_CELLS_AT_A_GLANCE) {
            return 0;
        }
        long state = load();
        if (state != casesAt) {
            casesAt = state;
            cases = area.countIn(board.emptyCells()) <= MOST_CELLS_AT_A_GLANCE ? 0 : constraint.cases(scratch);
        }
        return cases;
    }

    /** Tells whether trying every filling is too much for a step of medium level. */
    boolean hasManyCases() {
        return Technique.trying(cases()) == Technique.MANY_CASES;
    }

    /** Returns the digits that every filling puts in one of the open cells. */
    int held() {
        long state = load();
        if (state != heldAt) {
            heldAt = state;
            held = 0;
            CellSet open = open();
            for (int rest = digitsIn(open); rest != 0; rest &= rest - 1) {
                held |= fitsWithout(open, Integer.lowestOneBit(rest)) ? 0 : Integer.lowestOneBit(rest);
            }
        }
        return held;
    }

    /** Tells whether there is a filling in which some of the cells have none of some digits. */
    boolean fitsWithout(CellSet where, int digits) {
        load();
        restrict(where, ~digits);
        return fillings.exist(scratch);
    }

    /** Returns those of some sets of digits that some cells cannot all do without. */
    int[] neededAmong(int[] digitSets, CellSet where) {
        int[] needed = NO_SETS;
        IntPredicate isSpare =
                constraint instanceof Relation pair ? sparedBy(pair, where) : set -> fitsWithout(where, set);
        for (int set : digitSets) {
            if (!isSpare.test(set)) {
                needed = Arrays.copyOf(needed, needed.length + 1);
                needed[needed.length - 1] = set;
            }
        }
        return needed;
    }

    /** Does as {@link #fitsWithout}. A board may have hundreds of pairs, so they are asked directly. */
    private IntPredicate sparedBy(Relation pair, CellSet where) {
        load();
        pair.narrow(scratch);
        int first = scratch[cells[0]];
        int second = scratch[cells[1]];
        if (where.contains(cells[0]) && where.contains(cells[1])) {
            return set -> pair.fits(first & ~set, second & ~set);
        }
        int usable = where.contains(cells[0]) ? first : second;
        return set -> (usable & ~set) != 0;
    }

    /** Returns the sets of digits that can fill the open cells, or none if those may repeat or are too many. */
    int[] digitSets() {
        long state = load();
        if (state != setsAt) {
            setsAt = state;
            CellSet open = open();
            int union = digitsIn(open);
            sets = IntStream.of(setsToTry(open, union))
                    .filter(set -> (set & ~union) == 0 && fitsWithout(open, ~set))
                    .toArray();
        }
        return sets;
    }

    /** Returns the candidates that are used in none of some cases, in each of which some cells have only some digits. */
    List<Candidate> ruledOutInEach(List<Case> cases) {
        int[] used = new int[scratch.length];
        for (Case one : cases) {
            load();
            restrict(one.cells(), one.digits());
            if (fillings.narrow(scratch)) {
                for (int cell : cells) {
                    used[cell] |= scratch[cell];
                }
            }
        }
        return lackingFrom(used);
    }

    /** Returns what one cell can be, among some digits, when another has some. */
    int partners(int cell, int digits, int other, int among) {
        load();
        scratch[cell] = digits;
        scratch[other] = among;
        return fillings.narrow(scratch) ? scratch[other] : 0;
    }

    /** Returns the digits that each filling puts in the open cells, in reading order, or none if there are more than so many. */
    List<List<Integer>> fewFillings(int most) {
        List<List<Integer>> found = new ArrayList<>();
        Deque<List<Integer>> begun = new ArrayDeque<>(List.of(List.of()));
        int[] order = open().toArray();
        // Breadth first, so that it can give up as soon as there are many beginnings.
        while (!begun.isEmpty()) {
            if (begun.size() > 2 * most) {
                return List.of();
            }
            List<Integer> chosen = begun.remove();
            load();
            IntStream.range(0, chosen.size()).forEach(i -> scratch[order[i]] = Digits.of(chosen.get(i)));
            if (!fillings.narrow(scratch)) {
                continue;
            }
            if (chosen.size() == order.length) {
                found.add(chosen);
                continue;
            }
            for (int digit : Digits.toList(scratch[order[chosen.size()]])) {
                begun.add(Stream.concat(chosen.stream(), Stream.of(digit)).toList());
            }
        }
        return found.size() > most ? List.of() : found;
    }

    /** The assumption that some cells take their digits from a mask. */
    record Case(CellSet cells, int digits) {}

    /** Returns what the open cells of a sum must still make. */
    int restOf(Sum sum) {
        int rest = sum.total();
        for (int cell : cells) {
            rest -= sum.added().contains(cell) ? board.digitAt(cell) : -board.digitAt(cell);
        }
        return rest;
    }

    /** Returns every set of digits that makes the rest of a sum, or none if the open cells are not such a set. */
    int[] combinations() {
        CellSet open = open();
        return constraint instanceof Sum sum
                        && sum.added().containsAll(open)
                        && open.size() <= MOST_SUMMED_CELLS_LISTED
                        && allDiffer(open)
                ? context.combinations().of(open.size(), restOf(sum))
                : NO_SETS;
    }

    int candidateCount() {
        return IntStream.of(cells)
                .map(cell -> Digits.count(board.candidatesAt(cell)))
                .sum();
    }

    int digitsIn(CellSet some) {
        int digits = 0;
        for (int cell : cells) {
            digits |= some.contains(cell) ? board.candidatesAt(cell) : 0;
        }
        return digits;
    }

    private int[] setsToTry(CellSet open, int union) {
        int[] summed = combinations();
        if (summed.length > 0 || open.size() > MOST_CELLS_LISTED || !allDiffer(open)) {
            return summed;
        }
        IntStream.Builder subsets = IntStream.builder();
        addSubsets(union, open.size(), 0, subsets);
        return subsets.build().toArray();
    }

    private static void addSubsets(int digits, int missing, int chosen, IntStream.Builder subsets) {
        if (missing == 0) {
            subsets.add(chosen);
        }
        for (int rest = digits; missing > 0 && rest != 0; rest &= rest - 1) {
            addSubsets(rest & (rest - 1), missing - 1, chosen | Integer.lowestOneBit(rest), subsets);
        }
    }

    private boolean allDiffer(CellSet some) {
        for (int cell : some.toArray()) {
            if (!board.peersOf(cell).containsAll(some.without(cell))) {
                return false;
            }
        }
        return true;
    }

    private void restrict(CellSet where, int digits) {
        for (int cell : cells) {
            scratch[cell] &= where.contains(cell) ? digits : -1;
        }
    }

    private List<Candidate> lackingFrom(int[] kept) {
        List<Candidate> struck = new ArrayList<>();
        for (int cell : cells) {
            for (int rest = board.candidatesAt(cell) & ~kept[cell]; rest != 0; rest &= rest - 1) {
                struck.add(new Candidate(cell, Digits.lowest(rest)));
            }
        }
        return struck;
    }

    /** Copies the cells' digits to the scratch array, and returns a number that is new whenever they have changed. */
    private long load() {
        for (int i = 0; i < cells.length; i++) {
            scratch[cells[i]] = board.possibleAt(cells[i]);
            // A cell that is filled with its only candidate has changed too.
            int now = board.digitAt(cells[i]) == 0 ? scratch[cells[i]] : -scratch[cells[i]];
            changes += now == loaded[i] ? 0 : 1;
            loaded[i] = now;
        }
        return changes;
    }
}
