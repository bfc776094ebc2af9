package sudoku.engine.logic.chains;

import java.util.List;
import sudoku.engine.board.CellSet;
import sudoku.engine.puzzle.Candidate;

/** That one of some cells holds a digit. Several cells are a group, and lie in two houses at once. */
record ChainNode(CellSet cells, int digit) {
    static ChainNode of(Candidate candidate) {
        return new ChainNode(CellSet.of(candidate.cell()), candidate.digit());
    }

    boolean isGroup() {
        return cells.size() > 1;
    }

    List<Candidate> candidates() {
        return cells.stream().mapToObj(cell -> new Candidate(cell, digit)).toList();
    }
}
