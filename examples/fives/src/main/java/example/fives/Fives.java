package example.fives;

import java.util.List;
import java.util.Random;
import java.util.function.Predicate;
import sudoku.api.Cell;
import sudoku.api.CellPair;
import sudoku.api.Clue;
import sudoku.api.ClueShape;
import sudoku.api.Layout;
import sudoku.api.NamedVariant;
import sudoku.api.Phrase;
import sudoku.api.Solution;

/** A rule that the program has never heard of. */
public final class Fives extends NamedVariant {
    public Fives() {
        super(
                "fives",
                Phrase.of("Fives"),
                Phrase.of("The usual rules, and the digits beside a diamond add up to 5, 10 or 15.")
                        .in("es", "Las reglas de siempre, y los números junto a un rombo suman 5, 10 o 15.")
                        .in("pt", "As regras de sempre, e os números ao lado de um losango somam 5, 10 ou 15."));
    }

    @Override
    public Layout withClues(Layout layout, Solution solution, Random random) {
        Predicate<int[]> test = digits -> (digits[0] + digits[1]) % 5 == 0;
        Layout.Builder board = layout.toBuilder();
        for (CellPair pair : layout.sideNeighbours()) {
            List<Cell> cells = List.of(pair.first(), pair.second());
            if (test.test(cells.stream().mapToInt(solution::digitAt).toArray())) {
                board.clue(Clue.custom("multiple of five", ClueShape.EDGE_MARK, cells, test)
                        .droppable());
            }
        }
        return board.build();
    }
}
