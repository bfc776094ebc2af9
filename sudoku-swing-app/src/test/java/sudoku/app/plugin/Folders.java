package sudoku.app.plugin;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import sudoku.app.config.Flags;
import sudoku.app.config.Setup;

/** A scratch installation and data folder. */
record Folders(Path root) {
    Setup setup(Path... pluginsDirs) {
        return Setup.resolve(
                new Flags(root.resolve("data"), List.of(pluginsDirs), null, null), root.resolve("app"), Map.of());
    }

    Path besideJar(String name) {
        return root.resolve("app/plugins").resolve(name);
    }

    Path inData(String name) {
        return root.resolve("data/plugins").resolve(name);
    }
}
