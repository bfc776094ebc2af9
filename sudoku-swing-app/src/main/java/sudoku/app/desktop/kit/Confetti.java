package sudoku.app.desktop.kit;

import com.formdev.flatlaf.ui.FlatUIUtils;
import java.awt.Graphics;
import java.awt.Graphics2D;
import java.awt.geom.Rectangle2D;
import java.util.Random;
import javax.swing.JComponent;
import javax.swing.JLayeredPane;
import javax.swing.SwingUtilities;
import javax.swing.Timer;
import sudoku.app.desktop.theme.Theme;
import sudoku.play.session.Preferences;

/** A short, silent shower of stars and scraps over a component. Clicks and keys pass through it. */
public final class Confetti extends JComponent {
    private static final int FRAME_MILLIS = 25;
    private static final double LIFE_MILLIS = 1800;
    private static final int SCRAPS = 90;
    private static final int COLOURS = 8;

    private final long bornNanos = System.nanoTime();

    private Confetti() {
        setName("confetti");
    }

    /** Does nothing for a player who has turned celebrations off. */
    public static void over(JComponent target, Preferences preferences) {
        if (!preferences.isOn(Preferences.Switch.CELEBRATE) || !target.isShowing()) {
            return;
        }
        JLayeredPane layers = target.getRootPane().getLayeredPane();
        Confetti shower = new Confetti();
        shower.setBounds(SwingUtilities.convertRectangle(target.getParent(), target.getBounds(), layers));
        layers.add(shower, JLayeredPane.PALETTE_LAYER);
        new Timer(FRAME_MILLIS, event -> {
                    layers.repaint(shower.getBounds());
                    if (shower.age() >= 1 || !target.isShowing()) {
                        ((Timer) event.getSource()).stop();
                        layers.remove(shower);
                    }
                })
                .start();
    }

    /** Returns the share of its life that has passed. */
    private double age() {
        return (System.nanoTime() - bornNanos) / 1e6 / LIFE_MILLIS;
    }

    /** Each scrap is thrown up from the middle of the bottom edge, and falls back past it. */
    @Override
    protected void paintComponent(Graphics graphics) {
        double age = age();
        // The same numbers for each frame give each scrap one flight.
        Random flights = new Random(bornNanos);
        for (int i = 0; i < SCRAPS; i++) {
            double flown = (age - 0.2 * flights.nextDouble()) / 0.8;
            double across = 0.5 + (flights.nextDouble() - 0.5) * 1.3 * flown;
            double up = (0.45 + 0.6 * flights.nextDouble()) * 4 * flown * (1 - flown) - 0.04;
            double size = getWidth() * (0.012 + 0.012 * flights.nextDouble());
            Graphics2D g = (Graphics2D) graphics.create();
            FlatUIUtils.setRenderingHints(g);
            g.translate(across * getWidth(), (1 - up) * getHeight());
            g.rotate(flights.nextGaussian() * 6 * flown);
            g.setColor(Theme.palette().picture(1 + i % COLOURS));
            g.fill(
                    i % 3 == 0
                            ? StarRow.star(0, 0, 1.6 * size)
                            : new Rectangle2D.Double(-size, -size / 2, 2 * size, size));
            g.dispose();
        }
        Screens.flushSoon();
    }
}
