package sudoku.play.config;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import sudoku.engine.board.Symbols;
import sudoku.engine.puzzle.Level;
import sudoku.engine.text.Bundle;
import sudoku.engine.text.Decoding;
import sudoku.engine.text.Message;
import sudoku.engine.text.PlainText;

/**
 * The {@code sudoku.properties} that an administrator may put beside the jar. It is not read by {@link
 * java.util.Properties}, which would eat the backslashes of Windows paths and cannot name a faulty line.
 */
public final class AdminSettings {
    public static final String FILE_NAME = "sudoku.properties";

    private static final Bundle TEXT = Bundle.beside(AdminSettings.class);

    private static final List<String> ON_OFF = List.of("on", "off");
    private static final Map<String, String> SYNONYMS = Map.of("true", "on", "yes", "on", "false", "off", "no", "off");
    /** What each key accepts; an empty list accepts anything. */
    private static final Map<String, List<String>> CHOICES = Map.ofEntries(
            Map.entry("data-dir", List.of()),
            Map.entry("required-dir", List.of()),
            Map.entry("class-list", List.of()),
            Map.entry("school-dir", List.of()),
            Map.entry("language", List.of("en", "es", "pt")),
            Map.entry("hints", ON_OFF),
            Map.entry("study", ON_OFF),
            Map.entry("ask-player", ON_OFF),
            Map.entry("default.simple-view", ON_OFF),
            Map.entry("default.celebrate", ON_OFF),
            Map.entry("default.show-mistakes", ON_OFF),
            Map.entry("default.refuse-clashing-notes", ON_OFF),
            Map.entry("default.digit-first", ON_OFF),
            Map.entry("default.pop-up-pad", ON_OFF),
            Map.entry("plugins", List.of("all", "beside-jar")),
            Map.entry("default.variant", List.of()),
            Map.entry("default.level", Level.offered().stream().map(Level::id).toList()),
            Map.entry("default.theme", List.of("light", "dark", "high-contrast")),
            Map.entry("default.zoom", List.of("100", "125", "150", "200")),
            Map.entry(
                    "default.symbols",
                    Stream.of(Symbols.values()).map(Symbols::id).toList()),
            Map.entry("default.show-clock", ON_OFF),
            Map.entry("default.show-clashes", ON_OFF),
            Map.entry("default.tint-regions", ON_OFF),
            Map.entry("default.tint-cages", ON_OFF),
            Map.entry("default.show-combinations", ON_OFF),
            Map.entry("default.zoom-to-notes", ON_OFF),
            Map.entry("default.tidy-notes", ON_OFF));
    /** A slip in a restriction must not lift it. */
    private static final Map<String, String> STRICTEST =
            Map.of("hints", "off", "study", "off", "plugins", "beside-jar");

    private final Path file;
    private final Map<String, String> values = new HashMap<>();
    private final List<Message> problems = new ArrayList<>();

    private AdminSettings(Path file) {
        this.file = file;
    }

    /** Reads the file in {@code folder}, if there is one. Faults are kept as {@link #problems}, never thrown. */
    public static AdminSettings read(Path folder, Map<String, String> environment) {
        AdminSettings settings = new AdminSettings(folder.resolve(FILE_NAME));
        if (Files.exists(settings.file)) {
            try {
                List<String> lines =
                        Decoding.of(Files.readAllBytes(settings.file)).lines().toList();
                for (int i = 0; i < lines.size(); i++) {
                    settings.readLine(i + 1, lines.get(i).strip(), environment);
                }
            } catch (IOException e) {
                settings.values.putAll(STRICTEST);
                settings.problems.add(TEXT.message("admin.unreadable", settings.file, IoReason.of(e)));
            }
        }
        return settings;
    }

    /** Returns the data folder, a relative one being relative to the jar's. */
    public Optional<Path> dataDir() {
        return Optional.ofNullable(values.get("data-dir")).map(file::resolveSibling);
    }

