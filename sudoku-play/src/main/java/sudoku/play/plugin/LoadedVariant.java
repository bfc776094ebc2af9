package sudoku.play.plugin;

import java.nio.file.Path;
import java.util.Optional;
import sudoku.api.Variant;

/** A variant that is ready to play, and the jar that it came from unless it is built in. */
public record LoadedVariant(Variant variant, Optional<Path> jar) {}
