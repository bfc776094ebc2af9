package example.products;

import java.util.List;
import java.util.Random;
import sudoku.api.Cell;
import sudoku.api.Clue;
import sudoku.api.Figure;
import sudoku.api.Layout;
import sudoku.api.Machine;
import sudoku.api.NamedVariant;
import sudoku.api.OwnRule;
import sudoku.api.Phrase;
import sudoku.api.Solution;

/** A 6x6 with multiplication cages, for practising times tables. */
public final class Products extends NamedVariant {
    public Products() {
        super(
                "products",
                Phrase.of("Products").in("es", "Productos").in("pt", "Produtos"),
                Phrase.of("The usual rules, and the digits in a cage multiply to its number.")
                        .in("es", "Las reglas de siempre, y cada jaula muestra el producto de sus números.")
                        .in("pt", "As regras de sempre, e cada gaiola mostra o produto dos seus números."));
    }

    @Override
    public Layout layout(Random random) {
        return Layout.builder(6).boxes().build();
    }

    @Override
    public Layout withClues(Layout layout, Solution solution, Random random) {
        Layout.Builder board = layout.toBuilder();
        for (List<Cell> cage : layout.areas(2, 3, random)) {
            int product = cage.stream().mapToInt(solution::digitAt).reduce(1, (one, other) -> one * other);
            Phrase name = Phrase.of("product cage").in("es", "producto").in("pt", "produto");
            Phrase demand = Phrase.of("multiply to " + product)
                    .in("es", "dar el producto " + product)
                    .in("pt", "dar o produto " + product);
            // The state is what is still to be made.
            Machine machine =
                    Machine.of(product, (rest, digit) -> rest % digit == 0 ? rest / digit : null, rest -> rest == 1);
            board.clue(
                    Clue.of(OwnRule.named(name, demand).on(cage, machine).drawn(Figure.outline(cage, product + "×"))));
        }
        return board.build();
    }
}
