package sudoku.app.desktop.board;

import com.formdev.flatlaf.util.UIScale;
import java.awt.Component;
import java.awt.Graphics;
import java.awt.Rectangle;
import java.awt.event.FocusEvent;
import java.awt.event.FocusListener;
import java.awt.event.MouseAdapter;
import java.awt.event.MouseEvent;
import java.awt.event.MouseWheelEvent;
import java.awt.geom.Point2D;
import java.util.Optional;
import java.util.function.Consumer;
import javax.swing.SwingUtilities;
import org.jspecify.annotations.Nullable;
import sudoku.app.desktop.kit.Speech;
import sudoku.engine.board.BoardShape;
import sudoku.play.config.Words;
import sudoku.render.paint.BoardPicture;
import sudoku.render.paint.CloseUp;

/** A board whose cells can be selected, by mouse and by keyboard, and read by a screen reader. */
public final class BoardView extends PictureView implements Speech.Speaker {
    static final Words WORDS = Words.beside(BoardView.class);

    /** How many cells stay in sight round the cursor. After a click, few, so that the board keeps still. */
    private static final double AHEAD_OF_KEYS = 1.5;

    private static final double AHEAD_OF_CLICKS = 0.4;

    private final transient Runnable changed;
    final transient BoardVoice voice = new BoardVoice(this);
    private final transient Magnifier magnifier = new Magnifier();
    private transient @Nullable CloseUp closeUp;
    private boolean zooms;
    private boolean pointerIsDown;
    private transient Selection selection = Selection.at(new BoardShape(9), 0);
    private boolean selectsSeveral = true;

    /** {@code changed} runs when the selection or the focus moves, and should set a new picture. */
    public BoardView(int preferredSide, Runnable changed) {
        super(preferredSide);
        this.changed = changed;
        setName("board");
        setFocusable(true);
        // An input method would swallow a dead key, such as Shift+6 in Brazil, and the digit after it.
        enableInputMethods(false);
        getAccessibleContext().setAccessibleName(WORDS.get("board"));
        MouseAdapter mouse = new Selecting();
        addMouseListener(mouse);
        addMouseMotionListener(mouse);
        addMouseWheelListener(mouse);
        addFocusListener(new FocusListener() {
            @Override
            public void focusGained(FocusEvent event) {
                changed.run();
                voice.pointAtCursor();
            }

            @Override
            public void focusLost(FocusEvent event) {
                changed.run();
            }
        });
    }

    public Selection selection() {
        return selection;
    }

    /** Adds the selection to a picture. The cursor's frame doubles as the sign that the board has the focus. */
    public BoardPicture withSelection(BoardPicture picture) {
        return picture.selection(selection.cells(), isFocusOwner() ? selection.cursor() : -1);
    }

    /** Has a screen reader say something, together with whatever else comes up in the same moment. */
    @Override
    public void say(String text) {
        voice.say(text);
    }

    /** Returns in words a cell's name and what it shows just now, without its region and its clues. */
    public String contentsOf(int cell) {
        return ((SpokenCell) getComponent(cell)).contents();
    }

    public void allowSeveral(boolean allowed) {
        selectsSeveral = allowed;
    }

    /** Says whether, from the next picture on, a board whose notes are too small is enlarged round the cursor. */
    public void allowZoom(boolean allowed) {
        zooms = allowed;
    }

    /** Tells whether notes would be too small to read if a picture were shown whole. */
    public boolean isTooSmallForNotes(BoardPicture picture) {
        return getWidth() > 0 && Magnifier.isNeeded(picture, area(), UIScale.scale((float) scale()));
    }

    /** Brings the cursor into view, after the wheel or a hint has led elsewhere. */
    public void revealCursor() {
        reveal(AHEAD_OF_CLICKS);
    }

    /** Starts on a board of some shape, without telling the owner. */
    public void reset(BoardShape shape, int cursor) {
        selection = Selection.at(shape, cursor);
        closeUp = null;
    }

    public void select(int cell) {
        select(Selection.at(selection.shape(), cell));
    }

