package sudoku.app.desktop.files;

import java.awt.Toolkit;
import java.awt.datatransfer.DataFlavor;
import java.awt.datatransfer.Transferable;
import java.awt.datatransfer.UnsupportedFlavorException;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.stream.Collectors;
import sudoku.app.desktop.kit.EventThread;
import sudoku.app.desktop.kit.FileChoice;
import sudoku.app.desktop.kit.Host;
import sudoku.app.desktop.kit.Prompts;
import sudoku.engine.text.BadInputException;
import sudoku.engine.text.Message;
import sudoku.engine.text.PlainText;
import sudoku.formats.Entry;
import sudoku.formats.PuzzleReader;
import sudoku.play.config.IoReason;
import sudoku.play.config.Words;

/** Every way in leads here, to the one reader. */
public final class Opening {
    static final Words WORDS = Words.beside(Opening.class);
    /** More than anyone would choose from by eye. The commands take files of any length. */
    private static final int MOST_ENTRIES = 10_000;

    private final Host host;
    private final boolean forEditing;

    /** What a source held, and what the reader has to say about it. */
    record Contents(String source, List<Entry> entries, String remarks, boolean forEditing) {
        Contents(String source, List<Entry> entries, String remarks) {
            this(source, entries, remarks, false);
        }
    }

    public Opening(Host host) {
        this(host, false);
    }

    /** @param forEditing whether even a puzzle that could be played goes to the editor */
    public Opening(Host host, boolean forEditing) {
        this.host = host;
        this.forEditing = forEditing;
    }

    public void choose() {
        FileChoice.toOpen(host.frame()).ifPresent(this::open);
    }

    public void open(Path file) {
        load(() -> read(file));
    }

    /** Another program owns the clipboard and may be slow to hand it over, so even that is done in the background. */
    public void paste() {
        load(() -> {
            try {
                Transferable clipboard =
                        Toolkit.getDefaultToolkit().getSystemClipboard().getContents(null);
                if (clipboard != null) {
                    return readerOf(clipboard).call();
                }
            } catch (UnsupportedFlavorException | IOException | IllegalStateException e) {
                throw new BadInputException(WORDS.message("paste.empty"), e);
            }
            throw new BadInputException(WORDS.message("paste.empty"));
        });
    }

    /** Takes the data at once, as a drop demands, and tells whether there was any. */
    public boolean dropped(Transferable data) {
        try {
            load(readerOf(data));
            return true;
        } catch (UnsupportedFlavorException | IOException e) {
            return false;
        }
    }

    private static Callable<Contents> readerOf(Transferable data) throws UnsupportedFlavorException, IOException {
        if (data.isDataFlavorSupported(DataFlavor.javaFileListFlavor)
                && data.getTransferData(DataFlavor.javaFileListFlavor) instanceof List<?> files
                && !files.isEmpty()) {
            return () -> read(files.stream().map(file -> ((File) file).toPath()).toList());
        }
        String text = (String) data.getTransferData(DataFlavor.stringFlavor);
        return () -> read(WORDS.get("source.text"), PuzzleReader.of(text));
    }

    private static Contents read(List<Path> files) {
        List<Contents> all = files.stream().map(Opening::read).toList();
        return new Contents(
                PlainText.excerpt(all.stream().map(Contents::source).collect(Collectors.joining(", ")), 80),
                all.stream().flatMap(contents -> contents.entries().stream()).toList(),
                all.stream()
                        .map(Contents::remarks)
                        .collect(Collectors.joining(" "))
                        .strip());
    }

    private static Contents read(Path file) {
        String name = PlainText.excerpt(String.valueOf(file.getFileName()), 80);
        try (InputStream input = PuzzleReader.open(file)) {
            return read(name, PuzzleReader.of(input, Files.size(file)));
        } catch (IOException e) {
            throw new BadInputException(WORDS.message("open.unreadable", file, IoReason.of(e)), e);
        }
    }

    private static Contents read(String source, PuzzleReader reader) throws IOException {
        List<Entry> entries = reader.take(MOST_ENTRIES);
        List<Message> remarks = new ArrayList<>();
        if (reader.next().isPresent()) {
            remarks.add(WORDS.message("open.many", MOST_ENTRIES));
        }
        remarks.addAll(reader.remarks());
        return new Contents(
                source, entries, remarks.stream().map(Words::sentence).collect(Collectors.joining(" ")));
    }

    private void load(Callable<Contents> reading) {
        EventThread.jobs()
                .start(reading, this::show, reason -> Prompts.tell(host.frame(), WORDS.get("open.failed"), reason));
    }

    private void show(Contents read) {
        Contents contents = new Contents(read.source(), read.entries(), read.remarks(), forEditing);
        if (contents.entries().size() == 1) {
            new EntryOpener(host, host.frame(), contents)
                    .open(contents.entries().get(0), () -> {});
        } else {
            new CollectionDialog(host, contents).show();
        }
    }
}
