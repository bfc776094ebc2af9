package sudoku.engine.logic.clues;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import sudoku.api.Clue;
import sudoku.engine.board.CellSet;
import sudoku.engine.constraint.Constraint;
import sudoku.engine.constraint.Setting;
import sudoku.engine.constraint.Sum;
import sudoku.engine.logic.core.Board;
import sudoku.engine.puzzle.Geometry;
import sudoku.engine.rule.Clues;

/** What the clues demand of one {@link Board}. */
public final class Premises {
    private final Board board;
    private final Setting setting;
    private final int[] scratch;
    private final List<CluePremise> ofClues = new ArrayList<>();
    private final List<List<CluePremise>> byCell;
    private final Map<List<CellSet>, Condition> sums = new HashMap<>();

    private @Nullable LeftoverSearch leftovers;

    public static Premises on(Board board) {
        return board.companion(Premises.class, Premises::new);
    }

    private Premises(Board board) {
        this.board = board;
        Geometry geometry = board.geometry();
        setting = geometry.setting();
        scratch = new int[board.cellCount()];
        byCell = Stream.<List<CluePremise>>generate(ArrayList::new)
                .limit(scratch.length)
                .toList();
        List<Clue> clues = geometry.layout().clues();
        for (Clue clue : clues) {
            for (Constraint constraint : Clues.constraintsOf(clue, clues, setting)) {
                CluePremise premise =
                        new CluePremise(clue, new Condition(board, setting, constraint, scratch), geometry.shape());
                ofClues.add(premise);
                for (int cell : constraint.cells()) {
                    byCell.get(cell).add(premise);
                }
            }
        }
    }

    public List<CluePremise> ofClues() {
        return ofClues;
    }

    public List<CluePremise> at(int cell) {
        return byCell.get(cell);
    }

    /** Returns the sums that houses leave over now, those of the fewest cells first. */
    public List<LeftoverSum> leftOver() {
        return leftOverBy(Integer.MAX_VALUE);
    }

    /** Returns at least those of blocks of so many houses. */
    List<LeftoverSum> leftOverBy(int houses) {
        if (leftovers == null) {
            leftovers = new LeftoverSearch(board, ofClues);
        }
        return leftovers.sums(houses);
    }

    /** The cells decide the total, so one condition serves however often and in whatever way they are left over. */
    Condition sumOf(CellSet added, CellSet subtracted, int total) {
        return sums.computeIfAbsent(
                List.of(added, subtracted),
                cells -> new Condition(board, setting, new Sum(added, subtracted, total, setting), scratch));
    }
}
