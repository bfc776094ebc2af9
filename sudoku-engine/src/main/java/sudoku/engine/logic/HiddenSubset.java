package sudoku.engine.logic;

import static sudoku.engine.logic.Phrases.say;

import java.util.Arrays;
import java.util.List;
import java.util.function.Predicate;
import sudoku.engine.logic.Finding.Explanation;
import sudoku.engine.puzzle.Candidate;
import sudoku.engine.puzzle.CellSet;
import sudoku.engine.puzzle.Digits;
import sudoku.engine.puzzle.House;

/** So many digits have only as many places in a house, which then have no room for other digits. */
record HiddenSubset(int size) implements Finder {
    @Override
    public boolean search(Board board, Predicate<Finding> take) {
        int[] masks = new int[board.size()];
        for (int index = 0; index < board.houses().count(); index++) {
            int house = index;
            int[] members = board.houses().members(house);
            Arrays.fill(masks, 0);
            for (int place = 0; place < members.length; place++) {
                for (int rest = board.candidatesAt(members[place]); rest != 0; rest &= rest - 1) {
                    masks[Digits.lowest(rest) - 1] |= 1 << place;
                }
            }
            if (TightSets.search(
                    masks,
                    size,
                    (digits, places) -> TightSets.reachesOthers(masks, digits, places)
                            && take.test(finding(
                                    board,
                                    board.houses().get(house),
                                    board.houses().pick(house, places),
                                    digits)))) {
                return true;
            }
        }
        return false;
    }

    private Finding finding(Board board, House house, CellSet cells, int digits) {
        List<Candidate> struck = board.candidatesIn(cells, ~digits);
        return Finding.striking(
                struck,
                () -> new Explanation(
                        new Diagram(house.cells(), house.cells(), board.candidatesIn(cells, digits), List.of()),
                        say("where.house", house.name()),
                        say(
                                "hidden-subset.reason",
                                house.name(),
                                Digits.toList(digits),
                                board.geometry().namesOf(cells),
                                say("count." + size),
                                Phrases.candidates(board.geometry(), struck))));
    }
}
