package sudoku.engine.logic.clues;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Deque;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import sudoku.engine.board.CellSet;
import sudoku.engine.board.Digits;
import sudoku.engine.constraint.BoardContext;
import sudoku.engine.constraint.Constraint;
import sudoku.engine.constraint.Fillings;
import sudoku.engine.constraint.OneOfSets;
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
    /** Whether the fillings are of a kind that is never given up on. */
    private final boolean isExact;

    private final int[] cells;
    private final CellSet area;
    private final int[] scratch;

    // The last change in the cells when each answer was worked out.
    private long usedAt = -1;
    private long heldAt = -1;
    private long setsAt = -1;
    private long casesAt = -1;
    private long plainlyQuietAt = -1;

    /** For each of the cells, the digits that some filling puts in it. */
    private final int[] used;

    private boolean anyUnused;
    private int cases;
    private int held;
    private int[] sets = NO_SETS;
    /** Unlike the sets for the open cells, these include the digits that are placed. */
    private int[] setsOfCage = NO_SETS;

    WaysToFill(Board board, BoardContext context, Constraint constraint, int[] scratch) {
        this.board = board;
        this.context = context;
        this.constraint = constraint;
        this.fillings = Fillings.of(constraint, context);
        this.isExact = constraint instanceof Relation || fillings instanceof OneOfSets;
        this.cells = constraint.cells();
        this.area = CellSet.of(cells);
        this.scratch = scratch;
        this.used = new int[cells.length];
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
        findUsed();
        return anyUnused ? lackingFrom(used) : List.of();
    }

    private void findUsed() {
        long state = board.lastChangeIn(cells);
        if (state == usedAt) {
            return;
        }
        usedAt = state;
        anyUnused = false;
        boolean onlyUnusedHaveGone = true;
        for (int i = 0; i < cells.length; i++) {
            scratch[cells[i]] = board.possibleAt(cells[i]);
            onlyUnusedHaveGone &= scratch[cells[i]] == used[i];
        }
        if (onlyUnusedHaveGone && isExact) {
            return;
        }
        boolean fits = fillings.narrow(scratch);
        for (int i = 0; i < cells.length; i++) {
            used[i] = fits ? scratch[cells[i]] : 0;
            anyUnused |= fits && (board.candidatesAt(cells[i]) & ~used[i]) != 0;
        }
        if (fillings instanceof OneOfSets cage) {
            setsOfCage = cage.digitSets();
        }
    }

    /** Returns the candidates that the rule alone strikes, without trying how its digits could differ. */
    List<Candidate> plainlyRuledOut() {
        long state = board.lastChangeIn(cells);
        List<Candidate> struck = state != plainlyQuietAt && constraint.narrow(load())
                ? lackingFrom(addScratchTo(new int[cells.length]))
                : List.of();
        plainlyQuietAt = struck.isEmpty() ? state : -1;
        return struck;
    }

    boolean canHaveCases() {
        return cells.length > MOST_CELLS_AT_A_GLANCE && !(constraint instanceof Sum);
    }

    /** Returns how many cases a person must keep apart to read the clue now, or 0 if there is a short cut. */
    int cases() {
        if (!canHaveCases()) {
            return 0;
        }
        long state = board.lastChangeIn(cells);
        if (state != casesAt) {
            casesAt = state;
            cases = area.countIn(board.emptyCells()) <= MOST_CELLS_AT_A_GLANCE ? 0 : constraint.cases(load());
        }
        return cases;
    }

    /** Tells whether trying every filling is too much for a step of medium level. */
    boolean hasManyCases() {
        return Technique.trying(cases()) == Technique.MANY_CASES;
    }

    /** Returns the digits that every filling puts in one of the open cells. */
    int held() {
        if (fillings instanceof OneOfSets) {
            findUsed();
            int inEvery = digitsIn(area);
            for (int set : setsOfCage) {
                inEvery &= set;
            }
            return inEvery;
        }
        long state = board.lastChangeIn(cells);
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

    /** Tells whether there is a filling in which some of the open cells have none of some digits. */
    boolean fitsWithout(CellSet where, int digits) {
        if (constraint instanceof Relation pair) {
            // A board may have hundreds of pairs, so they are asked directly.
            return pair.fits(possibleWithin(cells[0], where, ~digits), possibleWithin(cells[1], where, ~digits));
        }
        if (fillings instanceof OneOfSets) {
            findUsed();
            for (int set : setsOfCage) {
                if ((set & digits) == 0) {
                    return true;
                }
            }
        }
        return fillings.exist(loadWithin(where, ~digits));
    }

    /** Returns those of some sets of equally many digits that some of the open cells cannot all do without. */
    int[] neededAmong(int[] digitSets, CellSet where) {
        int usable = isExact && where.size() == 1 ? usedIn(where.first()) : 0;
        if (Digits.count(usable) > Digits.count(digitSets[0])) {
            return NO_SETS;
        }
        int[] needed = NO_SETS;
        for (int set : digitSets) {
            if (usable == 0 ? !fitsWithout(where, set) : (usable & ~set) == 0) {
                needed = Arrays.copyOf(needed, needed.length + 1);
                needed[needed.length - 1] = set;
            }
        }
        return needed;
    }

    private int usedIn(int cell) {
        findUsed();
        int index = 0;
        while (cells[index] != cell) {
            index++;
        }
        return used[index];
    }

    /** Returns the sets of digits that can fill the open cells, or none if those may repeat or are too many. */
    int[] digitSets() {
        long state = board.lastChangeIn(cells);
        if (state != setsAt) {
            setsAt = state;
            sets = findDigitSets(open());
        }
        return sets;
    }

    private int[] findDigitSets(CellSet open) {
        int union = digitsIn(open);
        boolean isCage = fillings instanceof OneOfSets;
        if (isCage) {
            findUsed();
        }
        int[] tried = isCage ? setsOfCage : setsToTry(open, union);
        int[] found = new int[tried.length];
        int count = 0;
        for (int set : tried) {
            if (isCage || ((set & ~union) == 0 && fitsWithout(open, ~set))) {
                found[count++] = set & union;
            }
        }
        return count == found.length ? found : Arrays.copyOf(found, count);
    }

    /** Returns the candidates that no filling uses if some cells take one of some sets of digits, other than the barred ones. */
    List<Candidate> ruledOutByOneOf(int[] digitSets, int[] barred, CellSet where) {
        int[] kept = new int[cells.length];
        // The barred sets come in the same order as the others.
        int passed = 0;
        for (int set : digitSets) {
            if (passed < barred.length && barred[passed] == set) {
                passed++;
            } else if (fillings.narrow(loadWithin(where, set))) {
                addScratchTo(kept);
            }
        }
        return lackingFrom(kept);
    }

    /** Returns the candidates that no filling uses which has a digit in one of some places. */
    List<Candidate> ruledOutByDigitIn(CellSet places, int digit) {
        int[] kept = new int[cells.length];
        for (int place : places.toArray()) {
            load()[place] &= Digits.of(digit);
            if (fillings.narrow(scratch)) {
                addScratchTo(kept);
            }
        }
        return lackingFrom(kept);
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
                        && context.allDiffer(open)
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
        if (summed.length > 0 || open.size() > MOST_CELLS_LISTED || !context.allDiffer(open)) {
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

    private int[] loadWithin(CellSet where, int digits) {
        for (int cell : cells) {
            scratch[cell] = possibleWithin(cell, where, digits);
        }
        return scratch;
    }

    private int possibleWithin(int cell, CellSet where, int digits) {
        return board.possibleAt(cell) & (where.contains(cell) ? digits : -1);
    }

    /** Adds the digits that the scratch array has for each of the cells to a mask for it, and returns the masks. */
    private int[] addScratchTo(int[] kept) {
        for (int i = 0; i < cells.length; i++) {
            kept[i] |= scratch[cells[i]];
        }
        return kept;
    }

    private List<Candidate> lackingFrom(int[] kept) {
        List<Candidate> struck = new ArrayList<>();
        for (int i = 0; i < cells.length; i++) {
            for (int rest = board.candidatesAt(cells[i]) & ~kept[i]; rest != 0; rest &= rest - 1) {
                struck.add(new Candidate(cells[i], Digits.lowest(rest)));
            }
        }
        return struck;
    }

    /** Copies the cells' digits to the scratch array, and returns that. */
    private int[] load() {
        for (int cell : cells) {
            scratch[cell] = board.possibleAt(cell);
        }
        return scratch;
    }
}
