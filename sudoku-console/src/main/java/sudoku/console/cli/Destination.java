package sudoku.console.cli;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Objects;
import java.util.concurrent.CancellationException;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;
import sudoku.play.config.IoReason;
import sudoku.play.config.SafeFile;

/** The options that say where a command's results go. */
final class Destination {

    @Option(names = "--out", paramLabel = "FILE", descriptionKey = "option.out", order = 51)
    private @Nullable Path file;

    @Option(names = "--force", descriptionKey = "option.force", order = 52)
    private boolean force;

    /** Returns the name of the file that results go to, or an empty string for standard output. */
    String fileName() {
        return file == null || file.toString().equals("-") ? "" : file.toString();
    }

    /** Lets a command write its results, in the style that suits their destination unless one is given, and returns the exit status. */
    int deliver(Context context, @Nullable Style style, Consumer<Report> command) {
        if (!fileName().isEmpty()) {
            return toFile(context, style, command).code();
        }
        try {
            return write(context, context.streams().out(), style, command)
                    .status()
                    .code();
        } catch (UncheckedIOException e) {
            return afterFailure(e.getCause()).code();
        }
    }

    /** A reader such as {@code head} may leave when it has seen enough, and that is no fault. */
    static ExitStatus afterFailure(@Nullable IOException failure) {
        if (failure != null && !Streams.readerHasLeft(failure)) {
            throw Context.refusal("write.output", IoReason.of(failure));
        }
        return ExitStatus.DONE;
    }

    /** Writes the file whole or not at all. The content calls that off by throwing a {@link CancellationException}. */
    void writeFile(Context context, SafeFile.Content content) {
        Path target = Objects.requireNonNull(file);
        try {
            SafeFile.write(target, force, content);
        } catch (CancellationException e) {
            context.tell(Context.WORDS.message("write.withheld", target));
        } catch (FileAlreadyExistsException e) {
            throw Context.refusal("write.exists", target);
        } catch (IOException e) {
            throw Context.refusal("write.file", target, IoReason.of(e));
        } catch (UncheckedIOException e) {
            throw Context.refusal("write.file", target, IoReason.of(Objects.requireNonNull(e.getCause())));
        }
    }

    private ExitStatus toFile(Context context, @Nullable Style style, Consumer<Report> command) {
        AtomicReference<ExitStatus> status = new AtomicReference<>(ExitStatus.BAD_INPUT);
        writeFile(context, bytes -> {
            Report report = write(context, Streams.Outlet.piped(bytes), style, command);
            status.set(report.status());
            // Half of the puzzles must not take the place of a whole file, which may be the input itself.
            boolean wouldLose = report.status() == ExitStatus.BAD_INPUT && Files.exists(Path.of(fileName()));
            if (wouldLose || (report.isEmpty() && report.status() != ExitStatus.DONE)) {
                throw new CancellationException();
            }
        });
        return Objects.requireNonNull(status.get());
    }

    private Report write(Context context, Streams.Outlet outlet, @Nullable Style style, Consumer<Report> command) {
        Style chosen = style != null ? style : outlet.terminal() ? Style.GRID : Style.LINE;
        Report report = new Report(
                context,
                outlet,
                new Presentation(chosen, outlet.terminal() && context.streams().colours()));
        try {
            command.accept(report);
        } finally {
            report.finish();
        }
        return report;
    }
}
