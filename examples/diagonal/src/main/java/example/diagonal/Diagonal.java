package example.diagonal;

import java.util.Random;
import sudoku.api.Cell;
import sudoku.api.HouseStyle;
import sudoku.api.Layout;
import sudoku.api.NamedVariant;
import sudoku.api.Phrase;

/** Both long diagonals are extra houses, drawn as lines. */
public final class Diagonal extends NamedVariant {
    public Diagonal() {
        super(
                "diagonal",
                Phrase.of("Diagonal"),
                Phrase.of("Put the digits 1 to 9 once in every row, column, box and long diagonal.")
                        .in(
                                "es",
                                "Pon los números del 1 al 9 una vez en cada fila, columna, caja y diagonal principal.")
                        .in(
                                "pt",
                                "Coloque os números de 1 a 9 uma vez em cada linha, coluna, caixa e diagonal principal."));
    }

    @Override
    public Layout layout(Random random) {
        return Layout.builder(9)
                .boxes()
                .house("diagonal A1-I9", HouseStyle.LINE, i -> Cell.of(i, i))
                .house("diagonal I1-A9", HouseStyle.LINE, i -> Cell.of(8 - i, i))
                .build();
    }
}
