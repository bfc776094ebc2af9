package sudoku.app.desktop.kit;

import java.awt.Toolkit;
import java.awt.event.ActionEvent;
import javax.swing.AbstractAction;
import javax.swing.JComponent;
import javax.swing.KeyStroke;
import sudoku.play.config.Words;

/** One thing that the player can do, which its menu item, its button and its key all share. */
public final class Command extends AbstractAction implements Runnable {
    private final transient Runnable deed;

    /** The key of the text is also the name of the command's buttons and menu items. */
    public Command(Words words, String key, Runnable deed) {
        this(key, words.get(key), deed);
    }

    public Command(String name, String text, Runnable deed) {
        super(text);
        this.deed = deed;
        putValue(ACTION_COMMAND_KEY, name);
    }

    /** Returns a key with Ctrl, or Command on macOS. */
    public static KeyStroke shortcut(int keyCode, int moreModifiers) {
        return KeyStroke.getKeyStroke(keyCode, Toolkit.getDefaultToolkit().getMenuShortcutKeyMaskEx() | moreModifiers);
    }

    public Command icon(String name) {
        putValue(SMALL_ICON, Icons.named(name));
        return this;
    }

    public Command key(KeyStroke stroke) {
        putValue(ACCELERATOR_KEY, stroke);
        return this;
    }

    public Command key(int keyCode) {
        return key(KeyStroke.getKeyStroke(keyCode, 0));
    }

    public Command shortcut(int keyCode) {
        return key(shortcut(keyCode, 0));
    }

    public Command tip(String text) {
        putValue(SHORT_DESCRIPTION, text);
        return this;
    }

    public Command selected(boolean on) {
        putValue(SELECTED_KEY, on);
        return this;
    }

    public boolean isSelected() {
        return Boolean.TRUE.equals(getValue(SELECTED_KEY));
    }

    public void setText(String text) {
        putValue(NAME, text);
    }

    /** Makes a key run this anywhere in the component's window. Menu items bind their own. */
    public void bindIn(JComponent component, KeyStroke stroke) {
        component.getInputMap(JComponent.WHEN_IN_FOCUSED_WINDOW).put(stroke, this);
        component.getActionMap().put(this, this);
    }

    /** Does the deed, if the command is enabled. */
    @Override
    public void run() {
        if (isEnabled()) {
            deed.run();
        }
    }

    @Override
    public void actionPerformed(ActionEvent event) {
        run();
    }
}
