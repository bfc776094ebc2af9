package sudoku.engine.logic.patterns;

import static sudoku.engine.logic.core.Phrases.say;

import java.util.Arrays;
import java.util.List;
import java.util.function.Predicate;
import sudoku.engine.board.CellSet;
import sudoku.engine.board.Digits;
import sudoku.engine.logic.core.Board;
import sudoku.engine.logic.core.Diagram;
import sudoku.engine.logic.core.Finder;
import sudoku.engine.logic.core.Finding;
import sudoku.engine.logic.core.Finding.Explanation;
import sudoku.engine.logic.core.Phrases;
import sudoku.engine.puzzle.Candidate;
import sudoku.engine.puzzle.House;
import sudoku.engine.text.Digit;
import sudoku.engine.text.Message;

/**
 * So many cells of a house belong to as many digits. In a naked subset the cells have no other digits, so the other
 * cells lose these; in a hidden one the digits have no other cells, so these cells lose the other digits.
 */
public record Subset(int size, boolean hidden) implements Finder {
    public static Subset naked(int size) {
        return new Subset(size, false);
    }

    public static Subset hidden(int size) {
        return new Subset(size, true);
    }

    @Override
    public boolean search(Board board, Predicate<Finding> take) {
        int[] masks = new int[board.size()];
        for (int house = 0; house < board.houses().count(); house++) {
            if (search(board, house, masks, take)) {
                return true;
            }
        }
        return false;
    }

    private boolean search(Board board, int house, int[] masks, Predicate<Finding> take) {
        fillMasks(board, board.houses().members(house), masks);
        return TightSets.search(
                masks,
                size,
                0,
                (chosen, union) -> TightSets.reachesOthers(masks, chosen, union)
                        && take.test(
                                hidden ? finding(board, house, union, chosen) : finding(board, house, chosen, union)));
    }

    /** Lists each cell's digits, or for a hidden subset, each digit's places. */
    private void fillMasks(Board board, int[] members, int[] masks) {
        Arrays.fill(masks, 0);
        for (int place = 0; place < members.length; place++) {
            int digits = board.candidatesAt(members[place]);
            if (hidden) {
                for (int rest = digits; rest != 0; rest &= rest - 1) {
                    masks[Digits.lowest(rest) - 1] |= 1 << place;
                }
            } else {
                masks[place] = digits;
            }
        }
    }

    private Finding finding(Board board, int houseIndex, int places, int digits) {
        House house = board.houses().get(houseIndex);
        CellSet cells = board.houses().pick(houseIndex, places);
        List<Candidate> struck = hidden
                ? board.candidatesIn(cells, ~digits)
                : board.candidatesIn(house.cells().minus(cells), digits);
        return Finding.striking(struck, () -> {
                    List<String> names = board.geometry().namesOf(cells);
                    List<Digit> listed = Digit.allIn(digits);
                    Message count = say("count." + size);
                    Message effect = Phrases.candidates(board.geometry(), struck);
                    return new Explanation(
                            new Diagram(house.cells(), house.cells(), board.candidatesIn(cells, digits)),
                            say("where.house", house.name()),
                            hidden
                                    ? say("hidden-subset.reason", house.name(), listed, names, count, effect)
                                    : say(
                                            "naked-subset.reason",
                                            house.name(),
                                            names,
                                            Message.anyOf(listed),
                                            count,
                                            effect));
                })
                .restingOn(
                        hidden ? house.cells().minus(cells) : cells,
                        size,
                        (later, take) -> search(later, houseIndex, new int[later.size()], take));
    }
}
