package sudoku.app.desktop.kit;

import com.formdev.flatlaf.FlatSystemProperties;
import com.formdev.flatlaf.util.SystemFileChooser;
import com.formdev.flatlaf.util.SystemInfo;
import java.awt.Window;
import java.io.File;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import javax.swing.UIManager;
import sudoku.app.config.IoReason;
import sudoku.app.config.Words;
import sudoku.app.files.SafeFile;
import sudoku.engine.text.BadInputException;

/** Asks for a file, in the system's own dialog on Windows and macOS. */
public final class FileChoice {
    private static final Words WORDS = Words.beside(FileChoice.class);
    /** Newer JDKs no longer translate Swing's chooser. */
    private static final List<String> SWING_TEXTS = List.of(
            "lookInLabelText",
            "saveInLabelText",
            "fileNameLabelText",
            "filesOfTypeLabelText",
            "acceptAllFileFilterText",
            "openButtonText",
            "directoryOpenButtonText",
            "saveButtonText",
            "cancelButtonText",
            "openDialogTitleText",
            "saveDialogTitleText");

    private FileChoice() {}

    /** A file to write, and whether the player has agreed to replace it. */
    public record Target(Path file, boolean replace) {
        /** Writes the file whole or not at all. Slow, and throws a {@link BadInputException} if it cannot. */
        public Path write(SafeFile.Content content) {
            try {
                SafeFile.write(file, replace, content);
                return file;
            } catch (IOException e) {
                throw new BadInputException(WORDS.message("file.unwritten", file, IoReason.of(e)), e);
            }
        }

        public Path write(String text) {
            return write(output -> output.write(text.getBytes(StandardCharsets.UTF_8)));
        }
    }

    public static Optional<Path> toOpen(Window owner) {
        SystemFileChooser chooser = chooser();
        return chooser.showOpenDialog(owner) == SystemFileChooser.APPROVE_OPTION
                ? pathOf(owner, chooser.getSelectedFile())
                : Optional.empty();
    }

    /** The chooser itself asks before it hands over a file that exists. */
    public static Optional<Target> toSave(Window owner, String stem, String extension, String kind) {
        SystemFileChooser chooser = chooser();
        chooser.setSelectedFile(new File(chooser.getCurrentDirectory(), stem + "." + extension));
        chooser.setFileFilter(new SystemFileChooser.FileNameExtensionFilter(kind, extension));
        if (chooser.showSaveDialog(owner) != SystemFileChooser.APPROVE_OPTION) {
            return Optional.empty();
        }
        return pathOf(owner, chooser.getSelectedFile()).flatMap(chosen -> {
            if (String.valueOf(chosen.getFileName()).contains(".")) {
                return Optional.of(new Target(chosen, Files.exists(chosen)));
            }
            Path file = Path.of(chosen + "." + extension);
            boolean exists = Files.exists(file);
            boolean agreed = !exists
                    || Prompts.confirm(
                            owner,
                            WORDS.get("file.replace"),
                            WORDS.get("file.exists", file),
                            WORDS.get("file.replace"));
            return agreed ? Optional.of(new Target(file, exists)) : Optional.empty();
        });
    }

    private static Optional<Path> pathOf(Window owner, File chosen) {
        try {
            return Optional.of(chosen.toPath());
        } catch (InvalidPathException e) {
            Prompts.tell(owner, WORDS.get("failed"), WORDS.get("file.name", chosen.getName()));
            return Optional.empty();
        }
    }

    private static SystemFileChooser chooser() {
        if (SystemInfo.isLinux) {
            // GTK's would double the program's memory.
            System.setProperty(FlatSystemProperties.USE_SYSTEM_FILE_CHOOSER, "false");
        }
        SWING_TEXTS.forEach(key -> UIManager.put("FileChooser." + key, WORDS.get("chooser." + key)));

        return new SystemFileChooser();
    }
}
