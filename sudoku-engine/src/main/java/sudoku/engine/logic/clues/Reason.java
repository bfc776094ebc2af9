package sudoku.engine.logic.clues;

import java.util.List;
import java.util.TreeMap;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import sudoku.engine.board.CellSet;
import sudoku.engine.board.Digits;
import sudoku.engine.logic.core.Board;
import sudoku.engine.logic.core.Finder;
import sudoku.engine.logic.core.Finding;
import sudoku.engine.puzzle.Candidate;
import sudoku.engine.text.Message;

/**
 * An argument from one fact, before it is put into words.
 *
 * @param effort as in {@link Grounds}
 * @param read the cells whose digits or candidates it argues from
 * @param sentences what stands between the fact's demand and the outcome
 */
record Reason(List<Candidate> struck, int effort, CellSet read, Supplier<List<Message>> sentences) {
    Finding from(Fact fact, Board board, Finder again) {
        return Finding.striking(struck, () -> fact.conclude(board, sentences.get(), read, struck))
                .restingOn(fact.ways().area(), effort, again);
    }

    /** Returns some strikes cell by cell. */
    static List<List<Candidate>> byCell(List<Candidate> struck) {
        return List.copyOf(struck.stream()
                .collect(Collectors.groupingBy(Candidate::cell, TreeMap::new, Collectors.toList()))
                .values());
    }

    static int digitsOf(List<Candidate> candidates) {
        return candidates.stream().mapToInt(one -> Digits.of(one.digit())).reduce(0, (one, other) -> one | other);
    }
}
