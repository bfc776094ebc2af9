package sudoku.play.wording;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import sudoku.api.CellPair;
import sudoku.api.ExtraHouse;
import sudoku.api.HouseStyle;
import sudoku.api.Layout;
import sudoku.engine.board.BoardShape;
import sudoku.engine.board.Symbols;
import sudoku.engine.clue.Clues;
import sudoku.engine.game.Deal;
import sudoku.engine.published.Publication;
import sudoku.engine.puzzle.Geometry;
import sudoku.engine.text.Bundle;
import sudoku.engine.text.Message;
import sudoku.engine.text.PlainText;
import sudoku.play.config.Words;

/** Puts into words the rules of a puzzle that came with no variant to tell them, and what the marks on any board mean. */
public final class RuleText {
    private static final Bundle TEXT = Bundle.beside(RuleText.class);

    private RuleText() {}

    /** Returns the setter's words, and below them a rule with its marks, and what is not as the board shows it. */
    public static String ofDeal(String rule, Deal deal) {
        Publication publication = deal.publication();
        return Stream.of(
                        publication.hasRulesInWords() ? publication.caption().rules() : "",
                        withMarks(rule, deal.geometry()),
                        publication.fog().isPresent() ? Words.say(TEXT.message("published.fog")) : "",
                        publication.lacksBackground() ? Words.say(TEXT.message("published.background")) : "")
                .filter(text -> !text.isEmpty())
                .collect(Collectors.joining("\n\n"));
    }

    /** Says why an unchecked puzzle has no hints, and what Check and finishing go by. */
    public static Message ofUnchecked(Deal deal) {
        Publication publication = deal.publication();
        return TEXT.message(
                deal.hasSolution() ? "unchecked.stored" : "unchecked.unsolved",
                publication.lacking().isEmpty()
                        ? TEXT.message("unchecked.rule")
                        : TEXT.message("unchecked.rules", publication.lacking()));
    }

    /** Returns a rule, and after it a sentence for each sort of mark on the board. */
    public static String withMarks(String rule, Geometry geometry) {
        return Stream.concat(Stream.of(rule), marksOf(geometry).stream())
                .collect(Collectors.joining(" "))
                .strip();
    }

    public static List<String> marksOf(Geometry geometry) {
        return Clues.meanings(geometry.layout().clues()).stream()
                .map(Words::say)
                .map(PlainText::oneLine)
                .toList();
    }

    /** Returns a rule that asks for "each picture" in place of "the digits 1 to 9", if pictures are shown. */
    public static String shownAs(Symbols symbols, String rule, int size) {
        return symbols == Symbols.PICTURES
                ? rule.replace(allDigits(size), Words.say(TEXT.message("rule.all-pictures")))
                : rule;
    }

    private static String allDigits(int size) {
        return Words.say(TEXT.message("rule.all-digits", size));
    }

    /** Returns what to add to a rule after {@link #shownAs}, where digits are not shown as numbers. */
    public static Optional<Message> ofSymbols(Symbols symbols, String rule, int size) {
        int first = symbols == Symbols.NUMBERS_THEN_LETTERS ? 10 : 1;
        return switch (symbols) {
            case NUMBERS -> Optional.empty();
            case PICTURES ->
                Optional.of(TEXT.message(
                        rule.contains(allDigits(size)) ? "rule.pictures.list" : "rule.pictures",
                        size,
                        IntStream.rangeClosed(1, size).mapToObj(symbols::nameOf).toList()));
            case LETTERS, NUMBERS_THEN_LETTERS ->
                Optional.of(TEXT.message("rule.letters", first, size, symbols.write(first), symbols.write(size)));
        };
    }

    /** Returns all the rules but the clues. */
    public static Message of(Geometry geometry) {
        Layout layout = geometry.layout();
        Message rule = TEXT.message(geometry.hasUsualBoxes() ? "rule.boxes" : "rule.regions", geometry.size());
        if (layout.grids().size() > 1) {
            rule = TEXT.message("rule.grids", rule, layout.grids().size(), layout.size());
        }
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
        return withPairs(rule, layout, geometry.shape());
    }

    private static Message withPairs(Message start, Layout layout, BoardShape shape) {
        Map<Integer, List<CellPair>> byDistance = layout.differingPairs().stream()
                .collect(Collectors.groupingBy(
                        pair -> rows(pair) * layout.columns() + columns(pair), TreeMap::new, Collectors.toList()));
        Message rule = start;
        for (List<CellPair> pairs : byDistance.values()) {
            int rows = rows(pairs.get(0));
            int columns = columns(pairs.get(0));
            long everywhere = pairsApart(shape, rows, columns)
                    + (rows > 0 && columns > 0 ? pairsApart(shape, rows, -columns) : 0);
            rule = pairs.size() == everywhere
                    ? TEXT.message("rule.apart", rule, rows, columns)
                    : TEXT.message("rule.pairs", rule, pairs);
        }
        return rule;
    }

    private static long pairsApart(BoardShape shape, int down, int right) {
        return shape.allCells().stream()
                .filter(cell -> shape.shifted(cell, down, right) != BoardShape.NO_CELL)
                .count();
    }

    private static int rows(CellPair pair) {
        return pair.second().row() - pair.first().row();
    }

    private static int columns(CellPair pair) {
        return Math.abs(pair.second().column() - pair.first().column());
    }
}
