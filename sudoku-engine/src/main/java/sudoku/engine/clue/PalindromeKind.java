package sudoku.engine.clue;

import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import sudoku.api.Clue;
import sudoku.api.Colour;
import sudoku.api.Figure;
import sudoku.engine.constraint.BoardContext;
import sudoku.engine.constraint.Constraint;

/** The digits read alike both ways. */
final class PalindromeKind implements ClueKind {
    @Override
    public List<Constraint> constraintsOf(PlacedClue clue, BoardContext board) {
        int[] cells = clue.indices();
        return IntStream.range(0, cells.length / 2)
                .mapToObj(i -> board.relate(cells[i], cells[cells.length - 1 - i], (one, other) -> one == other))
                .toList();
    }

    @Override
    public List<Figure> figuresOf(PlacedClue clue) {
        Figure line = Figure.path(clue.spots());
        return List.of(line.lined(Colour.GREY, 0.25), line.lined(Colour.PAPER, 0.15));
    }

    @Override
    public Optional<Link> link(Clue.Kind kind) {
        return Link.key("palindrome");
    }

    @Override
    public void argue(ClueState clue) {
        int[] cells = clue.cells();
        for (int i = 0; i < cells.length / 2; i++) {
            alike(clue, "palindrome.pair", cells[i], cells[cells.length - 1 - i]);
        }
    }

    /** Argues each way round that two cells hold one digit. The sentence gets both names, and what one of them can be. */
    static void alike(ClueState clue, String key, int one, int other) {
        clue.always(key, clue.names(one, other), clue.is(one)).reading(one).keep(clue.at(one), other);
        clue.always(key, clue.names(one, other), clue.is(other)).reading(other).keep(clue.at(other), one);
    }
}
