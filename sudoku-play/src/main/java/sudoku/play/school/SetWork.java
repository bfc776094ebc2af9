package sudoku.play.school;

import java.time.Instant;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.BinaryOperator;
import java.util.stream.IntStream;
import sudoku.engine.board.Symbols;
import sudoku.engine.text.PlainText;
import sudoku.play.lesson.LearningPath.Lesson;
import sudoku.play.session.Preferences;
import sudoku.play.store.Result;

/**
 * Puzzles and lessons that are set for a class. Each puzzle is a class code, so a pupil's results tell what they have done.
 *
 * @param id the name of its file
 * @param byPupil the codes of each pupil who was in the class when it was set
 * @param byGroup the codes for pupils who join later; under the empty name, for those of any other group
 * @param takesNewcomers false once most of those for whom it was set have left, so that next year's class does not inherit it
 */
public record SetWork(
        String id,
        String title,
        Instant setAt,
        Optional<LocalDate> due,
        boolean pictures,
        boolean simple,
        boolean clock,
        List<Lesson> lessons,
        Map<String, List<String>> byPupil,
        Map<String, List<String>> byGroup,
        boolean takesNewcomers) {

    public boolean isFor(Pupil pupil) {
        return takesNewcomers || byPupil.containsKey(pupil.id());
    }

    public List<Lesson> lessonsOf(Pupil pupil) {
        return isFor(pupil) ? lessons : List.of();
    }

    public List<String> codesOf(Pupil pupil) {
        return !isFor(pupil)
                ? List.of()
                : byPupil.getOrDefault(
                        pupil.id(), byGroup.getOrDefault(pupil.group(), byGroup.getOrDefault("", List.of())));
    }

    public boolean isLate(LocalDate today) {
        return due.filter(today::isAfter).isPresent();
    }

    /** Returns nothing once all of those for whom it was set have left the class. */
    Optional<SetWork> asItStandsIn(SchoolClass present) {
        long stayed = present.pupils().stream()
                .map(Pupil::id)
                .filter(byPupil::containsKey)
                .count();
        if (2 * stayed >= byPupil.size()) {
            return Optional.of(this);
        }
        return stayed == 0
                ? Optional.empty()
                : Optional.of(
                        new SetWork(id, title, setAt, due, pictures, simple, clock, lessons, byPupil, byGroup, false));
    }

    SetWork edited(String typedTitle, Optional<LocalDate> newDue) {
        return new SetWork(
                id,
                titleOf(typedTitle),
                setAt,
                newDue,
                pictures,
                simple,
                clock,
                lessons,
                byPupil,
                byGroup,
                takesNewcomers);
    }

    /**
     * The stray may have had other puzzles than the pupil who takes their work. At each place the pupil keeps whichever of the two
     * has got further, going by their joined results.
     */
    SetWork afterMerging(String strayId, Pupil keeper, List<Result> results) {
        List<List<String>> series = new ArrayList<>(List.of(codesOf(keeper)));
        // A stray who joined after the work was set had the puzzles of some group.
        series.addAll(byPupil.containsKey(strayId) ? List.of(byPupil.get(strayId)) : new TreeMap<>(byGroup).values());
        Comparator<String> furthest = Comparator.comparingInt(code -> results.stream()
                .filter(result -> code.equals(result.classCode()))
                .mapToInt(result -> result.isSolved() ? 2 : 1)
                .max()
                .orElse(0));
        List<String> codes = IntStream.range(0, series.get(0).size())
                .mapToObj(place -> series.stream()
                        .flatMap(each -> each.stream().skip(place).limit(1))
                        .reduce(BinaryOperator.maxBy(furthest))
                        .orElseThrow())
                .toList();
        Map<String, List<String>> joined = new HashMap<>(byPupil);
        if (joined.remove(strayId) != null || !codes.equals(series.get(0))) {
            joined.put(keeper.id(), codes);
        }
        return new SetWork(id, title, setAt, due, pictures, simple, clock, lessons, joined, byGroup, takesNewcomers);
    }

    static String titleOf(String typed) {
        String title = PlainText.excerpt(typed.strip(), 60);
        if (title.isEmpty()) {
            throw SchoolFolder.refusal("work.no-title");
        }
        return title;
    }

    /** Returns the preferences that its games open with. */
    Map<String, String> choices() {
        Map<String, String> choices = new HashMap<>();
        if (pictures) {
            choices.put("symbols", Symbols.PICTURES.id());
        }
        if (simple) {
            choices.put(Preferences.Switch.SIMPLE_VIEW.key(), "on");
        }
        if (!clock) {
            choices.put(Preferences.Switch.SHOW_CLOCK.key(), "off");
        }
        return choices;
    }
}
