package sudoku.formats;

import static org.assertj.core.api.Assertions.assertThat;
import static sudoku.formats.Samples.CLASSIC;
import static sudoku.formats.Samples.FOUR;
import static sudoku.formats.Samples.HOLLOW;
import static sudoku.formats.Samples.JIGSAW;
import static sudoku.formats.Samples.JIGSAW_REGIONS;
import static sudoku.formats.Samples.SIX;
import static sudoku.formats.Samples.SOLUTION;
import static sudoku.formats.Samples.onlyProblem;
import static sudoku.formats.Samples.read;
import static sudoku.formats.Samples.remarks;
import static sudoku.formats.Samples.rows;

import java.net.URLEncoder;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import sudoku.engine.line.PuzzleLine;

/** What mail, forums and page layouts do to puzzles. */
class UntidyTextTest {
    private static final String PROPER_JIGSAW =
            "..2..85..7.86...93..183..2..4...928.5...21.....3.7....93..678.1.1594.6...2..84..."
                    + " 111223333411222333411255335414225555414265656444766666888777796887777999888899999";
    private static final String PROPER_FOUR = "13..24....2.4.3.";

    @ParameterizedTest
    @ValueSource(ints = {27, 36, 40, 64, 65, 72, 76, 80})
    void joinsLinesWrappedAtAnyWidth(int width) {
        String classic = wrapped(CLASSIC, width);
        assertThat(read("Hello\n" + classic + classic + "Bye")).containsExactly(CLASSIC, CLASSIC);
        assertThat(read(classic.replaceAll("(?m)^", "> "))).containsExactly(CLASSIC);
        assertThat(read(classic.strip().replace("\n", "=\n"))).containsExactly(CLASSIC);
        assertThat(read(wrapped(PROPER_JIGSAW, width))).containsExactly(PROPER_JIGSAW);
    }

    @Test
    void keepsRulesThatWereWrappedOntoTheNextLines() {
        String line = JIGSAW + " house=hidden:secret:A1B2C3D4E5F6G7H8I9 differ=A1B5";
        assertThat(read(line.replace(' ', '\n'))).containsExactly(line);
    }

    @ParameterizedTest
    @ValueSource(strings = {"\nRegions: ", "\nregions=", "\nRegion map,", "\n\n", "\nRegions\n", "\n\n# Regiões:\n\n"})
    void aMapOnALineOfItsOwnBelongsToTheLineAbove(String between) {
        String jigsaw = "Puzzle: " + CLASSIC + between + JIGSAW_REGIONS + "\n";
        assertThat(read(jigsaw + "\n" + HOLLOW + "\n\n" + jigsaw)).containsExactly(JIGSAW, HOLLOW, JIGSAW);
    }

