package sudoku.engine.logic.clues;

import java.util.ArrayList;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import sudoku.api.Clue;
import sudoku.engine.board.CellSet;
import sudoku.engine.clue.Clues;
import sudoku.engine.constraint.BoardContext;
import sudoku.engine.constraint.Constraint;
import sudoku.engine.constraint.Sum;
import sudoku.engine.logic.core.Board;
import sudoku.engine.logic.core.Technique;
import sudoku.engine.puzzle.Geometry;
import sudoku.engine.puzzle.Level;
import sudoku.engine.sums.LeftoverSums;

/** The facts of one {@link Board}: what its clues demand, and what its blocks of houses leave over. */
public final class Facts {
    private static final int MOST_CELLS_LEFT_OVER = 5;

    private final Board board;
    private final BoardContext context;
    private final int[] scratch;
    private final List<ClueFact> ofClues = new ArrayList<>();
    private final Map<Technique, List<ClueFact>> readAlone = new EnumMap<>(Technique.class);
    private final List<ClueFact> withCases = new ArrayList<>();
    private final Map<List<CellSet>, WaysToFill> waysOfSums = new HashMap<>();
    private final List<Sum> parts = new ArrayList<>();
    private final List<Clue> cluesOfParts = new ArrayList<>();
    private int mostCellsOfAClue;

    // Made when first asked for, since the easy techniques need few of them.
    private final List<List<ClueFact>> byCell = new ArrayList<>();
    private @Nullable BlockFacts cellsLeftOver;
    private @Nullable BlockFacts groupsLeftOver;

    public static Facts on(Board board) {
        return board.companion(Facts.class, Facts::new);
    }

    private Facts(Board board) {
        this.board = board;
        Geometry geometry = board.geometry();
        context = geometry.context();
        scratch = new int[board.cellCount()];
        List<Clue> clues = geometry.layout().clues();
        for (Clue clue : clues) {
            for (Constraint constraint : Clues.constraintsOf(clue, clues, context)) {
                ClueFact fact = new ClueFact(clue, new WaysToFill(board, context, constraint, scratch), geometry);
                ofClues.add(fact);
                readAlone
                        .computeIfAbsent(Technique.readingAlone(constraint), first -> new ArrayList<>())
                        .add(fact);
                if (fact.ways().canHaveCases()) {
                    withCases.add(fact);
                }
                mostCellsOfAClue = Math.max(mostCellsOfAClue, constraint.cells().length);
                if (LeftoverSums.isPart(constraint)) {
                    parts.add((Sum) constraint);
                    cluesOfParts.add(clue);
                }
            }
        }
    }

    /** Returns the left-over sums, and then the clues. */
    public List<Fact> all() {
        return Stream.<Fact>concat(groupsLeftOver().stream(), ofClues.stream()).toList();
    }

    BoardContext context() {
        return context;
    }

    List<ClueFact> ofClues() {
        return ofClues;
    }

    /** Returns those of {@link #ofClues} that a technique of {@link OneClue} may read. */
    List<ClueFact> readBy(Technique technique) {
        return technique.level() == Level.EASY ? readAlone.getOrDefault(technique, List.of()) : withCases;
    }

    int mostCellsOfAClue() {
        return mostCellsOfAClue;
    }

    public List<ClueFact> at(int cell) {
        if (byCell.isEmpty()) {
            for (int i = 0; i < board.cellCount(); i++) {
                byCell.add(new ArrayList<>());
            }
            for (ClueFact fact : ofClues) {
                for (int own : fact.ways().constraint().cells()) {
                    byCell.get(own).add(fact);
                }
            }
        }
        return byCell.get(cell);
    }

    /** Returns the single cells that blocks of up to so many houses leave over, and perhaps more. */
    List<BlockFact> cellsLeftOverBy(int houses) {
        if (cellsLeftOver == null) {
            cellsLeftOver = new BlockFacts(board, parts, 1);
        }
        return cellsLeftOver.leftOverBy(houses);
    }

    /** Returns the sums that any blocks leave over, with the fewest cells first. */
    List<BlockFact> groupsLeftOver() {
        if (groupsLeftOver == null) {
            groupsLeftOver = new BlockFacts(board, parts, MOST_CELLS_LEFT_OVER);
        }
        return groupsLeftOver.leftOverBy(Integer.MAX_VALUE);
    }

    /** Returns the clues whose sums were taken away. */
    List<Clue> cluesOf(LeftoverSums.Leftover left) {
        return left.taken().stream().map(cluesOfParts::get).toList();
    }

    /** The same cells always have the same total, so their ways are kept however they come to be left over. */
    WaysToFill sumOf(CellSet added, CellSet subtracted, int total) {
        return waysOfSums.computeIfAbsent(
                List.of(added, subtracted),
                cells -> new WaysToFill(board, context, new Sum(added, subtracted, total, context), scratch));
    }
}
