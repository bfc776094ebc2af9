package sudoku.engine.clue;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import sudoku.api.Cell;
import sudoku.api.CellPattern;
import sudoku.api.Clue;
import sudoku.api.Figure;
import sudoku.engine.board.BoardShape;
import sudoku.engine.board.Marking;
import sudoku.engine.constraint.BoardContext;
import sudoku.engine.constraint.Constraint;
import sudoku.engine.text.Bundle;
import sudoku.engine.text.Message;

/** What clues mean, how they look and what they are called, whatever their kinds. */
public final class Clues {
    static final Bundle TEXT = Bundle.beside(Clues.class);

    private static final Map<String, List<Clue.Kind>> KINDS_BY_FIELD =
            Stream.of(Clue.Kind.values()).collect(Collectors.groupingBy(ClueText::fieldOf));
    private static final Map<Clue.Kind, ClueKind> DECLARATIONS = new ConcurrentHashMap<>();

    private Clues() {}

    public static boolean isField(String name) {
        return KINDS_BY_FIELD.containsKey(name);
    }

    /** Reads a field of a puzzle line, or throws an {@link IllegalArgumentException}. */
    public static List<Clue> read(String field, String details) {
        List<Clue> clues = declarationOf(kindsIn(field).get(0)).read(field, details);
        if (clues.isEmpty()) {
            throw new IllegalArgumentException("It names no cells");
        }
        return clues;
    }

    /** Returns the fields of a puzzle line, which read back as the same clues in the same order. */
    public static List<String> write(List<Clue> clues) {
        List<StringBuilder> fields = new ArrayList<>();
        String lastStart = "";
        for (Clue clue : clues) {
            ClueKind kind = declarationOf(clue.kind());
            String field = ClueText.fieldOf(clue.kind()) + "=";
            // Rules about the whole board are only words, and share a field whichever they are.
            boolean isWord = clue.kind().pattern() == CellPattern.NONE;
            String start = isWord ? field : field + kind.headOf(clue);
            String item = isWord ? kind.headOf(clue) : ClueText.write(clue.cells());
            Optional<String> separator = isWord ? Optional.of(",") : kind.separator(clue.kind());
            if (start.equals(lastStart) && separator.isPresent()) {
                fields.get(fields.size() - 1).append(separator.get()).append(item);
            } else {
                fields.add(new StringBuilder(start + item));
            }
            lastStart = start;
        }
        return fields.stream().map(StringBuilder::toString).toList();
    }

    /** Tells whether a clue says that its digits differ and add up to its value, as a killer's cage does. */
    public static boolean isSumOfDifferentDigits(Clue clue) {
        return clue.kind() == Clue.Kind.CAGE && clue.value().isPresent();
    }

    /** Returns new constraints, for one thread. */
    public static List<Constraint> constraintsOf(List<Clue> clues, BoardContext board) {
        return clues.stream()
                .flatMap(clue -> constraintsOf(clue, clues, board).stream())
                .toList();
    }

    public static List<Constraint> constraintsOf(Clue clue, List<Clue> all, BoardContext board) {
        return declarationOf(clue.kind()).constraintsOf(new PlacedClue(clue, all, board.shape()), board);
    }

    /** Returns how a clue looks among all the clues of a board, for which it may have to make room. */
    public static Marking markingOf(Clue clue, List<Clue> all, BoardShape shape) {
        List<Figure> figures = declarationOf(clue.kind()).figuresOf(new PlacedClue(clue, all, shape));
        return new Marking(clue.cells().stream().map(shape::indexOf).toList(), nameOf(clue), figures, false);
    }

    /** Returns what to call a clue in the middle of a sentence: "the cage of 17 at A1". */
    public static Message nameOf(Clue clue) {
        return declarationOf(clue.kind()).say("name", clue, clue.cells());
    }

    /** Returns a sentence that says what a clue demands. A clue with no cells of its own is told of those given. */
    public static Message demandOf(Clue clue, List<Cell> concerned) {
        return declarationOf(clue.kind()).say("demand", clue, clue.cells().isEmpty() ? concerned : clue.cells());
    }

    /** Returns a sentence for each sort of mark among the clues, which says what it means. */
    public static List<Message> meanings(List<Clue> clues) {
        return clues.stream()
                .map(clue -> declarationOf(clue.kind()).say("meaning", clue, List.of()))
                .distinct()
                .toList();
    }

    public static Optional<Link> linkOf(Clue.Kind kind) {
        return declarationOf(kind).link(kind);
    }

    /** Returns the sentence for the rules of a link, if a solver there could not tell the kind from its picture. */
    public static Optional<Message> sentenceInLinks(Clue.Kind kind) {
        return Optional.of(idOf(kind) + ".link").filter(TEXT::has).map(TEXT::message);
    }

    public static OptionalInt usualNumber(Clue.Kind kind, int size) {
        return declarationOf(kind).usualNumber(size);
    }

    /** Returns what the keys of a kind's sentences start with. */
    static String idOf(Clue.Kind kind) {
        return kind.name().toLowerCase(Locale.ROOT).replace('_', '-');
    }

    static List<Clue.Kind> kindsIn(String field) {
        return Objects.requireNonNull(KINDS_BY_FIELD.get(field));
    }

    /** A meaning is told of no cells, and takes no arguments, so that all clues of a kind have an equal one. */
    static Message say(String key, Clue clue, List<Cell> cells) {
        if (cells.isEmpty()) {
            return TEXT.message(key);
        }
        List<String> names = cells.stream().map(Cell::name).toList();
        int count = names.size();
        return TEXT.message(
                key,
                names.get(0),
                names.get(count - 1),
                clue.numbers(),
                names,
                names.subList(1, count),
                names.subList(1, Math.max(1, count - 1)),
                count);
    }

    /** The field {@code thermo} is declared by {@code ThermoKind}, and so on, so that no list has to be kept. */
    static ClueKind declarationOf(Clue.Kind kind) {
        return DECLARATIONS.computeIfAbsent(kind, unknown -> {
            String field = ClueText.fieldOf(kind);
            String name = kind.name().charAt(0) + field.substring(1) + "Kind";
            try {
                return Class.forName(Clues.class.getPackageName() + "." + name)
                        .asSubclass(ClueKind.class)
                        .getDeclaredConstructor()
                        .newInstance();
            } catch (ReflectiveOperationException e) {
                throw new IllegalStateException(kind + " needs the class " + name, e);
            }
        });
    }
}
