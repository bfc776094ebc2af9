package sudoku.engine.clue;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import sudoku.api.Cell;
import sudoku.api.Clue;
import sudoku.api.Figure;
import sudoku.engine.board.BoardShape;
import sudoku.engine.constraint.BoardContext;
import sudoku.engine.constraint.Constraint;
import sudoku.engine.constraint.Relation;

/** Side neighbours do not have a mark's relation, unless there is a mark of its family between them. */
final class UnmarkedKind implements ClueKind {
    private static final Set<Clue.Kind> DOTS =
            Set.of(Clue.Kind.WHITE, Clue.Kind.BLACK, Clue.Kind.DIFFERENCE, Clue.Kind.RATIO);
    private static final Set<Clue.Kind> NUMERALS = Set.of(Clue.Kind.X, Clue.Kind.V);

    @Override
    public List<Constraint> constraintsOf(PlacedClue clue, BoardContext board) {
        Clue.Kind mark = markOf(clue.clue().kind());
        Relation.Test test = ((EdgeKind) Clues.declarationOf(mark)).test();
        Set<Set<Cell>> marked = clue.all().stream()
                .filter(other -> familyOf(mark).contains(other.kind()))
                .map(other -> Set.copyOf(other.cells()))
                .collect(Collectors.toSet());
        BoardShape shape = board.shape();
        List<Constraint> constraints = new ArrayList<>();
        for (int cell : shape.allCells()) {
            for (int neighbour : shape.neighboursOf(cell)) {
                if (cell < neighbour && !marked.contains(Set.of(shape.cell(cell), shape.cell(neighbour)))) {
                    constraints.add(board.relate(cell, neighbour, (one, other) -> !test.allows(one, other)));
                }
            }
        }
        return constraints;
    }

    @Override
    public List<Figure> figuresOf(PlacedClue clue) {
        return List.of();
    }

    @Override
    public Optional<Link> link(Clue.Kind kind) {
        return switch (markOf(kind)) {
            case WHITE -> Link.key("nonconsecutive");
            case BLACK -> Link.key("negative", "ratio");
            default -> Link.key("negative", "xv");
        };
    }

    /** On a board without such marks, a sentence must not speak of them. */
    @Override
    public String wording(Clue clue, List<Clue> all) {
        return all.stream().map(Clue::kind).anyMatch(familyOf(markOf(clue.kind()))::contains) ? "" : ".bare";
    }

    private static Set<Clue.Kind> familyOf(Clue.Kind mark) {
        return DOTS.contains(mark) ? DOTS : NUMERALS;
    }

    private static Clue.Kind markOf(Clue.Kind unmarked) {
        return Clues.kindsIn(ClueText.wordOf(unmarked)).get(0);
    }
}
