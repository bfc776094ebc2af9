package sudoku.app.desktop.play;

import com.formdev.flatlaf.util.UIScale;
import java.awt.KeyboardFocusManager;
import java.awt.Point;
import java.awt.Rectangle;
import javax.swing.JButton;
import javax.swing.JLabel;
import javax.swing.JPanel;
import javax.swing.JScrollPane;
import javax.swing.SwingUtilities;
import net.miginfocom.swing.MigLayout;
import sudoku.app.desktop.kit.Command;
import sudoku.app.desktop.kit.Icons;
import sudoku.app.desktop.kit.Paragraph;
import sudoku.app.desktop.kit.Ui;

/** The card on which the coach shows one piece of advice: a title, a text that scrolls, and buttons. */
final class CoachCard extends JPanel {
    private static final int LEAST_TEXT = 36;

    private final JLabel title = Ui.named("advice-title", Ui.label("", "strong"));
    private final Paragraph text = Ui.named("advice-text", new Paragraph("", 240, ""));
    private final JScrollPane scroller = Ui.scrolling(text);
    private final JPanel buttons = Ui.panel("insets 6 0 0 0, gap 6, nogrid", "", "");
    private final JButton dismiss;

    CoachCard(Runnable dismissed) {
        super(new MigLayout("insets 10 14 10 10, fill, hidemode 2, gapy 4", "[grow, fill][]", "[][grow, fill]0[]"));
        Ui.styled(Ui.named("advice", this), "card");
        dismiss = Ui.button(new Command(PlayView.WORDS, "advice.dismiss", dismissed).icon("close"));
        Ui.spokenAs(dismiss.getText(), dismiss).setToolTipText(dismiss.getText());
        dismiss.setHideActionText(true);
        dismiss.putClientProperty("JButton.buttonType", "toolBarButton");
        dismiss.putClientProperty("FlatLaf.style", "toolbar.margin: 2,2,2,2");
        dismiss.setRequestFocusEnabled(false);
        add(title, "wmin 0, h 22!");
        add(dismiss, "wrap, h 22!, w 22!");
        add(scroller, "span 2, wmin 0, wrap, hmin " + LEAST_TEXT);
        add(buttons, "span 2, wmin 0");
    }

    void setDismissible(boolean dismissible) {
        dismiss.setVisible(dismissible);
    }

    boolean holdsFocus() {
        return isAncestorOf(
                KeyboardFocusManager.getCurrentKeyboardFocusManager().getFocusOwner());
    }

    int heightForWholeText() {
        return getMinimumSize().height - UIScale.scale(LEAST_TEXT) + text.getPreferredSize().height;
    }

    void scroll(int pages) {
        Ui.scroll(scroller, pages);
    }

    /** When enlarged on a small screen, the side panel scrolls. */
    void scrollIntoView() {
        SwingUtilities.invokeLater(() -> scrollRectToVisible(new Rectangle(getSize())));
    }

    void fill(Advice shown) {
        title.setText(shown.title());
        title.setIcon(shown.tone().icon.isEmpty() ? null : Icons.named(shown.tone().icon, 18));
        Ui.styled(title, ("strong " + shown.tone().style).strip());
        text.setText(shown.text());
        scroller.getViewport().setViewPosition(new Point());
        buttons.removeAll();
        for (Command command : shown.buttons()) {
            boolean main = command == shown.buttons().get(shown.buttons().size() - 1);
            JButton button = main ? Ui.primaryButton(command) : Ui.button(command);
            button.setRequestFocusEnabled(false);
            buttons.add(button);
        }
        buttons.setVisible(!shown.buttons().isEmpty());
        getAccessibleContext().setAccessibleName((shown.title() + " " + shown.text()).strip());
        revalidate();
        repaint();
    }
}
