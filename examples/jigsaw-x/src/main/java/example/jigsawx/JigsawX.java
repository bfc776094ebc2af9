package example.jigsawx;

import java.util.Random;
import sudoku.api.Cell;
import sudoku.api.HouseStyle;
import sudoku.api.Layout;
import sudoku.api.NamedVariant;
import sudoku.api.Phrase;

/** A fresh jigsaw for each puzzle, with both diagonals. The program passes over those that cannot be filled. */
public final class JigsawX extends NamedVariant {
    public JigsawX() {
        super(
                "jigsaw-x",
                Phrase.of("Jigsaw X"),
                Phrase.of("Put the digits 1 to 9 once in every row, column, outlined region and long diagonal.")
                        .in(
                                "es",
                                "Pon los números del 1 al 9 una vez en cada fila, columna, región y diagonal principal.")
                        .in(
                                "pt",
                                "Coloque os números de 1 a 9 uma vez em cada linha, coluna, região e diagonal principal."));
    }

    @Override
    public Layout layout(Random random) {
        return Layout.builder(9)
                .jigsaw(random)
                .house("diagonal A1-I9", HouseStyle.LINE, i -> Cell.of(i, i))
                .house("diagonal I1-A9", HouseStyle.LINE, i -> Cell.of(8 - i, i))
                .build();
    }
}
