package sudoku.engine.clue;

import java.util.StringJoiner;
import java.util.stream.Stream;
import sudoku.api.DecisionDiagram;
import sudoku.api.Machine;
import sudoku.engine.board.Digits;

/**
 * A decision diagram in a puzzle line. Its layers are parted by dots. A layer begins with how many characters an entry
 * has, and then lists for each node and digit the next node plus one, or 0 for a refusal, in base 64.
 */
final class DiagramText {
    private static final String FIGURES = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz-_";
    private static final int BITS = 6;

    private DiagramText() {}

    static String write(DecisionDiagram diagram) {
        StringJoiner layers = new StringJoiner(".");
        for (int place = 0; place < diagram.length(); place++) {
            int highest = place + 1 < diagram.length() ? diagram.width(place + 1) : 1;
            int length = (Integer.SIZE - Integer.numberOfLeadingZeros(highest) + BITS - 1) / BITS;
            StringBuilder layer = new StringBuilder().append(length);
            for (int entry = 0; entry < diagram.width(place) * diagram.size(); entry++) {
                int value = diagram.next(place, entry / diagram.size(), entry % diagram.size() + 1) + 1;
                for (int shift = BITS * (length - 1); shift >= 0; shift -= BITS) {
                    layer.append(FIGURES.charAt((value >> shift) % FIGURES.length()));
                }
            }
            layers.add(layer);
        }
        return layers.toString();
    }

    /** Throws an {@link IllegalArgumentException} if the text is no diagram for so many digits. */
    static DecisionDiagram read(String text, int size) {
        String[] layers = text.split("\\.", -1);
        if (layers.length > Digits.MOST * Digits.MOST
                || !Stream.of(layers).allMatch(layer -> layer.matches("[1-3][\\w-]++"))) {
            throw new IllegalArgumentException("Its diagram is damaged");
        }
        Machine.PlacedStep<Integer> step = (node, digit, place) -> {
            int length = layers[place].charAt(0) - '0';
            int from = 1 + (node * size + digit - 1) * length;
            if (from + length > layers[place].length()) {
                throw new IllegalArgumentException("Its diagram is cut short in layer " + (place + 1));
            }
            int value = layers[place]
                    .substring(from, from + length)
                    .chars()
                    .reduce(0, (high, low) -> (high << BITS) + FIGURES.indexOf(low));
            return value == 0 ? null : value - 1;
        };
        return DecisionDiagram.of(Machine.of(0, step, node -> node == 0), layers.length, size);
    }
}
