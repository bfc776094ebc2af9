package sudoku.play.wording;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import sudoku.engine.logic.core.Cards;
import sudoku.engine.logic.core.Step;
import sudoku.engine.puzzle.Geometry;
import sudoku.engine.text.Bundle;
import sudoku.engine.text.Message;
import sudoku.engine.tutor.Walkthrough;
import sudoku.play.config.Words;

/** A step's reason as a front end shows it. A long one is numbered, and comes a part at a time. */
public final class StepText {
    private static final Bundle TEXT = Bundle.beside(StepText.class);

    private StepText() {}

    /** Returns the reason or, of so many parts of a long one, the latest that fit on a card, a line each. */
    public static List<Message> upTo(Step step, int told) {
        if (step.chain().isEmpty()) {
            return List.of(step.reason());
        }
        List<Message> lines = new ArrayList<>();
        int length = 0;
        for (int i = Math.min(told, step.chain().size()) - 1; i >= 0; i--) {
            Message line = TEXT.message("step.link", i + 1, step.chain().get(i).sentence());
            length += Words.say(line).length();
            if (length > Cards.MOST_CHARACTERS && !lines.isEmpty()) {
                break;
            }
            lines.add(0, line);
        }
        return lines;
    }

    /** Returns "Step 2 of 3 towards a digit in C4." */
    public static Message of(Walkthrough.Heading heading, Geometry geometry) {
        return TEXT.message("step.heading", heading.step(), heading.steps(), geometry.nameOf(heading.cell()));
    }

    /** Returns some lines about a step, after the line that says where it leads if it is one of several. */
    public static List<Message> headed(Optional<Walkthrough.Heading> heading, Geometry geometry, List<Message> lines) {
        return Stream.concat(heading.map(at -> of(at, geometry)).stream(), lines.stream())
                .toList();
    }
}
