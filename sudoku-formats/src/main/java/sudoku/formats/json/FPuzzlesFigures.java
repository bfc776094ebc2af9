package sudoku.formats.json;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.function.ToDoubleFunction;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;
import sudoku.api.Cell;
import sudoku.api.Colour;
import sudoku.api.Figure;
import sudoku.api.Spot;
import sudoku.engine.board.BoardShape;
import sudoku.engine.published.FigureNames;
import sudoku.engine.text.PlainText;

/** Reads f-puzzles' drawings as SudokuPad shows them, and draws the rules that could not be read as rules. */
final class FPuzzlesFigures {
    static final Set<String> KEYS = Set.of("line", "cage", "circle", "rectangle", "text");

    private static final Pattern PLACE = Pattern.compile("(?i)R(-?\\d\\d?)C(-?\\d\\d?)");
    private static final List<String> PALETTE = List.of(
            "#a8a8a8", "#000000", "#ffa0a0", "#ffdf61", "#feffaf", "#b0ffb0", "#61d060", "#d0d0ff", "#8180f0",
            "#ff08ff", "#ffd0d0");

    private final BoardShape shape;
    private final Sketch sketch;
    private final Set<Set<Spot>> drawnLines = new HashSet<>();
    private final Set<String> keysRead = new HashSet<>();

    /** For each spot, the spots of each rule that was read there. */
    private final Map<Spot, List<Set<Spot>>> rulesAt = new HashMap<>();

    /** The lines of those rules that f-puzzles shows only through a drawing, with the hue that it usually has. */
    private final Map<Set<Spot>, String> linesOfRules = new HashMap<>();

    FPuzzlesFigures(BoardShape shape, Sketch sketch) {
        this.shape = shape;
        this.sketch = sketch;
    }

    /** Notes a rule that was read, so that a drawing which repeats it is left out. A colour of the setter's becomes a tint, since words may name it. */
    void noteRule(String key, Json item, String colourOfItsLine) {
        keysRead.add(key);
        Colour own = Sketch.colour(item.get("outlineC").text());
        List<Cell> cells = cellsAt(spotsOf(item.get("cells")));
        if (!cells.isEmpty() && !FigureNames.hueOf(own).matches("black|grey|white")) {
            sketch.add(
                    Sketch.Layer.UNDERLAY,
                    Figure.outline(cells, "").filled(Sketch.faded(own, 0.2)).lined(Colour.NONE, 0));
        }
        List<List<Spot>> lines =
                item.get("lines").items().stream().map(FPuzzlesFigures::spotsOf).toList();
        for (List<Spot> part : lines.isEmpty() ? List.of(spotsOf(item.firstOf("cells", "cell"))) : lines) {
            Set<Spot> spots = Set.copyOf(part);
            spots.forEach(spot ->
                    rulesAt.computeIfAbsent(spot, first -> new ArrayList<>()).add(spots));
            if (!colourOfItsLine.isEmpty()) {
                linesOfRules.put(spots, FigureNames.hueOf(Sketch.colour(colourOfItsLine)));
            }
        }
    }

    void readColour(int cell, Json entry) {
        Json colour =
                entry.get("c").isSet() ? entry.get("c") : entry.get("cArray").at(0);
        int index = colour.number();
        String css = index >= 0 && index < PALETTE.size() ? PALETTE.get(index) : colour.text();
        if (colour.isSet() && !Sketch.colour(css).equals(Sketch.colour("white"))) {
            sketch.body(
                    Sketch.Layer.UNDERLAY,
                    Figure.Form.BOX,
                    Spot.of(shape.cell(cell)),
                    1,
                    1,
                    box -> box.filled(Sketch.faded(Sketch.colour(css), Sketch.opacityOfBox(css))));
        }
    }

