package sudoku.engine.clue;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.IntUnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import sudoku.api.Cell;
import sudoku.api.CellPattern;
import sudoku.api.Clue;
import sudoku.api.ClueShape;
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

    private static final Map<Clue.Kind, String> IDS = Stream.of(Clue.Kind.values())
            .collect(Collectors.toMap(
                    kind -> kind, kind -> kind.name().toLowerCase(Locale.ROOT).replace('_', '-')));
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
            String details = kind.write(clue);
            int headEnd = details.lastIndexOf(':') + 1;
            String start = field + details.substring(0, headEnd);
            String item = details.substring(headEnd);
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
        return new Marking(
                clue.cells().stream().map(shape::indexOf).toList(),
                declarationOf(clue.kind()).captionOf(clue),
                figures,
                false);
    }

    /** Returns what to call a clue in the middle of a sentence: "the cage of 17 at A1". */
    public static Message nameOf(Clue clue) {
        return declarationOf(clue.kind()).say("name", clue, clue.cells());
    }

    /** Returns a sentence that says what a clue demands. A clue with no cells of its own is told of those given. */
    public static Message demandOf(Clue clue, List<Clue> all, List<Cell> concerned) {
        return say("demand", clue, all, clue.cells().isEmpty() ? concerned : clue.cells());
    }

    /** Returns the usual arguments of a clue's kind, given the mask of what each cell can be. */
    public static List<Argument> argumentsOf(Clue clue, List<Clue> all, BoardContext board, IntUnaryOperator possible) {
        ClueState state = new ClueState(new PlacedClue(clue, all, board.shape()), board, possible);
        declarationOf(clue.kind()).argue(state);
        return state.arguments();
    }

    /** Returns for paper, where no cell can be selected, which rule each custom clue has whose shape stands for several. */
    public static List<Message> keyTo(List<Clue> clues) {
        Map<String, List<String>> places = new LinkedHashMap<>();
        for (Clue clue : clues) {
            clue.customRule()
                    .filter(rule ->
                            !declarationOf(clue.kind()).wording(clue, clues).isEmpty())
                    .ifPresent(rule -> places.computeIfAbsent(rule.name(), name -> new ArrayList<>())
                            .add(
                                    rule.shape() == ClueShape.EDGE_MARK
                                            ? clue.cells().get(0) + "/"
                                                    + clue.cells().get(1)
                                            : clue.cells().get(0).name()));
        }
        return places.entrySet().stream()
                .map(entry -> TEXT.message("custom.key", entry.getValue(), entry.getKey()))
                .toList();
    }

    /** Returns a sentence for each sort of mark among the clues, which says what it means. */
    public static List<Message> meanings(List<Clue> clues) {
        return List.copyOf(meaningsBySort(clues).values());
    }

    /** Returns the sorts of mark among some clues, which are equal for puzzles of one variant. */
    public static Set<Object> sortsOf(List<Clue> clues) {
        return meaningsBySort(clues).keySet();
    }

    private static Map<Object, Message> meaningsBySort(List<Clue> clues) {
        Map<Object, Message> bySort = new LinkedHashMap<>();
        for (Clue clue : clues) {
            Message meaning = say("meaning", clue, clues, List.of());
            bySort.putIfAbsent(declarationOf(clue.kind()).sortOf(clue, meaning), meaning);
        }
        return bySort;
    }

    /** Returns the two parts of a clue that has two, such as a pill and its shaft. */
    public static List<List<Cell>> partsOf(Clue clue) {
        return declarationOf(clue.kind()).partsOf(clue);
    }

    public static Optional<Link> linkOf(Clue.Kind kind) {
        return declarationOf(kind).link(kind);
    }

    /** Returns the sentence for the rules of a link. It is the kind's meaning, unless other programs draw it otherwise. */
    public static Message sentenceInLinks(Clue clue, List<Clue> all) {
        String key = idOf(clue.kind()) + ".link" + declarationOf(clue.kind()).wording(clue, all);
        return TEXT.has(key) ? TEXT.message(key) : say("meaning", clue, all, List.of());
    }

    /** Returns every sentence that may stand in the rules of a link. */
    public static Stream<Message> sentencesInLinks() {
        return Stream.of(Clue.Kind.values())
                .filter(kind -> linkOf(kind).isPresent() || kind == Clue.Kind.GREATER)
                .flatMap(kind -> Stream.of(".link", ".link.bare", ".meaning").map(idOf(kind)::concat))
                .filter(TEXT::has)
                .map(TEXT::message);
    }

    public static OptionalInt usualNumber(Clue.Kind kind, int size) {
        return declarationOf(kind).usualNumber(size);
    }

    /** Returns what the keys of a kind's sentences start with. */
    static String idOf(Clue.Kind kind) {
        return Objects.requireNonNull(IDS.get(kind));
    }

    static List<Clue.Kind> kindsIn(String field) {
        return Objects.requireNonNull(KINDS_BY_FIELD.get(field));
    }

    private static Message say(String sentence, Clue clue, List<Clue> all, List<Cell> cells) {
        ClueKind kind = declarationOf(clue.kind());
        return kind.say(sentence + kind.wording(clue, all), clue, cells);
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
                count,
                partsOf(clue).get(0),
                partsOf(clue).get(1),
                Message.anyOf(clue.numbers()));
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