    /** Returns the folder that must exist before the data folder is used. */
    public Optional<Path> requiredDir() {
        return Optional.ofNullable(values.get("required-dir"))
                .map(folder -> file.resolveSibling(folder).toAbsolutePath().normalize());
    }

    /** Returns the folder that holds the school's classes and its pupils' work. */
    public Optional<Path> schoolDir() {
        return Optional.ofNullable(values.get("school-dir"))
                .map(folder -> file.resolveSibling(folder).toAbsolutePath().normalize());
    }

    public Optional<Path> classList() {
        return Optional.ofNullable(values.get("class-list")).map(file::resolveSibling);
    }

    public Optional<Language> language() {
        return Optional.ofNullable(values.get("language")).flatMap(Language::withCode);
    }

    /** Tells whether players may have hints and walkthroughs. */
    public boolean allowsHints() {
        return !"off".equals(values.get("hints"));
    }

    /** Tells whether a game may give up its clock. */
    public boolean allowsStudy() {
        return !"off".equals(values.get("study"));
    }

    /** Tells whether each start asks who is playing. */
    public boolean asksForPlayer() {
        return "on".equals(values.get("ask-player"));
    }

    /** Tells whether plugins may come from anywhere but the folder beside the jar. */
    public boolean allowsUserPlugins() {
        return !"beside-jar".equals(values.get("plugins"));
    }

    /** Returns the value that a preference has until a player changes it. */
    public Optional<String> defaultOf(String preference) {
        return Optional.ofNullable(values.get("default." + preference));
    }

    public List<Message> problems() {
        return List.copyOf(problems);
    }

    private void readLine(int number, String line, Map<String, String> environment) {
        if (line.isEmpty() || line.startsWith("#") || line.startsWith("!")) {
            return;
        }
        String[] parts = line.split("\\s*[=:]\\s*|\\s+", 2);
        String key = parts[0].toLowerCase(Locale.ROOT);
        List<String> choices = CHOICES.get(key);
        if (choices == null || parts.length < 2) {
            STRICTEST.forEach((restriction, strictest) -> {
                if (key.contains(restriction.substring(0, restriction.length() - 1))) {
                    values.put(restriction, strictest);
                }
            });
            problems.add(TEXT.message("admin.key", file, number, PlainText.excerpt(line, 40)));
        } else if (key.endsWith("-dir") || key.equals("class-list")) {
            readFolder(
                    number,
                    key,
                    parts[1].replaceAll("^\"(.*)\"$", "$1"),
                    new FolderVariables(Platform.current(), environment));
        } else {
            String typed = parts[1].toLowerCase(Locale.ROOT);
            String value = SYNONYMS.getOrDefault(typed, typed);
            if (choices.isEmpty() || choices.contains(value)) {
                values.put(key, value);
            } else {
                Optional.ofNullable(STRICTEST.get(key)).ifPresent(strictest -> values.put(key, strictest));
                problems.add(TEXT.message(
                        "admin.value", file, number, key, Message.anyOf(choices), PlainText.excerpt(parts[1], 40)));
            }
        }
    }

    private void readFolder(int number, String key, String typed, FolderVariables variables) {
        Optional<String> unset = variables.firstUnset(typed);
        unset.ifPresent(name -> problems.add(TEXT.message(
                key.equals("data-dir") ? "admin.variable" : "admin.variable.required",
                file,
                number,
                PlainText.oneLine(name))));
        try {
            Path folder = Path.of(variables.expand(typed));
            // A requirement that cannot be understood stays unmet.
            if (!typed.isEmpty() && (unset.isEmpty() || key.equals("required-dir") || key.equals("school-dir"))) {
                values.put(key, folder.toString());
            }
        } catch (InvalidPathException e) {
            problems.add(TEXT.message("admin.path", file, number, PlainText.excerpt(typed, 60)));
        }
    }
}
