package sudoku.engine.published;

import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import sudoku.api.Colour;
import sudoku.api.Figure;
import sudoku.engine.board.BoardShape;
import sudoku.engine.board.CellSet;
import sudoku.engine.board.Place;
import sudoku.engine.text.Message;

/** Tells in words what a drawing has at a cell, for those who cannot see it. It says how it looks, since nobody knows what it means. */
public record FigureNames(BoardShape shape, CellSet fog) {
    /** The names of the colours round the wheel, thirty degrees each. */
    private static final List<String> HUES = List.of(
            "red", "orange", "yellow", "green", "green", "green", "teal", "blue", "blue", "purple", "pink", "pink");

    /** More would be a picture, which no list of its parts conveys. */
    private static final int MOST_TOLD = 8;

    /** Takes a publication as it is seen, and tells nothing of a cell under fog but that. */
    public static List<Message> at(int cell, Publication seen, BoardShape shape) {
        CellSet fog = Sight.hiddenBy(seen, shape);
        return fog.contains(cell)
                ? List.of(Publication.TEXT.message("figure.fog"))
                : new FigureNames(shape, fog).at(cell, seen.drawing());
    }

    private List<Message> at(int cell, List<Figure> drawing) {
        return drawing.stream()
                .filter(figure -> !isMask(figure))
                .flatMap(figure -> nameAt(cell, figure).stream())
                .distinct()
                .limit(MOST_TOLD)
                .toList();
    }

    private Optional<Message> nameAt(int cell, Figure figure) {
        CellSet cells = cellsOf(figure);
        if (!cells.contains(cell)) {
            return Optional.empty();
        }
        Message name = Publication.TEXT.message("figure." + formOf(figure), colourOf(figure), figure.text());
        if (figure.form() != Figure.Form.TEXT && !figure.text().isEmpty()) {
            name = Publication.TEXT.message("figure.labelled", name, figure.text());
        }
        if (figure.spots().size() == 1 && Place.of(figure).sortOn(shape) == Place.Sort.OUTSIDE) {
            return Optional.of(Publication.TEXT.message("figure.outside", name));
        }
        List<String> names = (figure.form() == Figure.Form.PATH ? route(figure) : cells.stream())
                .filter(other -> !fog.contains(other))
                .mapToObj(shape::nameOf)
                .toList();
        return Optional.of(cells.size() > 1 ? Publication.TEXT.message("figure.at", name, names) : name);
    }

    /** What stands outside the frame belongs to the nearest cell. */
    private CellSet cellsOf(Figure figure) {
        if (figure.form() == Figure.Form.PATH || figure.form() == Figure.Form.OUTLINE) {
            return CellSet.of(route(figure).toArray());
        }
        CellSet covered = Footprint.of(figure).cellsOn(shape);
        Place place = Place.of(figure);
        int nearest = shape.cellAt(
                Math.max(0, Math.min(shape.rows() - 1, place.row())),
                Math.max(0, Math.min(shape.columns() - 1, place.column())));
        return covered.isEmpty() && nearest != BoardShape.NO_CELL ? CellSet.of(nearest) : covered;
    }

    private IntStream route(Figure figure) {
        return Clipping.pointsOf(figure).stream()
                .filter(spot -> spot.row() % 1 != 0 && spot.column() % 1 != 0)
                .mapToInt(shape::cellAt)
                .filter(cell -> cell != BoardShape.NO_CELL)
                .distinct();
    }

    /** Setters paint in white to rub out parts of the grid. */
    private static boolean isMask(Figure figure) {
        return figure.text().isEmpty()
                && Stream.of(figure.fill(), figure.lineColour())
                        .allMatch(colour ->
                                colour.equals(Colour.NONE) || hueOf(colour).equals("white"));
    }

    private static String formOf(Figure figure) {
        return figure.head() > 0
                ? "arrow"
                : figure.form() == Figure.Form.PATH && !figure.fill().equals(Colour.NONE)
                        ? "shape"
                        : figure.form().name().toLowerCase(Locale.ROOT);
    }

    private static Message colourOf(Figure figure) {
        return Publication.TEXT.message(
                "colour." + hueOf(figure.fill().equals(Colour.NONE) ? figure.lineColour() : figure.fill()));
    }

    /** Returns the English name of the plain colour that is most like one. */
    public static String hueOf(Colour colour) {
        if (colour.argb().isEmpty()) {
            String name = colour.toString().replace("pale-", "");
            return switch (name) {
                case "ink", "pencil" -> "black";
                case "paper", "none" -> "white";
                case "shade" -> "grey";
                default -> name;
            };
        }
        int red = colour.argb().getAsInt() >> 16 & 0xFF;
        int green = colour.argb().getAsInt() >> 8 & 0xFF;
        int blue = colour.argb().getAsInt() & 0xFF;
        int most = Math.max(red, Math.max(green, blue));
        if (most - Math.min(red, Math.min(green, blue)) < 24) {
            return most < 64 ? "black" : most > 240 ? "white" : "grey";
        }
        double degrees = Math.toDegrees(Math.atan2(Math.sqrt(3) * (green - blue), 2 * red - green - blue));
        return HUES.get(Math.floorMod(Math.round(degrees / 30), HUES.size()));
    }
}
