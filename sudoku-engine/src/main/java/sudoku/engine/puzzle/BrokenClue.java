package sudoku.engine.puzzle;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import sudoku.api.Clue;
import sudoku.engine.board.CellSet;
import sudoku.engine.board.Digits;
import sudoku.engine.clue.Clues;
import sudoku.engine.constraint.BoardContext;
import sudoku.engine.constraint.Constraint;
import sudoku.engine.text.Bundle;
import sudoku.engine.text.Message;

/**
 * A clue that the digits in its own cells already make impossible.
 *
 * @param cells those of them that are to blame
 */
public record BrokenClue(Clue clue, CellSet cells) {
    /** On a full board this is exact. */
    public static List<BrokenClue> all(Geometry geometry, Grid grid) {
        if (!geometry.hasClues()) {
            return List.of();
        }
        List<Clue> clues = geometry.layout().clues();
        BoardContext context = geometry.context();
        int[] candidates = new int[geometry.cellCount()];
        List<BrokenClue> broken = new ArrayList<>();
        for (Clue clue : clues) {
            List<Constraint> failed = new ArrayList<>();
            for (Constraint constraint : Clues.constraintsOf(clue, clues, context)) {
                for (int cell : constraint.cells()) {
                    candidates[cell] = grid.isEmpty(cell) ? Digits.all(geometry.size()) : Digits.of(grid.get(cell));
                }
                if (!constraint.narrow(candidates)) {
                    failed.add(constraint);
                }
            }
            if (!failed.isEmpty()) {
                int[] blamed = failed.stream()
                        .flatMapToInt(constraint -> IntStream.of(constraint.cells()))
                        .filter(cell -> !grid.isEmpty(cell))
                        .toArray();
                broken.add(new BrokenClue(clue, CellSet.of(blamed)));
            }
        }
        return broken;
    }

    /** Returns a clause such as "the digits in A1 and A2 break the cage of 5 at A1". */
    public Message describe(Geometry geometry) {
        return Bundle.beside(BrokenClue.class)
                .message("clue.broken", geometry.namesOf(cells), Clues.nameOf(clue), cells.size());
    }
}
