package sudoku.play.school;

import java.time.LocalDate;
import java.time.ZoneId;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import sudoku.play.store.Result;

/** Which games a teacher is looking at: those of one class code, or of one day. */
public sealed interface Assignment {
    boolean covers(Result result);

    /** Returns the code or the date, in characters that are safe in a file's name. */
    String id();

    /** Returns those that have games, the latest first, and today in any case. */
    static List<Assignment> in(List<ClassFolder.Seat> seats, LocalDate today, ZoneId zone) {
        List<Result> latestFirst = seats.stream()
                .flatMap(seat -> seat.results().stream())
                .sorted(Comparator.comparing(Result::startedAt).reversed())
                .toList();
        Map<String, Assignment> codes = new LinkedHashMap<>();
        for (Result result : latestFirst) {
            String code = result.classCode();
            if (code != null) {
                codes.putIfAbsent(code, new OfCode(code));
            }
        }
        Stream<LocalDate> days = Stream.concat(
                Stream.of(today), latestFirst.stream().map(result -> LocalDate.ofInstant(result.startedAt(), zone)));
        return Stream.concat(codes.values().stream(), days.distinct().map(day -> new OfDay(day, zone)))
                .toList();
    }

    record OfCode(String code) implements Assignment {
        @Override
        public boolean covers(Result result) {
            return code.equals(result.classCode());
        }

        @Override
        public String id() {
            return code.replaceAll("[^\\w-]", "_");
        }
    }

    record OfDay(LocalDate day, ZoneId zone) implements Assignment {
        @Override
        public boolean covers(Result result) {
            return Stream.of(result.startedAt(), result.endedAt())
                    .anyMatch(moment -> LocalDate.ofInstant(moment, zone).equals(day));
        }

        @Override
        public String id() {
            return day.toString();
        }
    }
}
