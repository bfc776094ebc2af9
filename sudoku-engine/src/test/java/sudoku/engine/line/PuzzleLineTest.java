package sudoku.engine.line;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import sudoku.api.Cell;
import sudoku.api.HouseStyle;
import sudoku.api.Layout;
import sudoku.engine.puzzle.Geometry;
import sudoku.engine.puzzle.Grid;
import sudoku.engine.puzzle.Puzzle;
import sudoku.engine.text.BadInputException;

class PuzzleLineTest {
    private static final String GIVENS = "1..4.4....4.4..1";

    @ParameterizedTest
    @ValueSource(
            strings = {
                "",
                " 1112132233324444",
                " house=shaded:middle:B2B3C2C3",
                " 1112132233324444 house=hidden:a+b%3Ac:A1B2C3D4 differ=A1B3,+1-1"
            })
    void aLineThatWasStoredStillReadsAndWritesTheSame(String rest) {
        assertThat(PuzzleLine.write(PuzzleLine.parse(GIVENS + rest))).isEqualTo(GIVENS + rest);
    }

    @Test
    void aLineDescribesItsLayoutInFull() {
        Layout layout = Layout.builder(4)
                .boxes()
                .house("caída 1:2", HouseStyle.LINE, i -> Cell.of(3 - i, i))
                .differAtOffset(1, 2)
                .build();
        Puzzle puzzle = new Puzzle(Geometry.of(layout), Grid.parse(GIVENS));
        String line = PuzzleLine.write(puzzle);
        assertThat(line).isEqualTo(GIVENS + " house=line:ca%C3%ADda+1%3A2:D1C2B3A4 differ=+1+2");
        assertThat(PuzzleLine.parse(line)).isEqualTo(puzzle);
    }

    @Test
    void regionsAreRelabelledAndUsualBoxesLeftOut() {
        assertThat(PuzzleLine.write(PuzzleLine.parse(GIVENS + " dddadbaabbbacccc")))
                .isEqualTo(GIVENS + " 1112132233324444");
        assertThat(PuzzleLine.write(PuzzleLine.parse(GIVENS.replace('.', '0') + " 2211221133443344")))
                .isEqualTo(GIVENS);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
                    1..4.4....4.4..                         | has 15 cells
                    1..4.5....4.4..1                        | cell B2 holds "5"
                    1..4.4....4.4..1 111213223332444        | have 15 labels
                    1..4.4....4.4..1 1111132233324444       | region 1 has 5 and region 2 has 3
                    1..4.4....4.4..1 lockout=7:A1A2            | does not know
                    1..4.4....4.4..1 house=wavy:a:A1B2C3D4  | STYLE:NAME:CELLS
                    1..4.4....4.4..1 house=line:a:A1B2C3E5  | off a board of size 4
                    1..4.4....4.4..1 house=line:%:A1B2C3D4  | is not valid
                    1..4.4....4.4..1 differ=A1              | neither a pair
                    """)
    void aFaultIsNamed(String line, String reason) {
        assertThatThrownBy(() -> PuzzleLine.parse(line))
                .isInstanceOf(BadInputException.class)
                .hasMessageContaining(reason);
    }
}
