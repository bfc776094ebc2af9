package sudoku.app.desktop.learn;

import java.util.List;
import sudoku.api.Variant;
import sudoku.engine.generate.CannotGenerateException;
import sudoku.engine.logic.core.Technique;
import sudoku.engine.tutor.Exercise;
import sudoku.play.config.Language;
import sudoku.play.wording.RuleText;
import sudoku.render.paint.BoardPicture;

/** A supply of exercises in one technique, from the first of some variants that has a use for it. */
record Exercises(Technique technique, List<Variant> variants) {
    /** Singles are found from the digits alone, so candidates would give them away. */
    static BoardPicture pictureOf(Exercise exercise) {
        return BoardPicture.tinted(exercise.puzzle())
                .labelled()
                .digits(exercise.stage().digits())
                .notes(
                        exercise.step().technique().compareTo(Technique.NAKED_SINGLE) <= 0
                                        && !exercise.puzzle().geometry().hasClues()
                                ? cell -> 0
                                : exercise.stage()::candidatesAt);
    }

    /** Returns the variant's rule if it asks for more than rows, columns and regions, and otherwise nothing. */
    static String extraRuleOf(Exercise exercise) {
        return exercise.puzzle().geometry().hasExtraRules()
                ? RuleText.withMarks(
                        exercise.variant().rule(Language.current().locale()),
                        exercise.puzzle().geometry())
                : "";
    }

    Exercise make(long seed) {
        for (Variant variant : variants.subList(0, variants.size() - 1)) {
            try {
                return Exercise.generate(variant, technique, seed);
            } catch (CannotGenerateException noUseHere) {
                // The next variant may have a use for it.
            }
        }
        return Exercise.generate(variants.get(variants.size() - 1), technique, seed);
    }
}
