package sudoku.play.school;

import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import sudoku.engine.logic.core.Technique;

/** A technique for which pupils took hints. */
public record StickingPoint(Technique technique, int hints, List<String> pupils) {
    /** Returns them all, first those that held up the most pupils. */
    public static List<StickingPoint> of(List<PupilRow> rows) {
        return rows.stream()
                .flatMap(row -> row.techniques().stream())
                .distinct()
                .map(technique -> new StickingPoint(
                        technique,
                        rows.stream()
                                .mapToInt(row -> Collections.frequency(row.techniques(), technique))
                                .sum(),
                        rows.stream()
                                .filter(row -> row.techniques().contains(technique))
                                .map(PupilRow::name)
                                .toList()))
                .sorted(Comparator.comparingInt(
                                (StickingPoint point) -> -point.pupils().size())
                        .thenComparing(point -> -point.hints())
                        .thenComparing(StickingPoint::technique))
                .toList();
    }
}
