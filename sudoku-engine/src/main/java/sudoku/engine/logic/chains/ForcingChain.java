package sudoku.engine.logic.chains;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.Predicate;
import java.util.stream.Stream;
import sudoku.engine.board.Digits;
import sudoku.engine.logic.clues.Facts;
import sudoku.engine.logic.core.Board;
import sudoku.engine.logic.core.Finder;
import sudoku.engine.logic.core.Finding;
import sudoku.engine.puzzle.Candidate;
import sudoku.engine.solve.Search;

/**
 * A candidate is false because supposing it true forces one thing after another, until something has no option left.
 *
 * @param withClues whether clues and left-over sums may be links of the chain, or only singles
 */
public record ForcingChain(boolean withClues) implements Finder {
    /** Pruning a proof is slow, so only those that are short to begin with are pruned. */
    private static final int PROOFS_PRUNED = 6;

    private static final Comparator<Supposition.Proof> SHORTEST_FIRST =
            Comparator.comparingInt(Supposition.Proof::length);

    @Override
    public boolean search(Board board, Predicate<Finding> take) {
        Supposition supposition = suppositionOn(board);
        return proofs(board, supposition)
                .map(proof -> finding(board, supposition, proof))
                .anyMatch(take);
    }

    /** Returns the shortest proof that it finds. */
    @Override
    public Optional<Finding> easiest(Board board) {
        Supposition supposition = suppositionOn(board);
        if (!withClues) {
            return new ShortestSingles(board).find().map(proof -> finding(board, supposition, proof));
        }
        return proofs(board, supposition)
                .sorted(SHORTEST_FIRST)
                .limit(PROOFS_PRUNED)
                .map(supposition::pruned)
                .min(SHORTEST_FIRST)
                .map(proof -> finding(board, supposition, proof));
    }

    /** Grading needs no proofs. Where the fast solver takes the board, its far quicker singles try every candidate. */
    @Override
    public boolean advance(Board board) {
        List<Candidate> struck = !withClues && board.geometry().isSmallAndPlain()
                ? refutedBySolver(board)
                : suppositionOn(board).refuted();
        board.apply(List.of(), struck);
        return !struck.isEmpty();
    }

    private Supposition suppositionOn(Board board) {
        return new Supposition(board, withClues ? Facts.on(board).all() : List.of());
    }

    private static Stream<Supposition.Proof> proofs(Board board, Supposition supposition) {
        return board.candidatesIn(board.emptyCells(), -1).stream()
                .flatMap(supposed -> supposition.disprove(supposed).stream());
    }

    private static List<Candidate> refutedBySolver(Board board) {
        Search search = new Search(board.geometry());
        search.start(board.digits().toArray());
        for (int cell : board.emptyCells().toArray()) {
            for (int rest = Digits.all(board.size()) & ~board.candidatesAt(cell); rest != 0; rest &= rest - 1) {
                search.forbid(cell, Digits.lowest(rest));
            }
        }
        List<Candidate> refuted = new ArrayList<>();
        for (Candidate supposed : board.candidatesIn(board.emptyCells(), -1)) {
            if (search.singlesRefute(supposed.cell(), supposed.digit())) {
                search.forbid(supposed.cell(), supposed.digit());
                refuted.add(supposed);
            }
        }
        return refuted;
    }

    private static Finding finding(Board board, Supposition supposition, Supposition.Proof proof) {
        return finding(board, supposition, proof, Supposition::pruned);
    }

    /** Pruning is slow, so a proof that is looked at again and again is pruned only the first time. */
    private static Finding finding(
            Board board,
            Supposition supposition,
            Supposition.Proof proof,
            BiFunction<Supposition, Supposition.Proof, Supposition.Proof> prune) {
        return Finding.striking(List.of(proof.supposed()), () -> {
                    supposition.readBoard();
                    return new ChainStory(board, supposition, supposition.pruned(proof)).tell();
                })
                .restingOn(
                        supposition.cellsReadBy(proof),
                        2 * proof.length(),
                        (later, take) -> supposition.stillHolds(proof)
                                && take.test(finding(
                                        board,
                                        supposition,
                                        prune.apply(supposition, proof),
                                        (same, pruned) -> pruned)));
    }
}
