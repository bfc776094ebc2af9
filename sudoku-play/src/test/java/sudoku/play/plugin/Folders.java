package sudoku.play.plugin;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import sudoku.play.config.Flags;
import sudoku.play.config.Installation;

/** A scratch installation and data folder. */
public record Folders(Path root) {
    public Installation installation(Path... pluginsDirs) {
        return Installation.resolve(
                new Flags(root.resolve("data"), List.of(pluginsDirs), null, null), root.resolve("app"), Map.of());
    }

    Path besideJar(String name) {
        return root.resolve("app/plugins").resolve(name);
    }

    public Path inData(String name) {
        return root.resolve("data/plugins").resolve(name);
    }
}
