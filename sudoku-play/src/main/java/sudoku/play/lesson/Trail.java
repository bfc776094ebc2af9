package sudoku.play.lesson;

import java.util.List;
import java.util.stream.Stream;
import sudoku.engine.logic.core.Technique;
import sudoku.engine.puzzle.Level;
import sudoku.engine.text.Message;
import sudoku.play.lesson.LearningPath.Lesson;
import sudoku.play.lesson.MapStage.Questions;
import sudoku.play.lesson.MapStage.WholePuzzle;

/** A run of stages on the learning map. The main route goes from 4x4 to chains; a branch can be taken at any time. */
public record Trail(String id, boolean isBranch, List<MapStage> stages) {
    public static final List<Trail> ALL = List.of(
            main(
                    "four",
                    Stream.of(new Questions(Lesson.RULES.id(), Lesson.RULES, "classic-4")),
                    puzzle("classic-4", Level.BEGINNER),
                    guided("classic-4", Technique.HIDDEN_SINGLE),
                    puzzle("classic-4", Level.EASY)),
            main(
                    "six",
                    guided("classic-6", Technique.HIDDEN_SINGLE),
                    puzzle("classic-6", Level.BEGINNER),
                    guided("classic-6", Technique.NAKED_SINGLE),
                    puzzle("classic-6", Level.EASY)),
            main(
                    "nine",
                    lessons("classic", Technique.HIDDEN_SINGLE),
                    puzzle("classic", Level.BEGINNER),
                    lessons("classic", Technique.NAKED_SINGLE),
                    puzzle("classic", Level.EASY)),
            branch(
                    "jigsaw",
                    puzzle("jigsaw-6", Level.EASY),
                    puzzle("nonomino", Level.EASY),
                    lessons("nonomino", Technique.COMMON_PEERS, Technique.LAW_OF_LEFTOVERS)),
            classic("notes", Level.MEDIUM),
            branch(
                    "killer",
                    lessons("killer-6", Technique.SUM_COMBINATIONS),
                    puzzle("killer-6", Level.BEGINNER),
                    lessons("killer", Technique.HOUSE_SUM),
                    puzzle("killer", Level.EASY),
                    lessons(
                            "killer",
                            Technique.CLUE_POINTING,
                            Technique.BLOCK_SUM,
                            Technique.CLUE_CLAIMING,
                            Technique.RIVAL_CLUES),
                    puzzle("killer", Level.MEDIUM),
                    lessons("killer", Technique.LEFTOVER_GROUP, Technique.LEFTOVER_DIFFERENCE, Technique.CLUE_CHAIN)),
            branch(
                    "clues",
                    puzzle("odd-even", Level.EASY),
                    lessons("thermo", Technique.RISING_BOUNDS),
                    puzzle("thermo", Level.EASY),
                    lessons("kropki", Technique.CLUE_PARTNERS),
                    Stream.of("kropki", "greater-than", "arrow", "quadruple", "sandwich", "skyscraper-6")
                            .flatMap(variant -> puzzle(variant, Level.EASY)),
                    lessons("sandwich", Technique.CLUE_CASES, Technique.MANY_CASES)),
            classic("patterns", Level.HARD),
            classic("chains", Level.EXPERT));

    public Message title() {
        return LearningPath.TEXT.message("trail." + id);
    }

    public int mostStars() {
        return stages.size() * Stars.MOST;
    }

    public static Trail of(MapStage stage) {
        return ALL.stream()
                .filter(trail -> trail.stages.contains(stage))
                .findFirst()
                .orElseThrow();
    }

    static Stream<MapStage> allStages() {
        return ALL.stream().flatMap(trail -> trail.stages.stream());
    }

    /** Returns the techniques of a level that the classic board has a use for, and then a puzzle. */
    private static Trail classic(String id, Level level) {
        Technique[] techniques = Stream.of(Technique.values())
                .filter(technique -> technique.level() == level && !technique.needsClues())
                .filter(technique -> technique != Technique.COMMON_PEERS && technique != Technique.LAW_OF_LEFTOVERS)
                .toArray(Technique[]::new);
        return main(id, lessons("classic", techniques), puzzle("classic", level));
    }

    @SafeVarargs
    private static Trail main(String id, Stream<MapStage>... parts) {
        return new Trail(id, false, Stream.of(parts).flatMap(part -> part).toList());
    }

    @SafeVarargs
    private static Trail branch(String id, Stream<MapStage>... parts) {
        return new Trail(id, true, main(id, parts).stages);
    }

    private static Stream<MapStage> lessons(String variantId, Technique... techniques) {
        return Stream.of(techniques).map(technique -> new Questions(technique.id(), Lesson.of(technique), variantId));
    }

    private static Stream<MapStage> guided(String variantId, Technique technique) {
        return Stream.of(new Questions(variantId + "/" + technique.id(), Lesson.of(technique), variantId));
    }

    private static Stream<MapStage> puzzle(String variantId, Level level) {
        return Stream.of(new WholePuzzle(variantId, level));
    }
}
