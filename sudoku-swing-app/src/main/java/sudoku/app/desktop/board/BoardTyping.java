package sudoku.app.desktop.board;

import java.awt.AWTEvent;
import java.awt.Toolkit;
import java.awt.event.AWTEventListener;
import java.awt.event.KeyEvent;
import java.awt.event.MouseEvent;
import java.util.function.IntConsumer;
import sudoku.play.input.DigitTyping;

/** Gives a window's keys and clicks to a {@link DigitTyping}, and has the board show the figure that waits. */
public final class BoardTyping {
    private final DigitTyping typing = new DigitTyping();
    private final BoardView board;
    private final Runnable changed;
    private int shown;

    /** Hears of a click anywhere before the component under it does. */
    private final AWTEventListener clicks = event -> {
        if (event.getID() == MouseEvent.MOUSE_PRESSED) {
            finish();
        }
    };

    public BoardTyping(BoardView board, Runnable changed) {
        this.board = board;
        this.changed = changed;
    }

    public DigitTyping state() {
        return typing;
    }

    /** Must see each key first, since any may end a digit of two figures. Tells whether it used the key up. */
    public boolean offer(KeyEvent event, IntConsumer receiver) {
        int size = board.selection().shape().size();
        boolean used = BoardKey.keypressOf(event)
                .map(key -> typing.offer(key, size, receiver))
                .orElse(false);
        showWaitingFigure();
        return used;
    }

    public void finish() {
        typing.finish();
        showWaitingFigure();
    }

    /** Forgets the figure without a redraw, for an owner that is closing or about to redraw. */
    public void cancel() {
        typing.cancel();
        shown = 0;
        Toolkit.getDefaultToolkit().removeAWTEventListener(clicks);
    }

    private void showWaitingFigure() {
        if (typing.waiting() != shown) {
            shown = typing.waiting();
            Toolkit.getDefaultToolkit().removeAWTEventListener(clicks);
            if (shown != 0) {
                Toolkit.getDefaultToolkit().addAWTEventListener(clicks, AWTEvent.MOUSE_EVENT_MASK);
                board.revealCursor();
            }
            changed.run();
        }
    }
}
