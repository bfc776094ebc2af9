package sudoku.app.desktop.editor;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import sudoku.api.Clue;
import sudoku.engine.board.CellSet;
import sudoku.engine.clue.Clues;
import sudoku.engine.game.Deal;
import sudoku.engine.puzzle.Clash;
import sudoku.engine.puzzle.Geometry;
import sudoku.engine.puzzle.Puzzle;
import sudoku.engine.solve.GaveUpException;
import sudoku.engine.solve.Solver;
import sudoku.engine.solve.Verdict;
import sudoku.play.config.Words;
import sudoku.play.session.Deals;
import sudoku.render.paint.BoardPicture;

/**
 * What the editor says of a puzzle.
 *
 * @param marked the cells to look at
 * @param deal the game, if the puzzle can be played
 */
record Diagnosis(String title, String style, String text, CellSet marked, Optional<Deal> deal, boolean hasSolutions) {
    private Diagnosis(String title, String style, String text, CellSet marked, Optional<Deal> deal) {
        this(title, style, text, marked, deal, deal.isPresent());
    }

    private static final Words WORDS = EditorDialog.WORDS;
    private static final int MOST_SUSPECTS = 3;

    static Diagnosis pending() {
        return new Diagnosis(WORDS.get("verdict.working"), "muted", "", CellSet.EMPTY, Optional.empty());
    }

    /** May search for a while, and stops when its thread is interrupted. */
    static Diagnosis of(EditedPuzzle puzzle) {
        EditedBoard edited = puzzle.board();
        List<Integer> split = IntStream.range(0, edited.regionCount())
                .filter(edited::isSplit)
                .boxed()
                .toList();
        String splitNote = split.isEmpty()
                ? ""
                : " "
                        + WORDS.get(
                                "regions.split",
                                split.size(),
                                split.stream().map(region -> region + 1).toList());
        CellSet splitCells = split.stream().map(edited::cellsOf).reduce(CellSet.EMPTY, CellSet::or);
        Diagnosis found = puzzle.puzzle().map(Diagnosis::withinBudget).orElseGet(() -> ofRegions(edited));
        return new Diagnosis(
                found.title,
                found.style,
                found.text + splitNote,
                found.marked.or(splitCells),
                found.deal,
                found.hasSolutions);
    }

    private static Diagnosis ofRegions(EditedBoard edited) {
        List<String> faults = new ArrayList<>();
        int holes = edited.cellsOf(BoardPicture.HOLE).size();
        if (holes > 0) {
            faults.add(WORDS.get("regions.holes", holes));
        }
        for (int region = 0; region < edited.regionCount(); region++) {
            int cells = edited.cellsOf(region).size();
            // While cells are still bare, a region that has not been begun is no fault.
            if (cells != edited.size() && (cells > 0 || holes == 0)) {
                faults.add(WORDS.get("regions.size", region + 1, cells, edited.size()));
            }
        }
        return new Diagnosis(
                WORDS.get("verdict.regions"), "bad", String.join(" ", faults), CellSet.EMPTY, Optional.empty());
    }

    private static Diagnosis withinBudget(Puzzle puzzle) {
        try {
            return ofPuzzle(puzzle);
        } catch (GaveUpException e) {
            return new Diagnosis(
                    WORDS.get("verdict.gave-up"),
                    "",
                    WORDS.get("verdict.gave-up.text"),
                    CellSet.EMPTY,
                    Optional.empty());
        }
    }

    private static Diagnosis ofPuzzle(Puzzle puzzle) {
        Geometry geometry = puzzle.geometry();
        // The usual boxes can always be filled, which on a large board would take a while to show.
        if (puzzle.givens().filledCells().isEmpty()
                && geometry.hasUsualBoxes()
                && !geometry.hasExtraRules()
                && geometry.shape().grids().size() == 1) {
            return empty();
        }
        Verdict verdict = Solver.solve(puzzle);
        if (verdict instanceof Verdict.Unique unique) {
            Deal deal = Deals.ofOwn(puzzle, unique.solution());
            String text = WORDS.get("verdict.one.text", deal.level().title());
            return new Diagnosis(WORDS.get("verdict.one"), "good", text, CellSet.EMPTY, Optional.of(deal));
        }
        if (verdict instanceof Verdict.Several && puzzle.givens().filledCells().isEmpty() && !geometry.hasClues()) {
            return empty();
        }
        if (verdict instanceof Verdict.Several several) {
            int cell = several.differingCell();
            String text = WORDS.get(
                    geometry.hasClues() ? "verdict.several.clues" : "verdict.several.text",
                    puzzle.geometry().nameOf(cell),
                    several.one().get(cell),
                    several.another().get(cell));
            return new Diagnosis(WORDS.get("verdict.several"), "", text, CellSet.of(cell), Optional.empty(), true);
        }
        String reason = Words.sentence(verdict.describe(puzzle.geometry()));
        Optional<Clue> suspect =
                Clash.cells(geometry, puzzle.givens()).isEmpty() ? suspectIn(puzzle) : Optional.empty();
        return new Diagnosis(
                WORDS.get("verdict.none"),
                "bad",
                suspect.map(clue -> WORDS.get("verdict.none.clue", Clues.nameOf(clue)))
                        .orElse(reason),
                suspect.map(clue -> CellSet.of(geometry.shape().indicesOf(clue.cells())))
                        .orElse(CellSet.EMPTY),
                Optional.empty());
    }

    /** Returns one of the newest clues, without which there would be a solution. */
    private static Optional<Clue> suspectIn(Puzzle puzzle) {
        EditedBoard board = EditedBoard.of(puzzle.geometry());
        List<Clue> clues = board.clues();
        try {
            for (int i = clues.size() - 1; i >= Math.max(0, clues.size() - MOST_SUSPECTS); i--) {
                List<Clue> others = new ArrayList<>(clues);
                Clue suspect = others.remove(i);
                if (Solver.forEachSolution(
                                new Puzzle(board.withClues(others).geometry(), puzzle.givens()), 1, solution -> {})
                        > 0) {
                    return Optional.of(suspect);
                }
            }
            return Optional.empty();
        } catch (GaveUpException e) {
            return Optional.empty();
        }
    }

    private static Diagnosis empty() {
        return new Diagnosis(
                WORDS.get("verdict.empty"), "", WORDS.get("verdict.empty.text"), CellSet.EMPTY, Optional.empty());
    }
}
