package example.whispers;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import sudoku.api.Cell;
import sudoku.api.Clue;
import sudoku.api.Layout;
import sudoku.api.NamedVariant;
import sudoku.api.Phrase;
import sudoku.api.Solution;

/** Neighbours on a line differ by five or more. */
public final class Whispers extends NamedVariant {
    public Whispers() {
        super(
                "whispers",
                Phrase.of("German whispers"),
                Phrase.of("The usual rules, and neighbours on a line differ by 5 or more.")
                        .in("es", "Las reglas de siempre, y las vecinas de una línea difieren en 5 o más.")
                        .in("pt", "As regras de sempre, e as vizinhas de uma linha diferem em 5 ou mais."));
    }

    @Override
    public Layout withClues(Layout layout, Solution solution, Random random) {
        Layout.Builder board = layout.toBuilder();
        List<Cell> free = new ArrayList<>(layout.cells());
        Collections.shuffle(free, random);
        while (!free.isEmpty()) {
            List<Cell> line = new ArrayList<>();
            for (Cell next = free.get(0); next != null; next = farNeighbour(next, free, solution)) {
                free.remove(next);
                line.add(next);
            }
            if (line.size() >= 3) {
                board.clue(Clue.whisper(5, line));
            }
        }
        return board.build();
    }

    private static Cell farNeighbour(Cell end, List<Cell> free, Solution solution) {
        return free.stream()
                .filter(cell -> cell.sharesASideWith(end))
                .filter(cell -> Math.abs(solution.digitAt(cell) - solution.digitAt(end)) >= 5)
                .findFirst()
                .orElse(null);
    }
}
