package sudoku.engine.line;

import java.net.URLDecoder;
import java.net.URLEncoder;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import sudoku.api.Cell;
import sudoku.api.CellPair;
import sudoku.api.ExtraHouse;
import sudoku.api.HouseStyle;
import sudoku.api.Layout;
import sudoku.engine.board.BoardShape;
import sudoku.engine.clue.ClueText;
import sudoku.engine.clue.Clues;
import sudoku.engine.text.BadInputException;
import sudoku.engine.text.PlainText;

/**
 * The rules beyond regions, as fields of a puzzle line: {@code house=STYLE:NAME:CELLS} for each extra house, and
 * {@code differ=A1B3,+1-2} for pairs, where an offset stands for every pair of cells that lie so far apart. Clues
 * have fields of their own.
 */
public final class RuleFields {
    private static final Pattern RULE = Pattern.compile("[a-z][a-z-]*=.*");
    private static final Pattern OFFSET = Pattern.compile("([+-]\\d\\d?)([+-]\\d\\d?)");

    private static final Pattern PAIR = Pattern.compile("(\\D\\d{1,2}){2}");

    private RuleFields() {}

    /** Tells whether a field has the form of a rule, of a known kind or not. */
    public static boolean isRule(String field) {
        return RULE.matcher(field).matches();
    }

    /** Tells whether a field is one that a puzzle line can have. */
    public static boolean isKnown(String field) {
        return isKnownRule(field) || PublicationFields.is(field);
    }

    private static boolean isKnownRule(String field) {
        String name = field.substring(0, Math.max(0, field.indexOf('=')));
        return name.equals("house") || name.equals("differ") || GridsField.is(field) || Clues.isField(name);
    }

    static List<String> write(Layout layout) {
        List<String> fields = new ArrayList<>();
        for (ExtraHouse house : layout.extraHouses()) {
            fields.add("house=" + house.style().name().toLowerCase(Locale.ROOT)
                    + ":" + URLEncoder.encode(house.name(), StandardCharsets.UTF_8)
                    + ":" + ClueText.write(house.cells()));
        }
        if (!layout.differingPairs().isEmpty()) {
            fields.add("differ=" + String.join(",", writePairs(layout)));
        }
        fields.addAll(Clues.write(layout.clues()));
        return fields;
    }

    static Layout read(Layout plain, List<String> fields) {
        Layout.Builder builder = plain.toBuilder();
        for (String field : fields) {
            if (!isKnownRule(field)) {
                throw PuzzleLine.refusal("rule.unknown", PlainText.excerpt(field, 30));
            }
            String[] kindAndDetails = field.split("=", 2);
            try {
                switch (kindAndDetails[0]) {
                    case "house" -> readHouse(builder, kindAndDetails[1]);
                    case "differ" -> readPairs(builder, kindAndDetails[1]);
                    default -> Clues.read(kindAndDetails[0], kindAndDetails[1]).forEach(builder::clue);
                }
            } catch (IllegalArgumentException e) {
                throw invalid(field, e);
            }
        }
        return builder.build();
    }

    static BadInputException invalid(String field, IllegalArgumentException cause) {
        return PuzzleLine.refusal(
                "rule.invalid",
                PlainText.excerpt(field, 30),
                PlainText.excerpt(String.valueOf(cause.getMessage()), 160));
    }

    private static List<String> writePairs(Layout layout) {
        Map<Offset, List<CellPair>> byOffset = layout.differingPairs().stream()
                .collect(Collectors.groupingBy(Offset::of, LinkedHashMap::new, Collectors.toList()));
        List<String> items = new ArrayList<>();
        byOffset.forEach((offset, pairs) -> {
            if (pairs.size() > 1 && pairs.size() == offset.pairsOnBoard(layout)) {
                items.add(String.format(Locale.ROOT, "%+d%+d", offset.rows(), offset.columns()));
            } else {
                pairs.forEach(
                        pair -> items.add(pair.first().name() + pair.second().name()));
            }
        });
        return items;
    }

    private static void readHouse(Layout.Builder builder, String details) {
        String[] parts = details.split(":", -1);
        if (parts.length != 3) {
            throw PuzzleLine.refusal("rule.house", PlainText.excerpt(details, 30));
        }
        HouseStyle style = switch (parts[0]) {
            case "shaded" -> HouseStyle.SHADED;
            case "line" -> HouseStyle.LINE;
            case "hidden" -> HouseStyle.HIDDEN;
            default -> throw PuzzleLine.refusal("rule.house", PlainText.excerpt(details, 30));
        };
        builder.house(URLDecoder.decode(parts[1], StandardCharsets.UTF_8), style, ClueText.cells(parts[2]));
    }

    private static void readPairs(Layout.Builder builder, String details) {
        for (String item : details.split(",", -1)) {
            Matcher offset = OFFSET.matcher(item);
            if (offset.matches()) {
                builder.differAtOffset(Integer.parseInt(offset.group(1)), Integer.parseInt(offset.group(2)));
            } else if (PAIR.matcher(item).matches()) {
                List<Cell> pair = ClueText.cells(item);
                builder.differ(pair.get(0), pair.get(1));
            } else {
                throw PuzzleLine.refusal("rule.pair", PlainText.excerpt(item, 30));
            }
        }
    }

    private record Offset(int rows, int columns) {
        static Offset of(CellPair pair) {
            return new Offset(
                    pair.second().row() - pair.first().row(),
                    pair.second().column() - pair.first().column());
        }

        long pairsOnBoard(Layout layout) {
            BoardShape shape = new BoardShape(layout.size(), layout.grids());
            return shape.allCells().stream()
                    .filter(cell -> shape.shifted(cell, rows, columns) != BoardShape.NO_CELL)
                    .count();
        }
    }
}
