package sudoku.app.config;

import java.net.URISyntaxException;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import sudoku.engine.text.BadInputException;
import sudoku.engine.text.Bundle;
import sudoku.engine.text.PlainText;

/** The flags, the environment and the administrator's file, resolved into folders and rules. Touches no folder. */
public record Setup(Flags flags, AdminSettings admin, Path installDir, Path dataDir) {
    private static final String PLUGINS = "plugins";

    /** Resolves the real environment, and switches to the language that it asks for. */
    public static Setup start(Flags flags) {
        Setup setup = resolve(flags, folderOfJar(), System.getenv());
        Language.use(setup.language(Optional.empty()));
        return setup;
    }

    public static Setup resolve(Flags flags, Path installDir, Map<String, String> environment) {
        AdminSettings admin = AdminSettings.read(installDir, environment);
        try {
            Path dataDir = Optional.ofNullable(flags.dataDir())
                    .or(() -> folderIn(environment, "SUDOKU_DATA_DIR"))
                    .or(admin::dataDir)
                    .orElseGet(() -> platformDataDir(environment));
            return new Setup(flags, admin, installDir, dataDir.toAbsolutePath().normalize());
        } catch (InvalidPathException e) {
            throw new BadInputException(
                    Bundle.beside(Setup.class).message("folder.unnameable", PlainText.oneLine(e.getInput())), e);
        }
    }

    /** Returns the program's version, or a mark where it runs from classes instead of the jar. */
    public static String version() {
        return Optional.ofNullable(Setup.class.getPackage().getImplementationVersion())
                .orElse("(unpackaged)");
    }

    /** Chooses among the flag, the player's own choice, the administrator's and the system's, in that order. */
    public Language language(Optional<Language> playersChoice) {
        return Optional.ofNullable(flags.language())
                .or(() -> playersChoice)
                .or(admin::language)
                .orElseGet(Language::ofSystem);
    }

    /** Returns the folders that plugins may come from, in the order in which they are loaded. */
    public List<Path> pluginDirs() {
        List<Path> folders = new ArrayList<>(List.of(installDir.resolve(PLUGINS)));
        if (admin.allowsUserPlugins()) {
            folders.add(dataDir.resolve(PLUGINS));
            folders.addAll(flags.pluginsDirs());
        }
        return folders.stream()
                .map(folder -> folder.toAbsolutePath().normalize())
                .distinct()
                .toList();
    }

    public ErrorLog log() {
        return new ErrorLog(dataDir.resolve("sudoku.log"));
    }

    private static Path folderOfJar() {
        try {
            Path jar = Path.of(Setup.class
                    .getProtectionDomain()
                    .getCodeSource()
                    .getLocation()
                    .toURI());
            return Optional.ofNullable(jar.getParent()).orElse(jar);
        } catch (URISyntaxException | IllegalArgumentException e) {
            // Network shares on Windows give locations that are not valid file URIs.
            return Path.of(System.getProperty("java.class.path"))
                    .toAbsolutePath()
                    .resolveSibling("");
        }
    }

    private static Path platformDataDir(Map<String, String> environment) {
        String system = System.getProperty("os.name").toLowerCase(Locale.ROOT);
        String home = System.getProperty("user.home");
        if (system.startsWith("windows")) {
            return folderIn(environment, "APPDATA")
                    .orElseGet(() -> Path.of(home, "AppData/Roaming"))
                    .resolve("Sudoku");
        }
        if (system.startsWith("mac")) {
            return Path.of(home, "Library/Application Support/Sudoku");
        }
        return folderIn(environment, "XDG_DATA_HOME")
                .orElseGet(() -> Path.of(environment.getOrDefault("HOME", home), ".local/share"))
                .resolve("sudoku");
    }

    private static Optional<Path> folderIn(Map<String, String> environment, String variable) {
        return Optional.ofNullable(environment.get(variable))
                .filter(value -> !value.isBlank())
                .map(Path::of);
    }
}
