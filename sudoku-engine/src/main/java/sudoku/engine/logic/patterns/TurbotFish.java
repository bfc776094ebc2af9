package sudoku.engine.logic.patterns;

import static sudoku.engine.logic.core.Phrases.say;

import java.util.List;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import sudoku.engine.board.CellSet;
import sudoku.engine.board.Digits;
import sudoku.engine.logic.core.Board;
import sudoku.engine.logic.core.Diagram;
import sudoku.engine.logic.core.Finder;
import sudoku.engine.logic.core.Finding;
import sudoku.engine.logic.core.Finding.Explanation;
import sudoku.engine.logic.core.Phrases;
import sudoku.engine.logic.core.Technique;
import sudoku.engine.logic.core.TwoPlaces;
import sudoku.engine.puzzle.Candidate;
import sudoku.engine.puzzle.Geometry;
import sudoku.engine.puzzle.House;
import sudoku.engine.text.Digit;

/**
 * A digit has two places in each of two houses, and one place of each are peers, so one of the other two has it. Two
 * shapes of this have names of their own.
 *
 * @param shape Skyscraper, Kite, or Turbot Fish for any shape at all
 */
public record TurbotFish(Technique shape) implements Finder {
    @Override
    public boolean search(Board board, Predicate<Finding> take) {
        for (int digit = 1; digit <= board.size(); digit++) {
            List<TwoPlaces> links = TwoPlaces.of(board, digit);
            for (TwoPlaces first : links) {
                CellSet elsewhere = board.placesOf(digit).without(first.from());
                CellSet peers = board.peersOf(first.to()).and(elsewhere);
                if (peers.isEmpty() || !board.peersOf(first.from()).intersects(elsewhere.without(first.to()))) {
                    continue;
                }
                for (TwoPlaces second : links) {
                    if (peers.contains(second.from())
                            && first.from() < second.to()
                            && !first.touches(second.to())
                            && !board.placesSeeing(digit, first.from(), second.to())
                                    .isEmpty()
                            && hasShape(board.geometry(), first, second)
                            && take.test(finding(board, digit, first, second))) {
                        return true;
                    }
                }
            }
        }
        return false;
    }

    private boolean hasShape(Geometry geometry, TwoPlaces first, TwoPlaces second) {
        House.Kind one = first.house().kind();
        House.Kind other = second.house().kind();
        boolean lines = isLine(one) && isLine(other);
        return switch (shape) {
            case SKYSCRAPER ->
                lines
                        && one == other
                        && (one == House.Kind.ROW
                                ? geometry.columnOf(first.to()) == geometry.columnOf(second.from())
                                : geometry.rowOf(first.to()) == geometry.rowOf(second.from()));
            case KITE -> lines && one != other && geometry.regionOf(first.to()) == geometry.regionOf(second.from());
            default -> true;
        };
    }

    private static boolean isLine(House.Kind kind) {
        return kind == House.Kind.ROW || kind == House.Kind.COLUMN;
    }

    private static Finding finding(Board board, int digit, TwoPlaces first, TwoPlaces second) {
        Geometry geometry = board.geometry();
        List<Candidate> struck =
                board.candidatesIn(board.placesSeeing(digit, first.from(), second.to()), Digits.of(digit));
        return Finding.striking(struck, () -> {
            CellSet houses = first.house().cells().or(second.house().cells());
            List<Candidate> chain = IntStream.of(first.from(), first.to(), second.from(), second.to())
                    .mapToObj(cell -> new Candidate(cell, digit))
                    .toList();
            return new Explanation(
                    new Diagram(houses, houses, chain, Diagram.Link.alternating(chain)),
                    say(
                            "where.digit.houses",
                            new Digit(digit),
                            first.house().name(),
                            second.house().name()),
                    say(
                            "turbot.reason",
                            new Digit(digit),
                            first.house().name(),
                            geometry.nameOf(first.from()),
                            geometry.nameOf(first.to()),
                            second.house().name(),
                            geometry.nameOf(second.from()),
                            geometry.nameOf(second.to()),
                            Phrases.whyPeers(geometry, first.to(), second.from()),
                            Phrases.candidates(geometry, struck)));
        });
    }
}
