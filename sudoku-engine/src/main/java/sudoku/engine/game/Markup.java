package sudoku.engine.game;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import sudoku.engine.board.Digits;
import sudoku.engine.puzzle.Candidate;

/**
 * The marks that a player makes beyond digits and centre notes. Nothing judges them. Immutable.
 *
 * @param corners the corner notes of each cell that has any
 * @param colours the colour, from 1, of each coloured note; under the digit 0, those of a whole cell, as a mask
 */
public record Markup(Map<Integer, Integer> corners, Map<Candidate, Integer> colours) {
    public static final int COLOURS = 6;

    public static final Markup NONE = new Markup(Map.of(), Map.of());

    public int cornersAt(int cell) {
        return corners.getOrDefault(cell, 0);
    }

    /** Returns the colours of a whole cell, rising. */
    public List<Integer> coloursOf(int cell) {
        return Digits.toList(colourOf(cell, 0));
    }

    /** Returns 0 for none. */
    public int colourOf(int cell, int digit) {
        return colours.isEmpty() ? 0 : colours.getOrDefault(new Candidate(cell, digit), 0);
    }

    Markup withCorners(int cell, int digits) {
        return cornersAt(cell) == digits ? this : new Markup(changed(corners, cell, digits), colours);
    }

    Markup withColour(int cell, int digit, int colour) {
        return colourOf(cell, digit) == colour
                ? this
                : new Markup(corners, changed(colours, new Candidate(cell, digit), colour));
    }

    private static <K> Map<K, Integer> changed(Map<K, Integer> values, K key, int value) {
        Map<K, Integer> copy = new HashMap<>(values);
        copy.put(key, value);
        copy.remove(key, 0);
        return Map.copyOf(copy);
    }
}
