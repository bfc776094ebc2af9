package sudoku.play.config;

import java.net.URISyntaxException;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import sudoku.engine.text.BadInputException;
import sudoku.engine.text.Bundle;
import sudoku.engine.text.Message;
import sudoku.engine.text.PlainText;

/** The flags, the environment and the administrator's file, resolved into folders and rules. Touches no folder. */
public record Installation(Flags flags, AdminSettings admin, Path installDir, DataFolder data) {
    private static final Bundle TEXT = Bundle.beside(Installation.class);
    private static final String PLUGINS = "plugins";

    /** Resolves the real environment, and switches to the language that it asks for. */
    public static Installation start(Flags flags) {
        Installation installation = resolve(flags, folderOfJar(), System.getenv());
        Language.use(installation.language(Optional.empty()));
        return installation;
    }

    public static Installation resolve(Flags flags, Path installDir, Map<String, String> environment) {
        AdminSettings admin = AdminSettings.read(installDir, environment);
        try {
            Optional<Path> chosen =
                    Optional.ofNullable(flags.dataDir()).or(() -> folderIn(environment, "SUDOKU_DATA_DIR"));
            // Work waits in the data folder while the school folder is away, so the one must not lie in the other.
            Predicate<Path> outsideSchool = folder ->
                    admin.schoolDir().filter(whole(folder)::startsWith).isEmpty();
            Path dataDir = chosen.or(() -> admin.dataDir().filter(outsideSchool))
                    .orElseGet(() -> usualDataDir(Platform.current(), environment))
                    .toAbsolutePath()
                    .normalize();
            // A folder that the user chose, and that lies elsewhere, does not wait for the administrator's share.
            Optional<Path> required = admin.requiredDir()
                    .filter(outsideSchool)
                    .filter(folder -> chosen.isEmpty() || dataDir.startsWith(folder));
            return new Installation(flags, admin, installDir, new DataFolder(dataDir, required));
        } catch (InvalidPathException e) {
            throw new BadInputException(TEXT.message("folder.unnameable", PlainText.oneLine(e.getInput())), e);
        }
    }

    /** Returns the program's version, or a mark where it runs from classes instead of the jar. */
    public static String version() {
        return Optional.ofNullable(Installation.class.getPackage().getImplementationVersion())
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
        List<Path> folders = new ArrayList<>(List.of(everyonesPluginDir()));
        if (admin.allowsUserPlugins()) {
            folders.add(dataDir().resolve(PLUGINS));
            folders.addAll(flags.pluginsDirs());
        }
        return folders.stream().map(Installation::whole).distinct().toList();
    }

    /** Returns the folder in which this user should put a plugin. */
    public Path ownPluginDir() {
        return admin.allowsUserPlugins() && !settingsChooseDataDir()
                ? dataDir().resolve(PLUGINS)
                : everyonesPluginDir();
    }

    /** Returns why a jar in one of the {@link #pluginDirs} must not run, if another user can have put it there. */
    public Optional<Message> distrustOf(Path jar) {
        Path folder = jar.resolveSibling("");
        if (folder.equals(everyonesPluginDir())
                || flags.pluginsDirs().stream().map(Installation::whole).anyMatch(folder::equals)) {
            return Optional.empty();
        }
        return settingsChooseDataDir()
                ? Optional.of(TEXT.message("plugin.settings", everyonesPluginDir()))
                : PrivateFile.weakPointOf(jar, dataDir(), Platform.current())
                        .map(weak ->
                                TEXT.message("plugin.open", PlainText.oneLine(weak.toString()), everyonesPluginDir()));
    }

    private Path everyonesPluginDir() {
        return whole(installDir.resolve(PLUGINS));
    }

    /** Such a folder is usually on a share, where another login may have made it first, and owners prove little. */
    private boolean settingsChooseDataDir() {
        return admin.dataDir()
                .map(Installation::whole)
                .filter(dataDir()::equals)
                .isPresent();
    }

    private static Path whole(Path path) {
        return path.toAbsolutePath().normalize();
    }

    public Installation withData(DataFolder other) {
        return new Installation(flags, admin, installDir, other);
    }

    public Path dataDir() {
        return data.path();
    }

    public ErrorLog log() {
        return new ErrorLog(data);
    }

    private static Path folderOfJar() {
        try {
            Path jar = Path.of(Installation.class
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

    private static Path usualDataDir(Platform platform, Map<String, String> environment) {
        String home = System.getProperty("user.home");
        if (platform == Platform.WINDOWS) {
            return folderIn(environment, "APPDATA")
                    .orElseGet(() -> Path.of(home, "AppData/Roaming"))
                    .resolve("Sudoku");
        }
        if (platform == Platform.MACOS) {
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