    @Test
    void aCaptionedMapIsNeverTakenForAPuzzle() {
        assertThat(onlyProblem("Regions: " + JIGSAW_REGIONS).describe().inEnglish())
                .contains("no givens beside it");
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "  1 2 3 4 5 6 7 8 9\n", "  A B C D E F G H I\n", "| |1|2|3|4|5|6|7|8|9|\n|-|-|-|-|\n"})
    void aMapOfLettersMayHaveLabels(String heading) {
        String letters = JIGSAW_REGIONS
                .chars()
                .mapToObj(label -> Character.toString(label - '1' + 'a'))
                .collect(Collectors.joining());
        for (String row : List.of("{}", "{n} {}", "{a} | {} |")) {
            assertThat(read(rows(CLASSIC) + "\n" + heading + rows(letters, ".", " ", row)))
                    .as(row)
                    .containsExactly(JIGSAW);
        }
    }

    @Test
    void aMapsTopRowMayLookLikeLabels() {
        assertThat(read(rows(FOUR) + "\nABCD\nABCD\nABCD\nABCD\n")).containsExactly(FOUR + " 1234123412341234");
    }

    @Test
    void rowsMayBeLabelledOnTheRightOrFromTheBottom() {
        assertThat(read(rows(CLASSIC, ".", " ", "| {} | {a}"))).containsExactly(CLASSIC);
        assertThat(read(rows(CLASSIC, ".", " ", "| {} | {n}"))).containsExactly(CLASSIC);
        String chessboard = IntStream.range(0, 9)
                .mapToObj(row -> (9 - row) + " | " + CLASSIC.substring(row * 9, row * 9 + 9) + "\n")
                .collect(Collectors.joining());
        assertThat(read(chessboard)).containsExactly(CLASSIC);
    }

    @ParameterizedTest
    @ValueSource(strings = {"**$0**", "`$0`"})
    void aMarkdownTableMayDressItsCells(String digit) {
        for (String empty : List.of(" ", ".", "&nbsp;")) {
            String table = rows(CLASSIC, empty, " | ", "| {} |").replaceAll("\\d", digit);
            assertThat(read("|   ".repeat(9) + "|\n" + "|---".repeat(9) + "|\n" + table))
                    .as(table)
                    .containsExactly(CLASSIC);
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"{},checked", "{n},{},Week 3", "{a},{},,\"easy, I think\","})
    void aSpreadsheetMayHaveRemarksBesideTheGrid(String row) {
        assertThat(read(rows(CLASSIC, "", ",", row))).containsExactly(CLASSIC);
    }

    @Test
    void oneRowMayHaveARemarkButALastCellIsNone() {
        assertThat(read(rows(CLASSIC, "", ";", "{};").replaceFirst(";\n", ";start here\n")))
                .containsExactly(CLASSIC);
        String labelled = rows(CLASSIC, "", ",", "{n},{}").replace(",3\n", ",about 3\n");
        assertThat(onlyProblem(labelled).describe().inEnglish()).contains("line 4", "about 3");
    }

    @Test
    void aLinkMayBeWrappedInAMailServicesOwn() {
        String link = "https://www.sudokuwiki.org/jigsaw.aspx?bd=" + CLASSIC + "&jigmap=" + JIGSAW_REGIONS;
        assertThat(read("https://mail.example/url?q=" + URLEncoder.encode(link, StandardCharsets.UTF_8) + "&sa=D"))
                .containsExactly(JIGSAW);
    }

    @Test
    void doesNotCompleteAShortLineWithANumberBelowIt() {
        assertThat(read(CLASSIC.substring(1) + "\n2\n" + CLASSIC))
                .satisfiesExactly(
                        first -> assertThat(first).contains("80 cells"),
                        second -> assertThat(second).isEqualTo(CLASSIC));
    }

    @ParameterizedTest
    @ValueSource(ints = {16, 36, 64})
    void aLineCutToTheLengthOfASmallerBoardIsReported(int length) {
        String cut = CLASSIC.substring(0, length);
        assertThat(read(CLASSIC + "\n" + cut).get(1)).startsWith("line 2: the line has " + length + " cells");
        assertThat(read(cut + "\n" + CLASSIC).get(0)).endsWith("cut short");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "12.............4",
                "1.2.............",
                "................",
                "1..4.......3...........2......6....."
            })
    void aSmallPuzzleWithNoSingleSolutionIsReadAlikeAmongLargeOnes(String small) {
        assertThat(read(small + "\n" + CLASSIC + "\n" + small)).containsExactly(small, CLASSIC, small);
    }

    @Test
    void aProperSmallPuzzleMayStandAmongLargeOnes() {
        String sparse = "12....3..1.....4";
        for (String small : List.of(PROPER_FOUR, sparse + " 1112132233324444")) {
            assertThat(read(CLASSIC + "\n" + small + "\n" + HOLLOW)).containsExactly(CLASSIC, small, HOLLOW);
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"  ", "      ", "\t"})
    void readsGridsThatStandSideBySide(String gutter) {
        List<UnaryOperator<String>> spellings = List.of(
                Samples::rows,
                cells -> rows(cells, "0", " ", "{}"),
                cells -> Format.GRID.write(PuzzleLine.parse(cells)));
        for (UnaryOperator<String> spell : spellings) {
            assertThat(read(beside(gutter, spell.apply(CLASSIC), spell.apply(HOLLOW), spell.apply(CLASSIC))))
                    .containsExactly(CLASSIC, HOLLOW, CLASSIC);
            assertThat(read(beside(gutter, spell.apply(SIX), spell.apply(SIX)))).containsExactly(SIX, SIX);
        }
    }

    @Test
    void aPlainGridIsNotJoinedToTheGridBelowIt() {
        String labelled = "\t1\t2\t3\t4\t5\t6\t7\t8\t9\n" + rows(HOLLOW, ".", "\t", "{n}\t{}");
        assertThat(read(rows(CLASSIC, "0", ",", "{}") + "\n" + labelled + "\n" + labelled))
                .containsExactly(CLASSIC, HOLLOW, HOLLOW);
    }

    @Test
    void aSheetOfFourSmallGridsIsNotOneLargeGrid() {
        String pair = beside("   ", rows(FOUR), rows(PROPER_FOUR));
        assertThat(read(pair + "\n" + pair)).containsExactly(FOUR, PROPER_FOUR, FOUR, PROPER_FOUR);
    }

    @Test
    void aGridBesideAnotherMayBeItsSolutionOrItsRegions() {
        assertThat(read(beside(" ", rows(CLASSIC), rows(SOLUTION)))).containsExactly(CLASSIC);
        assertThat(read(beside(" ", rows(CLASSIC), rows(JIGSAW_REGIONS)))).containsExactly(JIGSAW);
    }

    @Test
    void gridsInASpreadsheetAreReadOnlyWhereTheirPlacesAreCertain() {
        String left = rows(CLASSIC, "", ";", "{}");
        assertThat(read(beside(";;", left, left))).containsExactly(CLASSIC, CLASSIC);
        assertThat(onlyProblem(beside(";;", left, rows(HOLLOW, "", ";", "{}"))).line())
                .isEqualTo(1);
    }

    @Test
    void readsThroughTagsArrowsAndHashes() {
        for (String text : List.of(
                "[code]" + rows(CLASSIC).strip() + "[/code]",
                "<p>" + CLASSIC + "</p>",
                rows(CLASSIC, ".", " ", "{}<br>"),
                rows(CLASSIC).replaceFirst("\n", "  <- stuck here\n"),
                CLASSIC.replace('.', '#'),
                rows(CLASSIC, "#", "", "{}"),
                rows(CLASSIC, "#", " ", "{}"))) {
            assertThat(read(text)).as(text).containsExactly(CLASSIC);
        }
    }

    @Test
    void aScrapOfAPuzzleAfterATitleIsReported() {
        assertThat(read(CLASSIC + "\nPuzzle 2: " + CLASSIC.substring(0, 20)).get(1))
                .startsWith("line 2: the puzzle has 20 cells");
    }

    @Test
    void aTitleIsSomethingThatAPersonWrote() {
        assertThat(Stream.of(
                                "%s," + SOLUTION + ",25,41,15,0,0,0,0,0,0,Easy,",
                                "quizzes,solutions\n%s," + SOLUTION,
                                "%s\teasy\thidden-single",
                                "0000183b305c %s  1.2",
                                "%s ED=7.1/1.2/1.2",
                                "{\"puzzle\":\"%s\"}",
                                "[code]\n%s")
                        .map(UntidyTextTest::titleOf))
                .containsOnly("");
        assertThat(Stream.of("%s Monday, 3 May", "12. %s", "%s # 7").map(UntidyTextTest::titleOf))
                .containsExactly("Monday, 3 May", "12.", "7");
    }

    @Test
    void saysSoWhenATitleNamesRulesThatThePuzzleLacks() {
        assertThat(remarks("Sudoku X\n" + rows(CLASSIC)))
                .singleElement()
                .asString()
                .contains("line 2 comes with the word \"Sudoku X\"");
        assertThat(remarks("Jigsaw\n" + JIGSAW)).isEmpty();
        assertThat(onlyProblem(rows(CLASSIC) + "Cages:\n12 A3 A4").describe().inEnglish())
                .contains("killer cages");
    }

    @ParameterizedTest
    @ValueSource(strings = {" house=hidden:secret:A1B2C3D4E5F6G7H8I9", " differ=A1B5"})
    void everyFormatKeepsOrRefusesARuleThatIsNotDrawn(String rule) {
        var puzzle = PuzzleLine.parse(CLASSIC + rule);
        assertThat(Stream.of(Format.values())
                        .filter(format -> format != Format.F_PUZZLES
                                && format.refusal(puzzle).isEmpty())
                        .flatMap(format -> read(format.write(puzzle)).stream()))
                .containsExactly(CLASSIC + rule, CLASSIC + rule);
    }

    private static String titleOf(String pattern) {
        return ((Entry.Found)
                        PuzzleReader.readAll(pattern.replace("%s", CLASSIC)).get(0))
                .title()
                .orElse("");
    }

    private static String wrapped(String line, int width) {
        return line.replaceAll(".{1," + width + "}", "$0\n");
    }

    private static String beside(String gutter, String... grids) {
        return IntStream.range(0, (int) grids[0].lines().count())
                .mapToObj(row -> Stream.of(grids)
                        .map(grid -> grid.lines().toList().get(row))
                        .collect(Collectors.joining(gutter, "", "\n")))
                .collect(Collectors.joining());
    }
}
