package sudoku.app.desktop.kit;

import java.awt.Component;
import java.awt.Container;
import java.awt.Dimension;
import java.awt.Rectangle;
import java.awt.SecondaryLoop;
import java.awt.event.ComponentAdapter;
import java.awt.event.ComponentEvent;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import javax.swing.JLayeredPane;

/** The dialogs that have been opened from a dialog. They share its window, so that no window lies on top of another. */
final class DialogSheets {
    private final Dialog window;
    private final List<Visit> visits = new ArrayList<>();

    /** A sheet, and what to go back to when it closes. */
    private record Visit(
            DialogSheet sheet,
            SecondaryLoop waiting,
            String name,
            String title,
            Optional<Component> focus,
            Rectangle bounds,
            Dimension least) {}

    DialogSheets(Dialog window) {
        this.window = window;
        window.getContentPane().addComponentListener(new ComponentAdapter() {
            @Override
            public void componentResized(ComponentEvent event) {
                // Or a dialog that is opening would be painted once before it is on the screen.
                if (!visits.isEmpty()) {
                    arrange();
                }
            }
        });
    }

    /** Returns the dialog that the player is dealing with. */
    Dialog top() {
        return visits.isEmpty() ? window : visits.get(visits.size() - 1).sheet().dialog;
    }

    /** Returns when the dialog has closed. */
    void show(Dialog dialog, Component focus) {
        Visit visit = new Visit(
                new DialogSheet(dialog, window.getContentPane(), window.getTitle()),
                window.getToolkit().getSystemEventQueue().createSecondaryLoop(),
                window.getName(),
                window.getTitle(),
                Optional.ofNullable(window.getMostRecentFocusOwner()),
                window.getBounds(),
                window.getMinimumSize());
        visits.add(visit);
        window.getLayeredPane().add(visit.sheet(), Integer.valueOf(JLayeredPane.MODAL_LAYER + visits.size()));
        window.setName(dialog.getName());
        if (visit.sheet().fills()) {
            window.setTitle(dialog.getTitle());
        }
        // The focus moves before its owner is hidden, or Swing would pick a place for it.
        if (!focus.requestFocusInWindow()) {
            visit.sheet().transferFocusDownCycle();
        }
        growToFit();
        visit.waiting().enter();
    }

    /** Closes a dialog's sheet, and any that lie on it. */
    void close(Dialog dialog) {
        while (visits.stream().anyMatch(visit -> visit.sheet().dialog.equals(dialog)) && !top().equals(dialog)) {
            top().dispose();
        }
        if (visits.isEmpty() || !top().equals(dialog)) {
            return;
        }
        Visit visit = visits.remove(visits.size() - 1);
        window.setName(visit.name());
        window.setTitle(visit.title());
        if (visit.sheet().fills()) {
            window.setMinimumSize(visit.least());
            window.setBounds(visit.bounds());
        }
        arrange();
        if (visit.focus().filter(Component::requestFocusInWindow).isEmpty()) {
            top().getContentPane().transferFocus();
        }
        window.getLayeredPane().remove(visit.sheet());
        visit.waiting().exit();
    }

    void growToFit() {
        arrange();
        if (visits.isEmpty() || !visits.get(visits.size() - 1).sheet().fills()) {
            return;
        }
        // Paragraphs know their height only once they have a width.
        invalidateAll(top().getRootPane());
        window.validate();
        Dimension wanted = top().getRootPane().getPreferredSize();
        Rectangle grown = window.getBounds();
        grown.grow(
                (Math.max(0, wanted.width - window.getContentPane().getWidth()) + 1) / 2,
                (Math.max(0, wanted.height - window.getContentPane().getHeight()) + 1) / 2);
        if (!grown.equals(window.getBounds())) {
            window.setBounds(Screens.within(Screens.usableBounds(window), grown));
        }
    }

    private static void invalidateAll(Component part) {
        part.invalidate();
        if (part instanceof Container container) {
            Stream.of(container.getComponents()).forEach(DialogSheets::invalidateAll);
        }
    }

    private void arrange() {
        boolean covered = false;
        for (int i = visits.size() - 1; i >= 0; i--) {
            DialogSheet sheet = visits.get(i).sheet();
            sheet.setBounds(window.getContentPane().getBounds());
            sheet.setVisible(!covered);
            sheet.dialog.showButtons(i == visits.size() - 1);
            covered |= sheet.fills();
        }
        window.getContentPane().setVisible(!covered);
        window.showButtons(visits.isEmpty());
        window.validate();
        window.repaint();
    }
}
