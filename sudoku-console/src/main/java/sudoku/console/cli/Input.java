package sudoku.console.cli;

import java.io.FilterInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;
import sudoku.formats.Entry;
import sudoku.formats.PuzzleReader;
import sudoku.play.config.IoReason;

/** The puzzles that a command works through: its FILE, or standard input. */
final class Input {

    @FunctionalInterface
    interface Work {
        Answer answer(long number, Entry entry);
    }

    @Parameters(arity = "0..1", paramLabel = "FILE", descriptionKey = "option.file")
    private @Nullable Path file;

    @Mixin
    private final Threads threads = new Threads();

    boolean isNamed() {
        return file != null;
    }

    int threadCount() {
        return threads.count();
    }

    void answerEach(Context context, Report report, Work work) {
        Path named = file == null || file.toString().equals("-") ? null : file;
        boolean typed = named == null && context.streams().typed();
        if (typed) {
            report.tell(Context.WORDS.message("read.typing"));
        }
        Batch.run(threads.count(), report, batch -> feed(context, named, batch, work), done -> {
            if (!typed) {
                report.showProgress(Context.WORDS.message("progress", done));
            }
        });
    }

    private static void feed(Context context, @Nullable Path named, Batch batch, Work work) {
        if (named != null && Files.isDirectory(named)) {
            throw Context.refusal("read.folder", named);
        }
        try (InputStream bytes = named == null ? context.streams().in() : PuzzleReader.open(named)) {
            long size = named == null ? 0 : Files.size(named);
            PuzzleReader reader = PuzzleReader.of(new Prompt(bytes, batch), size);
            long count = 0;
            for (Optional<Entry> next = reader.next(); next.isPresent(); next = reader.next()) {
                long number = ++count;
                Entry entry = next.get();
                batch.add(() -> work.answer(number, entry));
            }
            reader.remarks().forEach(remark -> batch.add(() -> Answer.telling(remark)));
        } catch (IOException e) {
            throw named == null
                    ? Context.refusal("read.input", IoReason.of(e))
                    : Context.refusal("read.file", named, IoReason.of(e));
        }
    }

    /** Starts work on what has come so far whenever reading on would mean waiting. */
    private static final class Prompt extends FilterInputStream {
        private final Batch batch;

        Prompt(InputStream bytes, Batch batch) {
            super(bytes);
            this.batch = batch;
        }

        @Override
        public int read(byte[] bytes, int offset, int length) throws IOException {
            if (available() == 0) {
                batch.dispatch();
            }
            return in.read(bytes, offset, length);
        }
    }
}
