package sudoku.app.desktop.play;

import java.awt.BorderLayout;
import java.awt.Component;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.UnaryOperator;
import javax.swing.JPanel;
import org.jspecify.annotations.Nullable;
import sudoku.app.desktop.kit.Command;
import sudoku.app.desktop.kit.Ui;

/** Speaks in the side panel. What comes up during play appears here, since a dialog would stop the clock. */
final class Coach {
    private final JPanel room = Ui.panel(new BorderLayout());
    private final Runnable changed;
    private final UnaryOperator<Advice> wording;
    private @Nullable CoachCard card;
    private @Nullable Advice advice;
    private @Nullable Advice onCard;

    /** {@code wording} turns advice into what the card shows of it. */
    Coach(Runnable changed, UnaryOperator<Advice> wording) {
        this.wording = wording;
        this.changed = changed;
    }

    JPanel room() {
        return room;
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

    /**
     * Returns the height that shows the card whole, and any amount for the walkthrough or a win. It is 0 for a passing remark,
     * which must not take the pad from under the pointer.
     */
    int explanationHeight() {
        if (onCard == null
                || (onCard.kind() == Advice.Kind.REMARK && onCard.buttons().isEmpty())) {
            return 0;
        }
        boolean needsNoPad = onCard.kind() == Advice.Kind.WALKTHROUGH || onCard.tone() == Advice.Tone.WON;
        return needsNoPad ? Integer.MAX_VALUE : card().heightForWholeText();
    }

    /** Pages through a long text, for players with no mouse. */
    void scroll(int pages) {
        card().scroll(pages);
    }

    /** Shows the advice, or else the tip. While the board is hidden the card is emptied of all but news. */
    void render(boolean boardVisible, Optional<Advice> tip, boolean large, Component home) {
        Advice wanted = (boardVisible ? advice().or(() -> tip) : advice().filter(any -> is(Advice.Kind.NEWS)))
                .map(wording)
                .orElse(null);
        if (Objects.equals(wanted, onCard)) {
            return;
        }
        if (card().holdsFocus()) {
            home.requestFocusInWindow();
        }
        onCard = wanted;
        card().setVisible(wanted != null);
        card().setDismissible(advice != null && advice.tone() != Advice.Tone.WON);
        card().fill(wanted == null ? Advice.of(Advice.Kind.NEWS, Advice.Tone.PLAIN, "", "") : wanted, large);
        if (advice != null) {
            card().scrollIntoView();
        }
    }

    /** Made on first use, since the window opens with nothing to say. */
    private CoachCard card() {
        if (card == null) {
            card = new CoachCard(this::clear);
            room.add(card);
        }
        return card;
    }
}
