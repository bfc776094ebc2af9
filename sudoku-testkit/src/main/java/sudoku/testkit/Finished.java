package sudoku.testkit;

import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.concurrent.TimeUnit;

/** A program that has been run to its end, with nothing on its standard input. */
public record Finished(int status, String out, String err) {
    private static final int PATIENCE_SECONDS = 120;

    public static Finished run(Path folder, Object... command) {
        try {
            File out = File.createTempFile("sudoku-test", ".out");
            File err = File.createTempFile("sudoku-test", ".err");
            Process process = new ProcessBuilder(
                            Arrays.stream(command).map(Object::toString).toList())
                    .directory(folder.toFile())
                    .redirectOutput(out)
                    .redirectError(err)
                    .start();
            try {
                process.getOutputStream().close();
                return new Finished(
                        process.onExit()
                                .orTimeout(PATIENCE_SECONDS, TimeUnit.SECONDS)
                                .join()
                                .exitValue(),
                        read(out),
                        read(err));
            } finally {
                process.destroyForcibly();
                out.delete();
                err.delete();
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Tells whether a program is on the path. */
    public static boolean canRun(String program) {
        return Arrays.stream(System.getenv().getOrDefault("PATH", "").split(File.pathSeparator, -1))
                .anyMatch(folder -> new File(folder, program).canExecute());
    }

    /** Returns the standard output of a program that must have succeeded. */
    public String succeeded() {
        if (status != 0) {
            throw new AssertionError("Exit status " + status + ": " + out + err);
        }
        return out;
    }

    private static String read(File file) throws IOException {
        return new String(Files.readAllBytes(file.toPath()), StandardCharsets.UTF_8);
    }
}
