package sudoku.engine.solve;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.Collections;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import org.junit.jupiter.api.Test;
import sudoku.api.Cell;
import sudoku.api.HouseStyle;
import sudoku.api.Layout;
import sudoku.engine.line.PuzzleLine;
import sudoku.engine.logic.Ladder;
import sudoku.engine.logic.core.Board;
import sudoku.engine.logic.core.Step;
import sudoku.engine.logic.core.Technique;
import sudoku.engine.puzzle.Geometry;
import sudoku.engine.puzzle.Grid;
import sudoku.engine.puzzle.Puzzle;

/** The techniques that rely on there being one solution, on boards where a trade of digits may well break a rule. */
class UniquenessSoundnessTest {
    @Test
    void noUseIsWrongOnRandomLayoutsAndClues() {
        Random random = new Random(1);
        Map<Technique, Integer> uses = new EnumMap<>(Technique.class);
        for (int round = 0; round < 700; round++) {
            Geometry plain = Geometry.of(randomLayout(random));
            RandomFill fill = new RandomFill(plain, random);
            if (fill.attempt(50) == Search.Outcome.FOUND) {
                Grid solution = fill.filling();
                Geometry geometry = random.nextBoolean()
                        ? plain
                        : Geometry.of(RandomClues.addedTo(plain.layout(), solution, random));
                if (new Puzzle(geometry, solution).isSolvedBy(solution)) {
                    checkEveryUse(dug(geometry, solution, random), solution, uses);
                }
            }
        }

        assertThat(uses.get(Technique.UNIQUE_RECTANGLE)).isGreaterThan(50);
        assertThat(uses.get(Technique.BUG_PLUS_ONE)).isPositive();
    }

    private static Layout randomLayout(Random random) {
        Layout.Builder builder = random.nextInt(3) > 0
                ? Layout.builder(6).boxes()
                : Layout.builder(6).jigsaw(random);
        List<Cell> cells = new ArrayList<>(builder.build().cells());
        Collections.shuffle(cells, random);
        return switch (random.nextInt(4)) {
            case 0 ->
                builder.house("scattered", HouseStyle.HIDDEN, cells.subList(0, 6))
                        .build();
            case 1 ->
                builder.differAtOffset(1 + random.nextInt(3), 1 + random.nextInt(3))
                        .build();
            default -> builder.build();
        };
    }

    private static Puzzle dug(Geometry geometry, Grid solution, Random random) {
        List<Integer> cells =
                new ArrayList<>(geometry.allCells().stream().boxed().toList());
        Collections.shuffle(cells, random);
        Puzzle puzzle = new Puzzle(geometry, solution);
        for (int cell : cells) {
            Puzzle sparser = new Puzzle(geometry, puzzle.givens().with(cell, 0));
            puzzle = Solver.solve(sparser) instanceof Verdict.Unique ? sparser : puzzle;
        }
        return puzzle;
    }

    private static void checkEveryUse(Puzzle puzzle, Grid solution, Map<Technique, Integer> uses) {
        Board board = Board.of(puzzle);
        for (Optional<Step> next = Ladder.nextGradedStep(board);
                next.isPresent();
                next = Ladder.nextGradedStep(board)) {
            for (Technique technique : List.of(Technique.UNIQUE_RECTANGLE, Technique.BUG_PLUS_ONE)) {
                for (Step step : Ladder.everyStep(board, technique)) {
                    assertThat(step.placements())
                            .as(PuzzleLine.write(puzzle))
                            .allMatch(placed -> solution.get(placed.cell()) == placed.digit());
                    assertThat(step.eliminations())
                            .as(PuzzleLine.write(puzzle))
                            .noneMatch(struck -> solution.get(struck.cell()) == struck.digit());
                    uses.merge(technique, 1, Integer::sum);
                }
            }
            board.apply(next.get());
        }
    }
}
