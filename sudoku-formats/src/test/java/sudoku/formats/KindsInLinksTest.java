package sudoku.formats;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import sudoku.api.Cell;
import sudoku.api.CellPattern;
import sudoku.engine.board.BoardShape;
import sudoku.engine.clue.ClueText;
import sudoku.engine.clue.Clues;
import sudoku.engine.clue.Pen;
import sudoku.engine.line.PuzzleLine;

class KindsInLinksTest {
    static Stream<Pen> pensWithAKey() {
        return Pen.all().stream()
                .filter(pen -> pen.pattern() != CellPattern.NONE
                        && Clues.linkOf(pen.kind()).isPresent());
    }

    @ParameterizedTest
    @MethodSource("pensWithAKey")
    void aKindWithAKeyComesBackFromALink(Pen pen) {
        BoardShape shape = new BoardShape(9);
        List<Cell> cells = Stream.of("A4B3C2D1", "A1A2A3", "A1A2B1B2", "A1A2", "A1")
                .map(ClueText::cells)
                .filter(drawn -> pen.sketch(drawn, "", shape).isPresent())
                .findFirst()
                .orElseThrow();
        String number = pen.numbersFor(cells, shape).stream()
                .skip(1)
                .findFirst()
                .map(String::valueOf)
                .orElse("");
        String line = ".".repeat(81) + " "
                + Clues.write(List.of(pen.make(cells, number, shape))).get(0);

        String link = Format.F_PUZZLES.write(PuzzleLine.parse(line));

        assertThat(PuzzleReader.readAll(link)).map(Samples::describe).containsExactly(line);
    }
}
