package sudoku.console.cli;

import sudoku.engine.text.Message;
import sudoku.play.config.Words;

/** One line on a terminal that is written over as work goes on. It needs no escape codes, so any terminal will do. */
final class Progress {
    private static final long FIRST_WAIT_NANOS = 500_000_000;
    private static final long INTERVAL_NANOS = 200_000_000;

    private final Context context;
    private long dueAt = System.nanoTime() + FIRST_WAIT_NANOS;
    private int shownLength;

    Progress(Context context) {
        this.context = context;
    }

    boolean isDue() {
        return context.streams().err().terminal() && System.nanoTime() - dueAt >= 0;
    }

    void show(Message message) {
        String text = Words.say(message);
        context.writeError("\r" + text + " ".repeat(Math.max(0, shownLength - text.length())));
        shownLength = Math.max(shownLength, text.length());
        dueAt = System.nanoTime() + INTERVAL_NANOS;
    }

    void erase() {
        if (shownLength > 0) {
            context.writeError("\r" + " ".repeat(shownLength) + "\r");
            shownLength = 0;
        }
    }
}
