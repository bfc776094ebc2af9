package sudoku.engine.clue;

import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import sudoku.api.Clue;
import sudoku.api.Figure;
import sudoku.engine.constraint.BoardContext;
import sudoku.engine.constraint.Constraint;
import sudoku.engine.constraint.Relation;

/** A mark on the edge between two cells, whose digits have a relation. */
abstract class EdgeKind implements ClueKind {
    private final Relation.Test test;
    private final Function<PlacedClue, List<Figure>> look;
    private final Optional<Link> link;

    EdgeKind(Relation.Test test, Function<PlacedClue, List<Figure>> look, Optional<Link> link) {
        this.test = test;
        this.look = look;
        this.link = link;
    }

    Relation.Test test() {
        return test;
    }

    @Override
    public List<Constraint> constraintsOf(PlacedClue clue, BoardContext board) {
        return board.relateAlong(clue.indices(), test);
    }

    @Override
    public List<Figure> figuresOf(PlacedClue clue) {
        return look.apply(clue);
    }

    @Override
    public Optional<Link> link(Clue.Kind kind) {
        return link;
    }
}
