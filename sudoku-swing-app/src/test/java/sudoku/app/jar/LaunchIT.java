package sudoku.app.jar;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.GraphicsEnvironment;
import java.io.BufferedReader;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import sudoku.testkit.Built;
import sudoku.testkit.Prerequisites;

/** The built jar, up to the first picture of its window. */
class LaunchIT {
    /** The menus are filled straight after the first picture. */
    private static final String AFTER_FIRST_PICTURE = "sudoku.app.desktop.ViewMenu";

    @Test
    void theWindowIsPaintedWithNoWarning(@TempDir Path folder) throws Exception {
        Prerequisites.require(!GraphicsEnvironment.isHeadless(), "a display", "LaunchIT");
        Path errors = folder.resolve("errors.txt");
        Process game = new ProcessBuilder(
                        Built.tool("java").toString(),
                        "-Xlog:class+load:stdout:none",
                        "-jar",
                        Built.jar().toString(),
                        "--data-dir",
                        folder.resolve("data").toString())
                .directory(folder.toFile())
                .redirectError(errors.toFile())
                .start();
        // A window that never comes must not hang the build.
        var unused = game.onExit().orTimeout(1, TimeUnit.MINUTES).whenComplete((ended, late) -> game.destroyForcibly());
        try {
            assertThat(classesUpToFirstPicture(game))
                    .contains("com.formdev.flatlaf.FlatLightLaf", "org.sqlite.JDBC", AFTER_FIRST_PICTURE);
            assertThat(errors).isEmptyFile();
        } finally {
            game.destroy();
            game.waitFor();
        }
    }

    private static List<String> classesUpToFirstPicture(Process game) throws IOException {
        List<String> loaded = new ArrayList<>();
        BufferedReader log = game.inputReader(StandardCharsets.UTF_8);
        for (String line = log.readLine(); line != null; line = log.readLine()) {
            loaded.add(line.split(" ", -1)[0]);
            if (line.startsWith(AFTER_FIRST_PICTURE + " ")) {
                break;
            }
        }
        return loaded;
    }
}
