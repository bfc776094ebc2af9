package sudoku.play.config;

import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The options that the window and every command share; null where one was not given. */
public record Flags(
        @Nullable Path dataDir,
        List<Path> pluginsDirs,
        @Nullable Language language,
        @Nullable String player,
        @Nullable String className) {
    public static final Flags NONE = new Flags(null, List.of(), null, null);

    public Flags(@Nullable Path dataDir, List<Path> pluginsDirs, @Nullable Language language, @Nullable String player) {
        this(dataDir, pluginsDirs, language, player, null);
    }
}
