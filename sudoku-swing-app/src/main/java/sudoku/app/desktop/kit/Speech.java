package sudoku.app.desktop.kit;

import java.awt.Component;
import java.awt.Window;
import java.awt.event.FocusAdapter;
import java.awt.event.FocusEvent;
import javax.accessibility.AccessibleContext;
import javax.swing.SwingUtilities;

/**
 * Tells a screen reader of something that has appeared away from the focus. Swing has no event for that, but a reader does
 * speak a new description of whatever has the focus.
 */
public final class Speech {
    private Speech() {}

    /** A component that passes the focus on to parts of its own, and so must place the description itself. */
    public interface Speaker {
        void say(String text);
    }

    /** Says something through whatever has the focus, or will get it, in the window of {@code source}. */
    public static void say(Component source, String text) {
        Window window = SwingUtilities.getWindowAncestor(source);
        Component focused = window == null ? null : window.getMostRecentFocusOwner();
        if (focused instanceof Speaker speaker) {
            speaker.say(text);
        } else if (focused != null && focused.getAccessibleContext() != null) {
            describeUntilLeft(focused, text);
        }
    }

    private static void describeUntilLeft(Component focused, String text) {
        AccessibleContext context = focused.getAccessibleContext();
        // The same refusal twice over is no change, but must be heard again.
        if (text.equals(context.getAccessibleDescription())) {
            context.firePropertyChange(AccessibleContext.ACCESSIBLE_DESCRIPTION_PROPERTY, null, text);
        }
        context.setAccessibleDescription(text);
        focused.addFocusListener(new FocusAdapter() {
            @Override
            public void focusLost(FocusEvent event) {
                focused.removeFocusListener(this);
                if (text.equals(context.getAccessibleDescription())) {
                    context.setAccessibleDescription(null);
                }
            }
        });
    }
}
