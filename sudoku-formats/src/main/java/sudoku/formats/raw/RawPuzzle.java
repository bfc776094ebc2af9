package sudoku.formats.raw;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import sudoku.engine.board.Digits;
import sudoku.engine.line.PublicationFields;
import sudoku.engine.line.PuzzleLine;
import sudoku.engine.published.Caption;
import sudoku.engine.published.Publication;
import sudoku.engine.puzzle.Geometry;
import sudoku.engine.puzzle.Grid;
import sudoku.engine.puzzle.Puzzle;
import sudoku.engine.text.BadInputException;
import sudoku.engine.text.Bundle;
import sudoku.engine.text.Message;
import sudoku.formats.scan.Marks;

/** A puzzle as some format spelled it, not yet checked. Every format ends here, so all get the same checks. */
public final class RawPuzzle {

    private static final Bundle TEXT = Bundle.beside(RawPuzzle.class);
    private static final int[] NONE = {};

    private long line;
    private final String givens;
    private final List<String> rules = new ArrayList<>();
    private @Nullable String regions;
    private Publication publication = Publication.NONE;
    private int[] entries = NONE;
    private int[] notes = NONE;
    private int[] statedSolution = NONE;
    private boolean notesAreCandidates;
    private String hint = "";
    private @Nullable Message fault;
    private long faultLine;

    private RawPuzzle(long line, String givens) {
        this.line = line;
        this.faultLine = line;
        this.givens = givens;
    }

    /** Takes a character for each cell of a board up to 9x9, row by row. */
    public static RawPuzzle of(long line, String marks) {
        char[] cells = Marks.withDigits(marks).toCharArray();
        for (int cell = 0; cell < cells.length; cell++) {
            if (cells[cell] == ' ' || (!Marks.isGiven(cells[cell]) && Marks.isEmpty(cells[cell]))) {
                cells[cell] = '.';
            }
        }
        return new RawPuzzle(line, new String(cells));
    }

    /** Takes for each cell, row by row, 0 or a digit up to {@link Digits#MOST}. */
    public static RawPuzzle of(long line, int[] digits) {
        return new RawPuzzle(line, labelsOf(digits).replace('0', '.'));
    }

    /** Returns one that can only become a problem. */
    public static RawPuzzle refused(long line, String key, Object... arguments) {
        return new RawPuzzle(line, "").faulty(line, key, arguments);
    }

    public static RawPuzzle refused(long line, Message reason) {
        RawPuzzle raw = new RawPuzzle(line, "");
        raw.fault = reason;
        return raw;
    }

    /** Returns the size of the square board that has this many cells, or 0. */
    public static int sizeOf(int cellCount) {
        int size = (int) Math.sqrt(cellCount);
        return size * size == cellCount && size >= Marks.SMALLEST && size <= Digits.MOST ? size : 0;
    }

    /** Returns a character for each number from 0. */
    public static String labelsOf(int[] numbers) {
        StringBuilder labels = new StringBuilder();
        for (int number : numbers) {
            labels.append(number == 0 ? '0' : PuzzleLine.regionLabel(number - 1));
        }
        return labels.toString();
    }

    /** Records a fault, unless there is an earlier one. */
    public RawPuzzle faulty(long where, String key, Object... arguments) {
        if (fault == null) {
            fault = TEXT.message(key, arguments);
            faultLine = where;
        }
        return this;
    }

    public RawPuzzle withRegions(String labels) {
        regions = labels;
        return this;
    }

    /** Takes the regions from a map that was written as a grid or a line of its own, with any fault that it has. */
    public RawPuzzle withRegions(RegionMap map) {
        if (fault == null) {
            faultLine = map.line();
        }
        return withRegions(map.labels());
    }

    public RawPuzzle withBoxes(int height, int width) {
        int size = height * width;
        return withRegions(labelsOf(IntStream.range(0, size * size)
                .map(cell -> cell / size / height * height + cell % size / width + 1)
                .toArray()));
    }

    /** Adds a field of a puzzle line. */
    public RawPuzzle withRule(String field) {
        rules.add(field);
        return this;
    }

    public RawPuzzle withDiagonals() {
        return withRule(RuleSpelling.fallingDiagonal(size())).withRule(RuleSpelling.risingDiagonal(size()));
    }

    /** Adds a player's digits and notes. Those in the givens' cells do not count. */
    public RawPuzzle withAttempt(int[] digits, int[] noted) {
        entries = digits.clone();
        notes = noted.clone();
        return this;
    }

    /** Takes a mask for each cell. One digit is a filled cell, and the others count as rules if the puzzle needs them. */
    public static RawPuzzle ofCandidates(long line, int[] masks) {
        int[] filled = IntStream.of(masks)
                .map(mask -> Digits.count(mask) == 1 ? Digits.lowest(mask) : 0)
                .toArray();
        RawPuzzle raw = of(line, filled).withAttempt(new int[masks.length], masks);
        raw.notesAreCandidates = true;
        return raw;
    }

