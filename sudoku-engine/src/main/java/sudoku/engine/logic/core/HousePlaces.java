package sudoku.engine.logic.core;

import static sudoku.engine.logic.core.Phrases.say;

import java.util.function.Predicate;
import java.util.stream.Stream;
import sudoku.engine.board.CellSet;
import sudoku.engine.puzzle.Geometry;
import sudoku.engine.puzzle.House;
import sudoku.engine.text.Digit;
import sudoku.engine.text.Message;

/** The cells of a house where a digit can still go, when there are several. One of them will hold it. */
public record HousePlaces(House house, int digit, CellSet cells) {
    /** Offers those of each digit and house until one is taken, and tells whether one was. */
    public static boolean search(Board board, Predicate<HousePlaces> take) {
        return search(board, board.size(), take);
    }

    /** Offers only those that are at most so many cells. */
    public static boolean search(Board board, int mostCells, Predicate<HousePlaces> take) {
        for (int digit = 1; digit <= board.size(); digit++) {
            for (int house = board.nextHouseLacking(digit, -1);
                    house >= 0;
                    house = board.nextHouseLacking(digit, house)) {
                int count = board.placeCount(house, digit);
                if (count > 1
                        && count <= mostCells
                        && take.test(new HousePlaces(board.houses().get(house), digit, board.placesIn(house, digit)))) {
                    return true;
                }
            }
        }
        return false;
    }

    /** Returns the digit's places in the same house once the candidates have changed. */
    public HousePlaces on(Board board) {
        return new HousePlaces(house, digit, board.placesOf(digit).and(house.cells()));
    }

    public Message where() {
        return say("where.digit.house", new Digit(digit), house.name());
    }

    /** Returns a sentence whose first arguments are the house, the digit and the places. */
    public Message sentence(Geometry geometry, String key, Object... more) {
        Stream<Object> own = Stream.of(house.name(), new Digit(digit), Phrases.anyCell(geometry, cells));
        return say(key, Stream.concat(own, Stream.of(more)).toArray());
    }
}
