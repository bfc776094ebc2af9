package sudoku.app.desktop;

import com.formdev.flatlaf.ui.FlatMenuItemRenderer;
import com.formdev.flatlaf.ui.FlatMenuItemUI;
import com.formdev.flatlaf.util.SystemInfo;
import java.awt.event.InputEvent;
import java.awt.event.KeyEvent;
import javax.swing.JMenuItem;
import javax.swing.KeyStroke;

/** A menu item that names its shortcut as the player's keyboard does. Java's own names are English, or spelt out. */
final class MenuItem extends JMenuItem {
    /** A shortcut clicks its item, and Swing would hold the event thread for 68 ms to show the unseen press. */
    static final int AT_ONCE = 0;

    static String nameOf(KeyStroke stroke) {
        String control = (stroke.getModifiers() & InputEvent.CTRL_DOWN_MASK) == 0 ? "" : "Ctrl+";
        String shift = (stroke.getModifiers() & InputEvent.SHIFT_DOWN_MASK) == 0
                ? ""
                : MainWindow.WORDS.get("key.shift") + "+";
        String key = switch (stroke.getKeyCode()) {
            case KeyEvent.VK_PLUS -> "+";
            case KeyEvent.VK_MINUS -> "−";
            case KeyEvent.VK_DELETE -> MainWindow.WORDS.get("key.delete");
            default -> KeyEvent.getKeyText(stroke.getKeyCode());
        };
        return control + shift + key;
    }

    @Override
    public void doClick() {
        doClick(AT_ONCE);
    }

    @Override
    public void updateUI() {
        setUI(new FlatMenuItemUI() {
            @Override
            protected FlatMenuItemRenderer createRenderer() {
                return new FlatMenuItemRenderer(menuItem, checkIcon, arrowIcon, acceleratorFont, acceleratorDelimiter) {
                    @Override
                    protected String getTextForAccelerator(KeyStroke stroke) {
                        // macOS has symbols for its keys.
                        return SystemInfo.isMacOS ? super.getTextForAccelerator(stroke) : nameOf(stroke);
                    }
                };
            }
        });
    }
}
