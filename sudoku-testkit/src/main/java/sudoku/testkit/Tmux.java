package sudoku.testkit;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.locks.LockSupport;
import java.util.function.BooleanSupplier;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.Collectors;

/** A real terminal of 80x24 with a shell in it, on a tmux server of its own. */
public final class Tmux implements AutoCloseable {
    private static final AtomicInteger SERVERS = new AtomicInteger();
    private static final long PATIENCE_NANOS = TimeUnit.SECONDS.toNanos(60);

    private final Path folder;
    private final Path socket;

    /** Starts the shell in {@code folder}, or skips the test where there is no tmux. */
    public Tmux(Path folder) {
        Prerequisites.require(Finished.canRun("tmux") && Finished.canRun("bash"), "tmux", "a test in a real terminal");
        this.folder = folder;
        // Not in the folder, since a socket's path must be short.
        this.socket = Path.of("/tmp", "sudoku-tmux-" + ProcessHandle.current().pid() + "-" + SERVERS.incrementAndGet());
        tmux(
                "-f",
                "/dev/null",
                "new-session",
                "-d",
                "-x",
                "80",
                "-y",
                "24",
                "env -u NO_COLOR -u DISPLAY -u LANGUAGE LC_ALL=C.UTF-8 HISTFILE= PS1='ready$ ' bash --norc --noprofile");
        await("ready$");
    }

    /** Joins words into a line for the shell. */
    public static String quoted(Object... words) {
        return Arrays.stream(words)
                .map(word -> "'" + word.toString().replace("'", "'\\''") + "'")
                .collect(Collectors.joining(" "));
    }

    public Tmux enter(String line) {
        return type(line + "\r");
    }

    public Tmux type(String characters) {
        tmux("send-keys", "-l", "--", characters);
        return this;
    }

    /** Presses keys that have names in tmux, such as {@code Up} and {@code C-c}. */
    public Tmux press(String... keys) {
        Arrays.stream(keys).forEach(key -> tmux("send-keys", key));
        return this;
    }

    public Tmux resize(int columns, int rows) {
        tmux("resize-window", "-x", String.valueOf(columns), "-y", String.valueOf(rows));
        return this;
    }

    public String screen() {
        return tmux("capture-pane", "-p");
    }

    /** Returns the screen with the escape sequences of its colours and styles. */
    public String styledScreen() {
        return tmux("capture-pane", "-p", "-e");
    }

    /** Expands a tmux format such as {@code #{alternate_on}}. */
    public String ask(String format) {
        return tmux("display-message", "-p", format).strip();
    }

    /** Returns the process that the shell is running. */
    public ProcessHandle job() {
        return ProcessHandle.of(Long.parseLong(ask("#{pane_pid}")))
                .orElseThrow()
                .children()
                .findFirst()
                .orElseThrow();
    }

    /** Returns the screen as soon as it shows some text. */
    public String await(String text) {
        return await(screen -> screen.contains(text));
    }

    public String await(Predicate<String> wanted) {
        String[] last = {""};
        until(
                () -> {
                    last[0] = screen();
                    return wanted.test(last[0]);
                },
                () -> "The screen stayed at:\n" + last[0]);
        return last[0];
    }

    public static void until(BooleanSupplier done, Supplier<String> complaint) {
        long start = System.nanoTime();
        while (!done.getAsBoolean()) {
            if (System.nanoTime() - start > PATIENCE_NANOS) {
                throw new AssertionError(complaint.get());
            }
            LockSupport.parkNanos(TimeUnit.MILLISECONDS.toNanos(20));
        }
    }

    /** Takes the terminal away, as a dropped connection does. */
    public void hangUp() {
        tmux("kill-server");
    }

    @Override
    public void close() {
        Finished shell = Finished.run(folder, "tmux", "-S", socket, "display-message", "-p", "#{pane_pid}");
        if (shell.status() == 0) {
            List<ProcessHandle> left = ProcessHandle.of(
                            Long.parseLong(shell.out().strip()))
                    .stream()
                    .flatMap(ProcessHandle::descendants)
                    .toList();
            left.forEach(ProcessHandle::destroyForcibly);
            until(() -> left.stream().noneMatch(ProcessHandle::isAlive), () -> "Still running: " + left);
            hangUp();
        }
        socket.toFile().delete();
    }

    private String tmux(String... arguments) {
        List<Object> command = new ArrayList<>(List.of("tmux", "-u", "-S", socket));
        command.addAll(List.of(arguments));
        return Finished.run(folder, command.toArray()).succeeded();
    }
}
