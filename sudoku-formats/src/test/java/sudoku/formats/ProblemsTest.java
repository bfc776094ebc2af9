package sudoku.formats;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.params.provider.Arguments.arguments;
import static sudoku.formats.Samples.CLASSIC;
import static sudoku.formats.Samples.HOLLOW;
import static sudoku.formats.Samples.JIGSAW_REGIONS;
import static sudoku.formats.Samples.SOLUTION;
import static sudoku.formats.Samples.onlyProblem;
import static sudoku.formats.Samples.read;
import static sudoku.formats.Samples.rows;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.SequenceInputStream;
import java.nio.charset.StandardCharsets;
import java.util.Collections;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import sudoku.engine.text.Message;

class ProblemsTest {
    private static final String TEN = "11111" + JIGSAW_REGIONS.substring(5);

    static Stream<Arguments> faults() {
        String grid = rows(CLASSIC);
        String letters = rows(JIGSAW_REGIONS.replace('1', 'A').replace('2', 'B').replace('3', 'C'));
        return Stream.of(
                arguments("", "line 1: no puzzle was found"),
                arguments("Dear class,\nno puzzle today.", "line 1: no puzzle was found"),
                arguments("Title\n" + CLASSIC.substring(1), "line 2: the puzzle has 80 cells"),
                arguments(CLASSIC.substring(9), "line 1: the puzzle has 72 cells"),
                arguments("53..7....6", "line 1: the line has 10 cells"),
                arguments(CLASSIC.replaceFirst("7", "t"), "line 1: cell A5 holds \"t\""),
                arguments(CLASSIC + " " + TEN, "region 1 has 10 and region 2 has 8"),
                arguments(CLASSIC + " " + JIGSAW_REGIONS.substring(1), "the regions have 80 labels"),
                arguments(
                        CLASSIC + " lockout=12:A1A2", "\"lockout=12:A1A2\" is a rule that this version does not know"),
                arguments(grid + "lockout=12:A1A2", "is a rule that this version does not know"),
                arguments(grid + "\n" + rows(TEN), "line 11: every region needs 9 cells"),
                arguments(grid + "\n" + letters.substring(1), "line 11: the regions have 80 labels"),
                arguments(rows(JIGSAW_REGIONS), "line 1: this is a map of regions with no givens"),
                arguments("differ=A1B3", "line 1: this rule has no grid"),
                arguments(grid.substring(10), "line 1: the grid has 8 rows"),
                arguments(grid + "1.......2\n", "line 1: the grid has 10 rows"),
                arguments(grid.replace("6..195...", "6..195.."), "line 2: this row has 8 cells"),
                arguments(grid.replace("6..195...", "6..l95..."), "line 2: this row holds \"l\""),
                arguments(rows(CLASSIC, "", ",", "{}").replace("6,,,1", "6,,1"), "line 2: this row has 8 cells"),
                arguments(rows(HOLLOW, "", ",", "{}") + ",,,,,,,,\n", "not clear which empty rows"),
                arguments(rows(HOLLOW, "", ",", ",{}"), "not clear which empty rows"),
                arguments("| 5 3 124 | 26 7 2468 | 1489 1249 248 |", "grid of candidates"),
                arguments(rows(CLASSIC, "", ";", "{}").replace("6;;;1", "6;n/a;;1"), "line 2: this row holds \"n/a\""),
                arguments(rows(CLASSIC, "", ",", "{}").replace("6,,,1", "6,,,12"), "line 2: this row holds \"12\""),
                arguments(rows(CLASSIC, "", ";", "{}").replace("5;3;", "5;#N/A;"), "line 1: this row holds \"#N/A\""),
                arguments("puzzle\n5.30070000600195E+80", "line 2: a spreadsheet has rounded"),
                arguments("1...2" + ".".repeat(20), "size 5 has no boxes"),
                arguments("\n2x2k:p,ba______a_a_aaaa,9b3_5a", "line 2: the cages of the Solo id"),
                arguments("SumoCueV1=12J0+0J0=7J0", "the puzzle has 3 cells"),
                arguments("https://www.sudokuwiki.org/killersudoku.htm?bd=1122,0304", "killer cages"),
                arguments("https://www.sudokuwiki.org/jigsaw.aspx?shape=3&bd=" + CLASSIC, "does not hold its regions"),
                arguments("3x3db#409466524977209", "random seed"),
                arguments("6x6:a1b", "size 36"),
                arguments("4j:1b4a4d4a4b1,b_a", "walls"),
                arguments("<opensudoku>\n<game data='123'/></opensudoku>", "line 2: the puzzle has 3 cells"),
                arguments("<opensudoku>\n\n<name></opensudoku>", "line 3: the XML is not"),
                arguments(
                        "<?xml version='1.0'?>\n<!DOCTYPE a [<!ENTITY b 'c'>]><a>&b;</a>",
                        "line 2: the XML has a DOCTYPE"),
                arguments("PK\3\4\0\0\0", "not a text file"));
    }

