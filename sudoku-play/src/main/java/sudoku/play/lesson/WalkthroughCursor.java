package sudoku.play.lesson;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import sudoku.engine.logic.core.Step;
import sudoku.engine.puzzle.Geometry;
import sudoku.engine.text.Bundle;
import sudoku.engine.text.Digit;
import sudoku.engine.text.Message;
import sudoku.engine.tutor.Hint;
import sudoku.engine.tutor.Walkthrough;
import sudoku.play.wording.StepText;

/**
 * A place in a walkthrough: a stage and, in a chain, how many of its sentences have been told. Each move gives a new one.
 */
public record WalkthroughCursor(List<Walkthrough.Stage> stages, int index, int told) {
    private static final Bundle TEXT = Bundle.beside(WalkthroughCursor.class);

    /** Neighbouring stages of one technique, from {@code first} up to but not including {@code end}. */
    public record Stretch(Message title, int first, int end) {
        public Message label() {
            return TEXT.message("walk.stretch", title, first + 1, end, end - first);
        }
    }

    public static WalkthroughCursor atStartOf(Walkthrough walkthrough) {
        return new WalkthroughCursor(walkthrough.stages(), 0, 1);
    }

    public Walkthrough.Stage stage() {
        return stages.get(index);
    }

    public Optional<Step> step() {
        return stage().step();
    }

    public boolean isAtStart() {
        return index == 0 && told == 1;
    }

    public boolean isAtEnd() {
        return index == stages.size() - 1;
    }

    public WalkthroughCursor at(int other) {
        return new WalkthroughCursor(stages, Math.max(0, Math.min(other, stages.size() - 1)), 1);
    }

    public WalkthroughCursor forward() {
        return told < sentences() ? new WalkthroughCursor(stages, index, told + 1) : at(index + 1);
    }

    public WalkthroughCursor back() {
        return told > 1 || index == 0
                ? new WalkthroughCursor(stages, index, Math.max(1, told - 1))
                : new WalkthroughCursor(stages, index - 1, at(index - 1).sentences());
    }

    public Message title() {
        return step().map(step -> step.technique().title())
                .orElseGet(() -> TEXT.message(isAtEnd() ? "walk.done" : "walk.revealed"));
    }

    /** Returns what has been told of this stage, a line each. */
    public List<Message> lines(Geometry geometry) {
        if (stage().hint() instanceof Hint.Reveal reveal) {
            return List.of(TEXT.message(
                    "walk.reveal",
                    geometry.nameOf(reveal.cell().cell()),
                    new Digit(reveal.cell().digit())));
        }
        return step().map(step -> StepText.headed(stage().heading(), geometry, StepText.upTo(step, told)))
                .orElseGet(List::of);
    }

    /** Returns the steps by technique, in their order. */
    public List<Stretch> stretches() {
        List<Stretch> stretches = new ArrayList<>();
        for (int first = 0, end = 1; end < stages.size(); end++) {
            if (!at(end).title().equals(at(first).title())) {
                stretches.add(new Stretch(at(first).title(), first, end));
                first = end;
            }
        }
        return stretches;
    }

    private int sentences() {
        return step().map(step -> Math.max(1, step.chain().size())).orElse(1);
    }
}
