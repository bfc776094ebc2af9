package sudoku.engine.logic.core;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import sudoku.engine.board.CellSet;
import sudoku.engine.puzzle.Candidate;
import sudoku.engine.text.Message;

/**
 * A step that has not been put into words yet, since grading needs only its effect. The explanation reads the board,
 * so it must be asked for before the board changes.
 */
public record Finding(
        List<Candidate> placements, List<Candidate> eliminations, Supplier<Explanation> explanation, Grounds grounds) {
    /**
     * The parts of a {@link Step} that are for people.
     *
     * @param premises the reason without its last words, if those are {@link Phrases#outcome}; otherwise none
     */
    public record Explanation(
            Diagram diagram, Message where, Message reason, List<Step.Inference> chain, List<Message> premises) {
        public Explanation(Diagram diagram, Message where, Message reason) {
            this(diagram, where, reason, List.of(), List.of());
        }

        /** Returns an explanation that ends by saying what is left once some candidates are struck. */
        public static Explanation concluding(
                Diagram diagram, Message where, List<Message> premises, Board board, List<Candidate> struck) {
            List<Message> sentences = new ArrayList<>(premises);
            sentences.add(Phrases.outcome(board, struck));
            return new Explanation(
                    diagram.showingWhatIsLeft(board, struck),
                    where,
                    Phrases.paragraph(sentences),
                    List.of(),
                    List.copyOf(premises));
        }

        public static Explanation ofChain(Diagram diagram, Message where, List<Step.Inference> chain) {
            return new Explanation(
                    diagram,
                    where,
                    Phrases.paragraph(
                            chain.stream().map(Step.Inference::sentence).toList()),
                    List.copyOf(chain),
                    List.of());
        }

        public Explanation followedBy(Message sentence) {
            List<Step.Inference> longer = new ArrayList<>(chain);
            if (!chain.isEmpty()) {
                Step.Inference last = longer.remove(chain.size() - 1);
                longer.add(new Step.Inference(Phrases.paragraph(List.of(last.sentence(), sentence)), last.links()));
            }
            return new Explanation(
                    diagram, where, Phrases.paragraph(List.of(reason, sentence)), List.copyOf(longer), List.of());
        }

        public Step toStep(Technique technique, List<Candidate> placements, List<Candidate> eliminations) {
            // On a jigsaw a pattern can rule out one of its own candidates, which is then shown only as struck.
            List<Candidate> standing = diagram.pattern().stream()
                    .filter(mark -> !eliminations.contains(mark))
                    .toList();
            List<Step.Inference> parts =
                    chain.isEmpty() ? Cards.of(reason, diagram.links().size()) : chain;
            return new Step(technique, placements, eliminations, diagram.withPattern(standing), where, reason, parts);
        }
    }

    public static Finding placing(int cell, int digit, Supplier<Explanation> explanation) {
        return new Finding(List.of(new Candidate(cell, digit)), List.of(), explanation, Grounds.UNKNOWN);
    }

    public static Finding striking(List<Candidate> eliminations, Supplier<Explanation> explanation) {
        return new Finding(List.of(), eliminations, explanation, Grounds.UNKNOWN);
    }

    /** Offers a step that strikes some candidates, unless there are none, and tells whether it was taken. */
    public static boolean offer(Predicate<Finding> take, List<Candidate> struck, Supplier<Explanation> explanation) {
        return !struck.isEmpty() && take.test(striking(struck, explanation));
    }

    public Finding restingOn(CellSet cells, int effort, @Nullable Finder again) {
        return new Finding(placements, eliminations, explanation, new Grounds(cells, effort, again));
    }

    /** Returns this finding as one that stays just as it is for as long as a test of some cells passes. */
    public Finding holdingWhile(CellSet cells, int effort, Predicate<Board> holds) {
        return restingOn(
                cells, effort, (board, take) -> holds.test(board) && take.test(holdingWhile(cells, effort, holds)));
    }

    public Step toStep(Technique technique) {
        return explanation.get().toStep(technique, placements, List.copyOf(eliminations));
    }
}
