package sudoku.play.store;

import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import sudoku.engine.text.Message;
import sudoku.play.config.DataFolder;

/** Other people's databases, read again and again. One that has not changed is not read twice. */
public final class WatchedDatabases<T> {
    private final DataFolder own;
    private final T nothing;
    private final Sql.Work<T> reader;
    private final Map<Path, Known<T>> known = new ConcurrentHashMap<>();

    /** What a database held when it could last be read, and why it cannot be trusted now, if so. */
    public record Reading<T>(T contents, Optional<Message> fault) {}

    private record Known<T>(Optional<String> stamp, Reading<T> reading) {}

    public WatchedDatabases(DataFolder own, T nothing, Sql.Work<T> reader) {
        this.own = own;
        this.nothing = nothing;
        this.reader = reader;
    }

    /** Slow, unless the file is unchanged. Then the very same reading is returned. */
    public Reading<T> read(Path file) {
        Known<T> last =
                known.getOrDefault(file, new Known<>(Optional.empty(), new Reading<>(nothing, Optional.empty())));
        Optional<String> stamp = Optional.empty();
        try {
            stamp = ReadOnlyDatabase.stampOf(file, own);
            if (stamp.isEmpty() || !stamp.equals(last.stamp())) {
                last = new Known<>(
                        stamp,
                        ReadOnlyDatabase.readUnnoticed(
                                file,
                                own,
                                sql -> new Reading<>(reader.run(sql), ReadOnlyDatabase.damageIn(sql, file))));
            }
        } catch (StoreException e) {
            // Other faults may pass though the file stays the same.
            boolean lasting = e.fault() == StoreException.Fault.DAMAGED;
            last = new Known<>(
                    lasting ? stamp : Optional.empty(),
                    new Reading<>(last.reading().contents(), Optional.of(e.reason())));
        }
        known.put(file, last);
        return last.reading();
    }
}
