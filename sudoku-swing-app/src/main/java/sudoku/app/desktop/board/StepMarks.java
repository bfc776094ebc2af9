package sudoku.app.desktop.board;

import java.util.function.IntUnaryOperator;
import sudoku.engine.board.CellSet;
import sudoku.engine.game.Deal;
import sudoku.engine.logic.core.Step;
import sudoku.engine.puzzle.Candidate;
import sudoku.engine.puzzle.Level;
import sudoku.engine.tutor.Hint;
import sudoku.engine.tutor.Walkthrough;
import sudoku.play.lesson.WalkthroughCursor;
import sudoku.render.paint.BoardPicture;

/** Puts a step on a picture, with the candidates that its reason relies on, which the player may not have noted. */
public final class StepMarks {
    private StepMarks() {}

    public static BoardPicture add(
            BoardPicture picture, Step step, IntUnaryOperator notes, IntUnaryOperator candidates) {
        Level level = step.technique().level();
        CellSet involved = Candidate.cellsOf(step.diagram().pattern())
                .or(Candidate.cellsOf(step.eliminations()))
                .or(step.diagram().shaded());
        IntUnaryOperator shown = switch (level) {
            case BEGINNER, EASY -> notes;
            case MEDIUM, HARD -> cell -> (involved.contains(cell) ? candidates : notes).applyAsInt(cell);
            case EXPERT, EXTREME -> candidates;
        };
        // Other highlights would compete with the step's own.
        picture.step(step).notes(shown).band(CellSet.EMPTY).sameDigit(0).candidates(CellSet.EMPTY, CellSet.EMPTY);
        return level == Level.EASY ? picture : picture.struck(cell -> 0);
    }

    /** Puts a walkthrough's stage on a picture of its puzzle. */
    public static BoardPicture add(BoardPicture picture, WalkthroughCursor cursor, Deal deal) {
        Walkthrough.Stage stage = cursor.stage();
        addStage(picture, stage, deal);
        cursor.step().ifPresent(step -> picture.step(step.toldUpTo(cursor.told())));
        return stage.hint() instanceof Hint.Reveal reveal
                ? picture.focus(CellSet.of(reveal.cell().cell()))
                : picture;
    }

    /** Puts on the board as it is before a step, and nothing of the step. */
    public static BoardPicture addStage(BoardPicture picture, Walkthrough.Stage stage, Deal deal) {
        // Singles are easier to see without candidates, but elsewhere they may rest on earlier eliminations.
        boolean singlesOnly = deal.level() == Level.BEGINNER
                || (deal.level() == Level.EASY && !deal.geometry().hasClues());
        return picture.digits(stage.digits()).notes(singlesOnly ? cell -> 0 : stage::candidatesAt);
    }
}
