package sudoku.engine.clue;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import sudoku.api.Clue;
import sudoku.api.Colour;
import sudoku.api.Figure;
import sudoku.api.Spot;
import sudoku.engine.constraint.BoardContext;
import sudoku.engine.constraint.Constraint;

/** The digits add up to the total outside the board, and may repeat. */
final class SumKind implements ClueKind {
    @Override
    public List<Constraint> constraintsOf(PlacedClue clue, BoardContext board) {
        return List.of(board.addingUp(clue.indices(), clue.number()));
    }

    @Override
    public List<Figure> figuresOf(PlacedClue clue) {
        Outside way = Outside.of(clue.cells(), clue.shape());
        boolean crowded = Outside.isCrowded(clue);
        Spot tail = way.before(crowded ? 0.15 : way.down() == 0 ? 0.22 : 0.26);
        Figure arrow = Figure.path(List.of(tail, way.before(crowded ? 0.05 : 0.07)))
                .lined(Colour.INK, 0.028)
                .headed(crowded ? 0.08 : 0.11);
        List<Figure> figures = new ArrayList<>(List.of(Outside.number(clue, 0.5), arrow.overTheGrid()));
        if (way.stopsShort()) {
            // It must show where it ends: at a bar, after a dashed line.
            Spot end = clue.spot(-1).moved(0.38 * way.down(), 0.38 * way.right());
            Spot aside = end.moved(way.right(), -way.down());
            Figure reach = Figure.path(List.of(way.before(0), end)).lined(Colour.GREY, 0.025);
            figures.add(reach.stroked(Figure.Stroke.DASHED).overTheGrid());
            figures.add(Figure.path(List.of(end.towards(aside, 0.16), end.towards(aside, -0.16)))
                    .overTheGrid());
        }
        return figures;
    }

    @Override
    public Optional<Link> link(Clue.Kind kind) {
        return Link.key("littlekillersum");
    }
}
