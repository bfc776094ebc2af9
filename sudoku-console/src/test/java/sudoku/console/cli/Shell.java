package sudoku.console.cli;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import sudoku.play.config.Installation;
import sudoku.play.config.Language;

/** Runs commands in this process, as if the jar were installed in a folder. */
public record Shell(Path folder, boolean terminal) {
    public static final String PUZZLE =
            "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";
    public static final String SOLUTION =
            "534678912672195348198342567859761423426853791713924856961537284287419635345286179";
    public static final String CLASH = "55" + PUZZLE.substring(2);
    /** Its four empty cells take 1 and 2 either way round. */
    static final String TWO_WAYS = "..343412..434321";

    public record Outcome(int status, String out, String err) {
        public List<String> lines() {
            return out.lines().toList();
        }
    }

    /** Runs a command line, which is split at spaces, followed by any arguments that may hold spaces. */
    public Outcome run(String input, String commandLine, Object... more) {
        String[] arguments = Stream.concat(
                        Stream.of(commandLine.split(" ", -1)), Stream.of(more).map(String::valueOf))
                .toArray(String[]::new);
        Invocation invocation = Invocation.of(arguments);
        Installation installation = Installation.resolve(
                invocation.flags(), folder, Map.of("SUDOKU_DATA_DIR", dataDir().toString()));
        var out = new ByteArrayOutputStream();
        var err = new ByteArrayOutputStream();
        Streams streams = new Streams(
                new ByteArrayInputStream(input.getBytes(StandardCharsets.UTF_8)),
                false,
                new Streams.Outlet(out, StandardCharsets.UTF_8, terminal),
                Streams.Outlet.piped(err),
                terminal);
        Language before = Language.current();
        Language.use(installation.language(Optional.of(Language.ENGLISH)));
        try {
            int status = Cli.run(invocation, installation, streams);
            return new Outcome(status, out.toString(StandardCharsets.UTF_8), err.toString(StandardCharsets.UTF_8));
        } finally {
            Language.use(before);
        }
    }

    Path dataDir() {
        return folder.resolve("data");
    }
}
