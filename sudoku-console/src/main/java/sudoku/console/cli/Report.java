package sudoku.console.cli;

import java.io.BufferedWriter;
import java.io.IOException;
import java.io.OutputStreamWriter;
import java.io.UncheckedIOException;
import java.io.Writer;
import sudoku.engine.text.Message;

/**
 * What a command has to say: results, messages and progress, kept from running into each other, and the exit status so
 * far. One thread uses it. When results cannot be written, it throws {@link UncheckedIOException}.
 */
final class Report {
    private static final int BUFFER = 32 * 1024;
    private static final long LONGEST_HOLD_NANOS = 100_000_000;

    private final Context context;
    private final Writer results;
    private final boolean sharesScreen;
    private final Presentation presentation;
    private final Progress progress;
    private ExitStatus status = ExitStatus.DONE;
    private long flushedAt = System.nanoTime();
    private boolean empty = true;

    Report(Context context, Streams.Outlet outlet, Presentation presentation) {
        this.context = context;
        this.results = new BufferedWriter(new OutputStreamWriter(outlet.bytes(), outlet.charset()), BUFFER);
        this.sharesScreen = outlet.terminal();
        this.presentation = presentation;
        this.progress = new Progress(context);
    }

    Presentation presentation() {
        return presentation;
    }

    ExitStatus status() {
        return status;
    }

    boolean isEmpty() {
        return empty;
    }

    void print(String text) {
        if (sharesScreen) {
            progress.erase();
        }
        try {
            results.write(text);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        empty &= text.isEmpty();
        if (System.nanoTime() - flushedAt > LONGEST_HOLD_NANOS) {
            flush();
        }
    }

    /** Prints one result: for people, with a blank line between it and the one before. */
    void printApart(String text) {
        print(presentation.isForPeople() && !empty ? "\n" + text : text);
    }

    /** Says something on standard error, after the results that came before it. */
    void tell(Message message) {
        flush();
        progress.erase();
        context.tell(message);
    }

    void raise(ExitStatus reached) {
        status = reached.compareTo(status) > 0 ? reached : status;
    }

    /** Shows how far the work is, if someone is watching and has waited a while. */
    void showProgress(Message message) {
        if (progress.isDue()) {
            flush();
            progress.show(message);
        }
    }

    void flush() {
        try {
            results.flush();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        flushedAt = System.nanoTime();
    }

    void finish() {
        progress.erase();
        flush();
    }
}
