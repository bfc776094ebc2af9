package sudoku.engine.line;

import java.net.URLDecoder;
import java.net.URLEncoder;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import sudoku.api.Figure;
import sudoku.engine.board.BoardShape;
import sudoku.engine.board.CellSet;
import sudoku.engine.board.Digits;
import sudoku.engine.clue.FigureText;
import sudoku.engine.published.Caption;
import sudoku.engine.published.Drawing;
import sudoku.engine.published.Fog;
import sudoku.engine.published.Publication;
import sudoku.engine.published.StoredSolution;

/** A {@link Publication} as fields of a puzzle line. Texts are URL-encoded. */
public final class PublicationFields {
    private static final Set<String> NAMES = Set.of(
            "title", "author", "words", "praise", "lacks", "background", "solution", "fog", "triggers", "drawing");

    private PublicationFields() {}

    public static boolean is(String field) {
        return NAMES.contains(field.substring(0, Math.max(0, field.indexOf('='))));
    }

    static List<String> write(Publication publication, BoardShape shape) {
        Caption caption = publication.caption();
        List<String> fields = new ArrayList<>(List.of(
                "title=" + encoded(caption.title()),
                "author=" + encoded(caption.author()),
                "words=" + encoded(caption.rules()),
                "praise=" + encoded(caption.praise()),
                "lacks="
                        + publication.lacking().stream()
                                .map(PublicationFields::encoded)
                                .collect(Collectors.joining(",")),
                "background=" + (publication.lacksBackground() ? "missing" : ""),
                "solution=" + publication.solution().map(StoredSolution::marks).orElse(""),
                "drawing=" + FigureText.write(publication.drawing())));
        fields.removeIf(field -> field.endsWith("="));
        publication.fog().ifPresent(fog -> {
            fields.add("fog=" + BoardField.write(fog.lit(), shape));
            fog.triggers()
                    .ifPresent(triggers -> fields.add("triggers="
                            + triggers.stream()
                                    .map(trigger -> BoardField.write(trigger.cells(), shape) + ":"
                                            + BoardField.write(trigger.lights(), shape))
                                    .collect(Collectors.joining(","))));
        });
        return fields;
    }

    /** Reads those of a line's fields that are a publication's, or throws a {@link BadInputException}. */
    public static Publication read(List<String> fields, BoardShape shape) {
        Values values = new Values(new HashMap<>());
        for (String field : fields) {
            if (is(field) && values.byName().put(field.split("=", 2)[0], field) != null) {
                throw PuzzleLine.refusal("field.twice", field.split("=", 2)[0]);
            }
        }
        if (values.byName().isEmpty()) {
            return Publication.NONE;
        }
        Optional<List<Fog.Trigger>> triggers = values.read(
                "triggers",
                text -> items(text).map(item -> triggerOf(item, shape)).toList());
        return new Publication(
                Caption.whole(values.text("title"), values.text("author"), values.text("words"), values.text("praise")),
                values.read("drawing", PublicationFields::drawingOf).orElse(List.of()),
                values.read("fog", names -> BoardField.cells(names, shape))
                        .or(() -> triggers.map(some -> CellSet.EMPTY))
                        .map(lit -> new Fog(lit, triggers)),
                values.read("solution", marks -> solutionOf(marks, shape)),
                values.read(
                                "lacks",
                                text -> items(text)
                                        .map(PublicationFields::decoded)
                                        .toList())
                        .orElse(List.of()),
                values.byName().containsKey("background"));
    }

    private record Values(Map<String, String> byName) {
        <T> Optional<T> read(String name, Function<String, T> parse) {
            return Optional.ofNullable(byName.get(name)).map(field -> {
                try {
                    return parse.apply(field.substring(name.length() + 1));
                } catch (IllegalArgumentException e) {
                    throw RuleFields.invalid(field, e);
                }
            });
        }

        String text(String name) {
            return read(name, PublicationFields::decoded).orElse("");
        }
    }

    private static List<Figure> drawingOf(String text) {
        Drawing drawing = new Drawing();
        items(text, "/").forEach(figure -> FigureText.read(figure).forEach(drawing::add));
        return drawing.figures();
    }

    private static StoredSolution solutionOf(String marks, BoardShape shape) {
        StoredSolution solution = new StoredSolution(marks);
        if (marks.length() != shape.cellCount() || marks.chars().anyMatch(mark -> Digits.read(mark) > shape.size())) {
            throw new IllegalArgumentException(
                    "It should have one of the board's digits for each of its " + shape.cellCount() + " cells");
        }
        return solution;
    }

    private static Fog.Trigger triggerOf(String item, BoardShape shape) {
        String[] parts = item.split(":", -1);
        if (parts.length != 2) {
            throw new IllegalArgumentException("A trigger should be cells, a colon and the cells that they light");
        }
        return new Fog.Trigger(BoardField.cells(parts[0], shape), BoardField.cells(parts[1], shape));
    }

    private static Stream<String> items(String text) {
        return items(text, ",");
    }

    private static Stream<String> items(String text, String separator) {
        return Pattern.compile(separator).splitAsStream(text).filter(item -> !item.isEmpty());
    }

    private static String encoded(String text) {
        return URLEncoder.encode(text, StandardCharsets.UTF_8);
    }

    private static String decoded(String text) {
        return URLDecoder.decode(text, StandardCharsets.UTF_8);
    }
}
