package sudoku.bench;

import static sudoku.bench.Table.figure;

import java.awt.event.KeyEvent;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import java.util.function.Predicate;

/** The window, with ten thousand games in its database. For Linux, on a display with nothing else on it. */
final class WindowSection implements Section {
    private static final int LAUNCHES = 15;
    private static final int KEY_PRESSES = 100;
    private static final int SETTLE_MILLIS = 1500;
    private static final int IDLE_SECONDS = 10;
    private static final int ARCHIVING_MILLIS = 15_000;

    private Map<String, String> environment = Map.of();

    /** A dialog that is timed: its row, its key, and how to tell that it has all that it shows. */
    private enum Opening {
        NEW_GAME("New game opens, with all its pictures", KeyEvent.VK_N, Screen::showsGallery),
        GAMES("Games opens", KeyEvent.VK_G, Screen::showsSelectedRow),
        STATISTICS("Statistics opens", KeyEvent.VK_T, Screen::showsSelectedRow);

        private final String row;
        private final int key;

        @SuppressWarnings("ImmutableEnumChecker") // A method reference has no state.
        private final Predicate<Screen> isOpen;

        Opening(String row, int key, Predicate<Screen> isOpen) {
            this.row = row;
            this.key = key;
            this.isOpen = isOpen;
        }
    }

    /** A program whose window has been painted. */
    private record Shown(Process process, double millis) implements AutoCloseable {
        @Override
        public void close() {
            process.destroy();
            process.onExit().join();
        }
    }

    @Override
    public void measure(Workbench bench, Table table) throws IOException, InterruptedException {
        environment = Map.of(
                "SUDOKU_DATA_DIR",
                bench.dataDir().toString(),
                "XDG_CACHE_HOME",
                bench.dataDir().resolveSibling("cache").toString());
        Screen screen = new Screen();
        int[] desktop = screen.middle();
        List<String> sudoku = bench.window();
        List<String> bare = List.of(sudoku.get(0), "-cp", classPath(), BareFrame.class.getName());
        crowd(bench, screen, desktop, sudoku);

        List<Double> ours = new ArrayList<>();
        List<Double> theirs = new ArrayList<>();
        Map<Opening, List<Double>> dialogs = new EnumMap<>(Opening.class);
        List<Double> atStart = new ArrayList<>();
        for (int i = 0; i < LAUNCHES; i++) {
            try (Shown frame = show(screen, desktop, bare)) {
                theirs.add(frame.millis());
            }
            try (Shown window = show(screen, desktop, sudoku)) {
                ours.add(window.millis());
                Thread.sleep(SETTLE_MILLIS);
                atStart.add(peakMegabytes(window));
                // The dialogs take turns, so that each is the first of its process.
                Opening dialog = Opening.values()[i % Opening.values().length];
                dialogs.computeIfAbsent(dialog, any -> new ArrayList<>()).add(open(screen, dialog));
            }
        }
        table.atMost(
                "Launch to painted window: time against a bare JFrame",
                3.2,
                share(ours, 0.5) / share(theirs, 0.5),
                "x",
                figure(share(ours, 0.5)) + " ms against " + figure(share(theirs, 0.5)));
        table.atMost("Peak resident memory at launch", 150, share(atStart, 1), " MB", "most of " + LAUNCHES);
        dialogs.forEach((dialog, times) ->
                table.atMost(dialog.row, 300, share(times, 0.5), " ms", "slowest " + figure(share(times, 1))));
        try (Shown window = show(screen, desktop, sudoku)) {
            play(screen, window, table);
        }
        for (String launcher : System.getProperty("launchers", "").split(File.pathSeparator, -1)) {
            if (!launcher.isEmpty()) {
                timeLauncher(screen, desktop, launcher, bare, table);
            }
        }
    }

    private void timeLauncher(Screen screen, int[] desktop, String launcher, List<String> bare, Table table)
            throws IOException, InterruptedException {
        String by = ", by " + Path.of(launcher).getFileName();
        // The first run is the one that the class archive is made from.
        try (Shown first = show(screen, desktop, List.of(launcher))) {
            Thread.sleep(SETTLE_MILLIS);
        }
        Thread.sleep(ARCHIVING_MILLIS);
        List<Double> ours = new ArrayList<>();
        List<Double> theirs = new ArrayList<>();
        for (int i = 0; i < LAUNCHES; i++) {
            try (Shown frame = show(screen, desktop, bare)) {
                theirs.add(frame.millis());
            }
            try (Shown window = show(screen, desktop, List.of(launcher))) {
                ours.add(window.millis());
            }
        }
        table.atMost(
                "Launch against a bare JFrame" + by,
                2,
                share(ours, 0.5) / share(theirs, 0.5),
                "x",
                figure(share(ours, 0.5)) + " ms against " + figure(share(theirs, 0.5)));
        try (Shown window = show(screen, desktop, List.of(launcher))) {
            makeMoves(screen);
            measureMemory(screen, window, by, table);
        }
    }

