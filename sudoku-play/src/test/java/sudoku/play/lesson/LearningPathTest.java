package sudoku.play.lesson;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import sudoku.api.Variant;
import sudoku.engine.game.Deal;
import sudoku.engine.game.Help;
import sudoku.engine.logic.core.Technique;
import sudoku.engine.puzzle.Level;
import sudoku.play.lesson.LearningPath.Lesson;
import sudoku.play.plugin.VariantCatalog;
import sudoku.play.session.Lab;
import sudoku.play.session.Preferences;

class LearningPathTest {
    private static final MapStage FIRST_PUZZLE = new MapStage.WholePuzzle("classic-4", Level.BEGINNER);

    @TempDir
    Path data;

    private static MapStage stage(String id) {
        return Trail.allStages()
                .filter(stage -> stage.id().equals(id))
                .findFirst()
                .orElseThrow();
    }

    @Test
    void everyLessonHasAStageOfItsOwnAndEveryStageABuiltInBoard() {
        assertThat(Trail.allStages().map(MapStage::id))
                .doesNotHaveDuplicates()
                .containsAll(LearningPath.lessons().stream().map(Lesson::id).toList());
        assertThat(VariantCatalog.builtIn().variants())
                .map(Variant::id)
                .containsAll(Trail.allStages().map(MapStage::variantId).toList());
    }

    @Test
    void aNewPlayerStartsWithTheRulesAndAnyGameOfAStagePassesIt() {
        try (Lab lab = new Lab(data)) {
            LearningPath path = new LearningPath(lab.session.preferences());
            assertThat(path.isNewcomer()).isTrue();
            assertThat(path.next()).contains(stage("rules"));

            path.awardFor(Lab.deal("classic-4", Level.BEGINNER, 1), new Help(1, 1, false));

            assertThat(path.starsOf(FIRST_PUZZLE)).isEqualTo(2);
            assertThat(path.next()).contains(stage("classic-4/hidden-single"));
        }
    }

    @Test
    void starsOutlastARestartAndAWorseGoTakesNoneAway() {
        try (Lab lab = new Lab(data)) {
            LearningPath path = new LearningPath(lab.session.preferences());
            path.award(FIRST_PUZZLE, 3);
            path.award(FIRST_PUZZLE, 1);
        }
        try (Lab lab = new Lab(data)) {
            assertThat(new LearningPath(lab.session.preferences()).starsOf(FIRST_PUZZLE))
                    .isEqualTo(3);
        }
    }

    @Test
    void theGameThatTheMapDealtIsKnownAfterARestart() {
        Deal deal = Lab.deal("classic-4", Level.BEGINNER, 1);
        try (Lab lab = new Lab(data)) {
            new LearningPath(lab.session.preferences()).noteDealt("dealt");
        }
        try (Lab lab = new Lab(data)) {
            LearningPath path = new LearningPath(lab.session.preferences());

            assertThat(path.stageDealtAs("dealt", deal)).contains(FIRST_PUZZLE);
            assertThat(path.stageDealtAs("another", deal)).isEmpty();
            assertThat(path.isNewcomer()).isTrue();
        }
    }

    @Test
    void lessonsThatAnEarlierReleaseStoredHaveAStarAndLeadOn() {
        try (Lab lab = new Lab(data)) {
            lab.session.preferences().set("lessons", "rules hidden-single naked-single house-sum intersection");
            LearningPath path = new LearningPath(lab.session.preferences());

            assertThat(Trail.allStages()
                            .filter(stage -> path.starsOf(stage) == 1)
                            .map(MapStage::id))
                    .containsExactlyInAnyOrder("rules", "hidden-single", "naked-single", "house-sum", "intersection");
            assertThat(path.next()).contains(stage("naked-pair"));
        }
    }

    @Test
    void aSmallBoardPassesASetLessonWithoutStarringItsFullStage() {
        try (Lab lab = new Lab(data)) {
            LearningPath path = new LearningPath(lab.session.preferences());
            Lesson lesson = Lesson.of(Technique.HIDDEN_SINGLE);
            assertThat(path.stageOf(lesson, false).variantId()).isEqualTo("classic");
            lab.session.preferences().turn(Preferences.Switch.SIMPLE_VIEW, true);
            assertThat(path.stageOf(lesson, false).variantId()).isEqualTo("classic-4");

            path.award(path.stageOf(lesson, false), 2);

            assertThat(path.hasPassed(lesson)).isTrue();
            assertThat(path.starsOf(stage("hidden-single"))).isZero();
        }
    }

    @Test
    void aBranchIsFollowedToItsEndAndThenTheMainRoute() {
        try (Lab lab = new Lab(data)) {
            LearningPath path = new LearningPath(lab.session.preferences());
            assertThat(path.after(stage("sum-combinations"))).contains(stage("killer-6/beginner"));
            assertThat(path.after(stage("clue-chain"))).contains(stage("rules"));
            assertThat(path.after(stage("classic/easy"))).contains(stage("intersection"));
        }
    }

    @Test
    void aGameEarnsFewerStarsTheMoreItWasHelped() {
        assertThat(Stream.of(
                        Help.NONE,
                        new Help(0, 2, false),
                        new Help(1, 2, false),
                        new Help(0, 0, true),
                        new Help(0, 0, false, true, List.of())))
                .map(Stars::forGame)
                .containsExactly(3, 2, 1, 1, 0);
    }
}
