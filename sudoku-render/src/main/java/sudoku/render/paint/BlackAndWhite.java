package sudoku.render.paint;

import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import sudoku.api.Colour;
import sudoku.api.Figure;
import sudoku.api.Spot;

/**
 * Finds the figures of a drawing that must stay black or white where a theme turns the rest round, since rules speak of
 * black and white dots, circles and cells.
 */
final class BlackAndWhite {
    private static final double LARGEST_DOT = 0.5;
    private static final double SMALLEST_CELL = 0.9;
    private static final Colour BLACK = Colour.exact(0xFF000000);
    private static final Colour WHITE = Colour.exact(0xFFFFFFFF);

    private BlackAndWhite() {}

    /** Returns them with the texts that stand on them. */
    static Set<Figure> in(List<Figure> drawing) {
        // A large white circle is mostly just hollow, unless there are black ones to tell it from.
        boolean hasBlackCircles = drawing.stream()
                .anyMatch(figure ->
                        figure.form() == Figure.Form.DISC && figure.fill().equals(BLACK) && !isDot(figure));
        Set<Figure> kept = drawing.stream()
                .filter(figure -> keepsItsColour(figure, hasBlackCircles))
                .collect(Collectors.toCollection(HashSet::new));
        Set<List<Spot>> places = kept.stream().map(Figure::spots).collect(Collectors.toSet());
        drawing.stream()
                .filter(figure -> figure.form() == Figure.Form.TEXT && places.contains(figure.spots()))
                .forEach(kept::add);
        return kept;
    }

    static boolean isDot(Figure figure) {
        return Math.max(figure.width(), figure.height()) <= LARGEST_DOT;
    }

    private static boolean keepsItsColour(Figure figure, boolean hasBlackCircles) {
        boolean black = figure.fill().equals(BLACK);
        // With no rim, white only rubs out.
        boolean white = figure.fill().equals(WHITE) && !figure.lineColour().equals(Colour.NONE);
        return switch (figure.form()) {
            case DISC -> black || (white && (hasBlackCircles || isDot(figure)));
            case BOX ->
                isDot(figure) ? black || white : black && Math.min(figure.width(), figure.height()) > SMALLEST_CELL;
            default -> false;
        };
    }
}