    private void crowd(Workbench bench, Screen screen, int[] desktop, List<String> sudoku)
            throws IOException, InterruptedException {
        try (Shown window = show(screen, desktop, sudoku)) {
            Thread.sleep(SETTLE_MILLIS);
            screen.press(KeyEvent.VK_SPACE);
            Thread.sleep(SETTLE_MILLIS);
            screen.press(KeyEvent.VK_F);
            screen.press(KeyEvent.VK_CONTROL, KeyEvent.VK_Q);
            window.process().waitFor(30, TimeUnit.SECONDS);
        }
        List<String> fill = List.of(
                sudoku.get(0),
                "-cp",
                classPath() + File.pathSeparator + bench.jar(),
                CrowdedDatabase.class.getName(),
                bench.dataDir().resolve("sudoku.db").toString());
        Workbench.Run filled = bench.run(fill, bench.input(List.of(""), 1));
        Workbench.expect(1, filled.count(String.valueOf(CrowdedDatabase.GAMES)), "databases with all their games");
    }

    private static void play(Screen screen, Shown window, Table table) throws IOException, InterruptedException {
        List<Double> delays = makeMoves(screen);
        table.atMost(
                "Key press to new pixels: 95th percentile",
                16.7,
                share(delays, 0.95),
                " ms",
                "median " + figure(share(delays, 0.5)) + ", slowest " + figure(share(delays, 1)));
        measureMemory(screen, window, "", table);
        Thread.sleep(2 * SETTLE_MILLIS);
        Duration before = cpuTime(window);
        Thread.sleep(IDLE_SECONDS * 1000L);
        long used = cpuTime(window).minus(before).toMillis();
        table.atMost("CPU while paused", 0.5, used / 10.0 / IDLE_SECONDS, "%", used + " ms in " + IDLE_SECONDS + " s");
    }

    /** Returns how long each took to show. */
    private static List<Double> makeMoves(Screen screen) throws IOException, InterruptedException {
        Thread.sleep(SETTLE_MILLIS);
        screen.press(KeyEvent.VK_SPACE);
        Thread.sleep(SETTLE_MILLIS);
        List<Double> delays = new ArrayList<>();
        for (int i = 0; i < KEY_PRESSES; i++) {
            int[] before = screen.middle();
            long start = System.nanoTime();
            // Taking all the notes back and putting them in again changes the whole board, and saves a move.
            screen.press(KeyEvent.VK_CONTROL, i % 2 == 0 ? KeyEvent.VK_Z : KeyEvent.VK_Y);
            delays.add(
                    Screen.millisUntil(start, 1, "a key is answered", () -> !Arrays.equals(screen.middle(), before)));
            Thread.sleep(100);
        }
        return delays;
    }

    private static void measureMemory(Screen screen, Shown window, String by, Table table)
            throws IOException, InterruptedException {
        open(screen, Opening.GAMES);
        open(screen, Opening.STATISTICS);
        table.atMost(
                "Peak resident memory after play, Games and Statistics" + by,
                150,
                peakMegabytes(window),
                " MB",
                KEY_PRESSES + " moves");
    }

    private static double open(Screen screen, Opening dialog) throws IOException, InterruptedException {
        long start = System.nanoTime();
        screen.press(KeyEvent.VK_CONTROL, dialog.key);
        double millis = Screen.millisUntil(start, 4, "a dialog is filled", () -> dialog.isOpen.test(screen));
        Thread.sleep(SETTLE_MILLIS);
        screen.press(KeyEvent.VK_ESCAPE);
        Thread.sleep(SETTLE_MILLIS / 3);
        return millis;
    }

    private Shown show(Screen screen, int[] desktop, List<String> command) throws IOException, InterruptedException {
        Screen.millisUntil(System.nanoTime(), 20, "the screen is clear", () -> Arrays.equals(screen.middle(), desktop));
        long start = System.nanoTime();
        ProcessBuilder builder = new ProcessBuilder(command).inheritIO();
        builder.environment().putAll(environment);
        Process process = builder.start();
        try {
            return new Shown(
                    process, Screen.millisUntil(start, 8, "a window is painted", () -> screen.showsOtherThan(desktop)));
        } catch (IOException | InterruptedException e) {
            process.destroyForcibly();
            throw e;
        }
    }

    private static double peakMegabytes(Shown window) throws IOException {
        return Files.readAllLines(
                        Path.of("/proc", String.valueOf(window.process().pid()), "status"))
                .stream()
                .filter(line -> line.startsWith("VmHWM:"))
                .mapToDouble(line -> Long.parseLong(line.replaceAll("\\D", "")) / 1024.0)
                .findFirst()
                .orElseThrow(() -> new IOException("The system does not tell a process's peak memory"));
    }

    private static Duration cpuTime(Shown window) throws IOException {
        return window.process().info().totalCpuDuration().orElseThrow(() -> new IOException("The window has gone"));
    }

    /** Returns the value that this share of the values does not exceed. */
    private static double share(List<Double> values, double share) {
        return values.stream().sorted().toList().get((int) Math.ceil(share * values.size()) - 1);
    }

    static String classPath() {
        return System.getProperty("java.class.path");
    }
}