    @ParameterizedTest
    @MethodSource("faults")
    void namesTheCauseAndTheLine(String text, String expected) {
        assertThat(onlyProblem(text).describe().inEnglish()).contains(expected);
    }

    @Test
    void oneBadLineDoesNotStopTheOthers() {
        assertThat(read(CLASSIC + "\n" + CLASSIC.substring(21) + "\n" + "1".repeat(70_000) + "\n" + HOLLOW))
                .satisfiesExactly(
                        first -> assertThat(first).isEqualTo(CLASSIC),
                        second -> assertThat(second).startsWith("line 2: the puzzle has 60 cells"),
                        third -> assertThat(third)
                                .isEqualTo("line 3: the line is over 64 KB long, or 1 MB for a puzzle line with rules"),
                        fourth -> assertThat(fourth).isEqualTo(HOLLOW));
    }

    @Test
    void aLongRunOfGridsIsReadWhole() {
        assertThat(read(rows(CLASSIC).repeat(4000))).hasSize(4000).containsOnly(CLASSIC);
    }

    @Test
    void aFaultyJigsawComesWithADraftToMend() {
        Draft draft = onlyProblem(CLASSIC + " " + TEN).draft().orElseThrow();
        assertThat(draft.size()).isEqualTo(9);
        assertThat(draft.givens()).hasToString(CLASSIC);
        assertThat(Collections.frequency(draft.regions(), 0)).isEqualTo(10);
        assertThat(onlyProblem(CLASSIC.substring(0, 80)).draft().orElseThrow().givens())
                .hasToString(CLASSIC.substring(0, 80) + ".");
    }

    @Test
    void saysWhatItPassedOver() throws IOException {
        PuzzleReader reader = PuzzleReader.of(bytes(CLASSIC + "\n" + SOLUTION + "\n[State]\n" + rows(HOLLOW)));
        assertThat(reader.take(9)).hasSize(1);
        assertThat(reader.remarks())
                .map(Message::inEnglish)
                .satisfiesExactly(
                        first -> assertThat(first).contains("line 2 is the solution"),
                        second -> assertThat(second).contains("[State] on line 3"));
    }

    @Test
    void answersALineWithoutWaitingForTheNext() throws IOException {
        InputStream silent = new InputStream() {
            @Override
            public int read() {
                throw new AssertionError("The reader waited for more");
            }

            @Override
            public int read(byte[] bytes, int offset, int length) {
                return read();
            }
        };
        PuzzleReader reader = PuzzleReader.of(new SequenceInputStream(bytes(CLASSIC + "\r"), silent));
        assertThat(Samples.describe(reader.take(1))).containsExactly(CLASSIC);
    }

    @Test
    void refusesALargeFileAtOnceUnlessItIsPuzzleLines() throws IOException {
        long large = 21L * 1024 * 1024;
        assertThat(Samples.describe(PuzzleReader.of(bytes(rows(CLASSIC)), large).take(9)))
                .singleElement()
                .asString()
                .contains("over 20 MB");
        assertThat(Samples.describe(
                        PuzzleReader.of(bytes("Title\n" + CLASSIC), large).take(9)))
                .containsExactly(CLASSIC);
    }

    @Test
    void givesUpOnAStreamThatNeverEndsALine() throws IOException {
        assertThat(read("a".repeat(21 * 1024 * 1024).getBytes(StandardCharsets.UTF_8)))
                .last()
                .asString()
                .contains("over 20 MB");
    }

    private static InputStream bytes(String text) {
        return new ByteArrayInputStream(text.getBytes(StandardCharsets.UTF_8));
    }
}
