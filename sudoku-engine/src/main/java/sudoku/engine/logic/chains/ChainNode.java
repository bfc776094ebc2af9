package sudoku.engine.logic.chains;

import java.util.List;
import sudoku.engine.board.CellSet;
import sudoku.engine.board.Digits;
import sudoku.engine.logic.core.Board;
import sudoku.engine.puzzle.Candidate;

/** The claim that one of some cells holds a digit. Several cells are a <em>group</em>, and lie where two houses cross. */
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

    /** Returns the candidates that are false if this claim is true. */
    List<Candidate> rivalsOn(Board board) {
        List<Candidate> rivals = board.candidatesIn(board.placesSeeing(digit, cells), Digits.of(digit));
        rivals.addAll(board.candidatesIn(isGroup() ? CellSet.EMPTY : cells, ~Digits.of(digit)));
        return rivals;
    }
}
