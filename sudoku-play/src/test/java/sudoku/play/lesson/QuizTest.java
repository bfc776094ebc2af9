package sudoku.play.lesson;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import sudoku.api.Variant;
import sudoku.engine.board.CellSet;
import sudoku.engine.board.Symbols;
import sudoku.engine.generate.Generator;
import sudoku.engine.puzzle.Candidate;
import sudoku.engine.puzzle.Clash;
import sudoku.engine.puzzle.Puzzle;
import sudoku.engine.tutor.Exercise;
import sudoku.play.lesson.Quiz.Phase;
import sudoku.play.plugin.VariantCatalog;
import sudoku.play.session.Lab;

class QuizTest {
    @TempDir
    Path data;

    private Lab lab;

    @BeforeEach
    void open() {
        lab = new Lab(data);
    }

    @AfterEach
    void close() {
        lab.close();
    }

    private Quiz start(MapStage stage) {
        Quiz quiz = new Quiz(
                lab.session,
                (MapStage.Questions) stage,
                VariantCatalog.builtIn().variants(),
                new Random(1));
        quiz.start();
        awaitQuestion(quiz);
        return quiz;
    }

    private Quiz start(String id) {
        return start(Trail.allStages()
                .filter(stage -> stage.id().equals(id))
                .findFirst()
                .orElseThrow());
    }

    private void awaitQuestion(Quiz quiz) {
        lab.runTasksUntil(() -> quiz.phase() != Phase.WAITING);
    }

    private void goOn(Quiz quiz) {
        quiz.forward();
        awaitQuestion(quiz);
    }

    private void finish(Quiz quiz) {
        while (quiz.phase() != Phase.FINISHED) {
            Candidate right = quiz.question().orElseThrow().answer();
            quiz.answer(right.cell(), right.digit());
            assertThat(quiz.shown())
                    .as("the answer is drawn before the next question")
                    .contains(right);
            goOn(quiz);
        }
    }

    @Test
    void aWrongAnswerBlamesTheDigitInItsWayAndNamesNoCell() {
        Quiz quiz = start("rules");

        quiz.answer(15, 1);

        WrongAnswer wrong = quiz.wrong().orElseThrow();
        assertThat(wrong.given()).isEqualTo(new Candidate(2, 1));
        assertThat(wrong.blamed()).isEqualTo(CellSet.of(0));
        assertThat(wrong.house()).isEqualTo(CellSet.of(0, 1, 2, 3));
        assertThat(Symbols.PICTURES.wording(wrong.why()).inEnglish()).isEqualTo("This row has the circle already.");
        finish(quiz);
        assertThat(new LearningPath(lab.session.preferences()).starsOf(quiz.stage()))
                .isEqualTo(2);
    }

    @Test
    void eachQuestionOnTheRulesHasExactlyOneAnswerWithNoClash() {
        for (QuizQuestion question : QuizQuestion.OF_THE_RULES) {
            Puzzle puzzle = question.puzzle();
            int cell = question.answer().cell();
            assertThat(IntStream.rangeClosed(1, 4)
                            .filter(digit -> Clash.first(
                                            puzzle.geometry(), puzzle.givens().with(cell, digit))
                                    .isEmpty()))
                    .containsExactly(question.answer().digit());
        }
    }

    @Test
    void anAnswerThatWasShownDoesNotCount() {
        Quiz quiz = start("naked-pair");
        assertThat(quiz.phase()).isEqualTo(Phase.EXAMPLE);
        goOn(quiz);
        assertThat(quiz.marked().isEmpty()).isTrue();

        quiz.hint();
        assertThat(quiz.marked()
                        .contains(quiz.question()
                                .orElseThrow()
                                .exercise()
                                .orElseThrow()
                                .step()
                                .diagram()
                                .pattern()
                                .get(0)
                                .cell()))
                .isTrue();
        quiz.hint();
        assertThat(quiz.phase()).isEqualTo(Phase.ANSWERED);
        goOn(quiz);

        assertThat(quiz.rightAnswers()).isZero();
        assertThat(new LearningPath(lab.session.preferences()).isNewcomer()).isTrue();
        finish(quiz);
        assertThat(quiz.stars()).isEqualTo(2);
    }

    @Test
    void aGuidedHiddenSingleLeavesACellToChooseAndAFilledOneCostsNothing() {
        Quiz quiz = start("classic-4/hidden-single");
        QuizQuestion question = quiz.question().orElseThrow();
        assertThat(question.open().size()).isGreaterThan(1);

        quiz.answer(question.puzzle().givens().filledCells().first(), 1);

        assertThat(quiz.remark().orElseThrow().inEnglish()).startsWith("Pick an empty cell");
        finish(quiz);
        assertThat(quiz.stars()).isEqualTo(3);
    }

    @Test
    void aCellAloneAnswersOnlyAQuestionThatNamesItsDigit() {
        Quiz where = start("classic-4/hidden-single");
        QuizQuestion question = where.question().orElseThrow();
        int other = question.open().without(question.answer().cell()).first();
        where.choose(other);
        assertThat(where.wrong().map(WrongAnswer::given))
                .contains(new Candidate(other, question.answer().digit()));
        where.choose(question.answer().cell());
        assertThat(where.shown()).contains(question.answer());

        for (String id : List.of("rules", "classic-6/naked-single", "hidden-single")) {
            Quiz which = start(id);
            goOn(which);
            which.choose(which.question().orElseThrow().answer().cell());
            assertThat(which.phase()).as(id).isEqualTo(Phase.ASKING);
        }
    }

    @Test
    void aBoardWithNoUseForTheTechniqueHasAStandIn() {
        Quiz quiz = start("sum-combinations");

        quiz.startOn(VariantCatalog.builtIn().require("classic-4"));
        awaitQuestion(quiz);

        assertThat(quiz.question()
                        .orElseThrow()
                        .exercise()
                        .orElseThrow()
                        .variant()
                        .id())
                .isEqualTo("killer-6");
    }

    /** The engine's tests cover the techniques of the classic board. */
    static Stream<MapStage> stages() {
        return Trail.allStages().filter(stage -> !stage.variantId().equals("classic"));
    }

    @ParameterizedTest
    @MethodSource("stages")
    void everyStageCanBeMadeOnItsOwnBoard(MapStage stage) {
        Variant board = VariantCatalog.builtIn().require(stage.variantId());

        if (stage instanceof MapStage.WholePuzzle puzzle) {
            assertThat(Generator.generate(board, puzzle.level(), 1).level()).isEqualTo(puzzle.level());
        } else {
            assertThat(start(stage)
                            .question()
                            .orElseThrow()
                            .exercise()
                            .map(Exercise::variant)
                            .orElse(board)
                            .id())
                    .isEqualTo(board.id());
        }
    }
}
