package sudoku.formats.json;

import com.google.gson.GsonBuilder;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import sudoku.api.Colour;
import sudoku.api.Figure;
import sudoku.api.Spot;
import sudoku.engine.board.BoardShape;
import sudoku.engine.board.CellNames;
import sudoku.engine.board.CellSet;
import sudoku.engine.board.Digits;
import sudoku.engine.board.Marking;
import sudoku.engine.clue.Clues;
import sudoku.engine.published.Caption;
import sudoku.engine.published.Fog;
import sudoku.engine.published.Judgement;
import sudoku.engine.published.Publication;
import sudoku.engine.published.RuleSentences;
import sudoku.engine.published.StoredSolution;
import sudoku.engine.puzzle.FreeBoard;
import sudoku.engine.puzzle.Geometry;
import sudoku.engine.puzzle.Grid;
import sudoku.engine.puzzle.Puzzle;

/** Writes SudokuPad's own JSON, in which clues are a drawing, and their rules are sentences. */
public final class SudokuPadWriter {
    private static final Map<Colour, Integer> SHADES = Map.ofEntries(
            Map.entry(Colour.NONE, 0),
            Map.entry(Colour.PAPER, 0xFFFFFFFF),
            Map.entry(Colour.WHITE, 0xFFFFFFFF),
            Map.entry(Colour.SHADE, 0x28000000),
            Map.entry(Colour.GREY, 0xFF8C8C8C),
            Map.entry(Colour.RED, 0xFFD93030),
            Map.entry(Colour.ORANGE, 0xFFE87D10),
            Map.entry(Colour.YELLOW, 0xFFD6B400),
            Map.entry(Colour.GREEN, 0xFF28A040),
            Map.entry(Colour.BLUE, 0xFF2878D8),
            Map.entry(Colour.PURPLE, 0xFFA048D0));

    private final Geometry geometry;
    private final BoardShape shape;
    private final Map<String, List<Object>> lists = new LinkedHashMap<>();

    private SudokuPadWriter(Geometry geometry) {
        this.geometry = geometry;
        this.shape = geometry.shape();
    }

    /** Does as {@link FPuzzlesWriter#write}. */
    public static String write(Puzzle puzzle, Publication publication, boolean explainsClues) {
        SudokuPadWriter writer = new SudokuPadWriter(puzzle.geometry());
        Map<String, Object> json =
                new TreeMap<>(Map.of("metadata", writer.metadataOf(puzzle, publication, explainsClues)));
        writer.writeBoard(puzzle.givens());
        publication
                .over(Judgement.figuresOf(puzzle.geometry().markings()))
                .drawing()
                .forEach(writer::write);
        publication.fog().ifPresent(writer::write);
        json.putAll(writer.lists);
        return new GsonBuilder().disableHtmlEscaping().create().toJson(json);
    }

    private Map<String, Object> metadataOf(Puzzle puzzle, Publication publication, boolean explainsClues) {
        Caption caption = publication.caption();
        boolean isFree = geometry.free().isPresent();
        List<String> ours = new ArrayList<>(isFree ? List.of() : FPuzzlesWriter.sentencesFor(puzzle));
        Clues.meanings(explainsClues ? geometry.layout().clues() : List.of())
                .forEach(meaning -> ours.add(meaning.inEnglish()));
        String rules = isFree ? caption.rules() : RuleSentences.after(caption.rules(), ours);
        Map<String, Object> metadata = object(
                "title",
                caption.title(),
                "author",
                caption.author(),
                "rules",
                rules,
                "msgcorrect",
                caption.praise(),
                "solution",
                publication.solution().map(StoredSolution::marks).orElse(""),
                "norowcol",
                isFree ? true : "");
        metadata.values().removeIf(""::equals);
        return metadata;
    }

    private void writeBoard(Grid givens) {
        for (CellSet row : FreeBoard.split(shape.allCells(), shape::rowOf)) {
            add(
                    "cells",
                    row.stream()
                            .mapToObj(cell ->
                                    givens.isEmpty(cell) ? object() : object("value", Digits.write(givens.get(cell))))
                            .toList());
        }
        FreeBoard.cellsByRegion(shape.cellCount(), geometry::regionOf)
                .forEach(region -> add("regions", pairsOf(region)));
        geometry.free().stream()
                .flatMap(board -> board.groups().stream())
                .forEach(group -> add("cages", object("cells", pairsOf(group), "unique", true, "hidden", true)));
    }

    private void write(Fog fog) {
        lists.put("foglight", pairsOf(fog.lit()));
        // A trigger that lights nothing keeps digits from lighting the cells round them.
        fog.triggers().stream()
                .flatMap(triggers -> triggers.isEmpty()
                        ? Stream.of(new Fog.Trigger(CellSet.of(0), CellSet.EMPTY))
                        : triggers.stream())
                .forEach(trigger -> add(
                        "triggereffect",
                        object(
                                "trigger", object("type", "cellvalue", "cell", namesOf(trigger.cells())),
                                "effect", object("type", "foglight", "cells", namesOf(trigger.lights())))));
    }

