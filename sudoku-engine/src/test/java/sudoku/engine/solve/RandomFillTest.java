package sudoku.engine.solve;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import org.junit.jupiter.api.Test;
import sudoku.engine.line.PuzzleLine;

class RandomFillTest {
    private static final String FULL =
            "713698425294175386658432971582347619371956248469821537146583792837269154925714863";

    /**
     * A plugin's layout may have clues of its own, and its class codes are printed too. The number is what the second
     * release gives.
     */
    @Test
    void layoutsWithSumsAreFilledAsTheyWereReleased() {
        List<String> fillings = new ArrayList<>();
        for (int seed = 0; seed < 60; seed++) {
            Random random = new Random(seed);
            RandomFill fill = new RandomFill(PuzzleLine.parse(withCages(random)).geometry(), random);
            fillings.add(
                    fill.attempt(300) == Search.Outcome.FOUND ? fill.filling().toString() : "none");
        }

        assertThat(fillings.hashCode()).isEqualTo(931205713);
    }

    /** Cuts a path that winds through the rows into cages, and leaves some of them out. */
    private static String withCages(Random random) {
        StringBuilder line = new StringBuilder(".".repeat(81));
        for (int step = 0; step < 81; ) {
            StringBuilder cells = new StringBuilder();
            Set<Integer> digits = new HashSet<>();
            for (int left = 3 + random.nextInt(4); left > 0 && step < 81; left--, step++) {
                int row = step / 9;
                int column = row % 2 == 0 ? step % 9 : 8 - step % 9;
                if (!digits.add(FULL.charAt(row * 9 + column) - '0')) {
                    break;
                }
                cells.append((char) ('A' + row)).append(column + 1);
            }
            if (random.nextInt(6) > 0) {
                line.append(" cage=" + digits.stream().mapToInt(digit -> digit).sum() + ":" + cells);
            }
        }
        return line.toString();
    }
}
