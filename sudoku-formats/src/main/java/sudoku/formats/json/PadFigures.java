package sudoku.formats.json;

import java.util.List;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;
import sudoku.api.Colour;
import sudoku.api.Figure;
import sudoku.api.Spot;
import sudoku.engine.published.Footprint;

/** Reads the lines, arrows, boxes and texts of SudokuPad's format. Keys that are not its own are those of SVG. */
record PadFigures(Sketch sketch) {
    private static final double USUAL_TYPE = 24;
    private static final double USUAL_RIM = 2;

    void read(Json puzzle) {
        puzzle.get("lines").items().forEach(line -> readLine(line, 0));
        puzzle.get("arrows").items().forEach(arrow -> readLine(arrow, headOf(arrow)));
        puzzle.get("underlays").items().forEach(box -> readBox(box, Sketch.Layer.UNDERLAY));
        puzzle.get("overlays").items().forEach(box -> readBox(box, Sketch.Layer.OVERLAY));
    }

    /** With no length of its own, a head grows with its shaft. */
    private static double headOf(Json arrow) {
        return Sketch.length(
                arrow.get("headLength").decimal(5 * arrow.get("thickness").decimal(2) / Sketch.PIXELS)
                        * Sketch.HEAD_SHARE);
    }

    private void readLine(Json line, double head) {
        Sketch.Layer layer = Sketch.Layer.ARROWS.orNamed(line.get("target").text());
        List<List<Spot>> parts = line.get("d").isSet()
                ? Svg.path(line.get("d").text(), Sketch.PIXELS)
                : List.of(line.get("wayPoints").items().stream()
                        .filter(point -> point.items().size() > 1)
                        .map(PadFigures::spotOf)
                        .toList());
        Colour fill = colourOf(line, line.get("fill"), "fill-opacity", 1);
        Colour colour = colourOf(line, line.firstOf("stroke", "color"), "stroke-opacity", 1);
        double width = Sketch.length(line.firstOf("stroke-width", "thickness").decimal(1) / Sketch.PIXELS);
        if (parts.size() > 1) {
            sketch.line(layer, joined(parts), area -> area.filled(fill));
        }
        for (List<Spot> part : parts) {
            sketch.line(
                    layer,
                    part,
                    path -> path.filled(parts.size() > 1 ? Colour.NONE : fill)
                            .lined(colour, width)
                            .stroked(strokeOf(line))
                            .headed(head));
        }
    }

    /** Returns one path that fills as several do. It goes to each and back again, which encloses nothing. */
    private static List<Spot> joined(List<List<Spot>> parts) {
        return parts.stream()
                .flatMap(part -> Stream.concat(
                        part.stream(), Stream.of(part.get(0), parts.get(0).get(0))))
                .toList();
    }

    private void readBox(Json box, Sketch.Layer usual) {
        if (box.get("center").items().size() < 2) {
            return;
        }
        Sketch.Layer layer = usual.orNamed(box.get("target").text());
        Spot centre = spotOf(box.get("center"));
        double angle = box.get("angle").decimal(0);
        double opacity = Sketch.opacityOfBox(box.get("backgroundColor").text());
        Colour fill = colourOf(box, box.get("backgroundColor"), "fill-opacity", opacity);
        Colour rim = colourOf(box, box.get("borderColor"), "stroke-opacity", opacity);
        double rimWidth = Sketch.length(box.firstOf("borderSize", "thickness").decimal(USUAL_RIM) / Sketch.PIXELS);
        sketch.body(
                layer,
                box.get("rounded").isSet() ? Figure.Form.DISC : Figure.Form.BOX,
                centre,
                box.get("width").decimal(0),
                box.get("height").decimal(0),
                body -> body.filled(fill)
                        .lined(rim.equals(fill) ? Colour.NONE : rim, rimWidth)
                        .stroked(strokeOf(box))
                        .turned(angle));
        String text = box.get("text").text();
        double size = (box.get("fontSize").decimal(USUAL_TYPE) + Sketch.LARGER_TYPE) / Sketch.PIXELS;
        Json ink = box.firstOf("textColor", "color");
        Colour usualInk = fill.equals(Sketch.BLACK) ? Sketch.colour("white") : Sketch.BLACK;
        sketch.text(
                layer,
                middleOfText(box, centre, size),
                text,
                size,
                ink.isSet() ? colourOf(box, ink, "fill-opacity", 1) : usualInk,
                angle);
    }

    /** A text may hang from its point or start there, where ours is always centred. */
    private static Spot middleOfText(Json box, Spot point, double size) {
        double halfWidth =
                size * Footprint.CHARACTER_WIDTH * box.get("text").text().length() / 2;
        double down = switch (box.get("dominant-baseline").text()) {
            case "alphabetic", "auto" -> -0.36 * size;
            case "hanging", "text-before-edge" -> 0.45 * size;
            default -> 0;
        };
        double right = switch (box.firstOf("text-anchor", "textAnchor").text()) {
            case "start" -> halfWidth;
            case "end" -> -halfWidth;
            default -> 0;
        };
        return Sketch.spot(point.row() + down, point.column() + right);
    }

    private static Colour colourOf(Json part, Json colour, String opacityKey, double usualOpacity) {
        return Sketch.faded(
                Sketch.colour(colour.text()),
                part.get("opacity").decimal(1) * part.get(opacityKey).decimal(usualOpacity));
    }

    /** Dashes that are much shorter than their gaps are dots. */
    private static Figure.Stroke strokeOf(Json part) {
        double[] lengths = Stream.of(part.get("stroke-dasharray").text().strip().split("[ ,]+", 3))
                .filter(length -> length.matches("\\d{1,4}(\\.\\d*)?"))
                .mapToDouble(Double::parseDouble)
                .toArray();
        if (DoubleStream.of(lengths).sum() == 0) {
            return Figure.Stroke.SOLID;
        }
        return lengths.length > 1 && 4 * lengths[0] < lengths[1] ? Figure.Stroke.DOTTED : Figure.Stroke.DASHED;
    }

    private static Spot spotOf(Json point) {
        return Sketch.spot(point.at(0).decimal(0), point.at(1).decimal(0));
    }
}
