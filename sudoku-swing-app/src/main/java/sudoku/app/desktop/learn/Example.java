package sudoku.app.desktop.learn;

import javax.swing.JComponent;
import sudoku.app.desktop.board.PictureView;
import sudoku.app.desktop.kit.EventThread;
import sudoku.app.desktop.kit.Names;
import sudoku.app.desktop.kit.Paragraph;
import sudoku.app.desktop.kit.Ui;
import sudoku.engine.puzzle.Puzzle;
import sudoku.play.config.Words;
import sudoku.play.session.Jobs;
import sudoku.render.paint.BoardPicture;

/** A lesson's worked example: a real position, with the step drawn and told. */
final class Example {
    private static final long SEED = 1;

    private final PictureView board = new PictureView(400);
    private final Paragraph reason = Ui.named("example", new Paragraph("", 380, ""));
    private final Jobs search = EventThread.jobs();

    JComponent board() {
        return board;
    }

    JComponent reason() {
        return reason;
    }

    void show(Exercises exercises) {
        board.setPicture(null);
        reason.setText(LearnDialog.WORDS.get("working"));
        search.start(
                () -> exercises.make(SEED),
                exercise -> {
                    board.setPicture(Exercises.pictureOf(exercise).step(exercise.step()));
                    String standIn = exercise.variant()
                                    .id()
                                    .equals(exercises.variants().get(0).id())
                            ? ""
                            : LearnDialog.WORDS.get("stand-in", Names.variant(exercise.variant())) + "\n\n";
                    String why = Words.say(exercise.step().reason());
                    reason.setText((standIn + why + "\n\n" + Exercises.extraRuleOf(exercise)).strip());
                },
                reason::setText);
    }

    void show(Puzzle puzzle, String text) {
        cancel();
        board.setPicture(BoardPicture.tinted(puzzle).labelled());
        reason.setText(text);
    }

    void cancel() {
        search.cancel();
    }
}
