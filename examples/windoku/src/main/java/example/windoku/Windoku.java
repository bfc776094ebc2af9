package example.windoku;

import java.util.Random;
import sudoku.api.Cell;
import sudoku.api.HouseStyle;
import sudoku.api.Layout;
import sudoku.api.NamedVariant;
import sudoku.api.Phrase;

/** Four shaded windows are extra houses. */
public final class Windoku extends NamedVariant {
    public Windoku() {
        super(
                "windoku",
                Phrase.of("Windoku"),
                Phrase.of("Put the digits 1 to 9 once in every row, column, box and shaded window.")
                        .in("es", "Pon los números del 1 al 9 una vez en cada fila, columna, caja y ventana sombreada.")
                        .in(
                                "pt",
                                "Coloque os números de 1 a 9 uma vez em cada linha, coluna, caixa e janela sombreada."));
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
