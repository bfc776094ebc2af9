package example.antiknight;

import java.util.Locale;
import java.util.Random;
import sudoku.api.Layout;
import sudoku.api.Variant;

/** Cells a knight's move apart differ. Nothing is drawn, so the rule text has to say it. */
public final class AntiKnight implements Variant {
    @Override
    public String id() {
        return "anti-knight";
    }

    @Override
    public String name(Locale locale) {
        return switch (locale.getLanguage()) {
            case "es" -> "Anticaballo";
            case "pt" -> "Anticavalo";
            default -> "Anti-knight";
        };
    }

    @Override
    public String rule(Locale locale) {
        return switch (locale.getLanguage()) {
            case "es" -> "Pon del 1 al 9 una vez en cada fila, columna y caja, y nunca dos iguales a salto de caballo.";
            case "pt" ->
                "Coloque de 1 a 9 uma vez em cada linha, coluna e caixa, e nunca dois iguais a um salto de cavalo.";
            default -> "Put 1 to 9 once in every row, column and box, and never equal digits a knight's move apart.";
        };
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