    void readDrawings(Json puzzle, PadExtras extras) {
        for (Json item : puzzle.get("line").items()) {
            item.get("lines").items().forEach(line -> readLine(item, spotsOf(line)));
        }
        for (String key : List.of("cage", "rectangle", "circle", "text")) {
            for (Json item : puzzle.get(key).items()) {
                List<Spot> spots = spotsOf(item.get("cells"));
                if (key.equals("cage") && extras.takeCage(item.get("value").text(), shape.cellsAt(spots))) {
                    continue;
                }
                if (!spots.isEmpty() && !repeatsARule(item, spots)) {
                    readBody(key, item, spots);
                }
            }
        }
    }

    /** Draws an item of a rule in the plainest way, unless the link has drawn it already. */
    void drawRule(String key, Json item) {
        String label = item.get("value").text()
                + item.get("values").items().stream().map(Json::text).collect(Collectors.joining(" "));
        List<Spot> spots = spotsOf(item.firstOf(item.has("direction") ? "cell" : "cells", "cell"));
        item.get("lines").items().stream()
                .map(FPuzzlesFigures::spotsOf)
                .filter(line -> (line.size() > 1 || (line.size() == 1 && key.contains("thermo")))
                        && !drawnLines.contains(Set.copyOf(line)))
                .forEach(line -> drawLineOfRule(key, line));
        if (spots.isEmpty()) {
            return;
        }
        if (key.equals("arrow")) {
            sketch.body(
                    Sketch.Layer.ARROWS,
                    Figure.Form.DISC,
                    middleOf(spots),
                    spanOf(spots, Spot::column) + 0.8,
                    spanOf(spots, Spot::row) + 0.8,
                    ring -> ring.filled(Colour.PAPER).lined(Colour.GREY, 0.04));
        } else if (shape.cellsAt(spots).isEmpty()) {
            drawOutside(spots.get(0), label, item.get("direction").text());
        } else if (key.matches("difference|ratio|xv|quadruple")) {
            sketch.add(
                    Sketch.Layer.OVERLAY,
                    Figure.badge(middleOf(spots), PlainText.excerpt(label, 20))
                            .filled(key.equals("ratio") ? Colour.BLACK : Colour.PAPER));
        } else if (key.equals("killercage") || !label.isEmpty()) {
            sketch.cage(
                    cellsAt(spots),
                    label,
                    item.get("outlineC").text(),
                    item.get("fontC").text());
        } else {
            Stream.of(spots, spotsOf(item.get("cloneCells")))
                    .map(this::cellsAt)
                    .filter(cells -> !cells.isEmpty())
                    .forEach(cells -> sketch.add(
                            Sketch.Layer.UNDERLAY,
                            Figure.outline(cells, "").filled(Colour.SHADE).lined(Colour.NONE, 0)));
        }
    }

    private void drawLineOfRule(String key, List<Spot> line) {
        List<Spot> ends = List.of(line.get(0), line.get(line.size() - 1));
        boolean joinsEnds = key.matches("betweenline|doublearrow|lockout");
        sketch.line(
                Sketch.Layer.ARROWS,
                line,
                path -> key.equals("arrow") || joinsEnds
                        ? path.lined(Colour.GREY, 0.04).headed(joinsEnds ? 0 : 0.15)
                        : path.lined(Colour.GREY.pale(), 0.25));
        if (key.contains("thermo")) {
            sketch.add(Sketch.Layer.ARROWS, Figure.disc(ends.get(0), 0.78).lined(Colour.NONE, 0));
        }
        for (Spot end : joinsEnds ? ends : List.<Spot>of()) {
            Figure mark = key.equals("lockout") ? Figure.box(end, 0.62).turned(45) : Figure.disc(end, 0.8);
            sketch.add(Sketch.Layer.ARROWS, mark.filled(Colour.PAPER).lined(Colour.GREY, 0.04));
        }
    }

    private void drawOutside(Spot spot, String label, String direction) {
        sketch.text(Sketch.Layer.OVERLAY, spot, label, 0.4, Colour.INK, 0);
        if (direction.matches("[UD][LR]")) {
            int down = direction.startsWith("D") ? 1 : -1;
            int right = direction.endsWith("R") ? 1 : -1;
            List<Spot> shaft = DoubleStream.of(0.25, 0.46)
                    .mapToObj(far -> Sketch.spot(spot.row() + far * down, spot.column() + far * right))
                    .toList();
            sketch.line(
                    Sketch.Layer.OVERLAY,
                    shaft,
                    arrow -> arrow.lined(Colour.INK, 0.025).headed(0.1));
        }
    }

