package sudoku.play.school;

import java.time.Clock;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import sudoku.engine.logic.core.Technique;
import sudoku.engine.text.BadInputException;
import sudoku.engine.text.Message;
import sudoku.play.school.ClassFolder.Seat;
import sudoku.play.school.PupilRow.Standing;
import sudoku.play.store.Category;
import sudoku.play.store.Player;
import sudoku.play.store.Result;

/**
 * All that the Class window knows at one moment.
 *
 * @param seats the pupils'
 * @param teacher the names under which the person who is looking has played, which are left out
 * @param assignments the latest first
 */
public record ClassView(
        List<Seat> seats,
        List<String> classList,
        List<String> teacher,
        List<Assignment> assignments,
        int databases,
        List<Message> problems) {
    public static final ClassView EMPTY = new ClassView(List.of(), List.of(), List.of(), List.of(), 0, List.of());

    /** Slow. A class list that cannot be read is one more problem, and stops nothing. */
    public static ClassView read(ClassFolder folder, Supplier<List<String>> classList, Clock clock) {
        ClassFolder.Roll roll = folder.read();
        List<Message> problems = new ArrayList<>(roll.problems());
        List<String> listed = List.of();
        try {
            listed = classList.get();
        } catch (BadInputException e) {
            problems.add(e.reason());
        }
        // On a machine that the class shares, the teacher may be looking under the last pupil's name.
        Set<String> pupils = listed.stream().map(Player::keyOf).collect(Collectors.toSet());
        Map<Boolean, List<Seat>> isTeacher = roll.seats().stream()
                .collect(
                        Collectors.partitioningBy(seat -> seat.yours() && !pupils.contains(Player.keyOf(seat.name()))));
        List<Seat> seats = isTeacher.getOrDefault(false, List.of());
        return new ClassView(
                seats,
                listed,
                isTeacher.getOrDefault(true, List.of()).stream()
                        .map(Seat::name)
                        .distinct()
                        .toList(),
                Assignment.in(seats, LocalDate.now(clock), clock.getZone()),
                roll.databases(),
                problems);
    }

    /** Returns the assignment that the teacher picked while it is still there, and otherwise the latest. */
    public Optional<Assignment> toShow(Optional<Assignment> picked) {
        return picked.filter(assignments::contains)
                .or(() -> assignments.stream().findFirst());
    }

    public List<PupilRow> rows(Assignment assignment) {
        return PupilRow.of(seats, classList, assignment);
    }

    /** Counts each row once, as it stands. */
    public List<Message> summaryOf(List<PupilRow> rows) {
        List<Object> counts = new ArrayList<>(List.of(rows.size()));
        Stream.of(Standing.SOLVED, Standing.PLAYING, Standing.NOT_STARTED)
                .forEach(standing -> counts.add(
                        rows.stream().filter(row -> row.standing() == standing).count()));
        List<Message> summary = new ArrayList<>(List.of(PupilTexts.WORDS.message("summary", counts.toArray())));
        if (databases == 0) {
            summary.add(PupilTexts.WORDS.message("summary.none"));
        }
        if (!teacher.isEmpty()) {
            summary.add(PupilTexts.WORDS.message("summary.teacher", teacher));
        }
        return summary;
    }

    public Optional<Category> categoryOf(Assignment assignment) {
        return gamesOf(assignment).findFirst().map(Result::category);
    }

    /** Returns the ids of the variants in which pupils took hints for a technique, the latest first. */
    public List<String> variantsHinted(Assignment assignment, Technique technique) {
        return gamesOf(assignment)
                .filter(game -> game.help().techniques().contains(technique.id()))
                .sorted(Comparator.comparing(Result::startedAt).reversed())
                .map(game -> game.category().variantId())
                .distinct()
                .toList();
    }

    private Stream<Result> gamesOf(Assignment assignment) {
        return seats.stream().flatMap(seat -> seat.results().stream()).filter(assignment::covers);
    }
}
