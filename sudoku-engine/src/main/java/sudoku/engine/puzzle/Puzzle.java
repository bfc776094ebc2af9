package sudoku.engine.puzzle;

/** A layout with givens. It may have any number of solutions; the solver tells. */
public record Puzzle(Geometry geometry, Grid givens) {
    public Puzzle {
        if (givens.cellCount() != geometry.cellCount()) {
            throw new IllegalArgumentException(
                    givens.cellCount() + " givens do not fit a board of " + geometry.cellCount() + " cells");
        }
        for (int cell = 0; cell < givens.cellCount(); cell++) {
            if (givens.get(cell) < 0 || givens.get(cell) > geometry.size()) {
                throw new IllegalArgumentException("The given in " + geometry.nameOf(cell) + " is out of range");
            }
        }
    }

    public int size() {
        return geometry.size();
    }

    public boolean isGiven(int cell) {
        return !givens.isEmpty(cell);
    }

    /** Checks a full grid against the givens, the peers and each clue's constraints, with no search. */
    public boolean isSolvedBy(Grid solution) {
        if (solution.cellCount() != givens.cellCount()) {
            return false;
        }
        for (int cell = 0; cell < givens.cellCount(); cell++) {
            int digit = solution.get(cell);
            if (digit < 1 || digit > size() || (isGiven(cell) && givens.get(cell) != digit)) {
                return false;
            }
        }
        return Clash.first(geometry, solution).isEmpty()
                && BrokenClue.all(geometry, solution).isEmpty();
    }
}
