package example.diagonal;

import java.util.Locale;
import java.util.Random;
import sudoku.api.Cell;
import sudoku.api.HouseStyle;
import sudoku.api.Layout;
import sudoku.api.Variant;

/** Both long diagonals are extra houses, drawn as lines. */
public final class Diagonal implements Variant {
    @Override
    public String id() {
        return "diagonal";
    }

    @Override
    public String name(Locale locale) {
        return "Diagonal";
    }

    @Override
    public String rule(Locale locale) {
        return switch (locale.getLanguage()) {
            case "es" -> "Pon los números del 1 al 9 una vez en cada fila, columna, caja y diagonal principal.";
            case "pt" -> "Coloque os números de 1 a 9 uma vez em cada linha, coluna, caixa e diagonal principal.";
            default -> "Put the digits 1 to 9 once in every row, column, box and long diagonal.";
        };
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
