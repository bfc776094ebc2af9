package sudoku.app.desktop.board;

import java.util.function.IntUnaryOperator;
import sudoku.engine.board.CellSet;
import sudoku.engine.game.Deal;
import sudoku.engine.logic.core.Board;
import sudoku.engine.logic.core.Diagram;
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
        Diagram diagram = step.diagram();
        Level level = step.technique().level();
        boolean isPattern = level != Level.EASY && !step.technique().needsClues();
        CellSet involved = isPattern
                ? Candidate.cellsOf(diagram.pattern())
                        .or(Candidate.cellsOf(step.eliminations()))
                        .or(diagram.shaded())
                : diagram.read();
        IntUnaryOperator shown =
                cell -> (level == Level.EXPERT || involved.contains(cell) ? candidates : notes).applyAsInt(cell);
        // Other highlights would compete with the step's own.
        picture.step(step).notes(shown).band(CellSet.EMPTY).sameDigit(0).candidates(CellSet.EMPTY, CellSet.EMPTY);
        return level == Level.EASY ? picture : picture.struck(cell -> 0);
    }

    /** Puts a walkthrough's stage on a picture of its puzzle. */
    public static BoardPicture add(BoardPicture picture, WalkthroughCursor cursor, Deal deal) {
        Walkthrough.Stage stage = cursor.stage();
        Board unaided = Board.of(deal.geometry(), stage.digits(), cell -> 0);
        // The notes are those of a player who has applied each hint: only cells that a step has narrowed have any.
        IntUnaryOperator notes =
                cell -> stage.candidatesAt(cell) == unaided.candidatesAt(cell) ? 0 : stage.candidatesAt(cell);
        picture.digits(stage.digits()).notes(notes);
        cursor.step().ifPresent(step -> add(picture, step.toldUpTo(cursor.told()), notes, stage::candidatesAt));
        return stage.hint() instanceof Hint.Reveal reveal
                ? picture.focus(CellSet.of(reveal.cell().cell()))
                : picture;
    }
}
