package sudoku.engine.clue;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import sudoku.api.Clue;
import sudoku.api.Figure;
import sudoku.api.Machine;
import sudoku.engine.board.Digits;
import sudoku.engine.constraint.Allowed;
import sudoku.engine.constraint.BoardContext;
import sudoku.engine.constraint.Constraint;
import sudoku.engine.text.Digit;

/** Seen from the number outside the frame, so many digits are greater than all before them. */
final class SkyscraperKind implements ClueKind {
    private record View(int tallest, int seen) {}

    @Override
    public List<Constraint> constraintsOf(PlacedClue clue, BoardContext board) {
        int[] cells = clue.indices();
        int size = board.size();
        // The digits differ, so the tallest of the first few is at least their number.
        Machine.PlacedStep<View> step =
                (view, digit, place) -> digit == view.tallest() || Math.max(digit, view.tallest()) <= place
                        ? null
                        : digit < view.tallest() ? view : new View(digit, view.seen() + 1);
        Machine machine = Machine.of(new View(0, 0), step, view -> view.seen() == clue.number());
        List<Constraint> constraints = new ArrayList<>();
        // Solvers start from these: each tower that is still to be seen needs a height above this cell's.
        for (int place = 0; place < clue.number() - 1; place++) {
            constraints.add(new Allowed(cells[place], Digits.all(size - clue.number() + 1 + place)));
        }
        constraints.add(board.reading(cells, List.of(Clue.Kind.SKYSCRAPER, clue.number()), machine));
        return constraints;
    }

    @Override
    public List<Figure> figuresOf(PlacedClue clue) {
        return List.of(Outside.framed(clue, Figure::box, 0.5));
    }

    @Override
    public Optional<Link> link(Clue.Kind kind) {
        return Link.key("skyscraper");
    }

    @Override
    public void argue(ClueState clue) {
        int[] cells = clue.cells();
        int size = clue.size();
        int seen = clue.number();
        if (seen == 1) {
            clue.here("skyscraper.one").keep(Digits.of(size), cells[0]);
        }
        Argument room = clue.here("skyscraper.room");
        for (int place = 0; place < seen - 1; place++) {
            room.keep(Digits.all(size - seen + 1 + place), cells[place]);
        }
        if (seen == 2) {
            clue.here("skyscraper.second", size - 1, clue.name(cells[1]), size).keep(~Digits.of(size - 1), cells[1]);
        }
        for (int place = 0; place < cells.length; place++) {
            int cell = cells[place];
            int[] counts = new int[size + 1];
            for (int digit : Digits.toList(clue.at(cell))) {
                counts[digit] = countsSeen(clue, cell, digit);
            }
            int tooFew = clue.digitsWhere(digit -> counts[digit] != 0 && Digits.highest(counts[digit]) < seen);
            int tooMany = clue.digitsWhere(digit -> counts[digit] != 0 && Digits.lowest(counts[digit]) > seen);
            clue.here("skyscraper.few", Digit.anyIn(tooFew), clue.name(cell), seen)
                    .reading(cells)
                    .keep(~tooFew, cell);
            clue.here("skyscraper.many", Digit.anyIn(tooMany), clue.name(cell), seen)
                    .reading(cells)
                    .keep(~tooMany, cell);
        }
        clue.failing("skyscraper.other", seen);
    }

    /** Returns, as a mask, how many towers the candidates let one see when a cell has a given height. */
    private static int countsSeen(ClueState clue, int fixed, int height) {
        int[] byTallest = new int[clue.size() + 1];
        byTallest[0] = 1;
        for (int place = 0; place < clue.size(); place++) {
            int cell = clue.cells()[place];
            int heights = cell == fixed ? Digits.of(height) : clue.at(cell) & ~Digits.of(height);
            int lower = byTallest[0];
            byTallest[0] = 0;
            for (int tallest = 1; tallest <= clue.size(); tallest++) {
                int before = byTallest[tallest];
                int hidden = (heights & Digits.all(tallest - 1)) == 0 ? 0 : before;
                // The digits differ, so the tallest of the first few is at least their number.
                byTallest[tallest] =
                        tallest <= place ? 0 : hidden | (Digits.contains(heights, tallest) ? lower << 1 : 0);
                lower |= before;
            }
        }
        return byTallest[clue.size()] >> 1;
    }
}
