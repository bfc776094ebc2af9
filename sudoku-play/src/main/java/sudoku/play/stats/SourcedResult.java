package sudoku.play.stats;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BinaryOperator;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import sudoku.engine.text.Message;
import sudoku.engine.text.PlainText;
import sudoku.play.config.DataFolder;
import sudoku.play.store.Database;
import sudoku.play.store.Player;
import sudoku.play.store.ReadOnlyDatabase;
import sudoku.play.store.Result;
import sudoku.play.store.ResultTable;
import sudoku.play.store.StoreException;

/** A result and the database that it came from. Pupils on different machines may well have the same name. In a school folder, they also have a class. */
public record SourcedResult(String source, Result result, String className) {
    public SourcedResult(String source, Result result) {
        this(source, result, "");
    }

    private static final Comparator<SourcedResult> FURTHEST =
            Comparator.comparing(entry -> entry.result().elapsed());

    /** Reads a database, or the one in a folder, and changes nothing. A fault is reported, and what can be read returned. */
    public static List<SourcedResult> in(Path source, DataFolder data, Consumer<Message> fault) {
        Path file = Files.isDirectory(source) ? Database.fileIn(source) : source;
        try {
            return ReadOnlyDatabase.read(file, data, sql -> {
                List<Result> results = new ResultTable(sql).all();
                ReadOnlyDatabase.damageIn(sql, file).ifPresent(fault);
                return of(PlainText.oneLine(source.toString()), results);
            });
        } catch (StoreException e) {
            fault.accept(e.reason());
            return List.of();
        }
    }

    public static List<SourcedResult> of(String source, List<Result> results) {
        return results.stream().map(result -> new SourcedResult(source, result)).toList();
    }

    /**
     * Counts a game that is in several files, as in a backup, once: where it was played longest. A game that was copied
     * to several machines and solved on each, as from a lab's disk image, counts for each.
     */
    public static List<SourcedResult> withoutCopies(List<SourcedResult> entries) {
        Set<String> solved = entries.stream()
                .map(SourcedResult::result)
                .filter(Result::isSolved)
                .map(Result::gameId)
                .collect(Collectors.toSet());
        Map<List<Object>, SourcedResult> distinct = new LinkedHashMap<>();
        for (SourcedResult entry : entries) {
            Result result = entry.result();
            if (result.isSolved() || !solved.contains(result.gameId())) {
                distinct.merge(List.of(result.gameId(), result.endedAt()), entry, BinaryOperator.maxBy(FURTHEST));
            }
        }
        return List.copyOf(distinct.values());
    }

    /** Returns this under the name and the class that a school's list has today. */
    public SourcedResult ofPupil(String name, String ofClass) {
        return new SourcedResult(
                source,
                new Result(
                        result.gameId(),
                        name,
                        result.category(),
                        result.classCode(),
                        result.startedAt(),
                        result.finishedAt(),
                        result.elapsed(),
                        result.help(),
                        result.seenBefore()),
                ofClass);
    }

    /** Returns the player's name, and with a default name its source, since each database's is somebody else. */
    public String person() {
        if (!className.isEmpty()) {
            return result.playerName() + " (" + className + ")";
        }
        return Player.isDefault(result.playerName()) ? result.playerName() + " (" + source + ")" : result.playerName();
    }
}
