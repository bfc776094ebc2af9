package sudoku.engine.clue;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import sudoku.api.Clue;
import sudoku.api.Figure;
import sudoku.engine.board.BoardShape;
import sudoku.engine.board.CellSet;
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
        BoardShape shape = board.shape();
        Set<CellSet> marked = clue.all().stream()
                .filter(other -> familyOf(mark).contains(other.kind()))
                .map(other -> CellSet.of(shape.indicesOf(other.cells())))
                .collect(Collectors.toSet());
        List<int[]> pairs = new ArrayList<>();
        for (int cell = 0; cell < shape.cellCount(); cell++) {
            for (int neighbour : new int[] {shape.shifted(cell, 0, 1), shape.shifted(cell, 1, 0)}) {
                if (neighbour != BoardShape.NO_CELL && !marked.contains(CellSet.of(cell, neighbour))) {
                    pairs.add(new int[] {cell, neighbour});
                }
            }
        }
        return board.relateEach(pairs, (one, other) -> !test.allows(one, other));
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
