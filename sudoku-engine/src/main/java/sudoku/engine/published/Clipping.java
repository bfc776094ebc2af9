package sudoku.engine.published;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import sudoku.api.Colour;
import sudoku.api.Figure;
import sudoku.api.Spot;
import sudoku.engine.board.BoardShape;
import sudoku.engine.board.CellSet;
import sudoku.engine.board.Marking;

/** Cuts figures back to the lit cells. What is left may reach a little way into the fog, which is painted over it. */
record Clipping(BoardShape shape, CellSet lit) {
    /** The longest stretch of a path, in cells, that is kept or dropped as one. */
    private static final double STRETCH = 0.4;

    Stream<Figure> litParts(Figure figure) {
        return switch (figure.form()) {
            case OUTLINE -> litOutline(figure);
            case PATH -> figure.fill().equals(Colour.NONE) ? litStretches(figure) : wholeIfAnyShows(figure);
            case TEXT -> wholeIfAnyShows(figure).flatMap(this::litLetters);
            default ->
                wholeIfAnyShows(figure)
                        .map(body -> body.text().length() < 2 || isAllLit(body) ? body : body.labelled(""));
        };
    }

    /** A clue with no cells says that marks are missing, which cannot be told while there is fog. */
    boolean showsWhole(Marking marking) {
        boolean standsOutside = !marking.figures().isEmpty()
                && marking.figures().stream()
                        .allMatch(figure -> figure.spots().stream().allMatch(this::isOutside));
        return standsOutside || (!marking.cells().isEmpty() && lit.containsAll(marking.area()));
    }

    /** Fog covers only cells, so what stands outside the frame shows. */
    private boolean shows(Spot spot) {
        int cell = shape.cellAt(spot);
        return cell == BoardShape.NO_CELL || lit.contains(cell);
    }

    private Stream<Figure> wholeIfAnyShows(Figure figure) {
        Footprint footprint = Footprint.of(figure);
        boolean shows = footprint.cellsOn(shape).intersects(lit)
                || figure.spots().stream().anyMatch(this::isOutside);
        return shows ? Stream.of(figure) : Stream.empty();
    }

    private boolean isAllLit(Figure figure) {
        return lit.containsAll(Footprint.of(figure).cellsOn(shape));
    }

    /** Half a letter can be made out, but the rest of a word cannot. */
    private Stream<Figure> litLetters(Figure text) {
        int[] letters = text.text().codePoints().toArray();
        if (letters.length < 2 || isAllLit(text)) {
            return Stream.of(text);
        }
        Spot middle = text.spots().get(0);
        double angle = Math.toRadians(text.angle());
        return IntStream.range(0, letters.length).boxed().flatMap(i -> {
            double along = (i - (letters.length - 1) / 2.0) * text.height() * Footprint.CHARACTER_WIDTH;
            double row = middle.row() + along * Math.sin(angle);
            double column = middle.column() + along * Math.cos(angle);
            int cell = shape.cellAt((int) Math.floor(row), (int) Math.floor(column));
            return cell == BoardShape.NO_CELL || !lit.contains(cell) || Character.isWhitespace(letters[i])
                    ? Stream.empty()
                    : Stream.of(along(text, List.of(new Spot(row, column)))
                            .labelled(Character.toString(letters[i]))
                            .sized(text.width(), text.height())
                            .turned(text.angle()));
        });
    }

    private boolean isOutside(Spot spot) {
        return spot.row() < 0 || spot.column() < 0 || spot.row() > shape.rows() || spot.column() > shape.columns();
    }

    /** The cells next to lit ones stay, since a border that runs on into the fog is seen to do so. */
    private Stream<Figure> litOutline(Figure figure) {
        CellSet cells = shape.cellsAt(figure.spots());
        CellSet kept = cells.and(lit).stream()
                .mapToObj(cell -> shape.neighboursOf(cell).with(cell))
                .reduce(CellSet.EMPTY, CellSet::or)
                .and(cells);
        if (kept.isEmpty()) {
            return Stream.empty();
        }
        List<Spot> spots =
                kept.stream().mapToObj(cell -> Spot.of(shape.cell(cell))).toList();
        return Stream.of(along(figure, spots).labelled(lit.contains(cells.first()) ? figure.text() : ""));
    }

    private Stream<Figure> litStretches(Figure figure) {
        List<Spot> points = pointsOf(figure);
        if (points.stream().allMatch(this::shows)) {
            return Stream.of(figure);
        }
        List<Figure> parts = new ArrayList<>();
        int start = 0;
        for (int end = 1; end <= points.size(); end++) {
            boolean atEnd = end == points.size();
            if (atEnd || !(shows(points.get(end - 1)) || shows(points.get(end)))) {
                if (end - start > 1) {
                    parts.add(along(figure, points.subList(start, end)).headed(atEnd ? figure.head() : 0));
                }
                start = end;
            }
        }
        return parts.stream();
    }

    /** Returns a figure's spots and, on a path, enough points between them that it passes no cell unnoticed. */
    static List<Spot> pointsOf(Figure figure) {
        List<Spot> spots = figure.spots();
        if (figure.form() != Figure.Form.PATH) {
            return spots;
        }
        List<Spot> points = new ArrayList<>(spots.subList(0, 1));
        for (int i = 1; i < spots.size(); i++) {
            double length = Drawing.distance(spots.get(i - 1), spots.get(i));
            int steps = (int) Math.ceil(length / STRETCH);
            for (int step = 1; step <= steps; step++) {
                points.add(spots.get(i - 1).towards(spots.get(i), length * step / steps));
            }
        }
        return points;
    }

    private static Figure along(Figure model, List<Spot> spots) {
        Figure figure = Figure.of(model.form(), spots)
                .filled(model.fill())
                .lined(model.lineColour(), model.lineWidth())
                .stroked(model.stroke());
        return model.isOverTheGrid() ? figure.overTheGrid() : figure;
    }
}
