package sudoku.app.desktop.learn;

import java.awt.Window;
import java.awt.event.KeyEvent;
import java.util.Optional;
import java.util.concurrent.ThreadLocalRandom;
import javax.swing.JLabel;
import javax.swing.JPanel;
import net.miginfocom.swing.MigLayout;
import org.jspecify.annotations.Nullable;
import sudoku.app.desktop.board.BoardKey;
import sudoku.app.desktop.board.BoardView;
import sudoku.app.desktop.board.DigitPad;
import sudoku.app.desktop.board.KeyedPanel;
import sudoku.app.desktop.kit.Command;
import sudoku.app.desktop.kit.Dialog;
import sudoku.app.desktop.kit.EventThread;
import sudoku.app.desktop.kit.Paragraph;
import sudoku.app.desktop.kit.Ui;
import sudoku.engine.board.Digits;
import sudoku.engine.logic.core.Step;
import sudoku.engine.puzzle.Candidate;
import sudoku.engine.tutor.Exercise;
import sudoku.play.config.Words;
import sudoku.play.session.Jobs;
import sudoku.render.paint.BoardPicture;

/** One exercise after another: the player names a cell and a digit, and is told whether the technique shows that. */
final class PracticeDialog {
    private static final Words WORDS = LearnDialog.WORDS;

    private final Exercises exercises;
    private final Runnable passed;
    private final BoardView board = new BoardView(460, this::render);
    private final DigitPad pad = new DigitPad(this::answer);
    private final Paragraph task = new Paragraph("", 300, "");
    private final JLabel verdict = Ui.named("verdict", Ui.label(" ", "strong"));
    private final Paragraph reason = Ui.named("reason", new Paragraph("", 300, ""));
    private final Paragraph rule = Ui.named("practice-rule", new Paragraph("", 300, "muted"));
    private final Command where = new Command(WORDS, "practice.where", this::showWhere);
    private final Command solve = new Command(WORDS, "practice.show", this::showAnswer);
    private final Jobs search = EventThread.jobs();
    private @Nullable Exercise exercise;
    private @Nullable Step shown;
    private boolean pointing;

    private PracticeDialog(Exercises exercises, Runnable passed) {
        this.passed = passed;
        this.exercises = exercises;
    }

    /** @param passed runs for each right answer */
    static void open(Window owner, Exercises exercises, Runnable passed) {
        new PracticeDialog(exercises, passed).show(owner);
    }

    private void show(Window owner) {
        board.allowSeveral(false);
        JPanel feedback = Ui.panel("insets 0, wrap", "[grow, fill]", "");
        feedback.add(verdict, "wmin 0");
        feedback.add(reason);
        feedback.add(rule);
        KeyedPanel content =
                new KeyedPanel(new MigLayout("insets 0, fill, gapx 18", "[grow, fill][fill]", "[][][grow, fill]"));
        content.onKey(this::keyPressed);
        content.add(board, "spany 3, grow");
        content.add(task, "w 320!, hmin 70, wrap");
        content.add(pad, "h 120!, wrap");
        content.add(Ui.pagedFrom(board, Ui.scrolling(feedback)), "w 320!, h 80:200:, gaptop 8");
        next();
        new Dialog(
                        owner,
                        "practice",
                        WORDS.get("practice.title", exercises.technique().title()))
                .aside(where)
                .aside(solve)
                .beside(new Command(WORDS, "practice.next", this::next))
                .close()
                .open(content, board);
        search.cancel();
    }

    private void next() {
        exercise = null;
        shown = null;
        pointing = false;
        task.setText(WORDS.get("working"));
        say(" ", "", "");
        long seed = ThreadLocalRandom.current().nextLong();
        search.start(() -> exercises.make(seed), this::pose, task::setText);
    }

    private void pose(Exercise posed) {
        exercise = posed;
        board.reset(
                posed.puzzle().geometry().shape(),
                posed.stage().digits().cellsWith(0).first());
        task.setText(WORDS.get(posed.asksForPlacement() ? "practice.place" : "practice.strike"));
        rule.setText(Exercises.extraRuleOf(posed));
        say(" ", "", "");
        board.say(task.getText());
        board.say(rule.getText());
    }

    private boolean keyPressed(KeyEvent event) {
        Optional<BoardKey> key = BoardKey.of(event);
        if (key.orElse(null) instanceof BoardKey.Step step) {
            board.move(step);
        } else if (key.orElse(null) instanceof BoardKey.Digit digit) {
            answer(digit.digit());
        } else if (event.getKeyCode() == KeyEvent.VK_ENTER && shown != null) {
            next();
            return true;
        }
        return key.isPresent();
    }

    private void answer(int digit) {
        if (exercise == null || shown != null || digit > exercise.puzzle().size()) {
            return;
        }
        int cell = board.selection().cursor();
        String name = exercise.puzzle().geometry().nameOf(cell);
        String asked = exercise.asksForPlacement() ? "place" : "strike";
        if (!exercise.stage().digits().isEmpty(cell)) {
            say(WORDS.get("practice.again"), "bad", WORDS.get("practice.filled", name));
        } else if (!exercise.asksForPlacement()
                && !Digits.contains(exercise.stage().candidatesAt(cell), digit)) {
            say(WORDS.get("practice.again"), "bad", WORDS.get("practice.absent", digit, name));
        } else {
            Candidate answer = new Candidate(cell, digit);
            switch (exercise.judge(answer)) {
                case RIGHT -> {
                    reveal(exercise.stepFor(answer).orElse(exercise.step()), "practice.right", "good");
                    passed.run();
                }
                case TRUE_BUT_NOT_BY_THIS_TECHNIQUE ->
                    say(WORDS.get("practice.true"), "", WORDS.get("practice.true." + asked, digit, name));
                case WRONG ->
                    say(WORDS.get("practice.again"), "bad", WORDS.get("practice.wrong." + asked, digit, name));
            }
        }
    }

    private void showWhere() {
        if (exercise != null) {
            pointing = true;
            say(WORDS.get("practice.where"), "", Words.say(exercise.step().where()));
        }
    }

    private void showAnswer() {
        if (exercise != null) {
            reveal(exercise.step(), "practice.answer", "");
        }
    }

    private void reveal(Step step, String key, String style) {
        shown = step;
        say(WORDS.get(key), style, Words.say(step.reason()));
    }

    private void say(String heading, String style, String text) {
        Ui.styled(verdict, ("strong " + style).strip()).setText(heading);
        reason.setText(text);
        board.requestFocusInWindow();
        render();
        board.say(heading);
        board.say(text);
    }

    private void render() {
        boolean open = exercise != null && shown == null;
        where.setEnabled(open);
        solve.setEnabled(open);
        pad.show(board.selection().shape().size(), open, null);
        if (exercise == null) {
            board.setPicture(null);
        } else if (shown != null) {
            board.setPicture(Exercises.pictureOf(exercise).step(shown));
        } else {
            BoardPicture picture = board.withSelection(Exercises.pictureOf(exercise));
            board.setPicture(pointing ? picture.focus(exercise.step().diagram().focus()) : picture);
        }
    }
}
