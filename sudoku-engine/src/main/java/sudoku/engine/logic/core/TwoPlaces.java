package sudoku.engine.logic.core;

import java.util.ArrayList;
import java.util.List;
import sudoku.engine.board.CellSet;
import sudoku.engine.puzzle.House;

/** The only two places for a digit in a house: if it is not in one, it is in the other. */
public record TwoPlaces(House house, int from, int to) {
    /** Returns them all, each once in either direction. */
    public static List<TwoPlaces> of(Board board, int digit) {
        List<TwoPlaces> found = new ArrayList<>();
        for (int index = board.nextHouseLacking(digit, -1); index >= 0; index = board.nextHouseLacking(digit, index)) {
            if (board.placeCount(index, digit) == 2) {
                CellSet places = board.placesIn(index, digit);
                House house = board.houses().get(index);
                found.add(new TwoPlaces(house, places.first(), places.last()));
                found.add(new TwoPlaces(house, places.last(), places.first()));
            }
        }
        return found;
    }

    public boolean touches(int cell) {
        return cell == from || cell == to;
    }
}
