package sudoku.play.lesson;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import sudoku.engine.logic.core.Technique;
import sudoku.engine.text.Bundle;
import sudoku.engine.text.Message;
import sudoku.play.session.Preferences;
import sudoku.play.store.PlayerTable;

/** The lessons in their order, and which of them a player has passed. */
public record LearningPath(Preferences preferences) {
    private static final String KEY = PlayerTable.LESSONS;

    /** A technique to learn or, with none, the rules. */
    public record Lesson(Optional<Technique> technique) {
        public static final Lesson RULES = new Lesson(Optional.empty());

        public static Optional<Lesson> withId(String id) {
            return lessons().stream().filter(lesson -> lesson.id().equals(id)).findFirst();
        }

        public Message title() {
            return technique
                    .map(Technique::title)
                    .orElseGet(() -> Bundle.beside(LearningPath.class).message("rules"));
        }

        public String id() {
            return technique.map(Technique::id).orElse("rules");
        }
    }

    public static List<Lesson> lessons() {
        return Stream.concat(
                        Stream.of(Lesson.RULES),
                        Stream.of(Technique.values()).map(technique -> new Lesson(Optional.of(technique))))
                .toList();
    }

    public boolean hasPassed(Lesson lesson) {
        return passed().contains(lesson.id());
    }

    public void pass(Lesson lesson) {
        if (!hasPassed(lesson)) {
            preferences.set(KEY, (String.join(" ", passed()) + " " + lesson.id()).strip());
        }
    }

    /** Returns the first that is still to pass. */
    public Optional<Lesson> next() {
        return lessons().stream().filter(lesson -> !hasPassed(lesson)).findFirst();
    }

    private List<String> passed() {
        return List.of(preferences.get(KEY).orElse("").split(" ", -1));
    }
}
