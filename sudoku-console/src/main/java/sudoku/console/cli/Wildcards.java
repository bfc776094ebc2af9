package sudoku.console.cli;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import sudoku.engine.text.PlainText;
import sudoku.play.config.Platform;

/**
 * Expands {@code *} and {@code ?} in a path. Windows shells leave that to the program, and Java's launcher does it only in
 * the last part of a path, which misses {@code pc*\sudoku.db}.
 */
final class Wildcards {
    private Wildcards() {}

    /** Returns the files that match, in order. A name that exists as it is typed, or has no wildcard, stands for itself. */
    static List<Path> expand(String typed, Platform platform) {
        Optional<Path> literal = Invocation.path(typed);
        String slashed = platform == Platform.WINDOWS ? typed.replace('\\', '/') : typed;
        Matcher wild = Pattern.compile("[^/]*[*?]").matcher(slashed);
        Optional<Path> start = wild.find() ? Invocation.path(slashed.substring(0, wild.start())) : Optional.empty();
        if (start.isEmpty() || literal.filter(Files::exists).isPresent()) {
            return List.of(literal.orElseThrow(() -> Context.refusal("value.path", PlainText.excerpt(typed, 60))));
        }
        List<Path> found = List.of(start.get());
        for (String part : slashed.substring(wild.start()).split("/+", 0)) {
            Pattern name = patternOf(part, platform);
            found = found.stream().flatMap(folder -> matchesIn(folder, name)).toList();
        }
        if (found.isEmpty()) {
            throw Context.refusal("read.no-match", PlainText.oneLine(typed));
        }
        return found;
    }

    private static Pattern patternOf(String part, Platform platform) {
        String regex = part.codePoints()
                .mapToObj(mark -> mark == '*' ? ".*" : mark == '?' ? "." : Pattern.quote(Character.toString(mark)))
                .collect(Collectors.joining());
        return Pattern.compile(regex, platform == Platform.LINUX ? 0 : Pattern.CASE_INSENSITIVE | Pattern.UNICODE_CASE);
    }

    private static Stream<Path> matchesIn(Path folder, Pattern name) {
        String[] entries =
                Objects.requireNonNullElse(folder.toAbsolutePath().toFile().list(), new String[0]);
        return Stream.of(entries).filter(name.asMatchPredicate()).sorted().map(folder::resolve);
    }
}
