package sudoku.app.desktop.play;

import com.formdev.flatlaf.util.UIScale;
import java.awt.KeyboardFocusManager;
import java.awt.Point;
import java.awt.Rectangle;
import java.util.function.IntConsumer;
import javax.swing.DefaultComboBoxModel;
import javax.swing.JButton;
import javax.swing.JComboBox;
import javax.swing.JLabel;
import javax.swing.JPanel;
import javax.swing.JScrollPane;
import javax.swing.SwingUtilities;
import net.miginfocom.swing.MigLayout;
import sudoku.app.desktop.kit.Command;
import sudoku.app.desktop.kit.Icons;
import sudoku.app.desktop.kit.Paragraph;
import sudoku.app.desktop.kit.StarRow;
import sudoku.app.desktop.kit.Ui;

/** The card on which the coach shows one piece of advice: a title, a text that scrolls, and buttons. */
final class CoachCard extends JPanel {
    private static final int LEAST_TEXT = 36;

    private final JLabel title = Ui.named("advice-title", Ui.label("", "strong"));
    private final Paragraph text = Ui.named("advice-text", new Paragraph("", 240, ""));
    private final JScrollPane scroller = Ui.scrolling(text);
    private final JPanel buttons = Ui.panel("insets 6 0 0 0, gap 6, nogrid", "", "");
    private final JLabel stars = Ui.named("stars", new JLabel());
    private final JButton dismiss;
    private final JComboBox<String> choices = Ui.named("advice-choices", new JComboBox<>());
    private transient IntConsumer chosen = index -> {};

    CoachCard(Runnable dismissed) {
        super(new MigLayout("insets 10 14 10 10, fill, hidemode 3, gapy 0", "[grow, fill]", ""));
        Ui.styled(Ui.named("advice", this), "card");
        dismiss = Ui.button(new Command(PlayView.WORDS, "advice.dismiss", dismissed).icon("close"));
        Ui.spokenAs(dismiss.getText(), dismiss).setToolTipText(dismiss.getText());
        dismiss.setHideActionText(true);
        dismiss.putClientProperty("JButton.buttonType", "toolBarButton");
        dismiss.putClientProperty("FlatLaf.style", "toolbar.margin: 2,2,2,2");
        dismiss.setRequestFocusEnabled(false);
        stars.setHorizontalAlignment(JLabel.CENTER);
        stars.setVerticalAlignment(JLabel.BOTTOM);
        add(stars, " wrap, gapbottom 10, pushy 60, growy");
        JPanel heading = Ui.panel("insets 0, fill, hidemode 3", "[grow, fill][]", "");
        heading.add(title, "wmin 0, hmin 22");
        heading.add(dismiss, "h 22!, w 22!");
        add(heading, "wmin 0, wrap");
        choices.setRenderer(Ui.renderer(item -> item));
        choices.setMaximumRowCount(14);
        // The arrows then only move in the open list, and Enter chooses.
        Ui.spokenAs(PlayView.WORDS.get("advice.choices"), choices)
                .putClientProperty("JComboBox.isTableCellEditor", true);
        choices.addActionListener(event -> chosen.accept(choices.getSelectedIndex()));
        add(choices, " wmin 0, wrap, gaptop 4");
        add(scroller, " wmin 0, wrap, gaptop 4, pushy, growy, hmin " + LEAST_TEXT);
        add(buttons, " wmin 0");
    }

    void setDismissible(boolean dismissible) {
        dismiss.setVisible(dismissible);
    }

    boolean holdsFocus() {
        return isAncestorOf(
                KeyboardFocusManager.getCurrentKeyboardFocusManager().getFocusOwner());
    }

    int heightForWholeText() {
        int forText = scroller.isVisible() ? text.getPreferredSize().height - UIScale.scale(LEAST_TEXT) : 0;
        return getMinimumSize().height + forText;
    }

    void scroll(int pages) {
        Ui.scroll(scroller, pages);
    }

    /** When enlarged on a small screen, the side panel scrolls. */
    void scrollIntoView() {
        SwingUtilities.invokeLater(() -> scrollRectToVisible(new Rectangle(getSize())));
    }

    /** @param large whether it is for the simple view */
    void fill(Advice shown, boolean large) {
        boolean starred = shown.stars() > 0;
        stars.setIcon(StarRow.of(shown.stars(), large ? 84 : 52));
        Ui.spokenAs(StarRow.inWords(shown.stars()), stars).setVisible(starred);
        title.setText(shown.title());
        title.setIcon(shown.tone().icon.isEmpty() || starred ? null : Icons.named(shown.tone().icon, large ? 22 : 18));
        title.setHorizontalAlignment(starred ? JLabel.CENTER : JLabel.LEADING);
        String size = large && starred
                ? "display "
                : starred || (large && shown.text().isEmpty()) ? "heading " : "strong ";
        Ui.styled(title, (size + shown.tone().style).strip());
        showText(shown.text());
        text.setCentred(starred);
        scroller.setVisible(starred || !shown.text().isEmpty());
        showChoices(shown.choices());
        buttons.removeAll();
        for (Command command : shown.buttons()) {
            boolean main = command == shown.buttons().get(shown.buttons().size() - 1);
            JButton button = main ? Ui.primaryButton(command) : Ui.button(command);
            button.setRequestFocusEnabled(false);
            buttons.add(
                    button, starred ? "growx, pushx, hmin " + (large ? 64 : 42) : large ? "growx, pushx, hmin 40" : "");
        }
        buttons.setVisible(!shown.buttons().isEmpty());
        getAccessibleContext().setAccessibleName((shown.title() + " " + shown.text()).strip());
        revalidate();
        repaint();
    }

    /** A text that only goes on, as a chain does, shows its end. */
    private void showText(String next) {
        boolean goesOn = !text.getText().isEmpty() && next.startsWith(text.getText() + "\n");
        text.setText(next);
        scroller.getViewport().setViewPosition(new Point());
        if (goesOn) {
            SwingUtilities.invokeLater(() -> text.scrollRectToVisible(new Rectangle(0, text.getHeight() - 1, 1, 1)));
        }
    }

    private void showChoices(Advice.Choices offered) {
        DefaultComboBoxModel<String> model =
                new DefaultComboBoxModel<>(offered.items().toArray(String[]::new));
        model.setSelectedItem(model.getElementAt(offered.selected()));
        choices.setModel(model);
        choices.setVisible(offered.items().size() > 1);
        chosen = offered.chosen();
    }
}
