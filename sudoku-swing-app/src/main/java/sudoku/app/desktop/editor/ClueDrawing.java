package sudoku.app.desktop.editor;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import sudoku.api.Cell;
import sudoku.api.CellPattern;
import sudoku.api.Clue;
import sudoku.engine.board.Digits;
import sudoku.engine.board.Marking;
import sudoku.engine.clue.ClueText;
import sudoku.engine.clue.Pen;
import sudoku.engine.text.BadInputException;
import sudoku.engine.text.Message;

/** The clue that is being drawn or changed. It joins the puzzle, as one step to undo, only when it is finished and sound. */
final class ClueDrawing {

    private final Supplier<EditedPuzzle> current;
    private final Consumer<EditedPuzzle> change;
    private final List<Cell> cells = new ArrayList<>();
    private Pen pen = Pen.all().get(0);
    private String number = "";
    private boolean numberIsOld;
    private @Nullable Clue replaced;
    private @Nullable Message fault;

    ClueDrawing(Supplier<EditedPuzzle> current, Consumer<EditedPuzzle> change) {
        this.current = current;
        this.change = change;
    }

    Pen pen() {
        return pen;
    }

    /** Keeps the cells, so that a clue can be turned into another kind. */
    void choose(Pen other) {
        if (!other.equals(pen)) {
            pen = other;
            number = "";
            fault = null;
        }
    }

    List<Cell> cells() {
        return List.copyOf(cells);
    }

    String number() {
        return number;
    }

    boolean isUnderWay() {
        return !cells.isEmpty();
    }

    /** Returns the clue that this one will take the place of. */
    Optional<Clue> replaced() {
        return Optional.ofNullable(replaced);
    }

    /** Returns why the last clue was not added. */
    Optional<Message> fault() {
        return Optional.ofNullable(fault);
    }

    /** Takes the stroke to a cell. Going back to the cell before shortens it, unless the order does not matter. */
    void reach(Cell cell) {
        int count = cells.size();
        boolean known = pen.pattern() == CellPattern.AREA
                ? cells.contains(cell)
                : count > 0 && cells.get(count - 1).equals(cell);
        if (!known && count > 1 && cells.get(count - 2).equals(cell)) {
            cells.remove(count - 1);
        } else if (!known && count < pen.length().orElse(Integer.MAX_VALUE)) {
            cells.add(cell);
        }
    }

    /** Adds a cell, or takes out one that is in the stroke. Only a loop takes a cell again. */
    void toggle(Cell cell) {
        int place = cells.lastIndexOf(cell);
        if (place >= 0 && (pen.pattern() != CellPattern.LOOP || place >= cells.size() - 2)) {
            cells.remove(place);
        } else {
            reach(cell);
        }
    }

    void type(int figure) {
        if (pen.takesNumber() && (figure > 0 || pen.kind().mostNumbers() == 1)) {
            setNumber((numberIsOld || number.length() == pen.mostFigures() ? "" : number) + figure);
        }
    }

    /** Takes a number from the list. A clue that lists several digits gains one more. */
    void pick(String listed) {
        boolean adds = pen.kind().mostNumbers() > 1 && !listed.isEmpty();
        setNumber(
                adds
                        ? (numberIsOld || number.length() == pen.mostFigures() ? "" : number)
                                + Digits.write(Integer.parseInt(listed))
                        : listed);
    }

    private void setNumber(String typed) {
        number = typed;
        numberIsOld = false;
        fault = null;
    }

    /** Takes back the last figure, or else the last cell. */
    void takeBack() {
        if (!number.isEmpty()) {
            setNumber(number.substring(0, number.length() - 1));
        } else if (isUnderWay()) {
            cells.remove(cells.size() - 1);
        }
    }

    /** Begins to change a clue, if it is of a kind that can be drawn. */
    void pickUp(Clue clue) {
        Pen.of(clue).filter(any -> !clue.cells().isEmpty()).ifPresent(own -> {
            drop();
            pen = own;
            cells.addAll(clue.cells());
            number = ClueText.numbersOf(clue);
            numberIsOld = true;
            replaced = clue;
        });
    }

    /** Finishes a clue that needs nothing more than the cells that it has. */
    void finishIfComplete() {
        if (isUnderWay() && !pen.takesNumber() && pen.length().equals(OptionalInt.of(cells.size()))) {
            finishOrDrop();
        }
    }

    /** Adds the clue, or else keeps it to be mended. */
    boolean finish() {
        try {
            EditedPuzzle puzzle = current.get();
            Clue clue = pen.make(cells(), number, puzzle.shape());
            List<Clue> clues = new ArrayList<>(puzzle.board().clues());
            clues.removeIf(other -> other.equals(replaced) || Pen.collide(clue, other));
            clues.add(clue);
            boolean same = clues.size() == puzzle.board().clues().size()
                    && puzzle.board().clues().contains(clue);
            EditedPuzzle next = same ? puzzle : puzzle.with(board -> board.withClues(clues));
            drop();
            change.accept(next);
            return true;
        } catch (BadInputException e) {
            fault = e.reason();
            return false;
        }
    }

    /** Makes way for the next clue, and leaves word of why this one could not be added. */
    void finishOrDrop() {
        if (isUnderWay() && !finish()) {
            Message reason = fault;
            drop();
            fault = reason;
        }
    }

    void drop() {
        cells.clear();
        replaced = null;
        setNumber("");
    }

    void remove(Clue clue) {
        drop();
        change.accept(current.get()
                .with(board -> board.withClues(board.clues().stream()
                        .filter(other -> !other.equals(clue))
                        .toList())));
    }

    /** Returns the clues of a cell, the pen's kind and the newest first, and then those of the whole board. */
    List<Clue> cluesAt(int cell) {
        Cell place = current.get().shape().cell(cell);
        List<Clue> found = new ArrayList<>(current.get().board().clues());
        found.removeIf(clue -> !clue.cells().isEmpty() && !clue.cells().contains(place));
        Collections.reverse(found);
        found.sort(Comparator.comparing((Clue clue) -> !isOfThePen(clue))
                .thenComparing(clue -> clue.cells().isEmpty()));
        return found;
    }

    boolean isOfThePen(Clue clue) {
        return Pen.of(clue).equals(Optional.of(pen));
    }

    /** Returns the puzzle's markings, with this clue as far as it is drawn. */
    List<Marking> markings() {
        EditedBoard board = current.get().board();
        List<Marking> markings = new ArrayList<>(board.geometry().markings());
        replaced().ifPresent(clue -> markings.remove(board.geometry().markingOf(clue)));
        pen.sketch(cells(), number, board.shape()).ifPresent(markings::add);
        return markings;
    }
}
