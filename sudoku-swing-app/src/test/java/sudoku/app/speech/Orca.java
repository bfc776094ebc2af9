package sudoku.app.speech;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.lang.ProcessBuilder.Redirect;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import sudoku.testkit.Finished;
import sudoku.testkit.Prerequisites;
import sudoku.testkit.Tmux;

/** The real screen reader, on a display and a session bus of its own. What it would say aloud is read from its log. */
final class Orca {
    private static final Path BUS_LAUNCHER = Path.of("/usr/libexec/at-spi-bus-launcher");
    private static final Pattern SPEECH = Pattern.compile("SPEECH OUTPUT: '(.*?)' ?(?:voice=\\w+)?\\{");
    private static final Pattern EVENT = Pattern.compile("EVENT MANAGER: [a-z:-]+ for ");

    private final Path folder;
    private final Map<String, String> environment = new HashMap<>();
    private final Deque<Process> started = new ArrayDeque<>();

    @SuppressWarnings("JdkObsolete") // Another thread appends to it.
    private final StringBuffer speech = new StringBuffer();

    private final AtomicInteger events = new AtomicInteger();
    private int heard;

    Orca(Path folder) {
        this.folder = folder;
    }

    /** Starts the reader, or skips the test on a machine that cannot. */
    void start() throws IOException {
        Prerequisites.require(
                Stream.of("orca", "Xvfb", "openbox", "xdotool", "dbus-daemon", "script")
                                .allMatch(Finished::canRun)
                        && Files.exists(BUS_LAUNCHER)
                        && Files.exists(Path.of("/usr/share/java/java-atk-wrapper.jar")),
                "Orca, Java's ATK wrapper, Xvfb, openbox and xdotool",
                "ByEarIT");
        Prerequisites.require(
                Finished.run(folder, "pgrep", "-x", "-u", System.getProperty("user.name"), "orca")
                                .status()
                        != 0,
                "a user who is not running Orca already",
                "ByEarIT");
        Stream.of("HOME", "XDG_RUNTIME_DIR", "XDG_CONFIG_HOME", "XDG_DATA_HOME", "XDG_CACHE_HOME")
                .forEach(name -> environment.put(name, folder.toString()));
        environment.putAll(Map.of(
                "PATH", Path.of(System.getProperty("java.home"), "bin") + ":" + System.getenv("PATH"),
                "LC_ALL", "C.UTF-8",
                "GSETTINGS_BACKEND", "memory",
                "SPEECHD_CMD", "/bin/false"));

        environment.put(
                "DISPLAY",
                ":" + firstLineOf(launch("Xvfb -displayfd 1 -screen 0 1280x1024x24 -nolisten tcp -noreset")));
        launch("openbox");
        environment.put(
                "DBUS_SESSION_BUS_ADDRESS",
                firstLineOf(launch("dbus-daemon --session --nofork --print-address --address=unix:path=$HOME/bus")));
        launch(BUS_LAUNCHER + " --launch-immediately --a11y=1");
        Tmux.until(() -> Files.exists(folder.resolve("at-spi")), () -> "The accessibility bus did not start");
        // Orca holds its log back unless that is a terminal, which script provides.
        Process reader = launch("script -qfc 'exec orca --disable braille --debug-file /dev/tty' /dev/null");
        Thread listener = new Thread(() -> listenTo(reader));
        listener.setDaemon(true);
        listener.start();
        hear("Screen reader on");
    }

    /** Starts a shell command on the reader's desktop. It is ended with the reader. */
    Process launch(String command) throws IOException {
        ProcessBuilder builder = new ProcessBuilder("sh", "-c", "exec " + command)
                .directory(folder.toFile())
                .redirectError(Redirect.appendTo(folder.resolve("errors.txt").toFile()));
        builder.environment().clear();
        builder.environment().putAll(environment);
        started.push(builder.start());
        return started.element();
    }

    /** Presses keys, given by their names in xdotool with spaces between, and then does as {@link #hear}. */
    String press(String keys, String expected) {
        Stream<String> xdotool = Stream.of("env", "DISPLAY=" + environment.get("DISPLAY"), "xdotool", "key");
        Finished.run(
                        folder,
                        Stream.concat(xdotool, Stream.of(keys.strip().split(" +", -1)))
                                .toArray())
                .succeeded();
        return hear(expected);
    }

    /** Waits until an utterance matches a pattern, and returns all that was said since the last one that was waited for. */
    String hear(String expected) {
        Pattern wanted = Pattern.compile("(?m)(?:" + expected + ").*\n");
        Tmux.until(
                () -> wanted.matcher(speech.substring(heard)).find(),
                () -> "Orca did not say \"" + expected + "\" after:\n" + speech);
        String since = speech.substring(heard);
        String upToIt = since.substring(
                0, wanted.matcher(since).results().findFirst().orElseThrow().end());
        heard += upToIt.length();
        return upToIt;
    }

    /** Returns how many events the reader has had to deal with. */
    int events() {
        return events.get();
    }

    void stop() throws InterruptedException {
        for (Process process : started) {
            List<ProcessHandle> children = process.descendants().toList();
            children.forEach(ProcessHandle::destroyForcibly);
            // A parent gets a moment to collect its child, since even a dead Orca keeps the next from starting.
            process.waitFor(children.isEmpty() ? 0 : 1, TimeUnit.SECONDS);
            process.destroy();
            process.waitFor();
        }
    }

    private void listenTo(Process reader) {
        // An utterance with a line break in it goes on in the log's next line.
        StringBuilder begun = new StringBuilder();
        try {
            reader.inputReader(StandardCharsets.UTF_8).lines().forEach(line -> {
                Matcher said = SPEECH.matcher(begun + line.strip());
                if (said.find()) {
                    speech.append(said.group(1) + "\n");
                    begun.setLength(0);
                } else if (!begun.isEmpty() || line.contains("SPEECH OUTPUT: '")) {
                    begun.append(line.strip()).append(' ');
                } else if (EVENT.matcher(line).find()) {
                    events.incrementAndGet();
                }
            });
        } catch (UncheckedIOException closed) {
            // The reader has been ended.
        }
    }

    private static String firstLineOf(Process process) throws IOException {
        return process.inputReader(StandardCharsets.UTF_8).readLine();
    }
}
