package sudoku.engine.clue;

import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import sudoku.api.Clue;
import sudoku.api.Colour;
import sudoku.api.Figure;
import sudoku.api.Spot;
import sudoku.engine.board.CellSet;
import sudoku.engine.constraint.BoardContext;
import sudoku.engine.constraint.Constraint;

/** Pairs equally far from the middle have one sum, which a middle cell holds. */
final class ZipperKind implements ClueKind {
    @Override
    public List<Constraint> constraintsOf(PlacedClue clue, BoardContext board) {
        return board.sameTotal(pairsOf(clue.indices()));
    }

    private static List<CellSet> pairsOf(int[] cells) {
        return IntStream.range(0, (cells.length + 1) / 2)
                .mapToObj(i -> CellSet.of(cells[i], cells[cells.length - 1 - i]))
                .toList();
    }

    @Override
    public List<Figure> figuresOf(PlacedClue clue) {
        int count = clue.cells().size();
        Spot middle = Spot.amid(clue.cells().subList((count - 1) / 2, count / 2 + 1));
        Figure spot = Figure.box(middle, count % 2 == 1 ? 0.56 : 0.24).turned(45);
        return List.of(
                Figure.line(clue.cells(), Colour.PURPLE).lined(Colour.PURPLE.pale(), 0.11),
                spot.filled(Colour.PURPLE.pale()).lined(Colour.PURPLE, 0.014));
    }

    @Override
    public Optional<Link> link(Clue.Kind kind) {
        return Link.drawn("zipperline", "#D2BCE9", "");
    }

    @Override
    public void argue(ClueState clue) {
        RegionsumKind.argueOneSum(clue, pairsOf(clue.cells()));
    }
}