    private void readLine(Json item, List<Spot> spots) {
        if (!repeatsARule(item, spots)
                && !FigureNames.hueOf(colourOf(item.get("outlineC"))).equals(linesOfRules.get(Set.copyOf(spots)))) {
            drawnLines.add(Set.copyOf(spots));
            sketch.line(
                    Sketch.Layer.ARROWS,
                    spots,
                    path -> path.lined(
                            colourOf(item.get("outlineC")),
                            Sketch.length(item.get("width").decimal(0.5) / 2)));
        }
    }

    private void readBody(String key, Json item, List<Spot> spots) {
        String text = item.get("value").text();
        if (key.equals("cage")) {
            sketch.cage(
                    cellsAt(spots),
                    text,
                    item.get("outlineC").text(),
                    item.get("fontC").text());
            return;
        }
        double angle = item.get("angle").decimal(0);
        double width = item.get("width").decimal(0.5);
        double height = item.get("height").decimal(0.5);
        double size = item.get("size").decimal(1) / 2 + Sketch.LARGER_TYPE / Sketch.PIXELS;
        if (!key.equals("text")) {
            double opacity = Sketch.opacityOfBox(item.get("baseC").text());
            sketch.body(
                    Sketch.Layer.OVERLAY,
                    key.equals("circle") ? Figure.Form.DISC : Figure.Form.BOX,
                    middleOf(spots),
                    width,
                    height,
                    body -> body.filled(
                                    Sketch.faded(Sketch.colour(item.get("baseC").text()), opacity))
                            .lined(
                                    Sketch.faded(
                                            Sketch.colour(item.get("outlineC").text()), opacity),
                                    1.5 / Sketch.PIXELS)
                            .turned(angle));
            size = Math.max(0.16, Math.min(Math.min(0.44, 0.8 * height), 1.4 * width / Math.max(1, text.length())));
        }
        sketch.text(Sketch.Layer.OVERLAY, middleOf(spots), text, size, colourOf(item.get("fontC")), angle);
    }

    private boolean repeatsARule(Json item, List<Spot> spots) {
        String key = item.get("fromConstraint").text().replace(" ", "").toLowerCase(Locale.ROOT);
        if (keysRead.contains(key) && rulesAt.keySet().containsAll(spots) && !item.has("lines")) {
            return true;
        }
        return (item.has("fromConstraint") || item.has("isNewConstraint"))
                && !spots.isEmpty()
                && rulesAt.getOrDefault(spots.get(0), List.of()).stream().anyMatch(rule -> rule.containsAll(spots));
    }

    private List<Cell> cellsAt(List<Spot> spots) {
        return shape.cellsAt(spots).stream().mapToObj(shape::cell).toList();
    }

    private static Colour colourOf(Json colour) {
        return colour.isSet() ? Sketch.colour(colour.text()) : Sketch.BLACK;
    }

    /** Reads a cell's name or a list of them. They may lie outside the board. */
    static List<Spot> spotsOf(Json names) {
        return (names.isScalar() ? List.of(names) : names.items())
                .stream()
                        .map(name -> PLACE.matcher(name.text()))
                        .filter(Matcher::matches)
                        .map(place -> Sketch.spot(
                                Integer.parseInt(place.group(1)) - 0.5, Integer.parseInt(place.group(2)) - 0.5))
                        .toList();
    }

    private static Spot middleOf(List<Spot> spots) {
        return Sketch.spot(
                spots.stream().mapToDouble(Spot::row).average().orElseThrow(),
                spots.stream().mapToDouble(Spot::column).average().orElseThrow());
    }

    private static double spanOf(List<Spot> spots, ToDoubleFunction<Spot> axis) {
        return spots.stream().mapToDouble(axis).max().orElseThrow()
                - spots.stream().mapToDouble(axis).min().orElseThrow();
    }
}