    public void select(Selection next) {
        if (!next.equals(selection)) {
            selection = next;
            changed.run();
            if (!pointerIsDown) {
                reveal(AHEAD_OF_KEYS);
            }
            voice.boardChanged();
        }
    }

    public void selectAll() {

        select(new Selection(
                selection.shape(), selection.cursor(), selection.shape().allCells()));
    }

    public void move(BoardKey.Step step) {
        int cell = selection.shape().step(selection.cursor(), step.down(), step.right());
        select(step.extend() && selectsSeveral ? selection.including(cell) : Selection.at(selection.shape(), cell));
        requestFocusInWindow();
    }

    @Override
    public void setPicture(@Nullable BoardPicture shown) {
        super.setPicture(shown);
        int cellCount = shown == null ? 0 : shown.shape().cellCount();
        if (cellCount != getComponentCount()) {
            removeAll();
            for (int cell = 0; cell < cellCount; cell++) {
                add(new SpokenCell(this, cell));
            }
            voice.pointAtCursor();
        }
        doLayout();
        voice.boardChanged();
    }

    @Override
    public void doLayout() {
        boolean wasWhole = closeUp == null;
        closeUp = picture()
                .filter(picture -> zooms && isTooSmallForNotes(picture))
                .flatMap(picture -> magnifier.closeUpOf(picture, area(), UIScale.scale((float) scale())))
                .orElse(null);
        if (wasWhole && closeUp != null && picture().orElseThrow().hintCells().isEmpty()) {
            reveal(Double.MAX_VALUE);
        }
        for (Component cell : getComponents()) {
            ((SpokenCell) cell).place();
        }
    }

    @Override
    Optional<CloseUp> closeUp() {
        return Optional.ofNullable(closeUp);
    }

    private void reveal(double margin) {
        changeView(part -> magnifier.reveal(part, selection.cursor(), margin));
    }

    private void changeView(Consumer<CloseUp> change) {
        if (closeUp != null) {
            change.accept(closeUp);
            doLayout();
            repaint();
        }
    }

    /** The cells exist for screen readers alone. */
    @Override
    protected void paintChildren(Graphics graphics) {}

    private final class Selecting extends MouseAdapter {
        private boolean onBarBelow;
        private boolean onBarBeside;

        @Override
        public void mousePressed(MouseEvent event) {
            requestFocusInWindow();
            pointerIsDown = true;
            Point2D point = inDevicePixels(event.getPoint());
            onBarBelow = closeUp != null && point.getY() >= closeUp.window().getMaxY();
            onBarBeside = closeUp != null && point.getX() >= closeUp.window().getMaxX();
            dragBar(event);
            int cell = cellAt(event.getPoint());
            boolean adding = event.isControlDown() || event.isMetaDown() || event.isShiftDown();
            if (cell >= 0) {
                select(adding && selectsSeveral ? selection.toggling(cell) : Selection.at(selection.shape(), cell));
            }
        }

        @Override
        public void mouseReleased(MouseEvent event) {
            pointerIsDown = false;
            if (!onBarBelow && !onBarBeside) {
                revealCursor();
            }
        }

        @Override
        public void mouseWheelMoved(MouseWheelEvent event) {
            double cells = event.getPreciseWheelRotation();
            changeView(part -> magnifier.scroll(event.isShiftDown() ? cells : 0, event.isShiftDown() ? 0 : cells));
        }

        private boolean dragBar(MouseEvent event) {
            if (onBarBelow || onBarBeside) {
                changeView(part -> magnifier.drag(part, inDevicePixels(event.getPoint()), onBarBelow));
            }
            return onBarBelow || onBarBeside;
        }

        @Override
        public void mouseDragged(MouseEvent event) {
            int cell = dragBar(event) ? -1 : cellAt(event.getPoint());
            // Only well inside a cell, or a shaky click near an edge would select two and note instead of enter.
            if (cell >= 0 && selectsSeveral && SwingUtilities.isLeftMouseButton(event)) {
                Rectangle middle = boundsOfCell(cell);
                middle.grow(-middle.width / 7, -middle.height / 7);
                if (middle.contains(event.getPoint()) && !selection.cells().contains(cell)) {
                    select(selection.including(cell));
                }
            }
        }
    }
}
