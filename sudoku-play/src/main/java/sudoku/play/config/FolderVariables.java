package sudoku.play.config;

import java.io.BufferedReader;
import java.io.IOException;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Fills in {@code ~}, {@code ${NAME}} and {@code %NAME%} in the name of a folder. */
record FolderVariables(Platform platform, Map<String, String> environment) {
    private static final Pattern VARIABLE = Pattern.compile("^~(?=$|[/\\\\])|\\$\\{([^}]+)}|%(\\w+)%");

    String expand(String folder) {
        return VARIABLE.matcher(folder)
                .replaceAll(found -> Matcher.quoteReplacement(valueOf(found).orElse(found.group())));
    }

    /** Returns the first variable that has no value. Percent signs are ordinary characters, except on Windows. */
    Optional<String> firstUnset(String folder) {
        return VARIABLE.matcher(folder)
                .results()
                .filter(found -> valueOf(found).isEmpty() && (found.group(2) == null || platform == Platform.WINDOWS))
                .map(MatchResult::group)
                .findFirst();
    }

    private Optional<String> valueOf(MatchResult found) {
        String name = found.group(1) != null ? found.group(1) : Objects.requireNonNullElse(found.group(2), "user.home");
        return inEnvironment(name).or(() -> switch (name.toUpperCase(Locale.ROOT)) {
            // Each platform sets only some of these, and shells keep HOSTNAME to themselves.
            case "USER", "USERNAME" -> Optional.of(System.getProperty("user.name"));
            case "HOSTNAME", "COMPUTERNAME" ->
                platform == Platform.WINDOWS ? inEnvironment("COMPUTERNAME") : unixHostName();
            default -> Optional.ofNullable(System.getProperty(name));
        });
    }

    private Optional<String> inEnvironment(String name) {
        return environment.entrySet().stream()
                .filter(variable -> platform == Platform.WINDOWS
                        ? variable.getKey().equalsIgnoreCase(name)
                        : variable.getKey().equals(name))
                .map(Map.Entry::getValue)
                .findFirst();
    }

    /** Java's own way would ask the network. */
    private static Optional<String> unixHostName() {
        try (BufferedReader name = new ProcessBuilder("uname", "-n").start().inputReader()) {
            return Optional.ofNullable(name.readLine());
        } catch (IOException e) {
            return Optional.empty();
        }
    }
}
