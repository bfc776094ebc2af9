package sudoku.app.desktop.kit;

import com.formdev.flatlaf.FlatClientProperties;
import java.awt.Component;
import java.awt.LayoutManager;
import java.awt.event.KeyEvent;
import java.awt.event.MouseAdapter;
import java.awt.event.MouseEvent;
import java.util.function.Function;
import javax.swing.AbstractButton;
import javax.swing.Action;
import javax.swing.BorderFactory;
import javax.swing.DefaultListCellRenderer;
import javax.swing.JButton;
import javax.swing.JComponent;
import javax.swing.JLabel;
import javax.swing.JList;
import javax.swing.JPanel;
import javax.swing.JScrollBar;
import javax.swing.JScrollPane;
import javax.swing.KeyStroke;
import javax.swing.ListCellRenderer;
import javax.swing.ListSelectionModel;
import javax.swing.UIManager;
import javax.swing.event.DocumentEvent;
import javax.swing.event.DocumentListener;
import javax.swing.text.JTextComponent;
import net.miginfocom.swing.MigLayout;
import org.jspecify.annotations.Nullable;

/** Short ways to make common components. */
public final class Ui {
    private Ui() {}

    /** Returns a see-through panel with a MigLayout. */
    public static JPanel panel(String layout, String columns, String rows) {
        return panel(new MigLayout(layout, columns, rows));
    }

    public static JPanel panel(LayoutManager layout) {
        JPanel panel = new JPanel(layout);
        panel.setOpaque(false);
        return panel;
    }

    /** Returns a label in some of the theme's style classes, separated by spaces. */
    public static JLabel label(String text, String styles) {
        JLabel label = styled(plain(new JLabel()), styles);
        label.setText(text);
        return label;
    }

    /** Returns a label that names a field, to the eye and to a screen reader. */
    public static JLabel labelFor(String text, Component field) {
        JLabel label = label(text, "");
        label.setLabelFor(field);
        return label;
    }

    public static JButton button(Action action) {
        return bound(new JButton(), action);
    }

    public static JButton primaryButton(Action action) {
        return styled(button(action), "primary");
    }

    /** Gives a button its action and that action's name, and lets Enter press it as Space does. */
    public static <B extends AbstractButton> B bound(B button, Action action) {
        plain(button).setAction(action);
        button.setName((String) action.getValue(Action.ACTION_COMMAND_KEY));
        button.getInputMap().put(KeyStroke.getKeyStroke(KeyEvent.VK_ENTER, 0, false), "pressed");
        button.getInputMap().put(KeyStroke.getKeyStroke(KeyEvent.VK_ENTER, 0, true), "released");
        return button;
    }

    /** Turns HTML off. It must come before the text is set. */
    public static <C extends JComponent> C plain(C component) {
        component.putClientProperty("html.disable", true);
        return component;
    }

    public static <C extends JComponent> C styled(C component, String styles) {
        component.putClientProperty(FlatClientProperties.STYLE_CLASS, styles.isEmpty() ? null : styles);
        return component;
    }

    /** Sets the name that tests find a component by. */
    public static <C extends Component> C named(String name, C component) {
        component.setName(name);
        return component;
    }

    /** Sets what a screen reader calls a component that has no label. */
    public static <C extends JComponent> C spokenAs(String name, C component) {
        component.getAccessibleContext().setAccessibleName(name);
        return component;
    }

    /** Returns a frameless pane that scrolls only up and down, and only when it must. */
    public static JScrollPane scrolling(JComponent content) {
        JScrollPane pane = new JScrollPane(
                new ScrollingColumn(content),
                JScrollPane.VERTICAL_SCROLLBAR_AS_NEEDED,
                JScrollPane.HORIZONTAL_SCROLLBAR_NEVER);
        pane.setBorder(BorderFactory.createEmptyBorder());
        pane.setOpaque(false);
        pane.getViewport().setOpaque(false);
        return pane;
    }

    /** Returns such a pane that Tab reaches and the arrows scroll, in a frame that shows the focus. */
    public static JScrollPane scrollingByKeyboard(String spokenName, JComponent content) {
        JScrollPane pane = scrolling(content);
        JComponent view = spokenAs(spokenName, (JComponent) pane.getViewport().getView());
        view.setFocusable(true);
        pane.setBorder(UIManager.getBorder("ScrollPane.border"));
        return pane;
    }

    public static void scroll(JScrollPane pane, int pages) {
        JScrollBar bar = pane.getVerticalScrollBar();
        bar.setValue(bar.getValue() + pages * bar.getBlockIncrement(pages));
    }

    /** Lets Page Up and Page Down, pressed on some other component, scroll a pane that never has the focus. */
    public static JScrollPane pagedFrom(JComponent focused, JScrollPane pane) {
        for (int pages : new int[] {-1, 1}) {
            focused.registerKeyboardAction(
                    event -> scroll(pane, pages),
                    KeyStroke.getKeyStroke(pages < 0 ? KeyEvent.VK_PAGE_UP : KeyEvent.VK_PAGE_DOWN, 0),
                    JComponent.WHEN_FOCUSED);
        }
        return pane;
    }

    /** Returns a renderer for lists and combo boxes that shows each item as plain text. */
    public static <T> ListCellRenderer<@Nullable T> renderer(Function<T, String> textOf) {
        DefaultListCellRenderer label = plain(new DefaultListCellRenderer());
        return (list, item, index, selected, focused) -> label.getListCellRendererComponent(
                list, item == null ? "" : textOf.apply(item), index, selected, focused);
    }

    public static void onEdit(JTextComponent field, Runnable edited) {
        field.getDocument().addDocumentListener(new DocumentListener() {
            @Override
            public void insertUpdate(DocumentEvent event) {
                edited.run();
            }

            @Override
            public void removeUpdate(DocumentEvent event) {
                edited.run();
            }

            @Override
            public void changedUpdate(DocumentEvent event) {}
        });
    }

    /** Makes a list one to choose a single item from, on which a double click runs a command. */
    public static void chooseFrom(JList<?> list, String spokenName, Command choose) {
        list.setSelectionMode(ListSelectionModel.SINGLE_SELECTION);
        onDoubleClick(spokenAs(spokenName, list), choose);
    }

    /** Runs an action on a double click, if it is enabled. */
    public static void onDoubleClick(JComponent component, Command command) {
        component.addMouseListener(new MouseAdapter() {
            @Override
            public void mouseClicked(MouseEvent event) {
                if (event.getClickCount() == 2) {
                    command.run();
                }
            }
        });
    }
}
