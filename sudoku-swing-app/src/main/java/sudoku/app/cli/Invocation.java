package sudoku.app.cli;

import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import sudoku.app.config.Flags;
import sudoku.app.config.Language;
import sudoku.engine.text.Message;
import sudoku.engine.text.PlainText;

/**
 * The arguments, with the options that every command shares taken out, wherever they stood. This is done without
 * picocli, since the window must not wait for that, and since help needs to know its language beforehand.
 *
 * @param fault what is wrong with the shared options, if anything
 */
public record Invocation(Flags flags, List<String> rest, Optional<Message> fault) {
    static final String DATA_DIR = "--data-dir";
    static final String PLUGINS_DIR = "--plugins-dir";
    static final String LANG = "--lang";
    static final String PLAYER = "--player";
    static final List<String> SHARED = List.of(DATA_DIR, PLUGINS_DIR, LANG, PLAYER);

    public static Invocation of(String... arguments) {
        Map<String, String> values = new HashMap<>();
        List<Path> pluginsDirs = new ArrayList<>();
        List<String> rest = new ArrayList<>();
        List<Message> faults = new ArrayList<>();
        for (int i = 0; i < arguments.length; i++) {
            String[] parts = arguments[i].split("=", 2);
            String option = parts[0];
            if (!SHARED.contains(option) || rest.contains("--")) {
                rest.add(arguments[i]);
                continue;
            }
            boolean follows = parts.length == 1 && i + 1 < arguments.length && !arguments[i + 1].startsWith("--");
            String value = follows ? arguments[++i] : parts.length == 2 ? parts[1] : "";
            Optional<Message> fault = faultIn(option, value);
            if (fault.isPresent()) {
                faults.add(fault.get());
            } else if (option.equals(PLUGINS_DIR)) {
                pluginsDirs.add(Path.of(value));
            } else {
                values.put(option, value);
            }
        }
        Flags flags = new Flags(
                Optional.ofNullable(values.get(DATA_DIR)).map(Path::of).orElse(null),
                List.copyOf(pluginsDirs),
                Optional.ofNullable(values.get(LANG))
                        .flatMap(Language::withCode)
                        .orElse(null),
                values.get(PLAYER));
        return new Invocation(flags, List.copyOf(rest), faults.stream().findFirst());
    }

    /** Tells whether there is no command, and at most a file that exists. Anything else may be a mistyped command. */
    public boolean opensWindow() {
        return fault.isEmpty() && (rest.isEmpty() || file().isPresent());
    }

    public Optional<Path> file() {
        if (rest.size() != 1 || rest.get(0).startsWith("-") || Commands.NAMES.contains(rest.get(0))) {
            return Optional.empty();
        }
        return path(rest.get(0)).filter(file -> Files.exists(file) && !Files.isDirectory(file));
    }

    static Optional<Path> path(String typed) {
        try {
            return Optional.of(Path.of(typed));
        } catch (InvalidPathException e) {
            return Optional.empty();
        }
    }

    private static Optional<Message> faultIn(String option, String value) {
        if (value.isBlank()) {
            return Optional.of(Context.WORDS.message("usage.value-missing", option));
        }
        if (option.equals(LANG) && Language.withCode(value).isEmpty()) {
            List<String> codes =
                    List.of(Language.values()).stream().map(Language::code).toList();
            return Optional.of(Context.WORDS.message("usage.value", option, Values.notAmong(value, codes)));
        }
        if (option.endsWith("-dir") && path(value).isEmpty()) {
            Message reason = Context.WORDS.message("value.path", PlainText.excerpt(value, 60));
            return Optional.of(Context.WORDS.message("usage.value", option, reason));
        }
        return Optional.empty();
    }
}
