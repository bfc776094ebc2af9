package sudoku.app.desktop.play;

import com.formdev.flatlaf.util.UIScale;
import java.awt.Component;
import java.awt.Point;
import java.awt.Rectangle;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import javax.swing.JButton;
import javax.swing.JLabel;
import javax.swing.JPanel;
import javax.swing.JScrollPane;
import javax.swing.SwingUtilities;
import net.miginfocom.swing.MigLayout;
import org.jspecify.annotations.Nullable;
import sudoku.app.desktop.kit.Command;
import sudoku.app.desktop.kit.Icons;
import sudoku.app.desktop.kit.Paragraph;
import sudoku.app.desktop.kit.Ui;

/** The card in the side panel. What comes up during play appears here, since a dialog would stop the clock. */
final class Coach {
    private static final int LEAST_TEXT = 36;

    private final JPanel card = new JPanel(
            new MigLayout("insets 10 14 10 10, fill, hidemode 2, gapy 4", "[grow, fill][]", "[][grow, fill]0[]"));
    private final JLabel title = Ui.named("advice-title", Ui.label("", "strong"));
    private final Paragraph text = Ui.named("advice-text", new Paragraph("", 240, ""));
    private final JScrollPane scroller = Ui.scrolling(text);
    private final JPanel buttons = Ui.panel("insets 6 0 0 0, gap 6, nogrid", "", "");
    private final JButton dismiss;
    private final Runnable changed;
    private @Nullable Advice advice;
    private @Nullable Advice onCard;

    Coach(Runnable changed) {
        this.changed = changed;
        Ui.styled(Ui.named("advice", card), "card");
        dismiss = Ui.button(new Command(PlayView.WORDS, "advice.dismiss", this::clear).icon("close"));
        Ui.spokenAs(dismiss.getText(), dismiss).setToolTipText(dismiss.getText());
        dismiss.setHideActionText(true);
        dismiss.putClientProperty("JButton.buttonType", "toolBarButton");
        dismiss.putClientProperty("FlatLaf.style", "toolbar.margin: 2,2,2,2");
        dismiss.setRequestFocusEnabled(false);
        card.add(title, "wmin 0, h 22!");
        card.add(dismiss, "wrap, h 22!, w 22!");
        card.add(scroller, "span 2, wmin 0, wrap, hmin " + LEAST_TEXT);
        card.add(buttons, "span 2, wmin 0");
    }

    JPanel card() {
        return card;
    }

    Optional<Advice> advice() {
        return Optional.ofNullable(advice);
    }

    boolean is(Advice.Kind kind) {
        return advice != null && advice.kind() == kind;
    }

    boolean awaitsAnswer() {
        return advice != null && !advice.buttons().isEmpty();
    }

    void say(Advice next) {
        advice = next;
        changed.run();
    }

    void clear() {
        if (advice != null) {
            advice = null;
            changed.run();
        }
    }

    /** Presses a button, counted from the last, and tells whether there was one. */
    boolean press(int fromLast) {
        List<Command> offered = onCard == null ? List.of() : onCard.buttons();
        if (fromLast >= offered.size()) {
            return false;
        }
        offered.get(offered.size() - 1 - fromLast).run();
        return true;
    }

    /** Returns the height that shows a hint whole; 0 for other advice, and any amount for the walkthrough. */
    int explanationHeight() {
        if (is(Advice.Kind.WALKTHROUGH)) {
            return Integer.MAX_VALUE;
        }
        int aroundText = card.getMinimumSize().height - UIScale.scale(LEAST_TEXT);
        return is(Advice.Kind.HINT) ? aroundText + text.getPreferredSize().height : 0;
    }

    /** Pages through a long text, for players with no mouse. */
    void scroll(int pages) {
        var bar = scroller.getVerticalScrollBar();
        bar.setValue(bar.getValue() + pages * bar.getBlockIncrement(pages));
    }

    /** Shows the advice, or else the tip. While the board is hidden the card is emptied of all but news. */
    void render(boolean boardVisible, Advice tip, Component home) {
        Advice wanted = boardVisible ? advice().orElse(tip) : is(Advice.Kind.NEWS) ? advice : null;
        card.setVisible(wanted != null);
        dismiss.setVisible(advice != null);
        if (Objects.equals(wanted, onCard)) {
            return;
        }
        if (dismiss.isFocusOwner() || List.of(buttons.getComponents()).stream().anyMatch(Component::isFocusOwner)) {
            home.requestFocusInWindow();
        }
        onCard = wanted;
        fill(wanted == null ? Advice.of(Advice.Kind.NEWS, Advice.Tone.PLAIN, "", "") : wanted);
    }

    private void fill(Advice shown) {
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
        card.getAccessibleContext().setAccessibleName((shown.title() + " " + shown.text()).strip());
        card.revalidate();
        card.repaint();
        if (advice != null) {
            // When enlarged on a small screen, the side panel scrolls.
            SwingUtilities.invokeLater(() -> card.scrollRectToVisible(new Rectangle(card.getSize())));
        }
    }
}
