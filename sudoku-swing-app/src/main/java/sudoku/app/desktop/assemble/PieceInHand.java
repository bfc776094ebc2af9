package sudoku.app.desktop.assemble;

import java.awt.Graphics;
import java.awt.Rectangle;
import java.awt.event.KeyEvent;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import javax.swing.JComponent;
import org.jspecify.annotations.Nullable;
import sudoku.app.desktop.board.BoardKey;
import sudoku.app.desktop.board.BoardView;
import sudoku.engine.board.CellSet;
import sudoku.engine.game.Game;
import sudoku.engine.game.Pieces;
import sudoku.engine.game.Position;
import sudoku.engine.puzzle.Grid;
import sudoku.play.config.Words;
import sudoku.play.session.GameSession;
import sudoku.play.session.Preferences.Switch;
import sudoku.render.paint.BoardPicture;

/** The piece in the player's hand, and where it would land. Putting it down is the move; carrying it is not. */
public final class PieceInHand {
    private static final Words WORDS = Words.beside(PieceInHand.class);

    private final GameSession session;
    private final BoardView board;
    private final Runnable changed;
    private final Tray tray = new Tray();
    private final Dragging dragging;
    private @Nullable PieceShape held;
    private int hover = Position.IN_TRAY;

    /** {@code surface} holds both the board and the tray, and must call {@link #paintDraggedPiece} over them. */
    public PieceInHand(GameSession session, BoardView board, JComponent surface, Runnable changed) {
        this.session = session;
        this.board = board;
        this.changed = changed;
        this.dragging = new Dragging(this, board, tray, surface);
    }

    public JComponent tray() {
        return tray;
    }

    public void paintDraggedPiece(Graphics g) {
        if (held != null) {
            dragging.paint(g, held);
        }
    }

    public boolean isCarrying() {
        return held != null;
    }

    /** Puts the piece in the hand back where it was. */
    public void letGo() {
        held = null;
        hover = Position.IN_TRAY;
        dragging.stop();
    }

    public void render() {
        Position position = game().position();
        List<PieceShape> shapes = isActive()
                ? pieces().trayOrder().stream().map(piece -> shapeOf(piece)).toList()
                : List.of();
        tray.show(shapes, piece -> position.anchorOf(piece) == Position.IN_TRAY && !isHeld(piece));
        List<Integer> loose = shapes.stream()
                .filter(shape -> position.anchorOf(shape.piece()) == Position.IN_TRAY)
                .map(shape -> shape.number() + 1)
                .toList();
        tray.getAccessibleContext().setAccessibleName(isActive() ? WORDS.get("tray", loose) : "");
    }

    /** Returns the frame, with the held piece on top where it would land, and marked where it is in the way. */
    public BoardPicture picture() {
        Pieces pieces = pieces();
        Position rest = held == null ? game().position() : game().position().withAnchor(held.piece(), Position.IN_TRAY);
        int[] owners = new int[game().geometry().cellCount()];
        Arrays.fill(owners, BoardPicture.HOLE);
        List<Integer> order = pieces.trayOrder();
        order.forEach(piece -> pieces.cellsOf(rest, piece).forEach(cell -> owners[cell] = order.indexOf(piece)));
        int[] digits = pieces.givensInFrame(rest).toArray();
        CellSet landing = held == null ? CellSet.EMPTY : pieces.cellsAt(held.piece(), hover);
        CellSet blocked = landing.and(CellSet.where(owners.length, cell -> owners[cell] != BoardPicture.HOLE));
        if (held != null) {
            int shift = hover - pieces.homeOf(held.piece()).first();
            for (int cell : landing) {
                owners[cell] = held.number();
                digits[cell] = game().puzzle().givens().get(cell - shift);
            }
        }
        Grid givens = Grid.of(digits);
        BoardPicture picture = new BoardPicture(game().geometry().shape(), cell -> owners[cell], givens)
                .asPieces(number -> number)
                .markings(game().geometry().markings())
                .labelled()
                .wrong(blocked);
        if (session.preferences().isOn(Switch.SHOW_CLASHES)) {
            picture.clashes(pieces.clashesInFrame(givens));
        }
        return held != null
                ? picture.selection(landing, -1)
                : picture.selection(
                        CellSet.EMPTY, board.isFocusOwner() ? board.selection().cursor() : -1);
    }

