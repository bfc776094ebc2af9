package sudoku.play.school;

import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.UUID;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import sudoku.api.Variant;
import sudoku.engine.board.Symbols;
import sudoku.engine.classcode.ClassCode;
import sudoku.engine.classcode.CodeOptions;
import sudoku.engine.generate.PuzzleOrder;
import sudoku.engine.puzzle.Level;
import sudoku.engine.solve.Cancellation;
import sudoku.play.lesson.LearningPath.Lesson;

/**
 * What a teacher asks for when setting work.
 *
 * @param levels by group; under the empty name, for everybody else
 * @param oneEach whether each pupil gets puzzles of their own, and not those of everybody at their level
 */
public record WorkOrder(
        String title,
        Optional<LocalDate> due,
        Variant variant,
        int puzzles,
        Map<String, Level> levels,
        boolean oneEach,
        boolean pictures,
        boolean simple,
        boolean hints,
        boolean clock,
        List<Lesson> lessons) {
    public static final int MOST_PUZZLES = 20;

    /** Makes every puzzle, which takes a while, and can be cancelled. */
    public SetWork make(SchoolClass forClass, long seed, Instant now) {
        String name = SetWork.titleOf(title);
        if (puzzles == 0 && lessons.isEmpty()) {
            throw SchoolFolder.refusal("work.nothing");
        }
        if (pictures && puzzles > 0 && !Symbols.PICTURES.suits(variant.layout(new Random(0)))) {
            throw SchoolFolder.refusal("work.no-pictures");
        }
        Map<Level, List<String>> shared = new EnumMap<>(Level.class);
        Map<String, List<String>> byGroup = new HashMap<>();
        Stream.concat(Stream.of(""), forClass.groups().stream())
                .forEach(group ->
                        byGroup.put(group, shared.computeIfAbsent(levelOf(group), level -> codes(level, seed, 0))));
        Map<String, List<String>> byPupil = new HashMap<>();
        for (Pupil pupil : forClass.pupils()) {
            Level level = levelOf(pupil.group());
            byPupil.put(
                    pupil.id(),
                    oneEach ? codes(level, seed, byPupil.size() + 1) : shared.getOrDefault(level, List.of()));
        }
        String id = LocalDate.ofInstant(now, ZoneOffset.UTC) + "-"
                + UUID.randomUUID().toString().substring(0, 8);
        return new SetWork(id, name, now, due, pictures, simple, clock, lessons, byPupil, byGroup, true);
    }

    private Level levelOf(String group) {
        return levels.getOrDefault(group, levels.getOrDefault("", Level.EASY));
    }

    private List<String> codes(Level level, long seed, int copy) {
        CodeOptions options = new CodeOptions(PuzzleOrder.at(level), !hints);
        return IntStream.range(0, puzzles)
                .mapToObj(index -> {
                    Cancellation.check();
                    return ClassCode.ofSeries(variant, options, seed, copy * puzzles + index)
                            .code();
                })
                .toList();
    }
}
