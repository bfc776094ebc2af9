package sudoku.formats;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.params.provider.Arguments.arguments;

import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import sudoku.engine.line.PuzzleLine;
import sudoku.engine.pieces.PieceSet;
import sudoku.engine.pieces.PointNotation;

class NotationsTest {
    private static final PieceSet PIECES = PieceSet.cut(PuzzleLine.parse("1..4.3....2.4..1 1112132233324444"));
    private static final String PICTURE = "1..\n.--\n\n-4\n..\n-.\n\n-3-\n..2\n\n4..1\n";
    private static final String BOX = "...\n...\n...\n\n";
    private static final String POINTS = PointNotation.write(PIECES);

    static Stream<String> spellings() {
        return Stream.of(
                PICTURE,
                PICTURE.replace('-', ' '),
                PICTURE.indent(3).replace("\n", "\r\n"),
                "Set 1\n25.12.2026\n\n" + PICTURE.replace("\n\n", "\n\n# piece 2\n"),
                POINTS,
                POINTS.replace(") (", ")\n    ("),
                POINTS.replace("Nonomino ", "n = Nonomino\n  "),
                POINTS.replaceAll("Point (\\d)", "Point 1$1"),
                POINTS.replace(
                        "Point 0 0 4) (Point 1 0 0) (Point 2 0 0) (Point 3",
                        "Point (-1) 0 4) (Point 0 0 0) (Point 1 0 0) (Point 2"),
                "data Nonomino = Nonomino Point Point\n-- Nonomino (Point 9 9 9)\n" + POINTS + "all = [n0,n1]");
    }

    @ParameterizedTest
    @MethodSource("spellings")
    void bothNotationsGiveTheSamePieces(String text) {
        assertThat(PuzzleReader.readAll(text))
                .singleElement()
                .isInstanceOfSatisfying(
                        Entry.Pieces.class, found -> assertThat(found.pieces()).isEqualTo(PIECES));
    }

    static Stream<Arguments> faults() {
        return Stream.of(
                arguments(BOX, "line 1: the frame takes 9 pieces, but this set has 1"),
                arguments(BOX.repeat(8), "line 1: the frame takes 9 pieces, but this set has 8"),
                arguments(BOX.repeat(10), "line 37: the frame takes 9 pieces, but this set has 10"),
                arguments(BOX + "...\n...\n..-\n\n" + BOX.repeat(7), "line 5: piece 2 needs 9 cells, but has 8"),
                arguments(BOX.strip() + "\n" + BOX.repeat(8), "line 1: piece 1 needs 9 cells, but has 18"),
                arguments(BOX.repeat(8) + "....-.\n....", "line 33: piece 9 is not connected"),
                arguments(BOX + "5..\n...\n..5\n\n" + BOX.repeat(7), "line 7: piece 2 has the digit 5 twice"),
                arguments(BOX + "...\n.a.\n...\n\n" + BOX.repeat(7), "line 6: piece 2 holds \"a\""),
                arguments(POINTS.replace("3 0 1", "2 0 1"), "line 4: piece 4 has the cell in column 2, row 0 twice"),
                arguments(POINTS.replace("3 0 1", "3 0 12"), "line 4: piece 4 holds 12"),
                arguments(POINTS.replace("3 0 1", "3 0"), "line 4: piece 4 has \"Point 3 0)\""));
    }

    @ParameterizedTest
    @MethodSource("faults")
    void aFaultNamesThePieceAndTheLine(String text, String expected) {
        List<Entry> entries = PuzzleReader.readAll(text);
        assertThat(entries)
                .singleElement()
                .isInstanceOfSatisfying(
                        Entry.Problem.class,
                        problem -> assertThat(problem.describe().inEnglish()).startsWith(expected));
    }
}
