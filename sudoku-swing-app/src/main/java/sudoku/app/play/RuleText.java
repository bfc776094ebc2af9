package sudoku.app.play;

import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import sudoku.api.CellPair;
import sudoku.api.ExtraHouse;
import sudoku.api.HouseStyle;
import sudoku.api.Layout;
import sudoku.engine.puzzle.Geometry;
import sudoku.engine.text.Bundle;
import sudoku.engine.text.Message;

/** Puts the rules of a layout into words, for a puzzle that came with no variant to tell them. */
public final class RuleText {
    private static final Bundle TEXT = Bundle.beside(RuleText.class);

    private RuleText() {}

    public static Message of(Geometry geometry) {
        Layout layout = geometry.layout();
        Message rule = TEXT.message(geometry.hasUsualBoxes() ? "rule.boxes" : "rule.regions", geometry.size());
        if (layout.extraHouses().stream().anyMatch(house -> house.style() == HouseStyle.SHADED)) {
            rule = TEXT.message("rule.shaded", rule);
        }
        if (layout.extraHouses().stream().anyMatch(house -> house.style() == HouseStyle.LINE)) {
            rule = TEXT.message("rule.lines", rule);
        }
        for (ExtraHouse house : layout.extraHouses()) {
            if (house.style() == HouseStyle.HIDDEN) {
                rule = TEXT.message("rule.cells", rule, house.cells());
            }
        }
        return withPairs(rule, layout);
    }

    private static Message withPairs(Message start, Layout layout) {
        Map<Integer, List<CellPair>> byDistance = layout.differingPairs().stream()
                .collect(Collectors.groupingBy(
                        pair -> rows(pair) * layout.size() + columns(pair), TreeMap::new, Collectors.toList()));
        Message rule = start;
        for (List<CellPair> pairs : byDistance.values()) {
            int rows = rows(pairs.get(0));
            int columns = columns(pairs.get(0));
            int everywhere = (layout.size() - rows) * (layout.size() - columns) * (rows > 0 && columns > 0 ? 2 : 1);
            rule = pairs.size() == everywhere
                    ? TEXT.message("rule.apart", rule, rows, columns)
                    : TEXT.message("rule.pairs", rule, pairs);
        }
        return rule;
    }

    private static int rows(CellPair pair) {
        return pair.second().row() - pair.first().row();
    }

    private static int columns(CellPair pair) {
        return Math.abs(pair.second().column() - pair.first().column());
    }
}
