package sudoku.play.school;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/** What was made of some files, so that one which has not changed is not read again. A failure is not remembered. */
final class ParsedFiles<T> {
    private final Map<Path, Parsed<T>> known = new ConcurrentHashMap<>();

    interface Parser<T> {
        T parse() throws IOException;
    }

    private record Parsed<T>(String stamp, T value) {}

    T get(Path file, Parser<T> parser) throws IOException {
        BasicFileAttributes attributes = Files.readAttributes(file, BasicFileAttributes.class);
        String stamp = attributes.size() + " " + attributes.lastModifiedTime() + " " + attributes.fileKey();
        Parsed<T> last = known.get(file);
        if (last == null || !last.stamp().equals(stamp)) {
            last = new Parsed<>(stamp, parser.parse());
            known.put(file, last);
        }
        return last.value();
    }
}
