package sudoku.engine.board;

import java.util.ArrayList;
import java.util.List;
import sudoku.api.Cell;
import sudoku.api.Colour;
import sudoku.api.ExtraHouse;
import sudoku.api.Figure;
import sudoku.api.Spot;
import sudoku.engine.text.Message;

/**
 * What a clue or an extra house puts on the board. Screen, paper, terminal and speech know this, and no rules.
 *
 * @param cells those that it is about, in the order in which a line runs through them
 * @param name what to call it in the middle of a sentence
 * @param figures from the bottom up
 */
public record Marking(List<Integer> cells, Message name, List<Figure> figures, boolean isHouse) {
    public static Marking of(ExtraHouse house, BoardShape shape) {
        List<Figure> figures = switch (house.style()) {
            // Shading has a dashed edge too, since a copier may lose the grey.
            case SHADED ->
                List.of(Figure.outline(house.cells(), "").filled(Colour.SHADE).lined(Colour.GREY, 0.025));
            case LINE -> lineOfHouse(house.cells());
            case HIDDEN -> List.of();
        };
        return new Marking(
                house.cells().stream().map(shape::indexOf).toList(), Message.verbatim(house.name()), figures, true);
    }

    /** Tells whether a figure is a hollow outline, as a cage has. It takes up the rim of its cells. */
    public static boolean isFence(Figure figure) {
        return figure.form() == Figure.Form.OUTLINE && figure.fill().equals(Colour.NONE);
    }

    public CellSet area() {
        return CellSet.of(cells.stream().mapToInt(cell -> cell).toArray());
    }

    public boolean hasFence() {
        return figures.stream().anyMatch(Marking::isFence);
    }

    /** Tells whether a line runs through its cells. */
    public boolean hasLine() {
        return figures.stream().anyMatch(figure -> figure.form() == Figure.Form.PATH && !figure.isOverTheGrid());
    }

    /** Tells whether the eye learns more of a clue's cells than its name tells, which is only where it begins and ends. */
    public boolean winds() {
        return !isHouse && cells.size() > (hasFence() ? 1 : hasLine() ? 2 : Integer.MAX_VALUE);
    }

    /** A broad veil, and a darker line that stops short of each cell's middle, where it would cross the digit. */
    private static List<Figure> lineOfHouse(List<Cell> cells) {
        List<Figure> figures =
                new ArrayList<>(List.of(Figure.line(cells, Colour.SHADE).lined(Colour.SHADE, 0.3)));
        for (int i = 1; i < cells.size(); i++) {
            Spot from = Spot.of(cells.get(i - 1));
            Spot to = Spot.of(cells.get(i));
            figures.add(Figure.path(List.of(from.towards(to, 0.36), to.towards(from, 0.36)))
                    .lined(Colour.GREY, 0.025));
        }
        return figures;
    }
}
