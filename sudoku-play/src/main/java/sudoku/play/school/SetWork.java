package sudoku.play.school;

import java.time.Instant;
import java.time.LocalDate;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import sudoku.engine.board.Symbols;
import sudoku.play.lesson.LearningPath.Lesson;
import sudoku.play.session.Preferences;

/**
 * Puzzles and lessons that are set for a class. Each puzzle is a class code, so a pupil's results tell what they have done.
 *
 * @param id the name of its file
 * @param byPupil the codes of each pupil who was in the class when it was set
 * @param byGroup the codes for pupils who join later; under the empty name, for those of any other group
 */
public record SetWork(
        String id,
        String title,
        Instant setAt,
        Optional<LocalDate> due,
        boolean pictures,
        boolean clock,
        List<Lesson> lessons,
        Map<String, List<String>> byPupil,
        Map<String, List<String>> byGroup) {

    public List<String> codesOf(Pupil pupil) {
        return byPupil.getOrDefault(
                pupil.id(), byGroup.getOrDefault(pupil.group(), byGroup.getOrDefault("", List.of())));
    }

    public boolean isLate(LocalDate today) {
        return due.filter(today::isAfter).isPresent();
    }

    /** Returns the preferences that its games open with. */
    Map<String, String> choices() {
        Map<String, String> choices = new HashMap<>();
        if (pictures) {
            choices.put("symbols", Symbols.PICTURES.id());
        }
        if (!clock) {
            choices.put(Preferences.Switch.SHOW_CLOCK.key(), "off");
        }
        return choices;
    }
}
