package sudoku.console.cli;

import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import picocli.CommandLine;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.ParseResult;
import sudoku.engine.text.Message;
import sudoku.play.config.Flags;
import sudoku.play.config.Language;

/**
 * The arguments, with the options that every command shares taken out, wherever they stood. They are read first, since
 * help and refusals need to know their language.
 *
 * @param fault what is wrong with the shared options, if anything
 */
public record Invocation(Flags flags, List<String> rest, Optional<Message> fault) {

    static final List<String> SHARED = List.of("--data-dir", "--plugins-dir", "--lang", "--player", "--class");

    /** Built by hand, since reading annotations would hold up the window. */
    static CommandSpec sharedOptions() {
        return CommandSpec.create()
                .addOption(option("--data-dir", "DIR", Path.class).build())
                .addOption(option("--plugins-dir", "DIR", List.class)
                        .auxiliaryTypes(Path.class)
                        .build())
                .addOption(option("--lang", "CODE", Language.class).build())
                .addOption(option("--player", "NAME", String.class).build())
                .addOption(option("--class", "NAME", String.class).build());
    }

    public static Invocation of(String... arguments) {
        if (arguments.length == 0) {
            return new Invocation(Flags.NONE, List.of(), Optional.empty());
        }
        List<String> words = List.of(arguments);
        int end = words.contains("--") ? words.indexOf("--") : words.size();

        CommandLine line = Values.parserOf(sharedOptions())
                .setUnmatchedArgumentsAllowed(true)
                .setOverwrittenOptionsAllowed(true)
                .setPosixClusteredShortOptionsAllowed(false);
        line.getCommandSpec().parser().collectErrors(true);
        ParseResult parsed = line.parseArgs(words.subList(0, end).toArray(String[]::new));
        Flags flags = new Flags(
                parsed.matchedOptionValue("--data-dir", null),
                parsed.matchedOptionValue("--plugins-dir", List.of()),
                parsed.matchedOptionValue("--lang", null),
                parsed.matchedOptionValue("--player", null),
                parsed.matchedOptionValue("--class", null));
        Stream<Message> valueless = parsed.matchedOptions().stream()
                .filter(option -> option.originalStringValues().stream()
                        .anyMatch(value -> value.isBlank() || value.startsWith("--")))
                .map(option -> Context.WORDS.message("usage.value-missing", option.longestName()));
        Stream<Message> refused = parsed.errors().stream().map(failure -> Cli.describe((ParameterException) failure));
        return new Invocation(
                flags,
                Stream.concat(parsed.unmatched().stream(), words.stream().skip(end))
                        .toList(),
                Stream.concat(valueless, refused).findFirst());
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

    private static OptionSpec.Builder option(String name, String label, Class<?> type) {
        return OptionSpec.builder(name)
                .type(type)
                .paramLabel(label)
                .descriptionKey("option." + name.substring(2))
                .order(Integer.MAX_VALUE - 1);
    }

    static Optional<Path> path(String typed) {
        try {
            return Optional.of(Path.of(typed));
        } catch (InvalidPathException e) {
            return Optional.empty();
        }
    }
}
