package sudoku.formats.raw;

import java.io.IOException;
import java.util.Optional;
import sudoku.formats.scan.Line;
import sudoku.formats.scan.Source;

/** Reads one format, which it knows by a signature. What has the signature is read or refused, never left to others. */
public interface StrictReader {
    /** Reads what starts in {@code first}, the source's next line. It may look further ahead, and takes nothing. */
    Optional<Reading> read(Source source, Line first) throws IOException;
}
