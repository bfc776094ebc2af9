package sudoku.play.config;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

class SafeFileTest {
    @TempDir
    Path folder;

    @Test
    void replacesAFileOnlyOnRequest() throws IOException {
        Path file = folder.resolve("week.txt");
        SafeFile.write(file, false, text("old"));
        assertThatThrownBy(() -> SafeFile.write(file, false, text("new")))
                .isInstanceOf(FileAlreadyExistsException.class);
        assertThat(file).hasContent("old");
        SafeFile.write(file, true, text("new"));
        assertThat(file).hasContent("new");
        assertThat(folder.toFile().list()).containsExactly("week.txt");
    }

    @Test
    void aFailedWriteLeavesTheOldFileWholeAndNothingElse() throws IOException {
        Path file = Files.writeString(folder.resolve("week.txt"), "old");
        assertThatThrownBy(() -> SafeFile.write(file, true, output -> {
                    output.write(new byte[100_000]);
                    throw new IOException("disk full");
                }))
                .hasMessage("disk full");
        assertThat(file).hasContent("old");
        assertThat(folder.toFile().list()).containsExactly("week.txt");
    }

    @Test
    void aFileThatAppearsMeanwhileIsKept() {
        Path file = folder.resolve("week.txt");
        assertThatThrownBy(() -> SafeFile.write(file, false, output -> Files.writeString(file, "theirs")))
                .isInstanceOf(FileAlreadyExistsException.class);
        assertThat(file).hasContent("theirs");
    }

    @Test
    void aFolderIsNeverReplaced() throws IOException {
        Path inner = Files.createDirectory(folder.resolve("inner"));
        assertThatThrownBy(() -> SafeFile.write(inner, true, text("new"))).isInstanceOf(FileSystemException.class);
        assertThat(inner).isDirectory();
    }

    @Test
    @DisabledOnOs(OS.WINDOWS)
    void aLinkAndThePermissionsSurviveReplacing() throws IOException {
        Path file = Files.writeString(folder.resolve("week.txt"), "old");
        Files.setPosixFilePermissions(file, PosixFilePermissions.fromString("rw-r-----"));
        Path link = Files.createSymbolicLink(folder.resolve("link"), file);
        SafeFile.write(link, true, text("new"));
        assertThat(link).isSymbolicLink();
        assertThat(file).hasContent("new");
        assertThat(PosixFilePermissions.toString(Files.getPosixFilePermissions(file)))
                .isEqualTo("rw-r-----");
    }

    private static SafeFile.Content text(String text) {
        return output -> output.write(text.getBytes(StandardCharsets.UTF_8));
    }
}
