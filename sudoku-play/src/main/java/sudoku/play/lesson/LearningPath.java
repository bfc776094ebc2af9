package sudoku.play.lesson;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import sudoku.engine.game.Deal;
import sudoku.engine.game.Help;
import sudoku.engine.logic.core.Technique;
import sudoku.engine.text.Bundle;
import sudoku.engine.text.Message;
import sudoku.play.session.Preferences;
import sudoku.play.store.PlayerTable;

/**
 * How far a player has come on the learning map. One preference lists the lessons that are passed, and the stars of each
 * stage as {@code ID*STARS}. Words are only ever added to it, so two copies merge without loss.
 */
public record LearningPath(Preferences preferences) {
    static final Bundle TEXT = Bundle.beside(LearningPath.class);
    private static final String KEY = PlayerTable.LESSONS;
    private static final String GAME_FROM_MAP = "game-from-map";

    /** A technique to learn or, with none, the rules. */
    public record Lesson(Optional<Technique> technique) {
        public static final Lesson RULES = new Lesson(Optional.empty());

        static Lesson of(Technique technique) {
            return new Lesson(Optional.of(technique));
        }

        public static Optional<Lesson> withId(String id) {
            return lessons().stream().filter(lesson -> lesson.id().equals(id)).findFirst();
        }

        public Message title() {
            return technique.map(Technique::title).orElseGet(() -> TEXT.message("rules"));
        }

        public String id() {
            return technique.map(Technique::id).orElse("rules");
        }
    }

    public static List<Lesson> lessons() {
        return Stream.concat(
                        Stream.of(Lesson.RULES), Stream.of(Technique.values()).map(Lesson::of))
                .toList();
    }

    public boolean hasPassed(Lesson lesson) {
        return passed().contains(lesson.id());
    }

    public void pass(Lesson lesson) {
        add(lesson.id());
    }

    /** Returns the most stars that a stage has earned. A lesson that was passed before there were stars has one. */
    public int starsOf(MapStage stage) {
        if (stage instanceof MapStage.Questions questions
                && passed().contains(stage.id())
                && stagesOf(questions.lesson()).allMatch(each -> storedStars(each) == 0)) {
            return 1;
        }
        return storedStars(stage);
    }

    public int starsOf(Trail trail) {
        return trail.stages().stream().mapToInt(this::starsOf).sum();
    }

    void award(MapStage stage, int stars) {
        if (stars > storedStars(stage)) {
            add(stage.id() + "*" + stars);
        }
        if (stage instanceof MapStage.Questions questions) {
            pass(questions.lesson());
        }
    }

    /** Gives a solved game's stars to the stage of its variant and level, if there is one. */
    public void awardFor(Deal deal, Help help) {
        stageFor(deal).ifPresent(stage -> award(stage, Stars.forGame(help)));
    }

    /** Remembers the game that the map dealt last, so that it leads on along the map whenever it is finished. */
    public void noteDealt(String gameId) {
        preferences.set(GAME_FROM_MAP, gameId);
    }

    /** Returns the stage that a game was dealt for, if it is the one that the map dealt last. */
    public Optional<MapStage> stageDealtAs(String gameId, Deal deal) {
        return preferences.get(GAME_FROM_MAP).filter(gameId::equals).flatMap(any -> stageFor(deal));
    }

    private static Optional<MapStage> stageFor(Deal deal) {
        MapStage stage = new MapStage.WholePuzzle(deal.variant().id(), deal.level());
        return Trail.allStages().filter(stage::equals).findFirst();
    }

    public boolean isNewcomer() {
        return preferences.get(KEY).orElse("").isBlank();
    }

    /** Returns the stage after the furthest that is passed on the main route, or at its end any that is left. */
    public Optional<MapStage> next() {
        List<MapStage> route = Trail.ALL.stream()
                .filter(trail -> !trail.isBranch())
                .flatMap(trail -> trail.stages().stream())
                .toList();
        int reached = route.size();
        while (reached > 0 && starsOf(route.get(reached - 1)) == 0) {
            reached--;
        }
        return firstOpen(Stream.concat(route.stream().skip(reached), Trail.allStages()));
    }

    /** Returns the stage to take after one: the next on its trail that is still to pass. */
    public Optional<MapStage> after(MapStage stage) {
        boolean branch = Trail.of(stage).isBranch();
        Stream<MapStage> onward = Trail.ALL.stream()
                .filter(trail -> branch ? trail.stages().contains(stage) : !trail.isBranch())
                .flatMap(trail -> trail.stages().stream())
                .dropWhile(each -> !each.equals(stage))
                .skip(1);
        return firstOpen(onward).or(this::next);
    }

    /** Returns where a lesson is taught: in the simple view on the smallest board that has it, and else in full. */
    public MapStage stageOf(Lesson lesson, boolean setAsSimple) {
        boolean simple = setAsSimple || preferences.isOn(Preferences.Switch.SIMPLE_VIEW);
        return stagesOf(lesson)
                .filter(stage -> simple || stage.id().equals(lesson.id()))
                .findFirst()
                .orElseThrow();
    }

    private static Stream<MapStage> stagesOf(Lesson lesson) {
        return Trail.allStages()
                .filter(stage -> stage instanceof MapStage.Questions questions
                        && questions.lesson().equals(lesson));
    }

    private Optional<MapStage> firstOpen(Stream<MapStage> stages) {
        return stages.filter(stage -> starsOf(stage) == 0).findFirst();
    }

    private int storedStars(MapStage stage) {
        List<String> words = passed();
        int stars = Stars.MOST;
        while (stars > 0 && !words.contains(stage.id() + "*" + stars)) {
            stars--;
        }
        return stars;
    }

    private void add(String word) {
        if (!passed().contains(word)) {
            preferences.set(KEY, (String.join(" ", passed()) + " " + word).strip());
        }
    }

    private List<String> passed() {
        return List.of(preferences.get(KEY).orElse("").split(" ", -1));
    }
}
