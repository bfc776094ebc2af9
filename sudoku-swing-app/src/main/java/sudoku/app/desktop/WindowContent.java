package sudoku.app.desktop;

import java.awt.BorderLayout;
import java.awt.Cursor;
import java.util.Optional;
import java.util.function.Supplier;
import javax.swing.JComponent;
import org.jspecify.annotations.Nullable;
import sudoku.app.desktop.board.KeyedPanel;
import sudoku.app.desktop.learn.LearnView;
import sudoku.app.desktop.play.PlayView;
import sudoku.engine.game.Game;

/** What is under the menu bar: the banners, and the playing screen or, in its place, learning. */
final class WindowContent extends KeyedPanel {
    private final PlayView view;
    private final transient Supplier<LearnView> newLearning;
    private final transient Runnable switched;
    private @Nullable LearnView learning;
    private transient @Nullable Game gameBehindLearning;

    /** {@code switched} runs when learning has come or gone. */
    WindowContent(JComponent banners, PlayView view, Supplier<LearnView> newLearning, Runnable switched) {
        super(new BorderLayout());
        this.view = view;
        this.newLearning = newLearning;
        this.switched = switched;
        add(banners, BorderLayout.NORTH);
        add(view);
        // Banners come and go, and have no say in the window's size.
        setMinimumSize(view.getMinimumSize());
        setPreferredSize(view.getPreferredSize());
    }

    Optional<LearnView> learning() {
        return Optional.ofNullable(learning);
    }

    /** Puts learning in the game's place. The game is paused, and takes no commands until it is back. */
    LearnView showLearning(Game behind) {
        if (learning == null) {
            view.pause();
            learning = newLearning.get();
            gameBehindLearning = behind;
            add(learning);
            view.setAway(true);
            switched.run();
        }
        return learning;
    }

    void showGame() {
        LearnView left = learning;
        if (left != null) {
            learning = null;
            left.retire();
            add(view);
            view.setAway(false);
            focusHome();
            remove(left);
            revalidate();
            repaint();
            switched.run();
        }
    }

    /** Learning makes way for a game that has been opened since it began. */
    void showIfNew(Game open) {
        if (!open.equals(gameBehindLearning)) {
            showGame();
        }
    }

    void showBusy(boolean busy) {
        setCursor(busy ? Cursor.getPredefinedCursor(Cursor.WAIT_CURSOR) : null);
    }

    void focusHome() {
        (learning == null ? view.home() : learning.home()).requestFocusInWindow();
    }
}
