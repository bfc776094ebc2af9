package sudoku.app.desktop.editor;

import java.awt.Point;
import java.awt.Rectangle;
import java.awt.event.KeyEvent;
import java.awt.event.MouseEvent;
import javax.swing.JComboBox;
import javax.swing.SwingUtilities;
import org.jspecify.annotations.Nullable;
import sudoku.api.Cell;
import sudoku.api.CellPattern;
import sudoku.app.desktop.board.BoardKey;
import sudoku.app.desktop.board.BoardView;
import sudoku.engine.clue.Pen;

/** Turns keys and drags on the editor's board into clues. */
final class ClueInput implements Tool {
    /** Pixels between the points of a drag that are looked at, so that a quick one misses no cell. */
    private static final int SAMPLE = 3;

    private final ClueDrawing drawing;
    private final CluePanel panel;
    private final BoardView board;
    private @Nullable Point pointer;
    private boolean adding;

    ClueInput(ClueDrawing drawing, CluePanel panel, BoardView board) {
        this.drawing = drawing;
        this.panel = panel;
        this.board = board;
    }

    @Override
    public boolean keyPressed(KeyEvent event) {
        int code = event.getKeyCode();
        if (code == KeyEvent.VK_ESCAPE && drawing.isUnderWay()) {
            drawing.drop();
        } else if (code == KeyEvent.VK_ENTER && (drawing.isUnderWay() || lacksItsWholeBoardClue())) {
            drawing.finish();
        } else if (code == KeyEvent.VK_ENTER && board.isFocusOwner()) {
            // After a clue that needed no Enter, one more must not start the game.
            return true;
        } else if (event.getComponent() instanceof JComboBox) {
            return false;
        } else if (code == KeyEvent.VK_BACK_SPACE && drawing.isUnderWay()) {
            drawing.takeBack();
        } else if (code == KeyEvent.VK_DELETE || code == KeyEvent.VK_BACK_SPACE) {
            panel.chosen().ifPresentOrElse(drawing::remove, drawing::drop);
        } else if (code == KeyEvent.VK_F2) {
            panel.chosen().ifPresent(drawing::pickUp);
            board.requestFocusInWindow();
        } else if (code == KeyEvent.VK_K) {
            panel.turnKind(event.isShiftDown() ? -1 : 1);
        } else if (code == KeyEvent.VK_SPACE && board.isFocusOwner()) {
            drawing.toggle(cursor());
            drawing.finishIfComplete();
        } else {
            return moveOrType(event);
        }
        return true;
    }

    @Override
    public void press(MouseEvent event, int cell) {
        if (SwingUtilities.isRightMouseButton(event)) {
            drawing.cluesAt(cell).stream()
                    .filter(clue -> !clue.cells().isEmpty())
                    .findFirst()
                    .ifPresent(drawing::remove);
            return;
        }
        pointer = event.getPoint();
        // Two shapes take two drags.
        adding = drawing.pen().pattern() == CellPattern.HALVES
                || event.isShiftDown()
                || event.isControlDown()
                || event.isMetaDown();
        if (adding) {
            drawing.toggle(cellOf(cell));
        } else {
            drawing.finishOrDrop();
            drawing.reach(cellOf(cell));
        }
    }

    @Override
    public void drag(MouseEvent event) {
        Point from = pointer;
        if (from == null) {
            return;
        }
        Point to = event.getPoint();
        int steps = 1 + (int) from.distance(to) / SAMPLE;
        for (int step = 1; step <= steps; step++) {
            Point point = new Point(from.x + (to.x - from.x) * step / steps, from.y + (to.y - from.y) * step / steps);
            int cell = board.cellAt(point);
            if (cell >= 0 && cell != board.selection().cursor() && isWellInside(cell, point)) {
                drawing.reach(cellOf(cell));
                board.select(cell);
            }
        }
        pointer = to;
    }

    @Override
    public void release() {
        if (pointer == null) {
            return;
        }
        pointer = null;
        drawing.finishIfComplete();
        if (!adding && drawing.cells().size() == 1 && drawing.pen().pattern() != CellPattern.CELL) {
            // A mere click only moves the cursor.
            drawing.takeBack();
        } else if (!adding && !drawing.pen().takesNumber()) {
            drawing.finishOrDrop();
        }
    }

    @Override
    public void putDown() {
        drawing.finishOrDrop();
    }

    private boolean moveOrType(KeyEvent event) {
        if (BoardKey.of(event).orElse(null) instanceof BoardKey.Step step) {
            if (step.extend()) {
                drawing.reach(cursor());
            }
            board.move(step);
            if (step.extend()) {
                drawing.reach(cursor());
                drawing.finishIfComplete();
            }
            return true;
        }
        int figure = BoardKey.figureOf(event);
        if (figure >= 0) {
            type(figure);
        }
        return figure >= 0;
    }

    /** With nothing drawn, a number changes the chosen clue, or begins one of a single cell. */
    private void type(int figure) {
        if (!drawing.isUnderWay()) {
            panel.chosen()
                    .filter(clue -> Pen.of(clue).filter(Pen::takesNumber).isPresent())
                    .ifPresent(drawing::pickUp);
        }
        if (!drawing.isUnderWay() && drawing.pen().takesNumber()) {
            drawing.reach(cursor());
        }
        drawing.type(figure);
    }

    private boolean lacksItsWholeBoardClue() {
        return drawing.pen().pattern() == CellPattern.NONE
                && drawing.cluesAt(0).stream().noneMatch(drawing::isOfThePen);
    }

    /** Or a diagonal stroke would catch the cells whose corners it passes. */
    private boolean isWellInside(int cell, Point point) {
        Rectangle bounds = board.boundsOfCell(cell);
        return point.distance(bounds.getCenterX(), bounds.getCenterY()) < bounds.width * 0.46;
    }

    private Cell cursor() {
        return cellOf(board.selection().cursor());
    }

    private Cell cellOf(int cell) {
        return board.selection().shape().cell(cell);
    }
}
