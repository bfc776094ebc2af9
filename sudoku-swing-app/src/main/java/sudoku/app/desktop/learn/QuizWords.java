package sudoku.app.desktop.learn;

import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import sudoku.app.desktop.kit.Names;
import sudoku.app.desktop.kit.StarRow;
import sudoku.engine.board.CellSet;
import sudoku.engine.board.Symbols;
import sudoku.engine.logic.core.Step;
import sudoku.engine.logic.core.Technique;
import sudoku.engine.puzzle.Geometry;
import sudoku.engine.text.Digit;
import sudoku.engine.text.Message;
import sudoku.engine.tutor.Exercise;
import sudoku.play.config.Language;
import sudoku.play.config.Words;
import sudoku.play.lesson.Quiz;
import sudoku.play.lesson.QuizQuestion;
import sudoku.play.lesson.Stars;
import sudoku.play.lesson.WrongAnswer;
import sudoku.play.wording.RuleText;

/**
 * What the card says of where a quiz stands.
 *
 * @param style the heading's style classes
 * @param forEar what a screen reader adds, in place of what the board shows
 */
record QuizWords(String heading, String style, String text, String forEar) {
    private static final Words WORDS = LearnView.WORDS;

    static QuizWords of(Quiz quiz, Symbols symbols) {
        Function<Message, String> say = message -> Words.say(symbols.wording(message));
        String remark = quiz.remark().map(say).orElse("");
        QuizQuestion question = quiz.question().orElse(null);
        if (question == null) {
            return new QuizWords("", "", remark.isEmpty() ? WORDS.get("working") : remark, "");
        }
        String reason = quiz.shown()
                .flatMap(question::stepFor)
                .map(Step::reason)
                .map(say)
                .orElse("");
        boolean guided = quiz.stage().isGuided();
        return switch (quiz.phase()) {
            case WAITING, ASKING -> asking(quiz, question, remark, say);
            case EXAMPLE -> {
                String lesson = quiz.stage()
                        .lesson()
                        .technique()
                        .map(Technique::lesson)
                        .map(say)
                        .orElse("");
                String example = WORDS.get("example", reason);
                yield new QuizWords("", "", paragraphs(lesson, standIn(quiz, question), example, ruleOf(question)), "");
            }
            case ANSWERED -> {
                Digit digit = new Digit(quiz.shown().orElseThrow().digit());
                String brief = say.apply(WORDS.message("answer.brief", digit));
                yield new QuizWords(
                        WORDS.get(quiz.isEarned() ? "answer.right" : "answer.shown"),
                        quiz.isEarned() ? "good" : "",
                        guided ? brief : reason,
                        guided ? reason : "");
            }
            case FINISHED ->
                new QuizWords(
                        WORDS.get("finished"),
                        "good",
                        WORDS.get(quiz.stars() == Stars.MOST ? "finished.perfect" : "finished.text"),
                        StarRow.inWords(quiz.stars()));
        };
    }

    private static QuizWords asking(Quiz quiz, QuizQuestion question, String remark, Function<Message, String> say) {
        Geometry geometry = question.puzzle().geometry();
        CellSet marked = quiz.wrong().map(WrongAnswer::blamed).orElse(quiz.marked());
        String forEar = marked.isEmpty() ? "" : WORDS.get("said.marked", geometry.namesOf(marked));
        boolean wrong = quiz.wrong().isPresent();
        String task = say.apply(question.task());
        return new QuizWords(
                wrong ? WORDS.get("answer.wrong") : "", "", paragraphs(remark, task, ruleOf(question)), forEar);
    }

    private static String standIn(Quiz quiz, QuizQuestion question) {
        return question.exercise()
                .map(Exercise::variant)
                .filter(variant -> !variant.id().equals(quiz.board().id()))
                .map(variant -> WORDS.get("stand-in", Names.variant(variant)))
                .orElse("");
    }

    /** Returns the variant's rule if it asks for more than rows, columns and regions. */
    private static String ruleOf(QuizQuestion question) {
        Geometry geometry = question.puzzle().geometry();
        return question.exercise()
                .filter(any -> geometry.hasExtraRules())
                .map(posed -> RuleText.withMarks(
                        posed.variant().rule(Language.current().locale()), geometry))
                .orElse("");
    }

    private static String paragraphs(String... texts) {
        return Stream.of(texts).filter(text -> !text.isEmpty()).collect(Collectors.joining("\n\n"));
    }
}
