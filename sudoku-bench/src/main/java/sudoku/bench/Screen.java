package sudoku.bench;

import java.awt.AWTException;
import java.awt.GraphicsEnvironment;
import java.awt.Point;
import java.awt.Rectangle;
import java.awt.Robot;
import java.io.IOException;
import java.util.Arrays;
import java.util.function.BooleanSupplier;
import java.util.stream.IntStream;

/** Watches other processes' windows as a user would, by their pixels, so the jar under test needs no probes. */
final class Screen {
    private static final long PATIENCE_NANOS = 30_000_000_000L;
    /** The light theme's colour for a selected row. */
    private static final int SELECTED_ROW = 0xFF1757D1;

    /** Its colour for a picture that has yet to be made. */
    private static final int NO_PICTURE = 0xFFE6E9EE;

    private static final int WHITE = 0xFFFFFFFF;

    private final Robot robot;
    private final Point centre;

    Screen() throws IOException {
        try {
            robot = new Robot();
        } catch (AWTException e) {
            throw new IOException("This section needs a display with a window manager", e);
        }
        centre = GraphicsEnvironment.getLocalGraphicsEnvironment().getCenterPoint();
        robot.mouseMove(0, 0);
    }

    /** Returns a band across the middle, where a centred window has text or the board. */
    int[] middle() {
        return pixels(new Rectangle(centre.x - 300, centre.y - 20, 360, 60));
    }

    /** Tells whether the middle holds a drawing, and not the desktop or a window that is still blank. */
    boolean showsOtherThan(int[] desktop) {
        int[] now = middle();
        return !Arrays.equals(now, desktop) && Arrays.stream(now).anyMatch(pixel -> pixel != now[0]);
    }

    /** Tells whether a table shows a selected row, which it has only once its data has arrived. */
    boolean showsSelectedRow() {
        int[] column = pixels(new Rectangle(centre.x + 60, centre.y - 260, 1, 260));
        return Arrays.stream(column).filter(pixel -> pixel == SELECTED_ROW).count() >= 10;
    }

    /** Tells whether the gallery shows its selected tile, and no blank in place of a picture in any row that is in sight. */
    boolean showsGallery() {
        return countAcross(centre.y - 185, SELECTED_ROW) >= 15
                && IntStream.of(-185, -45, 80).allMatch(down -> countAcross(centre.y + down, NO_PICTURE) < 40);
    }

    private long countAcross(int y, int colour) {
        return Arrays.stream(pixels(new Rectangle(centre.x - 470, y, 660, 1)))
                .filter(pixel -> pixel == colour)
                .count();
    }

    /** Tells whether a column left of the middle crosses several white buttons, one above the other, as in the full picker. */
    boolean showsTiles() {
        int[] column = pixels(new Rectangle(centre.x - 440, centre.y - 150, 1, 300));
        return IntStream.range(1, column.length)
                        .filter(y -> column[y] == WHITE && column[y - 1] != WHITE)
                        .count()
                >= 5;
    }

    void press(int... keys) {
        Arrays.stream(keys).forEach(robot::keyPress);
        for (int i = keys.length - 1; i >= 0; i--) {
            robot.keyRelease(keys[i]);
        }
    }

    /** Returns the milliseconds from {@code startNanos} until something holds, looking every so many. */
    static double millisUntil(long startNanos, int everyMillis, String what, BooleanSupplier holds)
            throws IOException, InterruptedException {
        while (!holds.getAsBoolean()) {
            if (System.nanoTime() - startNanos > PATIENCE_NANOS) {
                throw new IOException("Waited in vain until " + what);
            }
            Thread.sleep(everyMillis);
        }
        return (System.nanoTime() - startNanos) / 1e6;
    }

    private int[] pixels(Rectangle area) {
        return robot.createScreenCapture(area).getRGB(0, 0, area.width, area.height, null, 0, area.width);
    }
}
