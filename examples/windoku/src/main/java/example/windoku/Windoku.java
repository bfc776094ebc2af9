package example.windoku;

import java.util.Locale;
import java.util.Random;
import sudoku.api.Cell;
import sudoku.api.HouseStyle;
import sudoku.api.Layout;
import sudoku.api.Variant;

/** Four shaded windows are extra houses. */
public final class Windoku implements Variant {
    @Override
    public String id() {
        return "windoku";
    }

    @Override
    public String name(Locale locale) {
        return "Windoku";
    }

    @Override
    public String rule(Locale locale) {
        return switch (locale.getLanguage()) {
            case "es" -> "Pon los números del 1 al 9 una vez en cada fila, columna, caja y ventana sombreada.";
            case "pt" -> "Coloque os números de 1 a 9 uma vez em cada linha, coluna, caixa e janela sombreada.";
            default -> "Put the digits 1 to 9 once in every row, column, box and shaded window.";
        };
    }

    @Override
    public Layout layout(Random random) {
        Layout.Builder board = Layout.builder(9).boxes();
        for (String corners : new String[] {"B2-D4", "B6-D8", "F2-H4", "F6-H8"}) {
            Cell first = Cell.named(corners.substring(0, 2));
            board.house(
                    "window " + corners, HouseStyle.SHADED, i -> Cell.of(first.row() + i / 3, first.column() + i % 3));
        }
        return board.build();
    }
}
