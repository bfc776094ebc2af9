package sudoku.bench;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;

/** A whole school's folder. For Linux, on a display with nothing else on it. */
final class SchoolFolderSection implements Section {
    private static final int LAUNCHES = 5;

    @Override
    public void measure(Workbench bench, Table table) throws IOException, InterruptedException {
        Path home = Files.createDirectory(bench.dataDir().resolveSibling("school"));
        Files.writeString(home.resolve("sudoku.properties"), "school-dir = share\n");
        Workbench.expect(WholeSchool.PUPILS, Long.parseLong(run(bench, "make", home)), "pupils");
        String size = "1,000 pupils in 35 classes, 200 games each, on a local disk";
        String[] figures = run(bench, "read", home).split(" ", -1);
        table.atMost(
                "Read one class of a school",
                1,
                Double.parseDouble(figures[0]),
                " s",
                size + "; the first class that a process reads");
        table.atMost("Files that a refresh reads after one has changed", 1, Double.parseDouble(figures[1]), "", size);

        Path jar = Files.copy(bench.jar(), home.resolve("sudoku.jar"));
        List<Double> delays = new ArrayList<>();
        Screen screen = new Screen();
        int[] desktop = screen.middle();
        for (int launch = 0; launch < LAUNCHES; launch++) {
            Screen.millisUntil(
                    System.nanoTime(), 20, "the screen is clear", () -> Arrays.equals(screen.middle(), desktop));
            Process process = new ProcessBuilder(
                            bench.window().get(0),
                            "-jar",
                            jar.toString(),
                            "--data-dir",
                            home.resolve("own").toString())
                    .inheritIO()
                    .start();
            try {
                Screen.millisUntil(System.nanoTime(), 8, "a window is painted", () -> screen.showsOtherThan(desktop));
                delays.add(Screen.millisUntil(System.nanoTime(), 8, "the picker has its classes", screen::showsTiles)
                        / 1000);
            } finally {
                process.destroy();
                process.waitFor();
            }
        }
        Collections.sort(delays);
        table.atMost("From the window to the picker's classes", 1, delays.get(LAUNCHES / 2), " s", size);
    }

    private static String run(Workbench bench, String deed, Path home) throws IOException, InterruptedException {
        List<String> command = List.of(
                bench.window().get(0),
                "-cp",
                WindowSection.classPath() + File.pathSeparator + bench.jar(),
                WholeSchool.class.getName(),
                deed,
                home.toString());
        return Files.readString(bench.run(command, bench.input(List.of(""), 1)).output())
                .strip();
    }
}
