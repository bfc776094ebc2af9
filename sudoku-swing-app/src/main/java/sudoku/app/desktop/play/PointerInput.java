package sudoku.app.desktop.play;

import com.formdev.flatlaf.util.UIScale;
import java.awt.Dimension;
import java.awt.Rectangle;
import java.awt.event.KeyEvent;
import java.awt.event.MouseAdapter;
import java.awt.event.MouseEvent;
import javax.swing.JPopupMenu;
import org.jspecify.annotations.Nullable;
import sudoku.app.desktop.board.BoardView;
import sudoku.app.desktop.board.DigitPad;
import sudoku.app.desktop.kit.Ui;
import sudoku.play.session.GameSession;
import sudoku.play.session.Preferences.Switch;

/** Entry by mouse or finger alone: a digit that is chosen first and then put into cells, and a pad that pops up on a cell. */
final class PointerInput extends MouseAdapter {
    private final GameSession session;
    private final BoardView board;
    private final DigitInput input;
    private final InputModes modes;
    private final Runnable changed;
    private @Nullable JPopupMenu popup;
    private int chosen;
    private boolean askedForPad;

    PointerInput(GameSession session, BoardView board, DigitInput input, InputModes modes, Runnable changed) {
        this.session = session;
        this.board = board;
        this.input = input;
        this.modes = modes;
        this.changed = changed;
    }

    /** Returns the digit that a click on a cell would write, or 0. */
    int chosen() {
        return session.preferences().isOn(Switch.DIGIT_FIRST)
                        && chosen <= session.game().puzzle().size()
                ? chosen
                : 0;
    }

    void padPressed(int digit) {
        if (session.preferences().isOn(Switch.DIGIT_FIRST)) {
            chosen = digit == chosen ? 0 : digit;
            changed.run();
        } else {
            input.digit(digit, modes.current());
        }
    }

    /** Any key closes the pad, and Esc does no more than that. */
    boolean keyPressed(KeyEvent event) {
        boolean open = popup != null && popup.isVisible();
        closePad();
        return open && event.getKeyCode() == KeyEvent.VK_ESCAPE;
    }

    void closePad() {
        if (popup != null) {
            popup.setVisible(false);
        }
    }

    // Systems differ in whether the press or the release asks for a pop-up.
    @Override
    public void mousePressed(MouseEvent event) {
        askedForPad = event.isPopupTrigger();
    }

    @Override
    public void mouseReleased(MouseEvent event) {
        int cell = board.cellAt(event.getPoint());
        if (cell < 0 || !input.isOpen() || !board.selection().cells().contains(cell)) {
            return;
        }
        boolean plain = event.getButton() == MouseEvent.BUTTON1 && event.getModifiersEx() == 0;
        boolean writable = modes.current().paints() || !session.game().puzzle().isGiven(cell);
        if (askedForPad || event.isPopupTrigger()) {
            openPad(cell);
        } else if (plain && writable && chosen() != 0) {
            input.toggle(chosen(), modes.current());
        } else if (plain && writable && session.preferences().isOn(Switch.POP_UP_PAD)) {
            openPad(cell);
        }
    }

    /** The pad stays open for notes, of which a cell takes several. */
    private void openPad(int cell) {
        InputMode mode = modes.current();
        DigitPad pad = new DigitPad(digit -> {
            input.toggle(digit, mode);
            if (mode == InputMode.DIGITS || mode == InputMode.COLOURS) {
                closePad();
            }
        });
        int size = session.game().puzzle().size();
        pad.setSymbols(GamePicture.symbolsOf(session));
        pad.setForNotes(mode != InputMode.DIGITS);
        pad.setForColours(mode == InputMode.COLOURS);
        pad.show(size, true, null);
        int side = UIScale.scale(44) * (int) Math.ceil(Math.sqrt(size));
        pad.setPreferredSize(new Dimension(side, side));
        JPopupMenu menu = Ui.named("pop-up-pad", new JPopupMenu());
        menu.setFocusable(false);
        menu.add(pad);
        Rectangle bounds = board.boundsOfCell(cell);
        Dimension needed = menu.getPreferredSize();
        // Inside the board and beside the cell, which must stay in sight.
        int x = bounds.x + bounds.width + needed.width <= board.getWidth()
                ? bounds.x + bounds.width
                : bounds.x - needed.width;
        menu.show(board, x, Math.max(0, Math.min(bounds.y, board.getHeight() - needed.height)));
        popup = menu;
    }
}
