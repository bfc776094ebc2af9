package sudoku.engine.clue;

import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import sudoku.api.Cell;
import sudoku.api.Clue;
import sudoku.api.Figure;
import sudoku.engine.constraint.BoardContext;
import sudoku.engine.constraint.Constraint;
import sudoku.engine.text.Message;

/**
 * The declaration of one kind of clue. Its {@link Clue.Kind} gives its field's name, the pattern of its cells and its
 * numbers, and its sentences are in this package's bundle. A declaration keeps no state.
 */
interface ClueKind {
    /** Returns what the clue means. If the kind's digits differ, its cells are peers already. */
    List<Constraint> constraintsOf(PlacedClue clue, BoardContext board);

    /** Returns how the clue looks, from the bottom up. */
    List<Figure> figuresOf(PlacedClue clue);

    /**
     * Makes the arguments that people usually make from such a clue, the simplest first. A hint that none of them covers
     * is worded from the constraints. An argument may strike nothing, and is then passed over.
     */
    default void argue(ClueState clue) {}

    /** Returns how f-puzzles spells this kind, if it has a key for it. */
    default Optional<Link> link(Clue.Kind kind) {
        return Optional.empty();
    }

    /** Returns the two parts of a clue whose sentences speak of two, such as a pill and its shaft. */
    default List<List<Cell>> partsOf(Clue clue) {
        return List.of(List.of(), List.of());
    }

    /** Returns what clues have in common whose meaning one sentence tells. */
    default Object sortOf(Clue clue, Message meaning) {
        return meaning;
    }

    /** Returns what to add to the key of a sentence that reads otherwise among these clues. */
    default String wording(Clue clue, List<Clue> all) {
        return "";
    }

    /** Returns the number that goes without saying on a board of some size, if there is one. */
    default OptionalInt usualNumber(int size) {
        return OptionalInt.empty();
    }

    /** Returns a sentence about a clue: its {@code name}, its {@code demand} of some cells, or its {@code meaning}. */
    default Message say(String sentence, Clue clue, List<Cell> cells) {
        return Clues.say(Clues.idOf(clue.kind()) + "." + sentence, clue, cells);
    }

    /** Returns what a cell's clue is called by a screen reader and in text mode, which may not show its figures. */
    default Message captionOf(Clue clue) {
        return say("name", clue, clue.cells());
    }

    /** Reads what follows the field's name in a puzzle line, or throws an {@link IllegalArgumentException}. */
    default List<Clue> read(String field, String details) {
        return ClueText.read(field, details);
    }

    /** Returns what follows the field's name for one clue. */
    default String write(Clue clue) {
        return ClueText.headOf(clue) + ClueText.write(clue.cells());
    }

    /** Returns what parts the cells of clues that share a field, or nothing if each has its own. */
    default Optional<String> separator(Clue.Kind kind) {
        return switch (kind.pattern()) {
            case PAIR -> Optional.of(",");
            case CELL -> Optional.of("");
            default -> Optional.empty();
        };
    }
}
