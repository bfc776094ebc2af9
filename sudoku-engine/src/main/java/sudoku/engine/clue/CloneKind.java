package sudoku.engine.clue;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import sudoku.api.Cell;
import sudoku.api.Clue;
import sudoku.api.Colour;
import sudoku.api.Figure;
import sudoku.engine.constraint.BoardContext;
import sudoku.engine.constraint.Constraint;

/** Two groups of cells hold the same digits, cell by cell. */
final class CloneKind implements ClueKind {
    @Override
    public List<Constraint> constraintsOf(PlacedClue clue, BoardContext board) {
        int[] cells = clue.indices();
        return IntStream.range(0, cells.length / 2)
                .mapToObj(i -> board.relate(cells[i], cells[cells.length / 2 + i], (one, other) -> one == other))
                .toList();
    }

    /** Shapes show which cells go together only if one is the other moved. Otherwise each pair is named. */
    @Override
    public List<Figure> figuresOf(PlacedClue clue) {
        List<List<Cell>> halves = partsOf(clue.clue());
        int count = halves.get(0).size();
        long earlier = clue.all().stream()
                .takeWhile(other -> !other.equals(clue.clue()))
                .filter(other -> other.kind() == Clue.Kind.CLONE)
                .count();
        String letter = Character.toString('a' + (int) (earlier % 26));
        boolean moved = IntStream.range(0, count)
                        .mapToObj(i -> List.of(
                                clue.spot(count + i).row() - clue.spot(i).row(),
                                clue.spot(count + i).column() - clue.spot(i).column()))
                        .distinct()
                        .count()
                == 1;
        List<Figure> figures = new ArrayList<>();
        for (List<Cell> half : halves) {
            figures.add(Figure.outline(half, "")
                    .filled(Colour.GREY.pale())
                    .lined(Colour.GREY, 0.014)
                    .stroked(Figure.Stroke.SOLID));
            for (int i = 0; i < (moved ? 1 : count); i++) {
                figures.add(Looks.footnote(half.get(i), moved ? letter : letter + (i + 1)));
            }
        }
        return figures;
    }

    @Override
    public Optional<Link> link(Clue.Kind kind) {
        return Link.key("clone");
    }

    @Override
    public List<List<Cell>> partsOf(Clue clue) {
        List<Cell> cells = clue.cells();
        return List.of(cells.subList(0, cells.size() / 2), cells.subList(cells.size() / 2, cells.size()));
    }

    @Override
    public void argue(ClueState clue) {
        int[] cells = clue.cells();
        for (int i = 0; i < cells.length / 2; i++) {
            PalindromeKind.alike(clue, "clone.pair", cells[i], cells[cells.length / 2 + i]);
        }
    }
}