    /** Takes a later state of the same board as the player's progress, and tells whether it is one. */
    public boolean continuesIn(RawPuzzle later) {
        boolean continues = later.fault == null
                && later.givens.length() == givens.length()
                && givens.chars().anyMatch(mark -> mark != '.')
                && IntStream.range(0, givens.length())
                        .allMatch(
                                cell -> givens.charAt(cell) == '.' || givens.charAt(cell) == later.givens.charAt(cell));
        if (continues && !later.isFull()) {
            withAttempt(later.givens.chars().map(Digits::read).toArray(), new int[givens.length()]);
        }
        return continues;
    }

    /** Adds the solution that the source states, which shows whether its rules mean what they usually do. */
    public RawPuzzle withSolution(int[] digits) {
        statedSolution = digits.clone();
        return this;
    }

    public RawPuzzle withPublication(Publication published) {
        publication = published;
        return this;
    }

    /** Sets the title, unless there is one. */
    public RawPuzzle titled(@Nullable String text) {
        return text != null && caption().title().isEmpty()
                ? withPublication(publication.with(caption().withTitle(text)))
                : this;
    }

    /** Keeps words that are no title but may name a variant, such as the path of a link. */
    public RawPuzzle withHint(String words) {
        hint = (hint + " " + words).strip();
        return this;
    }

    /** Puts it on one line of the input, whatever lines it had in a string there. */
    public void moveTo(long number) {
        line = number;
        faultLine = number;
    }

    public long line() {
        return line;
    }

    /** Returns the size of the board, or 0 if no square board has this many cells. */
    public int size() {
        return sizeOf(givens.length());
    }

    public String givens() {
        return givens;
    }

    public Caption caption() {
        return publication.caption();
    }

    /** Returns what the puzzle's own fields say of it, or else what came with it. Throws as {@link #check} does. */
    public Publication publicationOf(Puzzle puzzle) {
        Publication inFields = rules.isEmpty()
                ? Publication.NONE
                : PublicationFields.read(rules, puzzle.geometry().shape());
        return inFields.equals(Publication.NONE) ? publication : inFields;
    }

    /** Returns the solution that the source states, or no digits. */
    public int[] solution() {
        return statedSolution.clone();
    }

    /** Tells whether this only stands for a link that holds no puzzle. */
    public boolean isAnEmptyLink() {
        return fault != null && fault.key().matches("link\\.(empty|short)");
    }

    public String hint() {
        return hint;
    }

    public Optional<String> regions() {
        return Optional.ofNullable(regions);
    }

    public boolean hasRegions() {
        return regions != null;
    }

    public boolean hasRules() {
        return !rules.isEmpty();
    }

    public boolean isFull() {
        return fault == null && !givens.isEmpty() && givens.chars().allMatch(mark -> Digits.read(mark) > 0);
    }

    /** Tells whether this is a full grid that solves an unfinished puzzle. */
    public boolean solves(Puzzle puzzle) {
        return isFull() && !puzzle.givens().isFull() && puzzle.isSolvedBy(Grid.parse(givens));
    }

    public Optional<Attempt> attemptAt(Puzzle puzzle) {
        boolean becameRules =
                notesAreCandidates && rules.isEmpty() && puzzle.geometry().hasClues();
        return becameRules ? Optional.empty() : Attempt.on(puzzle, entries, notes);
    }

    /** Returns the line to blame after {@link #check} has refused. */
    public long faultLine() {
        return faultLine;
    }

    /** Returns the puzzle, or throws a {@link BadInputException} whose reason is a clause with no line number. */
    public Puzzle check() {
        if (fault != null) {
            throw new BadInputException(fault);
        }
        Puzzle puzzle;
        try {
            puzzle = PuzzleLine.of(givens, regions, rules);
        } catch (BadInputException e) {
            faultLine = e.reason().key().startsWith("regions.") ? faultLine : line;
            throw e;
        }
        if (statedSolution.length == 0) {
            return notesAreCandidates ? Clarification.withCandidates(puzzle, notes) : puzzle;
        }
        Grid solution = Grid.of(statedSolution);
        if (puzzle.isSolvedBy(solution)) {
            return Clarification.withNamedRules(puzzle, hint, solution);
        }
        int height = Geometry.boxHeight(size());
        if (regions == null && puzzle.geometry().gridCount() == 1 && height * height != size()) {
            // Some programs stand their boxes on end, and only the solution tells.
            return withBoxes(size() / height, height).check();
        }
        throw new BadInputException(TEXT.message("rule.bent"));
    }
}
