package sudoku.engine.solve;

import java.util.Comparator;
import java.util.Optional;
import java.util.function.IntUnaryOperator;
import org.sat4j.core.VecInt;
import org.sat4j.minisat.SolverFactory;
import org.sat4j.specs.ContradictionException;
import org.sat4j.specs.IConstr;
import org.sat4j.specs.ISolver;
import org.sat4j.specs.ISolverService;
import org.sat4j.specs.SearchListenerAdapter;
import org.sat4j.specs.TimeoutException;
import sudoku.engine.board.CellSet;
import sudoku.engine.puzzle.Geometry;
import sudoku.engine.puzzle.House;
import sudoku.engine.puzzle.Puzzle;
import sudoku.engine.sums.BandSplits;

/**
 * Asks Sat4j for solutions. No other class names Sat4j, so it is loaded only when a search runs out of budget.
 *
 * <p>A board with few givens could be refuted once for each way of renaming its digits, which takes for ever. So the
 * cells are filled with <em>labels</em>, which are fixed in one house, and the givens only say which cells have the same
 * label and which do not.
 */
final class SatSearch {
    private final Puzzle puzzle;
    private final Geometry geometry;
    private final int size;
    private final ISolver solver = SolverFactory.newDefault();
    /** For each digit, a cell where it is given, or -1. */
    private final int[] witnesses;

    private boolean exhausted;

    SatSearch(Puzzle puzzle) {
        this.puzzle = puzzle;
        this.geometry = puzzle.geometry();
        this.size = geometry.size();
        this.witnesses = new int[size];
        for (int digit = 1; digit <= size; digit++) {
            witnesses[digit - 1] = puzzle.givens().cellsWith(digit).first();
        }
        solver.newVar(geometry.cellCount() * size);
        // A limit in conflicts, unlike one in seconds, starts no timer thread.
        solver.setTimeoutOnConflicts(Integer.MAX_VALUE);
        solver.setSearchListener(new Canceller());
        try {
            fixOneHouse();
            addRules();
            addLeftovers();
            addGivens();
        } catch (ContradictionException e) {
            exhausted = true;
        }
    }

    /** Returns a solution that differs from all earlier ones by more than a renaming of the digits not given. */
    Optional<int[]> next() {
        try {
            if (exhausted || !solver.isSatisfiable()) {
                exhausted = true;
                return Optional.empty();
            }
        } catch (TimeoutException e) {
            throw new IllegalStateException("Sat4j gave up although it has no limit", e);
        }
        int[] labels = new int[geometry.cellCount()];
        VecInt different = new VecInt();
        for (int literal : solver.model()) {
            if (literal > 0) {
                labels[(literal - 1) / size] = (literal - 1) % size;
                different.push(-literal);
            }
        }
        try {
            solver.addBlockingClause(different);
        } catch (ContradictionException e) {
            exhausted = true;
        }
        return Optional.of(toDigits(labels));
    }

    private int[] toDigits(int[] labels) {
        int[] digitOfLabel = new int[size];
        for (int digit = 1; digit <= size; digit++) {
            if (witnesses[digit - 1] >= 0) {
                digitOfLabel[labels[witnesses[digit - 1]]] = digit;
            }
        }
        int label = 0;
        for (int digit = 1; digit <= size; digit++) {
            if (witnesses[digit - 1] < 0) {
                while (digitOfLabel[label] != 0) {
                    label++;
                }
                digitOfLabel[label] = digit;
            }
        }
        int[] digits = new int[labels.length];
        for (int cell = 0; cell < digits.length; cell++) {
            digits[cell] = digitOfLabel[labels[cell]];
        }
        return digits;
    }

    private void fixOneHouse() throws ContradictionException {
        CellSet given = puzzle.givens().filledCells();
        House fullest = geometry.houses().stream()
                .max(Comparator.comparingInt(house -> house.cells().and(given).size()))
                .orElseThrow();
        int[] cells = fullest.cells().toArray();
        for (int label = 0; label < size; label++) {
            clause(holds(cells[label], label));
        }
    }

    private void addRules() throws ContradictionException {
        for (int cell = 0; cell < geometry.cellCount(); cell++) {
            int here = cell;
            anyOf(label -> holds(here, label));
            for (int label = 0; label < size; label++) {
                for (int other = 0; other < label; other++) {
                    clause(-holds(cell, label), -holds(cell, other));
                }
            }
            for (int peer : geometry.peersOf(cell).toArray()) {
                if (peer < cell) {
                    differ(cell, peer);
                }
            }
        }
        for (House house : geometry.houses()) {
            int[] cells = house.cells().toArray();
            for (int label = 0; label < size; label++) {
                int wanted = label;
                anyOf(i -> holds(cells[i], wanted));
            }
        }
    }

    /** These follow from the rules, but by counting, at which a SAT solver is poor. */
    private void addLeftovers() throws ContradictionException {
        for (BandSplits.Split split : BandSplits.of(geometry)) {
            repeatIn(split.inside(), split.outside());
            repeatIn(split.outside(), split.inside());
        }
    }

    /** Says that any label in the first cells is also somewhere in the second. */
    private void repeatIn(CellSet cells, CellSet others) throws ContradictionException {
        for (int cell : cells.toArray()) {
            for (int label = 0; label < size; label++) {
                VecInt literals = new VecInt(new int[] {-holds(cell, label)});
                for (int other : others.minus(geometry.peersOf(cell)).toArray()) {
                    literals.push(holds(other, label));
                }
                solver.addClause(literals);
            }
        }
    }

    private void addGivens() throws ContradictionException {
        int[] given = puzzle.givens().filledCells().toArray();
        for (int i = 0; i < given.length; i++) {
            for (int j = 0; j < i; j++) {
                if (puzzle.givens().get(given[i]) != puzzle.givens().get(given[j])) {
                    differ(given[i], given[j]);
                } else {
                    for (int label = 0; label < size; label++) {
                        clause(-holds(given[i], label), holds(given[j], label));
                        clause(holds(given[i], label), -holds(given[j], label));
                    }
                }
            }
        }
    }

    private void differ(int one, int other) throws ContradictionException {
        for (int label = 0; label < size; label++) {
            clause(-holds(one, label), -holds(other, label));
        }
    }

    private void anyOf(IntUnaryOperator literalAt) throws ContradictionException {
        int[] literals = new int[size];
        for (int i = 0; i < size; i++) {
            literals[i] = literalAt.applyAsInt(i);
        }
        clause(literals);
    }

    private void clause(int... literals) throws ContradictionException {
        solver.addClause(new VecInt(literals));
    }

    private int holds(int cell, int label) {
        return cell * size + label + 1;
    }

    private static final class Canceller extends SearchListenerAdapter<ISolverService> {
        @Override
        public void conflictFound(IConstr conflict, int decisionLevel, int trailLevel) {
            Cancellation.check();
        }
    }
}
