package sudoku.app.desktop.kit;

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
import java.util.Locale;
import java.util.Optional;
import javax.swing.JFileChooser;
import javax.swing.UIManager;
import javax.swing.filechooser.FileNameExtensionFilter;
import org.jspecify.annotations.Nullable;
import sudoku.engine.text.BadInputException;
import sudoku.play.config.IoReason;
import sudoku.play.config.SafeFile;
import sudoku.play.config.Words;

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

    private static @Nullable File lastFolder;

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
        return ask(owner, false, null);
    }

    public static Optional<Path> folder(Window owner) {
        return ask(owner, true, null);
    }

    public static Optional<Target> toSave(Window owner, String stem, String extension, String kind) {
        Saving saving = new Saving(stem + "." + extension, extension, kind);
        return ask(owner, false, saving).flatMap(chosen -> {
            boolean complete = chosen.toString().toLowerCase(Locale.ROOT).endsWith("." + extension);
            Path file = complete ? chosen : Path.of(chosen + "." + extension);
            boolean exists = Files.exists(file);
            boolean systemHasAsked = complete && !SystemInfo.isLinux;
            boolean agreed = !exists
                    || systemHasAsked
                    || Prompts.confirm(
                            owner,
                            WORDS.get("file.replace"),
                            WORDS.get("file.exists", file),
                            WORDS.get("file.replace"));
            return agreed ? Optional.of(new Target(file, exists)) : Optional.empty();
        });
    }

    private static Optional<Path> ask(Window owner, boolean folder, @Nullable Saving saving) {
        Window shown = Dialog.windowOf(owner);
        File chosen = SystemInfo.isLinux ? askSwing(shown, folder, saving) : askSystem(shown, folder, saving);
        if (chosen == null) {
            return Optional.empty();
        }
        lastFolder = chosen.getParentFile();
        try {
            return Optional.of(chosen.toPath());
        } catch (InvalidPathException e) {
            Prompts.tell(owner, WORDS.get("failed"), WORDS.get("file.name", chosen.getName()));
            return Optional.empty();
        }
    }

    private static @Nullable File askSystem(Window owner, boolean folder, @Nullable Saving saving) {
        SystemFileChooser chooser = new SystemFileChooser(lastFolder);
        chooser.setFileSelectionMode(folder ? SystemFileChooser.DIRECTORIES_ONLY : SystemFileChooser.FILES_ONLY);
        if (saving != null) {
            chooser.setSelectedFile(new File(chooser.getCurrentDirectory(), saving.name()));
            chooser.setFileFilter(new SystemFileChooser.FileNameExtensionFilter(saving.kind(), saving.extension()));
        }
        int answer = saving == null ? chooser.showOpenDialog(owner) : chooser.showSaveDialog(owner);
        return answer == SystemFileChooser.APPROVE_OPTION ? chooser.getSelectedFile() : null;
    }

    /** For Linux, where loading GTK for its dialog would take more memory than the whole program. */
    private static @Nullable File askSwing(Window owner, boolean folder, @Nullable Saving saving) {
        SWING_TEXTS.forEach(key -> UIManager.put("FileChooser." + key, WORDS.get("chooser." + key)));
        JFileChooser chooser = new JFileChooser(lastFolder);
        chooser.setFileSelectionMode(folder ? JFileChooser.DIRECTORIES_ONLY : JFileChooser.FILES_ONLY);
        if (saving != null) {
            chooser.setSelectedFile(new File(saving.name()));
            chooser.setFileFilter(new FileNameExtensionFilter(saving.kind(), saving.extension()));
        }
        int answer = saving == null ? chooser.showOpenDialog(owner) : chooser.showSaveDialog(owner);
        return answer == JFileChooser.APPROVE_OPTION ? chooser.getSelectedFile() : null;
    }

    private record Saving(String name, String extension, String kind) {}
}
