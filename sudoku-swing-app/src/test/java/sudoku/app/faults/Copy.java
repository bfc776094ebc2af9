package sudoku.app.faults;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.BufferedReader;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import sudoku.testkit.Built;

/** Drives one {@link PlayingCopy}, and keeps what it showed. */
final class Copy implements AutoCloseable {
    private final Path scratch;
    private final List<String> command = new ArrayList<>();
    private Process process;
    private BufferedReader screen;

    final Set<String> saved = new LinkedHashSet<>();
    final Set<String> notices = new LinkedHashSet<>();
    boolean closedWithEverythingSaved;

    Copy(Path scratch) throws IOException {
        this(scratch, List.of(), List.of("-cp", System.getProperty("java.class.path")));
    }

    /** Starts Java through the program in {@code prefix}, if there is one. */
    Copy(Path scratch, List<String> prefix, List<String> javaOptions) throws IOException {
        this.scratch = scratch;
        command.addAll(prefix);
        command.addAll(List.of(
                Built.tool("java").toString(),
                "-XX:TieredStopAtLevel=1",
                "-XX:+UseSerialGC",
                "-XX:-UsePerfData",
                "--enable-native-access=ALL-UNNAMED",
                "-Djava.io.tmpdir=" + scratch));
        command.addAll(javaOptions);
        command.add(PlayingCopy.class.getName());
        start();
    }

    void run(String command, Object argument) throws IOException {
        send(command, argument);
        assertThat(watch()).as("the copy answers %s", command).isTrue();
    }

    void runUntilItDies(String command) throws IOException {
        send(command, "");
        assertThat(watch()).isFalse();
        process.onExit().join();
    }

    /** Kills the process while it obeys a command, and starts another. */
    void killDuring(String command, Object argument, int afterMillis) throws IOException, InterruptedException {
        send(command, argument);
        Thread.sleep(afterMillis);
        // Through the handle, which leaves what it has printed to be read.
        process.toHandle().destroyForcibly();
        process.waitFor();
        watch();
        start();
    }

    @Override
    public void close() {
        process.destroyForcibly();
    }

    private void start() throws IOException {
        process = new ProcessBuilder(command)
                .directory(scratch.toFile())
                .redirectError(ProcessBuilder.Redirect.appendTo(
                        scratch.resolve("errors.txt").toFile()))
                .start();
        screen = process.inputReader();
    }

    private void send(String command, Object argument) throws IOException {
        process.outputWriter(StandardCharsets.UTF_8)
                .append(command + " " + argument + "\n")
                .flush();
    }

    private boolean watch() throws IOException {
        for (String line = screen.readLine(); line != null; line = screen.readLine()) {
            String[] words = line.split(" ", 2);
            switch (words[0]) {
                case "saved" -> saved.add(words[1].substring(0, words[1].lastIndexOf(';') + 1));
                case "notice" -> notices.add(words[1]);
                case "closed", "failing" -> closedWithEverythingSaved = line.equals("closed");
                default -> {
                    return true;
                }
            }
        }
        return false;
    }
}
