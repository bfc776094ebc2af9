package sudoku.engine.clue;

import java.net.URLDecoder;
import java.net.URLEncoder;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Base64;
import java.util.BitSet;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;
import sudoku.api.Cell;
import sudoku.api.Clue;
import sudoku.api.ClueShape;
import sudoku.api.Colour;
import sudoku.api.CustomRule;
import sudoku.api.Figure;
import sudoku.api.Spot;
import sudoku.engine.constraint.BoardContext;
import sudoku.engine.constraint.Constraint;
import sudoku.engine.text.Message;

/**
 * A custom clue. Its field is {@code SHAPE:NAME:DIGITS:TABLE:CELLS,CELLS}, where the table has a bit for each choice of
 * digits, counting up with the last cell's the fastest, and is written in base64url from the lowest bit of each byte.
 */
final class CustomKind implements ClueKind {
    private static final String SEVERAL = ".several";

    @Override
    public List<Clue> read(String field, String details) {
        String[] parts = details.split(":", -1);
        if (parts.length != 5 || !parts[2].matches("[1-9][0-9]?")) {
            throw new IllegalArgumentException("It should read SHAPE:NAME:DIGITS:TABLE:CELLS");
        }
        int size = Integer.parseInt(parts[2]);
        ClueShape shape = Stream.of(ClueShape.values())
                .filter(known -> nameOf(known).equals(parts[0]))
                .findFirst()
                .orElseThrow(
                        () -> new IllegalArgumentException("Its shape should be outline, line, disc or edge-mark"));
        String name = URLDecoder.decode(parts[1], StandardCharsets.UTF_8);
        byte[] bytes = Base64.getUrlDecoder().decode(parts[3]);
        BitSet table = BitSet.valueOf(bytes);
        List<Clue> clues = new ArrayList<>();
        for (String names : parts[4].split(",", -1)) {
            List<Cell> cells = ClueText.cells(names);
            if (bytes.length != Math.ceil(Math.pow(size, cells.size()) / Byte.SIZE)) {
                throw new IllegalArgumentException("Its table is not one for " + cells.size() + " cells");
            }
            clues.add(Clue.custom(name, shape, cells, digits -> table.get(entryOf(digits, size))));
        }
        return clues;
    }

    @Override
    public String write(Clue clue) {
        CustomRule rule = ruleOf(clue);
        int size = rule.size();
        int[] digits = new int[clue.cells().size()];
        Arrays.fill(digits, 1);
        BitSet table = new BitSet();
        int entries = 0;
        do {
            table.set(entries++, rule.allows(digits));
        } while (countUp(digits, size));
        byte[] bytes = Arrays.copyOf(table.toByteArray(), (entries + Byte.SIZE - 1) / Byte.SIZE);
        return String.join(
                ":",
                nameOf(rule.shape()),
                URLEncoder.encode(rule.name(), StandardCharsets.UTF_8),
                Integer.toString(size),
                Base64.getUrlEncoder().withoutPadding().encodeToString(bytes),
                ClueText.write(clue.cells()));
    }

    @Override
    public Optional<String> separator(Clue.Kind kind) {
        return Optional.of(",");
    }

    @Override
    public List<Constraint> constraintsOf(PlacedClue clue, BoardContext board) {
        return List.of(
                board.reading(clue.indices(), ruleOf(clue.clue()).diagram().orElseThrow()));
    }

    @Override
    public List<Figure> figuresOf(PlacedClue clue) {
        return List.of(
                switch (ruleOf(clue.clue()).shape()) {
                    // Without the star it would pass for a cage.
                    case OUTLINE -> Figure.outline(clue.cells(), "*");
                    case LINE ->
                        Figure.path(clue.spots()).lined(Colour.BLUE, 0.12).stroked(Figure.Stroke.DOTTED);
                    case DISC -> Figure.box(clue.spot(0), 0.65).turned(45);
                    case EDGE_MARK ->
                        Figure.box(Spot.amid(clue.cells()), 0.205)
                                .turned(45)
                                .filled(Colour.PAPER)
                                .lined(Colour.INK, 0.026);
                });
    }

    @Override
    public Message say(String sentence, Clue clue, List<Cell> cells) {
        CustomRule rule = ruleOf(clue);
        if (cells.isEmpty()) {
            return sentence.endsWith(SEVERAL)
                    ? Clues.TEXT.message("custom.several." + nameOf(rule.shape()))
                    : Clues.TEXT.message("custom.meaning." + nameOf(rule.shape()), rule.name());
        }
        return Clues.TEXT.message("custom." + sentence.replace(SEVERAL, ""), rule.name(), cells.get(0), cells);
    }

    /** A shape that stands for several rules cannot be explained in one sentence. */
    @Override
    public String wording(Clue clue, List<Clue> all) {
        CustomRule rule = ruleOf(clue);
        boolean several = all.stream()
                .flatMap(other -> other.customRule().stream())
                .anyMatch(
                        other -> other.shape() == rule.shape() && !other.name().equals(rule.name()));
        return several ? SEVERAL : "";
    }

    /** Goes on to the next choice of digits, the last one changing fastest, and returns false if there is none. */
    private static boolean countUp(int[] digits, int size) {
        for (int i = digits.length - 1; i >= 0; i--) {
            if (digits[i]++ < size) {
                return true;
            }
            digits[i] = 1;
        }
        return false;
    }

    private static int entryOf(int[] digits, int size) {
        int entry = 0;
        for (int digit : digits) {
            if (digit > size) {
                throw new IllegalArgumentException("Its table is for " + size + " digits, but the board has more");
            }
            entry = entry * size + digit - 1;
        }
        return entry;
    }

    private static CustomRule ruleOf(Clue clue) {
        return clue.customRule().orElseThrow();
    }

    private static String nameOf(ClueShape shape) {
        return shape.name().toLowerCase(Locale.ROOT).replace('_', '-');
    }
}
