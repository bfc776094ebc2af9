package sudoku.app.desktop.kit;

import java.awt.Component;
import java.awt.Dimension;
import java.awt.Rectangle;
import java.awt.Window;
import java.awt.event.KeyEvent;
import java.awt.event.WindowAdapter;
import java.awt.event.WindowEvent;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import javax.swing.JButton;
import javax.swing.JComponent;
import javax.swing.JDialog;
import javax.swing.JPanel;
import javax.swing.KeyStroke;
import javax.swing.Timer;
import sudoku.play.config.Words;
import sudoku.play.session.Jobs;

/**
 * A modal dialog: content above a row of buttons in the platform's order. Escape closes it. One that is opened from another is
 * shown as a {@link DialogSheet} in that one's window.
 */
public final class Dialog extends JDialog {
    private static final Words WORDS = Words.beside(Dialog.class);

    private final JPanel buttons = Ui.panel("insets 0, nogrid, fillx, hidemode 3", "", "");
    private final JPanel page = Ui.panel("insets 16, fill, gapy 14, flowy", "[grow, fill]", "[grow, fill][]");
    private final transient List<Runnable> whenClosed = new ArrayList<>();
    private transient Runnable closing = this::dispose;
    private final transient DialogSheets sheets;

    /** The dialog whose window shows this one. */
    private Dialog window = this;

    private boolean open;

    public Dialog(Window owner, String name, String title) {
        super(owner, title, ModalityType.APPLICATION_MODAL);
        setName(name);
        setDefaultCloseOperation(DO_NOTHING_ON_CLOSE);
        page.setOpaque(true);
        setContentPane(page);
        sheets = new DialogSheets(this);
        new Command(WORDS, "close", () -> closing.run())
                .bindIn(getRootPane(), KeyStroke.getKeyStroke(KeyEvent.VK_ESCAPE, 0));
        addWindowListener(new WindowAdapter() {

            @Override
            public void windowClosing(WindowEvent event) {
                sheets.top().closing.run();
            }
        });
    }

    /** Adds the button that Enter presses. */
    public Dialog main(Command command) {
        JButton button = Ui.button(command);
        buttons.add(button, "tag ok");
        getRootPane().setDefaultButton(button);
        return this;
    }

    /** Adds a button at the far side from the main one. */
    public Dialog aside(Command command) {
        buttons.add(Ui.button(command), "tag left, sizegroupx " + command.hashCode());
        return this;
    }

    /** Adds a button next to the main one. */
    public Dialog beside(Command command) {
        buttons.add(Ui.button(command), "tag cancel");
        return this;
    }

    /** Returns the button that was added for a command. */
    public Component buttonOf(Command command) {
        return Stream.of(buttons.getComponents())
                .filter(each -> each instanceof JButton button && command.equals(button.getAction()))
                .findFirst()
                .orElseThrow();
    }

    public Dialog cancel() {
        return beside(new Command(WORDS, "cancel", () -> closing.run()));
    }

    public Dialog close() {
        return beside(new Command(WORDS, "close", () -> closing.run()));
    }

    /** Replaces what Escape, Cancel and the close box do. It must dispose of the dialog to close it. */
    public Dialog insteadOfClosing(Runnable decide) {
        closing = decide;
        return this;
    }

    /** Returns a runner of background work that is cancelled when the dialog closes. */
    public Jobs jobs() {
        Jobs jobs = EventThread.jobs();
        whenClosed.add(jobs::cancel);
        return jobs;
    }

    /** Returns a timer that fires once each time it is started, and never after the dialog has closed. */
    public Timer timer(int millis, Runnable deed) {
        Timer timer = new Timer(millis, event -> deed.run());
        timer.setRepeats(false);
        whenClosed.add(timer::stop);
        return timer;
    }

    /** Shows the dialog at its preferred size, if the screen allows, and returns when it has closed. */
    public void open(JComponent content, Component focus) {
        page.add(content, "wmin 0, hmin 0");
        page.add(buttons);
        open = true;
        if (getOwner() instanceof Dialog owner && owner.open) {
            window = owner.window;
            window.sheets.show(this, focus);
        } else {
            layOut(content);
            focus.requestFocusInWindow();
            setVisible(true);
        }
        whenClosed.forEach(Runnable::run);
    }

    public boolean isOpen() {
        return open;
    }

    /** Returns the window on the screen that shows a frame or a dialog, for a window of another kind to open over. */
    public static Window windowOf(Window owner) {
        return owner instanceof Dialog dialog ? dialog.window : owner;
    }

    @Override
    public void dispose() {
        open = false;
        window.sheets.close(this);
        super.dispose();
    }

    void showButtons(boolean shown) {
        buttons.setVisible(shown);
    }

    private void layOut(JComponent content) {
        // Twice, since paragraphs know their height only once they have a width.
        pack();
        content.invalidate();
        pack();
        Rectangle screen = Screens.usableBounds(getOwner());
        setSize(Math.min(getWidth(), screen.width), Math.min(getHeight(), screen.height));
        setMinimumSize(new Dimension(getWidth() * 9 / 10, getHeight() * 9 / 10));
        setLocationRelativeTo(getOwner());
        setLocation(Screens.within(screen, getBounds()).getLocation());
    }

    /** Says something, and waits until it has been read. */
    public void tell(String text) {
        Prompts.tell(this, getTitle(), text);
    }

    /** Makes room for text that has grown since the dialog opened. */
    public void growToFit() {
        if (!window.equals(this)) {
            window.sheets.growToFit();
            return;
        }
        validate();
        int wanted = Math.min(getPreferredSize().height, Screens.usableBounds(this).height);
        if (isShowing() && wanted > getHeight()) {
            setSize(getWidth(), wanted);
        }
    }
}
