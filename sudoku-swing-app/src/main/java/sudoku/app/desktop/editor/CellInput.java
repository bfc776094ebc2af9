package sudoku.app.desktop.editor;

import java.awt.event.KeyEvent;
import java.awt.event.MouseEvent;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import javax.swing.SwingUtilities;
import sudoku.app.desktop.board.BoardKey;
import sudoku.app.desktop.board.BoardView;
import sudoku.engine.board.CellSet;
import sudoku.engine.board.Symbols;
import sudoku.engine.text.Message;
import sudoku.play.input.DigitTyping;
import sudoku.render.paint.BoardPicture;

/** Turns keys and drags on the editor's board into a number for each cell: its digit, or its region. */
final class CellInput implements Tool {
    private final EditHistory history;
    private final BoardView board;
    private final RegionPalette palette;
    private final BooleanSupplier paintsRegions;
    private final Runnable changed;
    private final DigitTyping typing = new DigitTyping();
    private boolean strokeBegun;

    CellInput(
            EditHistory history,
            BoardView board,
            RegionPalette palette,
            BooleanSupplier paintsRegions,
            Runnable changed) {
        this.history = history;
        this.board = board;
        this.palette = palette;
        this.paintsRegions = paintsRegions;
        this.changed = changed;
    }

    void change(EditedPuzzle next) {
        if (!next.equals(history.current())) {
            history.add(next);
            changed.run();
        }
    }

    /** Returns what to say while a figure waits for a second. */
    Optional<Message> prompt() {
        return typing.prompt(Symbols.NUMBERS);
    }

    /** Empties the cursor's cell. */
    void erase() {
        typing.cancel();
        write(0);
    }

    @Override
    public boolean keyPressed(KeyEvent event) {
        int code = event.getKeyCode();
        int cell = board.selection().cursor();
        Optional<BoardKey> key = BoardKey.of(event);

        boolean space = code == KeyEvent.VK_SPACE && board.isFocusOwner();
        boolean erases = code == KeyEvent.VK_DELETE || code == KeyEvent.VK_BACK_SPACE;
        if (BoardKey.keypressOf(event)
                .map(press -> typing.offer(press, highest(), this::type))
                .orElse(false)) {
            return true;
        }
        if (key.orElse(null) instanceof BoardKey.Step step) {
            // The step is from the cell that was typed in, not from where the cursor moved on to.
            board.select(cell);
            board.move(step);
        } else if (erases) {
            if (code == KeyEvent.VK_BACK_SPACE && isBlank(cell)) {
                advance(-1);
            }
            write(0);
        } else if (key.isPresent() || space) {
            type(0);
        }
        return key.isPresent() || space;
    }

    /** Writes a digit, or with 0 a blank, and moves on, so that a puzzle can be typed as it is read. */
    void type(int digit) {
        if (digit <= highest()) {
            write(digit);
            advance(1);
        }
    }

    @Override
    public void press(MouseEvent event, int cell) {
        typing.finish();
        strokeBegun = false;
        drag(event);
    }

    @Override
    public void drag(MouseEvent event) {
        int cell = board.cellAt(event.getPoint());
        if (cell < 0 || !paintsRegions.getAsBoolean()) {
            return;
        }
        int region = SwingUtilities.isRightMouseButton(event) ? BoardPicture.HOLE : palette.brush();
        board.select(cell);
        if (history.current().board().regions().get(cell) == region) {
            return;
        }
        EditedPuzzle next = withRegion(cell, region);
        if (strokeBegun) {
            history.amend(next);
        } else {
            history.add(next);
        }
        strokeBegun = true;
        changed.run();
    }

    @Override
    public void putDown() {
        typing.finish();
    }

    private int highest() {
        return paintsRegions.getAsBoolean()
                ? history.current().board().regionCount()
                : history.current().size();
    }

    private void write(int digit) {
        int cell = board.selection().cursor();
        if (!paintsRegions.getAsBoolean()) {
            change(history.current().withDigit(cell, digit));
        } else if (digit == 0) {
            change(withRegion(cell, BoardPicture.HOLE));
        } else {
            palette.choose(digit - 1);
            change(withRegion(cell, digit - 1));
        }
    }

    private EditedPuzzle withRegion(int cell, int region) {
        return history.current().with(edited -> edited.withRegion(CellSet.of(cell), region));
    }

    private boolean isBlank(int cell) {
        EditedPuzzle edited = history.current();
        return paintsRegions.getAsBoolean()
                ? edited.board().regions().get(cell) == BoardPicture.HOLE
                : edited.givens().isEmpty(cell);
    }

    private void advance(int by) {
        int last = history.current().shape().cellCount() - 1;
        board.select(Math.max(0, Math.min(last, board.selection().cursor() + by)));
    }
}
