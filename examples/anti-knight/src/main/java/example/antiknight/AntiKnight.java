package example.antiknight;

import java.util.Random;
import sudoku.api.Layout;
import sudoku.api.NamedVariant;
import sudoku.api.Phrase;

/** Cells a knight's move apart differ. Nothing is drawn, so the rule text has to say it. */
public final class AntiKnight extends NamedVariant {
    public AntiKnight() {
        super(
                "anti-knight",
                Phrase.of("Anti-knight").in("es", "Anticaballo").in("pt", "Anticavalo"),
                Phrase.of("Put 1 to 9 once in every row, column and box, and never equal digits a knight's move apart.")
                        .in(
                                "es",
                                "Pon del 1 al 9 una vez en cada fila, columna y caja, y nunca dos iguales a salto de caballo.")
                        .in(
                                "pt",
                                "Coloque de 1 a 9 uma vez em cada linha, coluna e caixa, e nunca dois iguais a um salto de cavalo."));
    }

    @Override
    public Layout layout(Random random) {
        return Layout.builder(9)
                .boxes()
                .differAtOffset(1, 2)
                .differAtOffset(1, -2)
                .differAtOffset(2, 1)
                .differAtOffset(2, -1)
                .build();
    }
}
