package sudoku.engine.clue;

import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import sudoku.api.Cell;
import sudoku.api.CellPattern;
import sudoku.api.Clue;
import sudoku.engine.board.Digits;

/**
 * The grammar that the fields of all built-in kinds share: {@code FIELD=[WORD:][NUMBER:]CELLS}. What is malformed is
 * refused with an {@link IllegalArgumentException}.
 */
public final class ClueText {
    private static final Pattern BEFORE_A_ROW = Pattern.compile("(?=\\D)");
    private static final Pattern DIGITS = Pattern.compile("[1-9A-P]*");
    private static final Pattern NUMBER = Pattern.compile("\\d{0,4}");

    private ClueText() {}

    /** Reads cells that are run together: {@code A1A2B7}. */
    public static List<Cell> cells(String names) {
        return names.isEmpty()
                ? List.of()
                : Stream.of(BEFORE_A_ROW.split(names, -1)).map(Cell::named).toList();
    }

    public static String write(List<Cell> cells) {
        StringBuilder names = new StringBuilder();
        for (Cell cell : cells) {
            names.append(cell.name());
        }
        return names.toString();
    }

    /** Returns the first word of a kind's name. Kinds that share a field are told apart by their second. */
    static String fieldOf(Clue.Kind kind) {
        String id = Clues.idOf(kind);
        return id.contains("-") ? id.substring(0, id.indexOf('-')) : id;
    }

    /** Returns the second word of a kind's name, or an empty text. */
    static String wordOf(Clue.Kind kind) {
        String id = Clues.idOf(kind);
        return id.contains("-") ? id.substring(id.indexOf('-') + 1) : "";
    }

    static List<Clue> read(String field, String details) {
        List<Clue.Kind> kinds = Clues.kindsIn(field);
        Clue.Kind kind = kinds.get(0);
        if (kind.pattern() == CellPattern.NONE) {
            return Stream.of(details.split(",", -1))
                    .map(word -> Clue.of(kindWith(word, kinds), List.of(), List.of()))
                    .toList();
        }
        String[] parts = details.split(":", -1);
        boolean hasHead = kinds.size() > 1 || kind.mostNumbers() > 0;
        if (parts.length != (hasHead ? 2 : 1)) {
            throw new IllegalArgumentException(
                    hasHead
                            ? "It should be " + (kinds.size() > 1 ? "a word" : "a number") + ", a colon and cells"
                            : "It should be cells alone, as in A1A2");
        }
        Clue.Kind chosen = kinds.size() > 1 ? kindWith(parts[0], kinds) : kind;
        List<Integer> numbers = kind.mostNumbers() > 0 ? numbers(kind, parts[0]) : List.of();
        return groups(kind.pattern(), parts[parts.length - 1])
                .map(cells -> Clue.of(chosen, numbers, cells))
                .toList();
    }

    /** Reads a number, or for a kind that has several, digits that are run together. */
    static List<Integer> numbers(Clue.Kind kind, String text) {
        boolean several = kind.mostNumbers() > 1;
        if (!(several ? DIGITS : NUMBER).matcher(text).matches()) {
            throw new IllegalArgumentException("It should be a number, a colon and cells, as in 12:A1A2");
        }
        return several || text.isEmpty()
                ? text.chars().mapToObj(Digits::read).toList()
                : List.of(Integer.valueOf(text));
    }

    public static String numbersOf(Clue clue) {
        StringBuilder text = new StringBuilder();
        for (int number : clue.numbers()) {
            text.append(clue.kind().mostNumbers() > 1 ? Digits.write(number) : Integer.toString(number));
        }
        return text.toString();
    }

    static String headOf(Clue clue) {
        String word = wordOf(clue.kind());
        boolean hasHead = !word.isEmpty() || clue.kind().mostNumbers() > 0;
        return word + numbersOf(clue) + (hasHead && !clue.cells().isEmpty() ? ":" : "");
    }

    private static Stream<List<Cell>> groups(CellPattern pattern, String names) {
        return switch (pattern) {
            case PAIR -> Stream.of(names.split(",", -1)).map(ClueText::cells);
            case CELL -> cells(names).stream().map(List::of);
            default -> Stream.of(cells(names));
        };
    }

    private static Clue.Kind kindWith(String word, List<Clue.Kind> kinds) {
        List<String> words = kinds.stream().map(ClueText::wordOf).toList();
        int place = words.indexOf(word.toLowerCase(Locale.ROOT));
        if (place < 0) {
            throw new IllegalArgumentException(
                    "It knows only " + Clues.TEXT.message("known", words).inEnglish());
        }
        return kinds.get(place);
    }
}
