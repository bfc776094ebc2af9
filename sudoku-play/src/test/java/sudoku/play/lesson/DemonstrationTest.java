package sudoku.play.lesson;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.fail;

import java.nio.file.Path;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import sudoku.engine.game.Deal;
import sudoku.engine.puzzle.Level;
import sudoku.play.session.Lab;

class DemonstrationTest {
    private static final Deal DEAL = Lab.deal("classic", Level.EASY, 1);
    private static final int EMPTY = DEAL.puzzle().givens().cellsWith(0).last();
    private static final int RIGHT = DEAL.solution().get(EMPTY);

    private Lab lab;
    private Demonstration lesson;

    @BeforeEach
    void open(@TempDir Path data) {
        lab = new Lab(data);
        lesson = new Demonstration(lab.session, DEAL);
    }

    @AfterEach
    void close() {
        lab.close();
    }

    private void forward() {
        lesson.forward(() -> {}, reason -> fail(reason));
    }

    private void findSteps() {
        forward();
        lab.runTasksUntil(() -> lesson.cursor().isPresent());
    }

    @Test
    void eachStepIsPointedAtAndThenExplainedBothWays() {
        findSteps();
        assertThat(lesson.isPointing()).isTrue();
        forward();
        assertThat(lesson.isPointing()).isFalse();
        assertThat(lesson.digits()).isEqualTo(DEAL.puzzle().givens());
        forward();
        assertThat(lesson.isPointing()).isTrue();
        assertThat(lesson.digits()).isNotEqualTo(DEAL.puzzle().givens());

        lesson.back();
        assertThat(lesson.isPointing()).isFalse();
        lesson.back();
        assertThat(lesson.isPointing()).isTrue();
        lesson.back();
        assertThat(lesson.cursor()).isEmpty();
    }

    @Test
    void aDigitFromTheClassJoinsThoseOfTheSteps() {
        findSteps();
        forward();
        forward();
        var reached = lesson.digits();
        lesson.write(EMPTY, RIGHT);
        lesson.write(DEAL.puzzle().givens().filledCells().first(), 0);

        assertThat(lesson.cursor()).isEmpty();
        assertThat(lesson.digits()).isEqualTo(reached.with(EMPTY, RIGHT));
    }

    @Test
    void aWrongDigitIsPointedOutBeforeItIsErased() {
        lesson.write(EMPTY, RIGHT % 9 + 1);
        forward();
        assertThat(lesson.wrong()).containsExactly(EMPTY);
        assertThat(lesson.digits().isEmpty(EMPTY)).isFalse();

        findSteps();
        assertThat(lesson.wrong()).isEmpty();
        assertThat(lesson.digits()).isEqualTo(DEAL.puzzle().givens());
    }
}
