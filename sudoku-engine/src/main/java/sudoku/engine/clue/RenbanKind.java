package sudoku.engine.clue;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import sudoku.api.Clue;
import sudoku.api.Colour;
import sudoku.api.Figure;
import sudoku.engine.board.Digits;
import sudoku.engine.constraint.BoardContext;
import sudoku.engine.constraint.Combinations;
import sudoku.engine.constraint.Constraint;
import sudoku.engine.constraint.Run;
import sudoku.engine.text.Message;

/** The digits differ, and are consecutive in some order. */
final class RenbanKind implements ClueKind {
    @Override
    public List<Constraint> constraintsOf(PlacedClue clue, BoardContext board) {
        return List.of(new Run(clue.indices(), board.size()));
    }

    @Override
    public List<Figure> figuresOf(PlacedClue clue) {
        return List.of(Figure.line(clue.cells(), Colour.PURPLE));
    }

    @Override
    public Optional<Link> link(Clue.Kind kind) {
        return Link.drawn("renban", "#F067F0", "");
    }

    @Override
    public void argue(ClueState clue) {
        int[] cells = clue.cells();
        int reach = cells.length - 1;
        for (int cell : cells) {
            clue.here("renban.near", clue.is(cell), reach)
                    .reading(cell)
                    .keep(Digits.between(clue.lowest(cell) - reach, clue.highest(cell) + reach), cells);
        }
        List<String> runs = new ArrayList<>();
        int used = 0;
        for (int first = 1; first + reach <= clue.size(); first++) {
            int run = Digits.between(first, first + reach);
            if (Combinations.couldFill(run, clue.everywhere(), cells, 0, cells.length)) {
                runs.add(first + "–" + (first + reach));
                used |= run;
            }
        }
        clue.here("renban.runs", Message.anyOf(runs)).reading(cells).keep(used, cells);
        clue.failing("renban.rest", Message.anyOf(runs));
    }
}
