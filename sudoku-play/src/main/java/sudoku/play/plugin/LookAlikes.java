package sudoku.play.plugin;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import sudoku.api.Clue;
import sudoku.api.Colour;
import sudoku.api.CustomRule;
import sudoku.api.Figure;
import sudoku.api.OwnRule;
import sudoku.engine.board.Place;
import sudoku.engine.puzzle.Geometry;

/** Finds two clues of a plugin that demand different things, and that a player could not tell apart. */
final class LookAlikes {
    private static final List<Colour> HUES =
            List.of(Colour.RED, Colour.ORANGE, Colour.YELLOW, Colour.GREEN, Colour.BLUE, Colour.PURPLE);

    private LookAlikes() {}

    static Optional<List<Clue>> on(Geometry geometry) {
        Map<Set<Object>, List<Clue>> byLook = new HashMap<>();
        for (Clue clue : geometry.layout().clues()) {
            if (!clue.cells().isEmpty()) {
                Set<Object> look = geometry.markingOf(clue).figures().stream()
                        .map(figure -> lookOf(figure, geometry))
                        .collect(Collectors.toSet());
                List<Clue> alike = byLook.computeIfAbsent(look, fresh -> new ArrayList<>());
                Optional<Clue> rival =
                        alike.stream().filter(other -> differ(other, clue)).findFirst();
                if (rival.isPresent()) {
                    return Optional.of(List.of(rival.get(), clue));
                }
                alike.add(clue);
            }
        }
        return Optional.empty();
    }

    /** Where a figure stands does not count, nor does its hue, which paper loses. */
    private static Object lookOf(Figure figure, Geometry geometry) {
        return List.of(
                figure.form(),
                figure.text(),
                figure.stroke(),
                figure.width(),
                figure.height(),
                figure.angle(),
                figure.head(),
                figure.lineWidth(),
                greyOf(figure.fill()),
                greyOf(figure.lineColour()),
                figure.spots().size() == 1 ? Place.of(figure).sortOn(geometry.shape()) : "");
    }

    private static Colour greyOf(Colour colour) {
        return HUES.contains(colour)
                ? Colour.GREY
                : HUES.stream().map(Colour::pale).anyMatch(colour::equals) ? Colour.GREY.pale() : colour;
    }

    private static boolean differ(Clue one, Clue other) {
        if (one.kind() != other.kind()) {
            return one.kind().isPluginRule() || other.kind().isPluginRule();
        }
        if (one.customRule().isPresent()) {
            CustomRule first = one.customRule().get();
            CustomRule second = other.customRule().orElseThrow();
            return !first.name().equals(second.name())
                    || (one.cells().size() == other.cells().size()
                            && !first.diagram().equals(second.diagram()));
        }
        return !one.ownRule().map(OwnRule::demand).equals(other.ownRule().map(OwnRule::demand));
    }
}
