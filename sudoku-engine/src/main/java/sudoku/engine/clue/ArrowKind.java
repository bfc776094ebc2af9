package sudoku.engine.clue;

import java.util.List;
import java.util.Optional;
import sudoku.api.Clue;
import sudoku.api.Figure;
import sudoku.engine.board.CellSet;
import sudoku.engine.board.Digits;
import sudoku.engine.constraint.BoardContext;
import sudoku.engine.constraint.Constraint;
import sudoku.engine.constraint.SumBounds;

/** The digit in the ring is the sum of those on the shaft. */
final class ArrowKind implements ClueKind {
    @Override
    public List<Constraint> constraintsOf(PlacedClue clue, BoardContext board) {
        int ring = clue.indices()[0];
        return List.of(board.equalSums(CellSet.of(clue.indices()).without(ring), CellSet.of(ring)));
    }

    @Override
    public List<Figure> figuresOf(PlacedClue clue) {
        return List.of(Looks.ring(clue.spot(0)), Looks.shaft(clue.spots()));
    }

    @Override
    public Optional<Link> link(Clue.Kind kind) {
        return Link.listing("arrow", "", "1");
    }

    @Override
    public void argue(ClueState clue) {
        int[] shaft = clue.cells(1, clue.cells().length);
        SumBounds empty = new SumBounds(clue.board(), cell -> Digits.all(clue.size()));
        CellSet all = CellSet.of(shaft);
        if (shaft.length > 1) {
            Argument room = clue.always("arrow.room", shaft.length, empty.least(all), clue.size())
                    .keep(~Digits.all(empty.least(all) - 1), clue.cells()[0]);
            all.forEach(cell -> room.keep(Digits.between(1, clue.size() - empty.least(all.without(cell))), cell));
        }
    }
}
