package sudoku.play.lesson;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import sudoku.api.Variant;
import sudoku.engine.board.CellSet;
import sudoku.engine.board.Digits;
import sudoku.engine.generate.CannotGenerateException;
import sudoku.engine.logic.core.Technique;
import sudoku.engine.puzzle.Candidate;
import sudoku.engine.text.Bundle;
import sudoku.engine.text.Message;
import sudoku.engine.tutor.Exercise;
import sudoku.play.session.GameSession;
import sudoku.play.session.Jobs;

/** One go at a stage of questions: a worked example, the questions one at a time, and the stars. For the front end's thread. */
public final class Quiz {
    private static final Bundle TEXT = LearningPath.TEXT;

    /** Where the player is. */
    public enum Phase {
        /** A position is being looked for, or could not be found. */
        WAITING,
        EXAMPLE,
        ASKING,
        /** An answer is drawn on the board: the player's own, or one that they asked to see. */
        ANSWERED,
        FINISHED
    }

    private final LearningPath path;
    private final MapStage.Questions stage;
    private final Jobs search;
    private final Random seeds;
    private List<Variant> boards;
    private Runnable changed = () -> {};
    private Phase phase = Phase.WAITING;
    private @Nullable QuizQuestion question;
    private @Nullable WrongAnswer wrong;
    private @Nullable Candidate shown;
    private Optional<Message> remark = Optional.empty();
    private boolean pointing;
    private boolean earned;
    private int right;
    private int slips;

    public Quiz(GameSession session, MapStage.Questions stage, List<Variant> installed, Random seeds) {
        this.path = new LearningPath(session.preferences());
        this.stage = stage;
        this.search = new Jobs(session.frontEnd());
        this.seeds = seeds;
        this.boards = installed.stream()
                .sorted(Comparator.comparing(variant -> !variant.id().equals(stage.variantId())))
                .toList();
    }

    /** Sets who hears of each change. */
    public void onChange(Runnable listener) {
        changed = listener;
    }

    /** Starts from the beginning: with an example, unless the questions are guided. */
    public void start() {
        right = 0;
        slips = 0;
        pose(stage.isGuided() ? Phase.ASKING : Phase.EXAMPLE);
    }

    /** Starts again on another variant. If that has no use for the technique, the next that has one stands in. */
    public void startOn(Variant board) {
        boards = Stream.concat(Stream.of(board), boards.stream()).distinct().toList();
        start();
    }

    public void close() {
        search.cancel();
    }

    public MapStage.Questions stage() {
        return stage;
    }

    /** Returns the variant that was asked for. */
    public Variant board() {
        return boards.get(0);
    }

    public Phase phase() {
        return phase;
    }

    public Optional<QuizQuestion> question() {
        return Optional.ofNullable(question);
    }

    /** Returns the last answer, if it was wrong. */
    public Optional<WrongAnswer> wrong() {
        return Optional.ofNullable(wrong);
    }

    /** Returns the right answer that is on show. */
    public Optional<Candidate> shown() {
        return Optional.ofNullable(shown);
    }

    /** Tells whether the answer on show is the player's own. */
    public boolean isEarned() {
        return earned;
    }

    /** Returns what there is to say of the last try or hint, or of why there is no question. */
    public Optional<Message> remark() {
        return remark;
    }

    /** Tells whether the player has been told where to look, so that the next hint would give the answer. */
    public boolean isPointing() {
        return pointing;
    }

    /** Returns the cells to look at, as far as the player has been told. */
    public CellSet marked() {
        return question()
                .map(asked -> asked.exercise()
                        .filter(any -> pointing && asked.marked().isEmpty())
                        .map(posed -> posed.step().diagram().focus())
                        .orElse(asked.marked()))
                .orElse(CellSet.EMPTY);
    }

    public int rightAnswers() {
        return right;
    }

    public int stars() {
        return Stars.afterSlips(slips);
    }

    /** Answers with a digit. Where only one cell is asked about, it goes there wherever the cursor is. */
    public void answer(int cursor, int digit) {
        QuizQuestion asked = question;
        if (phase != Phase.ASKING || asked == null || digit > asked.puzzle().size()) {
            return;
        }
        Candidate given = new Candidate(asked.open().size() == 1 ? asked.open().first() : cursor, digit);
        wrong = null;
        if (!asked.open().contains(given.cell())) {
            remark = Optional.of(TEXT.message(asked.marked().isEmpty() ? "try.empty" : "try.marked"));
        } else if (!asked.places() && !Digits.contains(asked.notesAt(given.cell()), digit)) {
            remark = Optional.of(TEXT.message("try.candidate"));
        } else {
            judge(asked, given);
        }
        changed.run();
    }

    /** Answers with a cell alone, if the question has named the digit. */
    public void choose(int cell) {
        question()
                .filter(QuizQuestion::asksOnlyWhere)
                .ifPresent(asked -> answer(cell, asked.answer().digit()));
    }

    /** Says where to look, and the second time shows the answer. Each counts against the stars as a wrong answer does. */
    public void hint() {
        QuizQuestion asked = question;
        if (phase != Phase.ASKING || asked == null) {
            return;
        }
        slips++;
        wrong = null;
        if (pointing) {
            reveal(asked.answer(), false);
        } else {
            pointing = true;
            remark = asked.exercise().map(posed -> posed.step().where());
        }
        changed.run();
    }

    /** Goes on from an example or an answer. A question that was given away is followed by another in its place. */
    public void forward() {
        if (phase == Phase.ANSWERED && right == stage.length()) {
            phase = Phase.FINISHED;
            changed.run();
        } else if (phase == Phase.ANSWERED || phase == Phase.EXAMPLE) {
            pose(Phase.ASKING);
        }
    }

    private void judge(QuizQuestion asked, Candidate given) {
        switch (asked.judge(given)) {
            case RIGHT -> {
                reveal(given, true);
                if (++right == stage.length()) {
                    path.award(stage, stars());
                }
            }
            case TRUE_BUT_NOT_BY_THIS_TECHNIQUE -> remark = Optional.of(TEXT.message("try.technique"));
            case WRONG -> {
                slips++;
                wrong = WrongAnswer.of(asked, given);
                remark = Optional.of(wrong.why());
            }
        }
    }

    private void reveal(Candidate answer, boolean ownAnswer) {
        phase = Phase.ANSWERED;
        shown = answer;
        earned = ownAnswer;
        remark = Optional.empty();
    }

    private void pose(Phase next) {
        wrong = null;
        shown = null;
        earned = false;
        remark = Optional.empty();
        Optional<Technique> technique = stage.lesson().technique();
        if (technique.isEmpty()) {
            show(QuizQuestion.OF_THE_RULES.get(right), next);
            return;
        }
        phase = Phase.WAITING;
        question = null;
        changed.run();
        List<Variant> toTry = boards;
        long seed = seeds.nextLong();
        search.start(() -> make(toTry, technique.get(), seed), made -> show(made, next), reason -> {
            remark = Optional.of(Message.verbatim(reason));
            changed.run();
        });
    }

    private void show(QuizQuestion made, Phase next) {
        question = made;
        phase = next;
        pointing = stage.isGuided();
        shown = next == Phase.EXAMPLE ? made.answer() : null;
        changed.run();
    }

    private QuizQuestion make(List<Variant> toTry, Technique technique, long seed) {
        try {
            return QuizQuestion.of(Exercise.generate(toTry.get(0), technique, seed), stage.isGuided());
        } catch (CannotGenerateException noUseHere) {
            if (toTry.size() == 1) {
                throw noUseHere;
            }
            return make(toTry.subList(1, toTry.size()), technique, seed);
        }
    }
}
