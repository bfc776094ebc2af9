package example.twins;

import java.util.Random;
import sudoku.api.Cell;
import sudoku.api.Layout;
import sudoku.api.NamedVariant;
import sudoku.api.Phrase;

/** Two grids share four boxes. */
public final class Twins extends NamedVariant {
    public Twins() {
        super(
                "twins",
                Phrase.of("Twins"),
                Phrase.of("In each of the two grids, put 1 to 9 once in every row, column and box.")
                        .in(
                                "es",
                                "En cada una de las dos cuadrículas, pon del 1 al 9 una vez en cada fila, columna y caja.")
                        .in(
                                "pt",
                                "Em cada uma das duas grades, coloque de 1 a 9 uma vez em cada linha, coluna e caixa."));
    }

    @Override
    public Layout layout(Random random) {
        return Layout.builder(9)
                .gridAt(Cell.named("A1"))
                .gridAt(Cell.named("D4"))
                .boxes()
                .build();
    }
}
