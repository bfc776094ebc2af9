package sudoku.engine.logic;

import static sudoku.engine.logic.Phrases.say;

import java.util.List;
import java.util.function.Predicate;
import sudoku.engine.logic.Finding.Explanation;
import sudoku.engine.puzzle.Candidate;
import sudoku.engine.puzzle.CellSet;
import sudoku.engine.puzzle.Digits;
import sudoku.engine.puzzle.House;
import sudoku.engine.text.Message;

/** So many cells of a house have only as many digits between them, which the rest of the house then cannot have. */
record NakedSubset(int size) implements Finder {
    @Override
    public boolean search(Board board, Predicate<Finding> take) {
        int[] masks = new int[board.size()];
        for (int index = 0; index < board.houses().count(); index++) {
            int house = index;
            int[] members = board.houses().members(house);
            for (int place = 0; place < masks.length; place++) {
                masks[place] = board.candidatesAt(members[place]);
            }
            if (TightSets.search(
                    masks,
                    size,
                    (places, digits) -> TightSets.reachesOthers(masks, places, digits)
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
        List<Candidate> struck = board.candidatesIn(house.cells().minus(cells), digits);
        return Finding.striking(
                struck,
                () -> new Explanation(
                        new Diagram(house.cells(), house.cells(), board.candidatesIn(cells, digits), List.of()),
                        say("where.house", house.name()),
                        say(
                                "naked-subset.reason",
                                house.name(),
                                board.geometry().namesOf(cells),
                                Message.anyOf(Digits.toList(digits)),
                                say("count." + size),
                                Phrases.candidates(board.geometry(), struck))));
    }
}
