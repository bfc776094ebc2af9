package sudoku.play.wording;

import java.util.List;
import java.util.stream.IntStream;
import sudoku.engine.logic.core.Step;
import sudoku.engine.text.Bundle;
import sudoku.engine.text.Message;

/** A step's reason as a front end shows it. A chain's sentences are numbered, and come one at a time. */
public final class StepText {
    private static final Bundle TEXT = Bundle.beside(StepText.class);

    private StepText() {}

    /** Returns the reason, or so many sentences of a chain, a line each. */
    public static List<Message> upTo(Step step, int told) {
        if (step.chain().isEmpty()) {
            return List.of(step.reason());
        }
        return IntStream.range(0, Math.min(told, step.chain().size()))
                .mapToObj(i ->
                        TEXT.message("step.link", i + 1, step.chain().get(i).sentence()))
                .toList();
    }
}