    private void write(Figure figure) {
        switch (figure.form()) {
            case PATH -> writePath(figure);
            case OUTLINE -> {
                if (Marking.isFence(figure)) {
                    Map<String, Object> cage =
                            object("cells", pairsOf(shape.cellsAt(figure.spots())), "value", figure.text());
                    if (!figure.lineColour().equals(Colour.PENCIL)) {
                        cage.put("borderColor", css(figure.lineColour()));
                    }
                    add("cages", cage);
                } else {
                    figure.spots()
                            .forEach(spot -> write(
                                    Figure.box(spot, 1).filled(figure.fill()).lined(Colour.NONE, 0)));
                }
            }
            case TEXT ->
                writeBox(figure, object("color", css(figure.fill()), "width", 0, "height", 0), figure.height());
            default -> {
                double rim = figure.lineColour().equals(Colour.NONE) ? 0 : figure.lineWidth();
                writeBox(
                        figure,
                        object(
                                "width",
                                rounded(figure.width() + rim),
                                "height",
                                rounded(figure.height() + rim),
                                "rounded",
                                figure.form() == Figure.Form.DISC,
                                "backgroundColor",
                                css(figure.fill()),
                                "borderColor",
                                css(figure.lineColour()),
                                "borderSize",
                                rounded(rim * Sketch.PIXELS)),
                        Math.min(
                                0.7 * Math.min(0.45, figure.height()),
                                1.5 * figure.width() / Math.max(1, figure.text().length())));
            }
        }
    }

    private void writePath(Figure path) {
        Map<String, Object> line = object(
                "wayPoints",
                        path.spots().stream()
                                .map(spot -> List.of(spot.row(), spot.column()))
                                .toList(),
                "color", css(path.lineColour()),
                "thickness", rounded(path.lineWidth() * Sketch.PIXELS),
                "target", path.isOverTheGrid() ? "overlay" : "arrows");
        if (!path.fill().equals(Colour.NONE)) {
            line.putAll(object("fill", css(path.fill()), "fill-rule", "evenodd"));
        }
        if (path.head() > 0) {
            line.put("headLength", rounded(path.head() / Sketch.HEAD_SHARE));
        }
        add(path.head() > 0 ? "arrows" : "lines", stroked(line, path));
    }

    private void writeBox(Figure figure, Map<String, Object> box, double typeSize) {
        Spot centre = figure.spots().get(0);
        box.putAll(object("center", List.of(centre.row(), centre.column()), "angle", figure.angle()));
        if (!figure.text().isEmpty()) {
            box.putAll(
                    object("text", figure.text(), "fontSize", rounded(typeSize * Sketch.PIXELS - Sketch.LARGER_TYPE)));
        }
        add(figure.isOverTheGrid() ? "overlays" : "underlays", stroked(box, figure));
    }

    private static Map<String, Object> stroked(Map<String, Object> part, Figure figure) {
        if (figure.stroke() == Figure.Stroke.DASHED || figure.stroke() == Figure.Stroke.DOTTED) {
            part.put("stroke-dasharray", figure.stroke() == Figure.Stroke.DASHED ? "6,5" : "0.1,13");
        }
        return part;
    }

    /** The opacity is always written, since SudokuPad would otherwise make most boxes half transparent. */
    private static String css(Colour colour) {
        int argb = colour.argb()
                .orElseGet(() -> SHADES.entrySet().stream()
                        .filter(shade -> shade.getKey().equals(colour)
                                || shade.getKey().pale().equals(colour))
                        .mapToInt(shade -> shade.getKey().equals(colour) ? shade.getValue() : pale(shade.getValue()))
                        .findFirst()
                        .orElse(0xFF000000));
        return Colour.exact(argb).toString();
    }

    /** Returns the colour half way to white. */
    private static int pale(int argb) {
        return 0xFF808080 | (argb >> 1 & 0x7F7F7F);
    }

    private static double rounded(double value) {
        return Math.round(value * 1000) / 1000.0;
    }

    private List<Object> pairsOf(CellSet cells) {
        return cells.stream()
                .<Object>mapToObj(cell -> List.of(shape.rowOf(cell), shape.columnOf(cell)))
                .toList();
    }

    private String namesOf(CellSet cells) {
        return cells.stream()
                .mapToObj(cell -> CellNames.NUMBERS.of(shape.nameOf(cell)))
                .collect(Collectors.joining());
    }

    private void add(String key, Object item) {
        lists.computeIfAbsent(key, first -> new ArrayList<>()).add(item);
    }

    private static Map<String, Object> object(Object... keysAndValues) {
        Map<String, Object> object = new LinkedHashMap<>();
        for (int i = 0; i < keysAndValues.length; i += 2) {
            object.put((String) keysAndValues[i], keysAndValues[i + 1]);
        }
        return object;
    }
}
