package example.xv;

import java.util.Random;
import sudoku.api.CellPair;
import sudoku.api.Clue;
import sudoku.api.Layout;
import sudoku.api.NamedVariant;
import sudoku.api.Phrase;
import sudoku.api.Solution;

/** Every X and V is shown, so a missing one says something too. */
public final class Xv extends NamedVariant {
    public Xv() {
        super(
                "xv",
                Phrase.of("XV"),
                Phrase.of("The usual rules, and every sum of 10 or 5 between neighbours is marked.")
                        .in("es", "Las reglas de siempre, y toda suma de 10 o 5 entre vecinas está marcada.")
                        .in("pt", "As regras de sempre, e toda soma de 10 ou 5 entre vizinhas está marcada."));
    }

    @Override
    public Layout withClues(Layout layout, Solution solution, Random random) {
        Layout.Builder board = layout.toBuilder();
        for (CellPair pair : layout.sideNeighbours()) {
            int sum = solution.digitAt(pair.first()) + solution.digitAt(pair.second());
            if (sum == 10) {
                board.clue(Clue.x(pair.first(), pair.second()));
            } else if (sum == 5) {
                board.clue(Clue.v(pair.first(), pair.second()));
            }
        }
        return board.clue(Clue.unmarked(Clue.Kind.X))
                .clue(Clue.unmarked(Clue.Kind.V))
                .build();
    }
}