    /** A digit picks a piece up, the arrows carry it, Enter puts it down, and Delete sends it to the tray. */
    public boolean keyPressed(KeyEvent event) {
        Optional<BoardKey> key = BoardKey.of(event);
        if (key.isPresent()) {
            boardKey(key.get());
        } else if (event.getKeyCode() == KeyEvent.VK_ENTER) {
            enter();
        } else if (event.getKeyCode() == KeyEvent.VK_ESCAPE) {
            letGo();
        } else {
            return false;
        }
        changed.run();
        return true;
    }

    /** Sends the held piece, or the one under the cursor, to the tray. */
    public void takeOut() {
        Optional<PieceShape> shape =
                Optional.ofNullable(held).or(() -> shapeAt(board.selection().cursor()));
        letGo();
        shape.ifPresent(taken -> game().movePiece(taken.piece(), Position.IN_TRAY));
        changed.run();
    }

    boolean isActive() {
        return game().isRunning() && game().isAssembling();
    }

    Optional<PieceShape> shapeAt(int cell) {
        int piece = pieces().pieceAt(game().position(), cell);
        return piece < 0 ? Optional.empty() : Optional.of(shapeOf(piece));
    }

    int anchorOf(PieceShape shape) {
        return game().position().anchorOf(shape.piece());
    }

    /** Holds a piece over an anchor, or over none. */
    void carry(PieceShape shape, int anchor) {
        if (!isHeld(shape.piece()) || anchor != hover) {
            held = shape;
            hover = anchor;
            changed.run();
        }
    }

    boolean fits(PieceShape shape, int anchor) {
        return pieces().fits(game().position(), shape.piece(), anchor);
    }

    /** Puts the held piece down. Over another piece, it goes back to where it came from. */
    void drop() {
        PieceShape shape = held;
        int anchor = hover;
        letGo();
        if (shape != null) {
            game().movePiece(shape.piece(), anchor);
        }
        changed.run();
    }

    private void boardKey(BoardKey key) {
        if (key instanceof BoardKey.Digit digit
                && digit.digit() <= game().puzzle().size()) {
            pickUp(shapeOf(pieces().trayOrder().get(digit.digit() - 1)));
        } else if (key instanceof BoardKey.Step step && held != null && hover != Position.IN_TRAY) {
            Rectangle box = held.boxAt(hover);
            hover = held.anchorNear(box.y + step.down(), box.x + step.right());
            board.select(hover);
        } else if (key instanceof BoardKey.Step step) {
            board.move(step);
        } else if (key instanceof BoardKey.Clear) {
            takeOut();
        }
    }

    private void enter() {
        if (held == null) {
            shapeAt(board.selection().cursor())
                    .or(() -> pieces().trayOrder().stream()
                            .filter(piece -> game().position().anchorOf(piece) == Position.IN_TRAY)
                            .findFirst()
                            .map(piece -> shapeOf(piece)))
                    .ifPresent(this::pickUp);
        } else if (fits(held, hover)) {
            drop();
        }
    }

    /** A loose piece appears in the first place where it fits, which saves most of the carrying. */
    private PieceShape shapeOf(int piece) {
        return PieceShape.of(pieces(), piece, session.preferences().symbols());
    }

    private void pickUp(PieceShape shape) {
        int anchor = anchorOf(shape);
        if (anchor == Position.IN_TRAY) {
            anchor = game().geometry().allCells().stream()
                    .filter(cell -> fits(shape, cell))
                    .findFirst()
                    .orElse(shape.anchorNear(0, 0));
        }
        carry(shape, anchor);
        board.select(anchor);
    }

    private boolean isHeld(int piece) {
        return held != null && held.piece() == piece;
    }

    private Game game() {
        return session.game();
    }

    private Pieces pieces() {
        return game().pieces();
    }
}
