package sudoku.app.desktop.editor;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Consumer;
import sudoku.engine.appraisal.Appraisal;
import sudoku.engine.board.CellSet;
import sudoku.engine.board.Digits;
import sudoku.engine.board.Marking;
import sudoku.engine.clue.Clues;
import sudoku.engine.puzzle.Geometry;
import sudoku.engine.puzzle.Grid;
import sudoku.engine.puzzle.Puzzle;
import sudoku.engine.solve.GaveUpException;
import sudoku.play.config.Words;
import sudoku.render.paint.BoardPicture;

/** What the editor can work out about a puzzle beyond its verdict, and show on the board. */
enum Insight {
    COUNT,
    CANDIDATES,
    DIFFERENCES,
    LOGIC,
    SPARE;

    static final int MOST_SOLUTIONS = 1000;
    private static final Words WORDS = EditorDialog.WORDS;

    /** A sentence, and what goes with it on the board. */
    record Found(String text, Consumer<BoardPicture> marks) {
        static final Found NOTHING = saying("");

        static Found saying(String text) {
            return new Found(text, picture -> {});
        }
    }

    String title() {
        return WORDS.get("insight." + name().toLowerCase(Locale.ROOT));
    }

    boolean tellsDigits() {
        return this == CANDIDATES || this == LOGIC;
    }

    /** For a puzzle that has a solution. May search for a while, and stops when its thread is interrupted. */
    Found of(Puzzle puzzle, Optional<Grid> onlySolution) {
        Appraisal appraisal = new Appraisal(puzzle);
        try {
            return switch (this) {
                case COUNT -> onlySolution.isPresent() ? Found.NOTHING : count(appraisal);
                case CANDIDATES -> {
                    int[] digits = appraisal.trueCandidates();
                    yield new Found(WORDS.get("found.candidates"), picture -> picture.notes(cell -> digits[cell]));
                }
                case DIFFERENCES -> {
                    int[] digits = appraisal.trueCandidates();
                    CellSet open = CellSet.where(digits.length, cell -> Digits.count(digits[cell]) > 1);
                    yield new Found(WORDS.get("found.differences", open.size()), picture -> picture.focus(open));
                }
                case LOGIC -> logic(appraisal.logic());
                case SPARE ->
                    onlySolution
                            .map(solution -> spare(appraisal.spare(solution), puzzle))
                            .orElseGet(() -> Found.saying(WORDS.get("found.spare.several")));
            };
        } catch (GaveUpException e) {
            return Found.saying(WORDS.get("found.gave-up"));
        }
    }

    private static Found count(Appraisal appraisal) {
        long count = appraisal.solutions(MOST_SOLUTIONS + 1);
        return Found.saying(
                count > MOST_SOLUTIONS ? WORDS.get("found.many", MOST_SOLUTIONS) : WORDS.get("found.count", count));
    }

    private static Found logic(Appraisal.Progress progress) {
        int empty = progress.digits().cellsWith(0).size();
        String text = progress.hardest()
                .map(hardest -> WORDS.get(
                        empty == 0 ? "found.finished" : "found.stuck",
                        progress.steps(),
                        hardest.title(),
                        hardest.level().title(),
                        empty))
                .orElseGet(() -> WORDS.get("found.no-step"));
        return new Found(text, picture -> picture.digits(progress.digits()).notes(progress.candidates()::get));
    }

    private static Found spare(Appraisal.Spare spare, Puzzle puzzle) {
        Geometry geometry = puzzle.geometry();
        List<Object> names =
                new ArrayList<>(spare.clues().stream().map(Clues::nameOf).toList());
        if (!spare.givens().isEmpty()) {
            names.add(WORDS.message("found.spare.givens", spare.givens().size()));
        }
        List<Marking> clues = spare.clues().stream().map(geometry::markingOf).toList();
        return new Found(
                names.isEmpty() ? WORDS.get("found.spare.none") : WORDS.get("found.spare", names),
                picture -> picture.focus(spare.givens()).broken(clues));
    }
}
