package sudoku.app.desktop.kit;

import com.formdev.flatlaf.ui.FlatEmptyBorder;
import com.formdev.flatlaf.util.UIScale;
import java.awt.AWTEvent;
import java.awt.BorderLayout;
import java.awt.Component;
import java.awt.Container;
import java.awt.Dimension;
import java.awt.Graphics;
import java.awt.event.KeyEvent;
import java.util.stream.Stream;
import javax.swing.Action;
import javax.swing.BorderFactory;
import javax.swing.JComponent;
import javax.swing.JLabel;
import javax.swing.JPanel;
import javax.swing.KeyStroke;
import javax.swing.LayoutFocusTraversalPolicy;
import javax.swing.SwingUtilities;
import javax.swing.UIManager;

/**
 * A dialog as it is shown inside the window of another. A short one lies along the bottom, and a tall one fills the window. It
 * keeps the focus, the keys and the clicks from whatever is beneath.
 */
final class DialogSheet extends JPanel {
    final Dialog dialog;
    private final JPanel card = new JPanel(new BorderLayout());
    private final boolean fills;

    DialogSheet(Dialog dialog, Container beneath, String titleBeneath) {
        super(new BorderLayout());
        this.dialog = dialog;
        card.add(dialog.getRootPane());
        Dimension wanted = card.getPreferredSize();
        fills = wanted.height > beneath.getHeight() * 6 / 10 || wanted.width > beneath.getWidth();
        if (!fills) {
            card.setBorder(
                    BorderFactory.createMatteBorder(UIScale.scale(2), 0, 0, 0, UIManager.getColor("Sudoku.accent")));
        }
        if (!fills && !dialog.getTitle().equals(titleBeneath)) {
            JLabel title = Ui.label(dialog.getTitle(), "strong");
            title.setBorder(new FlatEmptyBorder(14, 16, 0, 16));
            card.add(title, BorderLayout.NORTH);
        }
        add(card, fills ? BorderLayout.CENTER : BorderLayout.SOUTH);
        Ui.spokenAs(dialog.getTitle(), card);
        setOpaque(false);
        setFocusCycleRoot(true);
        setFocusTraversalPolicy(new LayoutFocusTraversalPolicy());
        enableEvents(AWTEvent.MOUSE_EVENT_MASK | AWTEvent.MOUSE_MOTION_EVENT_MASK | AWTEvent.MOUSE_WHEEL_EVENT_MASK);
    }

    boolean fills() {
        return fills;
    }

    @Override
    protected void paintComponent(Graphics g) {
        g.setColor(UIManager.getColor("Sudoku.veil"));
        g.fillRect(0, 0, getWidth(), getHeight());
    }

    /** Keys that are bound for the whole window reach only this sheet's components. Those with Alt may be the system's. */
    @Override
    protected boolean processKeyBinding(KeyStroke stroke, KeyEvent event, int condition, boolean pressed) {
        if (condition != WHEN_ANCESTOR_OF_FOCUSED_COMPONENT || event.isConsumed()) {
            return false;
        }
        return offerTo(card, stroke, event) || !event.isAltDown();
    }

    private static boolean offerTo(Component part, KeyStroke stroke, KeyEvent event) {
        if (!(part instanceof JComponent shown) || !shown.isVisible() || !shown.isEnabled()) {
            return false;
        }
        Object binding = shown.getInputMap(WHEN_IN_FOCUSED_WINDOW).get(stroke);
        Action action = binding == null ? null : shown.getActionMap().get(binding);
        return Stream.of(shown.getComponents()).anyMatch(child -> offerTo(child, stroke, event))
                || (action != null
                        && SwingUtilities.notifyAction(action, stroke, event, shown, event.getModifiersEx()));
    }
}
