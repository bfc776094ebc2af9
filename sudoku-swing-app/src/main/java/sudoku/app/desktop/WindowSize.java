package sudoku.app.desktop;

import java.awt.Dimension;
import java.awt.Frame;
import java.awt.Rectangle;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import javax.swing.JFrame;
import sudoku.app.desktop.kit.Screens;
import sudoku.play.session.Preferences;

/** The window's size between runs. Its place is not kept, since a pupil's next machine has other screens. */
final class WindowSize {
    private static final Pattern SIZE = Pattern.compile("(\\d{3,5})x(\\d{3,5})");

    private WindowSize() {}

    static void restore(JFrame frame, Preferences preferences) {
        frame.addNotify();
        frame.setSize(frame.getPreferredSize());
        Matcher saved = SIZE.matcher(preferences.get("window-size").orElse(""));
        if (saved.matches()) {
            frame.setSize(Integer.parseInt(saved.group(1)), Integer.parseInt(saved.group(2)));
        }
        frame.setLocationRelativeTo(null);
        grow(frame, 1);
        if (preferences.get("window-maximized").orElse("off").equals("on")) {
            frame.setExtendedState(Frame.MAXIMIZED_BOTH);
        }
    }

    static void remember(JFrame frame, Preferences preferences) {
        preferences.set("window-maximized", isMaximized(frame) ? "on" : "off");
        if (!isMaximized(frame)) {
            preferences.set("window-size", frame.getWidth() + "x" + frame.getHeight());
        }
    }

    /** Scales the window as far as the screen allows, and remembers the rest, so that scaling back undoes it. */
    static void grow(JFrame frame, float factor) {
        Rectangle screen = Screens.usableBounds(frame);
        Dimension before = frame.getSize();
        Dimension least = frame.getLayout().minimumLayoutSize(frame);
        frame.setMinimumSize(Screens.within(screen, new Rectangle(least)).getSize());
        if (!isMaximized(frame)) {
            Dimension from = frame.getRootPane().getClientProperty(Fitted.class) instanceof Fitted last
                            && last.given().equals(before)
                    ? last.wanted()
                    : before;
            Dimension wanted = new Dimension(Math.round(from.width * factor), Math.round(from.height * factor));
            Rectangle aboutCentre = new Rectangle(frame.getLocation(), wanted);
            aboutCentre.translate((before.width - wanted.width) / 2, (before.height - wanted.height) / 2);
            frame.setBounds(Screens.within(screen, aboutCentre));
            frame.getRootPane().putClientProperty(Fitted.class, new Fitted(wanted, frame.getSize()));
        }
        frame.validate();
    }

    private record Fitted(Dimension wanted, Dimension given) {}

    private static boolean isMaximized(JFrame frame) {
        return (frame.getExtendedState() & Frame.MAXIMIZED_BOTH) == Frame.MAXIMIZED_BOTH;
    }
}
