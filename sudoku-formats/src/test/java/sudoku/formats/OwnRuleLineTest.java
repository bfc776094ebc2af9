package sudoku.formats;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Random;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import sudoku.api.Cell;
import sudoku.api.Clue;
import sudoku.api.Colour;
import sudoku.api.Figure;
import sudoku.api.Layout;
import sudoku.api.Machine;
import sudoku.api.OwnRule;
import sudoku.api.Phrase;
import sudoku.engine.line.PuzzleLine;
import sudoku.engine.puzzle.Geometry;
import sudoku.engine.puzzle.Grid;
import sudoku.engine.puzzle.Puzzle;
import sudoku.formats.scan.Source;

class OwnRuleLineTest {

    /** Random tables do not reduce, so their diagrams are large. */
    private static Puzzle withLargeRules(int count) {
        Random random = new Random(1);
        Layout.Builder board = Layout.builder(9).boxes();
        List<Cell> cells = board.build().cells();
        for (int i = 0; i < count; i++) {
            int[] table = random.ints(300 * 9, 0, 300).toArray();
            Phrase demand = Phrase.of("be: 100%, \"odd\" / " + i).in("es", "ser así = +");
            board.clue(Clue.of(OwnRule.named(Phrase.of("walk"), demand)
                    .on(
                            cells.subList(i * 9, i * 9 + 9),
                            Machine.of(0, (state, digit) -> table[state * 9 + digit - 1], state -> state % 2 == 0))
                    .drawn(
                            Figure.outside(cells.subList(i * 9, i * 9 + 9), "a,/:" + i)
                                    .turned(22.5),
                            Figure.line(cells.subList(0, 3), Colour.RED))));
        }
        return new Puzzle(Geometry.of(board.build()), Grid.parse(Samples.CLASSIC));
    }

    @Test
    void aLineFarOverTheUsualLimitReadsBackWithItsWordsAndFigures() {
        Puzzle puzzle = withLargeRules(9);
        String line = PuzzleLine.write(puzzle);

        assertThat(line.length()).isGreaterThan(3 * Source.LONGEST_LINE);
        assertThat(Samples.onlyFound(line + "\n").puzzle()).isEqualTo(puzzle);
    }

    @ParameterizedTest
    @CsvSource({
        "text, blob, cannot be \"blob\"",
        "ink, mauve, no colour \"mauve\"",
        "22.5, NaN, where a number belongs",
        ":9:1, :9:7, diagram is damaged"
    })
    void aDamagedFieldNamesItsFault(String part, String damaged, String fault) {
        String line = PuzzleLine.write(withLargeRules(1)).replaceFirst(Pattern.quote(part), damaged);
        assertThat(Samples.onlyProblem(line).describe().inEnglish()).contains(fault);
    }
}
