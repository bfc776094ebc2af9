package sudoku.engine.logic.core;

import java.util.List;
import java.util.function.Predicate;
import java.util.function.Supplier;
import sudoku.engine.puzzle.Candidate;
import sudoku.engine.text.Message;

/**
 * A step that has not been put into words yet, since grading needs only its effect. The explanation reads the board,
 * so it must be asked for before the board changes.
 */
public record Finding(List<Candidate> placements, List<Candidate> eliminations, Supplier<Explanation> explanation) {
    /** The parts of a {@link Step} that are for people. */
    public record Explanation(Diagram diagram, Message where, Message reason, List<Step.Inference> chain) {
        public Explanation(Diagram diagram, Message where, Message reason) {
            this(diagram, where, reason, List.of());
        }

        public static Explanation ofChain(Diagram diagram, Message where, List<Step.Inference> chain) {
            return new Explanation(
                    diagram,
                    where,
                    Phrases.paragraph(
                            chain.stream().map(Step.Inference::sentence).toList()),
                    List.copyOf(chain));
        }
    }

    public static Finding placing(int cell, int digit, Supplier<Explanation> explanation) {
        return new Finding(List.of(new Candidate(cell, digit)), List.of(), explanation);
    }

    public static Finding striking(List<Candidate> eliminations, Supplier<Explanation> explanation) {
        return new Finding(List.of(), List.copyOf(eliminations), explanation);
    }

    /** Offers a step that strikes some candidates, unless there are none, and tells whether it was taken. */
    public static boolean offer(Predicate<Finding> take, List<Candidate> struck, Supplier<Explanation> explanation) {
        return !struck.isEmpty() && take.test(striking(struck, explanation));
    }

    public Step toStep(Technique technique) {
        Explanation told = explanation.get();
        // On a jigsaw a pattern can rule out one of its own candidates, which is then shown only as struck.
        Diagram drawn = told.diagram();
        List<Candidate> standing = drawn.pattern().stream()
                .filter(mark -> !eliminations.contains(mark))
                .toList();
        return new Step(
                technique,
                placements,
                eliminations,
                drawn.withPattern(standing),
                told.where(),
                told.reason(),
                told.chain());
    }
}
