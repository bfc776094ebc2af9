package sudoku.engine.logic.patterns;

import static sudoku.engine.logic.core.Phrases.say;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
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
import sudoku.engine.puzzle.Geometry;
import sudoku.engine.puzzle.House;
import sudoku.engine.text.Digit;
import sudoku.engine.text.Message;

/** A cell has one digit left. */
public final class NakedSingle implements Finder {
    @Override
    public boolean search(Board board, Predicate<Finding> take) {
        for (int cell : board.cellsWithCandidates(1)) {
            int digit = Digits.lowest(board.candidatesAt(cell));
            Finding single = Finding.placing(cell, digit, () -> explain(board, cell, digit));
            if (take.test(
                    single.holdingWhile(CellSet.of(cell), 0, later -> later.candidatesAt(cell) == Digits.of(digit)))) {
                return true;
            }
        }
        return false;
    }

    @Override
    public boolean advance(Board board) {
        boolean placed = false;
        for (int cell = 0; cell < board.cellCount(); cell++) {
            if (Digits.count(board.candidatesAt(cell)) == 1) {
                board.place(cell, Digits.lowest(board.candidatesAt(cell)));
                placed = true;
            }
        }
        return placed;
    }

    private static Explanation explain(Board board, int cell, int digit) {
        Geometry geometry = board.geometry();
        String name = geometry.nameOf(cell);
        List<Message> sentences = new ArrayList<>(List.of(say("naked-single.only", name, new Digit(digit))));
        List<Candidate> pattern = new ArrayList<>(List.of(new Candidate(cell, digit)));
        CellSet shaded = CellSet.EMPTY;
        int unexplained = Digits.all(board.size()) & ~Digits.of(digit);
        List<House> houses = new ArrayList<>(geometry.housesOf(cell));
        while (!houses.isEmpty()) {
            House house = mostTelling(board, houses, unexplained);
            houses.remove(house);
            int held = held(board, house.cells(), unexplained);
            if (held != 0) {
                sentences.add(say("naked-single.house", Digit.allIn(held), house.name(), Digits.count(held)));
                house.cells().stream()
                        .filter(peer -> held(board, CellSet.of(peer), held) != 0)
                        .forEach(peer -> pattern.add(new Candidate(peer, board.digitAt(peer))));
                shaded = shaded.or(house.cells());
                unexplained &= ~held;
            }
        }
        Map<Message, Integer> byClue = new LinkedHashMap<>();
        for (int peer : geometry.peersOf(cell)) {
            if (held(board, CellSet.of(peer), unexplained) != 0) {
                int held = board.digitAt(peer);
                geometry.clueParting(cell, peer)
                        .ifPresentOrElse(
                                clue -> byClue.merge(clue, Digits.of(held), Integer::sum),
                                () -> sentences.add(
                                        say("naked-single.pair", new Digit(held), geometry.nameOf(peer), name)));
                pattern.add(new Candidate(peer, board.digitAt(peer)));
                unexplained &= ~Digits.of(board.digitAt(peer));
            }
        }
        byClue.forEach(
                (clue, held) -> sentences.add(say("naked-single.house", Digit.allIn(held), clue, Digits.count(held))));
        sentences.addAll(Phrases.goneBefore(
                board,
                Digits.toList(unexplained).stream()
                        .map(gone -> new Candidate(cell, gone))
                        .toList()));
        return new Explanation(
                new Diagram(CellSet.of(cell), shaded, pattern), say("where.cell", name), Phrases.paragraph(sentences));
    }

    private static House mostTelling(Board board, List<House> houses, int digits) {
        return houses.stream()
                .max(Comparator.comparingInt(house -> Digits.count(held(board, house.cells(), digits))))
                .orElseThrow();
    }

    /** Returns those of the digits that are placed in these cells. */
    private static int held(Board board, CellSet cells, int digits) {
        int held = 0;
        for (int cell : cells) {
            held |= board.digitAt(cell) == 0 ? 0 : Digits.of(board.digitAt(cell));
        }
        return held & digits;
    }
}
