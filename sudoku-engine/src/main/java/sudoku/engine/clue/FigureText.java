package sudoku.engine.clue;

import java.math.BigDecimal;
import java.net.URLDecoder;
import java.net.URLEncoder;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import sudoku.api.Colour;
import sudoku.api.Figure;
import sudoku.api.Spot;

/**
 * Figures in a puzzle line, parted by slashes. The parts of one are parted by commas: its form, fill, line colour, line
 * width, stroke, width, height, angle, head, layer and text, and then the row and column of each spot.
 */
public final class FigureText {
    private static final int FIRST_SPOT = 11;

    private FigureText() {}

    public static String write(List<Figure> figures) {
        return figures.stream().map(FigureText::write).collect(Collectors.joining("/"));
    }

    /** Throws an {@link IllegalArgumentException} if a figure is malformed. */
    public static List<Figure> read(String text) {
        return text.isEmpty()
                ? List.of()
                : Stream.of(text.split("/", -1))
                        .map(one -> read(one.split(",", -1)))
                        .toList();
    }

    private static String write(Figure figure) {
        List<Object> parts = new ArrayList<>(List.of(
                figure.form(),
                figure.fill(),
                figure.lineColour(),
                figure.lineWidth(),
                figure.stroke(),
                figure.width(),
                figure.height(),
                figure.angle(),
                figure.head(),
                figure.isOverTheGrid() ? "over" : "under",
                URLEncoder.encode(figure.text(), StandardCharsets.UTF_8)));
        figure.spots().forEach(spot -> parts.addAll(List.of(spot.row(), spot.column())));
        return parts.stream()
                .map(part -> part instanceof Double number
                        ? BigDecimal.valueOf(number).stripTrailingZeros().toPlainString()
                        : part instanceof Enum<?> word ? word.name().toLowerCase(Locale.ROOT) : part.toString())
                .collect(Collectors.joining(","));
    }

    private static Figure read(String[] parts) {
        if (parts.length <= FIRST_SPOT || (parts.length - FIRST_SPOT) % 2 == 1 || !parts[9].matches("over|under")) {
            throw new IllegalArgumentException(
                    "A figure should have eleven parts, and then a row and a column for each spot");
        }
        List<Spot> spots = IntStream.iterate(FIRST_SPOT, i -> i < parts.length, i -> i + 2)
                .mapToObj(i -> new Spot(number(parts[i]), number(parts[i + 1])))
                .toList();
        Figure figure = Figure.of(named(parts[0], Figure.Form.values()), spots)
                .filled(Colour.named(parts[1]))
                .lined(Colour.named(parts[2]), number(parts[3]))
                .stroked(named(parts[4], Figure.Stroke.values()))
                .sized(number(parts[5]), number(parts[6]))
                .turned(number(parts[7]))
                .headed(number(parts[8]))
                .labelled(URLDecoder.decode(parts[10], StandardCharsets.UTF_8));
        return parts[9].equals("over") ? figure.overTheGrid() : figure;
    }

    private static <E extends Enum<E>> E named(String word, E[] all) {
        return Stream.of(all)
                .filter(one -> one.name().equalsIgnoreCase(word))
                .findFirst()
                .orElseThrow(() -> new IllegalArgumentException("A figure cannot be \"" + word + '"'));
    }

    private static double number(String text) {
        if (!text.matches("-?\\d{1,3}(\\.\\d{1,6})?")) {
            throw new IllegalArgumentException("A figure has \"" + text + "\" where a number belongs");
        }
        return Double.parseDouble(text);
    }
}
