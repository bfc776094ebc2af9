package sudoku.app.desktop.editor;

import java.awt.event.KeyEvent;
import java.awt.event.MouseEvent;

/** What the keys and the mouse do on the editor's board while one of its tabs is open. */
interface Tool {
    /** Tells whether it used the key. */
    boolean keyPressed(KeyEvent event);

    void press(MouseEvent event, int cell);

    void drag(MouseEvent event);

    default void release() {}

    /** Finishes whatever is half done. */
    void putDown();
}
