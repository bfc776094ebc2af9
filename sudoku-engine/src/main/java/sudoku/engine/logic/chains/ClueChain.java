package sudoku.engine.logic.chains;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import sudoku.engine.logic.clues.Premise;
import sudoku.engine.logic.clues.Premises;
import sudoku.engine.logic.core.Board;
import sudoku.engine.logic.core.Finder;
import sudoku.engine.logic.core.Finding;
import sudoku.engine.puzzle.Candidate;
import sudoku.engine.solve.Cancellation;

/** A candidate is false because of what it would force, by way of clues, sums left over and houses. */
public final class ClueChain implements Finder {
    /** Pruning a proof is slow, so only those that are short to begin with are pruned. */
    private static final int PROOFS_PRUNED = 6;

    private record Proof(Candidate supposed, List<Supposition.Link> links) {}

    private static final Comparator<Proof> SHORTEST_FIRST =
            Comparator.comparingInt(proof -> proof.links().size());

    @Override
    public boolean search(Board board, Predicate<Finding> take) {
        List<Premise> premises = premisesOf(board);
        return proofs(board, new Supposition(board, premises)).stream()
                .map(proof -> finding(board, premises, proof))
                .anyMatch(take);
    }

    @Override
    public Optional<Finding> easiest(Board board) {
        List<Premise> premises = premisesOf(board);
        Supposition supposition = new Supposition(board, premises);
        return proofs(board, supposition).stream()
                .sorted(SHORTEST_FIRST)
                .limit(PROOFS_PRUNED)
                .map(proof -> pruned(supposition, proof))
                .min(SHORTEST_FIRST)
                .map(proof -> finding(board, premises, proof));
    }

    @Override
    public boolean advance(Board board) {
        return new Supposition(board, premisesOf(board)).strikeAllRefuted();
    }

    private static List<Premise> premisesOf(Board board) {
        List<Premise> premises = new ArrayList<>(Premises.on(board).leftOver());
        premises.addAll(Premises.on(board).ofClues());
        return premises;
    }

    private static List<Proof> proofs(Board board, Supposition supposition) {
        List<Proof> proofs = new ArrayList<>();
        for (Candidate supposed : board.candidatesIn(board.emptyCells(), -1)) {
            Cancellation.check();
            if (supposition.refutes(supposed, true)) {
                proofs.add(new Proof(
                        supposed,
                        ChainStory.strikesThatMatter(board, supposition).keySet().stream()
                                .map(supposition.links()::get)
                                .toList()));
            }
        }
        return proofs;
    }

    /** Leaves out each link that the contradiction can do without. */
    private static Proof pruned(Supposition supposition, Proof proof) {
        List<Supposition.Link> links = proof.links();
        for (int i = links.size() - 2; i >= 0; i = Math.min(i, links.size() - 1) - 1) {
            List<Supposition.Link> fewer = new ArrayList<>(links);
            fewer.remove(i);
            if (supposition.refutesBy(proof.supposed(), fewer)) {
                links = List.copyOf(supposition.links());
            }
        }
        return new Proof(proof.supposed(), links);
    }

    private static Finding finding(Board board, List<Premise> premises, Proof proof) {
        return Finding.striking(List.of(proof.supposed()), () -> {
            Supposition supposition = new Supposition(board, premises);
            if (!supposition.refutesBy(
                    proof.supposed(), pruned(supposition, proof).links())) {
                throw new IllegalStateException("The links do not refute " + proof.supposed());
            }
            return new ChainStory(board, premises, supposition, proof.supposed()).tell();
        });
    }
}
