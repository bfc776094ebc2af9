package sudoku.formats;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import java.util.function.BiFunction;
import java.util.function.IntFunction;
import java.util.function.IntUnaryOperator;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import sudoku.api.Layout;
import sudoku.engine.board.BoardShape;
import sudoku.engine.board.Digits;
import sudoku.engine.generate.Generated;
import sudoku.engine.generate.Generator;
import sudoku.engine.generate.Variants;
import sudoku.engine.line.PuzzleLine;
import sudoku.engine.puzzle.Grid;
import sudoku.engine.puzzle.Level;

/** What a source states beside its cells is applied, or is named as not applied. */
class StatedRulesTest {
    private static final Generated DIAGONAL = Generator.generate(Variants.DIAGONAL, Level.HARD, 1);
    private static final String CLASSIC = Samples.CLASSIC;

    private static List<String> answers(String text) {
        return PuzzleReader.readAll(text).stream().map(Samples::answer).toList();
    }

    private static String json(String cells) {
        return "[" + Samples.rows(cells, "0", ",", "[{}],").replace("\n", "") + "]";
    }

    private static String candidates(int cell) {
        char right = Samples.SOLUTION.charAt(cell);
        // Only the true digits have pairs that make a whole grid, given a few filled cells.
        return cell % 9 == 0 ? "" + right : "" + right + Samples.SOLUTION.charAt(cell - 1);
    }

    @Test
    void candidatesAreThePuzzleWhereItNeedsThem() {
        String groups = IntStream.range(0, 81)
                .mapToObj(cell -> candidates(cell) + (cell % 9 == 8 ? "\n" : " "))
                .collect(Collectors.joining());
        String spelt = IntStream.range(0, 729)
                .mapToObj(i -> candidates(i / 9).contains("" + (i % 9 + 1)) ? "" + (i % 9 + 1) : ".")
                .collect(Collectors.joining());
        for (String text : List.of(groups, spelt, spelt.replaceAll(".{81}", "$0\n"), spelt.replaceAll(".{9}", "$0 "))) {
            assertThat(answers(text)).as(text).containsExactly(Samples.SOLUTION);
        }
    }

    @Test
    void candidatesAreOnlyNotesWhereThePuzzleDoesNotNeedThem() {
        String spelt = Samples.each(
                CLASSIC, "", digit -> digit == 0 ? "12345678." : ".".repeat(digit - 1) + digit + ".".repeat(9 - digit));
        assertThat(Samples.read(spelt)).containsExactly(CLASSIC);
    }

    @Test
    void aNamedRuleIsAppliedIfTheSolutionBearsItOutAndIsOtherwiseBlamed() {
        String puzzle = DIAGONAL.puzzle().givens().toString();
        String named = "{\"type\": \"Sudoku X\", \"grid\": " + json(puzzle);

        assertThat(answers(named + ", \"answer\": " + json(DIAGONAL.solution().toString()) + "}"))
                .containsExactly(DIAGONAL.solution().toString());
        for (String text : List.of(
                named + "}",
                "variant: diagonal\nlevel: hard\ngrid:\n" + Samples.rows(puzzle, "0", ", ", "  - [{}]"),
                "type: diagonal\nid: 7\npuzzle: " + puzzle)) {
            assertThat(answers(text)).as(text).singleElement().asString().contains("cannot be applied");
        }
        assertThat(answers("{\"type\": \"killer\", \"grid\": " + json(CLASSIC) + "}"))
                .containsExactly(Samples.SOLUTION);
    }

    @Test
    void tallBoxesAreKnownByTheirKeysOrByTheSolution() {
        Generated tall = Generator.generate(
                Variants.of("tall", random -> Layout.builder(6).boxes(3, 2).build()), Level.EASY, 1);
        String grid = "\"grid\": " + json(tall.puzzle().givens().toString());
        for (String more : List.of("\"boxWidth\": 2, \"boxHeight\": 3", "\"solution\": \"" + tall.solution() + "\"")) {
            assertThat(Samples.read("{" + grid + ", " + more + "}")).containsExactly(PuzzleLine.write(tall.puzzle()));
        }
    }

    @Test
    void gridsWhoseSolutionsShareBoxesAreOneBoard() {
        Generated samurai = Generator.generate(Variants.SAMURAI, Level.MEDIUM, 1);
        BoardShape shape = samurai.puzzle().geometry().shape();
        BiFunction<Grid, Integer, String> part = (digits, grid) -> Grid.of(IntStream.range(0, 81)
                        .map(i -> digits.get(shape.cellIn(grid, i / 9, i % 9)))
                        .toArray())
                .toString();
        String text = IntStream.of(4, 0, 1, 3, 2)
                .mapToObj(grid -> "{\"p\": \"" + part.apply(samurai.puzzle().givens(), grid) + "\", \"s\": \""
                        + part.apply(samurai.solution(), grid) + "\"}")
                .collect(Collectors.joining(", ", "[", "]"));

        assertThat(Samples.read(text)).containsExactly(PuzzleLine.write(samurai.puzzle()));
    }

    @Test
    void aKillerStringsCageWithNoSumKeepsItsDigitsApart() {
        assertThat(Samples.read("0<<<<<<<<" + "j<<<<<<<<".repeat(8)))
                .singleElement()
                .asString()
                .contains(" cage=:A1A2A3A4A5A6A7A8A9 cage=45:B1");
    }

    @Test
    void disjointGroupsFollowTheOwnRegionsAndALittleKillerItsDirection() {
        String grid = Samples.each("1111223322334444", ",", region -> "{\"region\":" + (region - 1) + "}")
                .replaceAll("((?:\\{[^}]*},?){4})", "[$1],");
        assertThat(Samples.read(
                        "{\"size\":4,\"grid\":[" + grid + "],\"disjointgroups\":true,\"successMessage\":\"Well done\","
                                + "\"littlekillersum\":[{\"cell\":\"R5C2\",\"direction\":\"UR\",\"value\":\"5\"}]}"))
                .singleElement()
                .asString()
                .contains(":A3C1C3D3", "sum=5:D3C4");
    }

    @Test
    void signsInIpuzAreNamed() {
        String text =
                "{\"kind\":[\"http://ipuz.org/sudoku#1\"],\"title\":\"A &amp; B\",\"puzzle\":[[%s,0,0,4],[0,4,0,0],[0,0,4,0],[4,0,0,1]]}";
        assertThat(answers(text.formatted("{\"cell\":1,\"style\":{\"lessthan\":\"B\"}}"))
                        .get(0))
                .contains("lessthan");
        assertThat(Samples.onlyFound(text.formatted("1")).title()).contains("A & B");
    }

    static Stream<String> ordinarySpellings() {
        IntFunction<String> placed = cell -> "{\"row\":" + (cell / 9 + 1) + ",\"col\":" + (cell % 9 + 1) + ",\"value\":"
                + CLASSIC.charAt(cell) + "}";
        String frame = Format.GRID.write(PuzzleLine.parse(CLASSIC));
        String letters = Samples.each(CLASSIC, "", digit -> digit == 0 ? "." : Character.toString('A' + digit - 1));
        return Stream.of(
                "[" + Samples.each(CLASSIC, ",", digit -> "{\"val\":" + (digit == 0 ? "null" : digit) + "}") + "]",
                "["
                        + IntStream.range(0, 81)
                                .mapToObj(cell -> "{\"value\":" + Samples.SOLUTION.charAt(cell) + ",\"isFixed\":"
                                        + (CLASSIC.charAt(cell) != '.') + ",\"notes\":[]}")
                                .collect(Collectors.joining(","))
                        + "]",
                IntStream.range(0, 81)
                        .filter(cell -> CLASSIC.charAt(cell) != '.')
                        .mapToObj(placed)
                        .collect(Collectors.joining(",", "{\"clues\":[", "]}")),
                "{\"credit\":{\"url\":\"https://example.org/puzzles/\"},\"grid\":" + json(CLASSIC) + "}",
                frame.replace("\n", "    q - quit 01:20\n"),
                frame.lines().map(line -> "Time 3:10   " + line).collect(Collectors.joining("\n")),
                Samples.rows(CLASSIC, ".", " ", "{}").replaceAll("[36]", "**$0**"),
                Samples.rows(CLASSIC).replaceAll("[36]", "**$0**"),
                Samples.rows(CLASSIC, "*", "", "{}"),
                letters,
                Samples.rows(letters, "-", " ", "{}"),
                "[" + letters.replaceAll("\\S", "\"$0\",") + "]",
                "sudoku://" + CLASSIC.replace('.', '0'),
                "https://puzz.link/p?sudoku/9/9/"
                        + Pattern.compile("\\.+")
                                .matcher(CLASSIC)
                                .replaceAll(run ->
                                        Character.toString('f' + run.group().length())));
    }

    @ParameterizedTest
    @MethodSource("ordinarySpellings")
    void anOrdinarySpellingIsRead(String text) {
        assertThat(Samples.read(text)).containsExactly(CLASSIC);
    }

    @Test
    void aSmallJigsawWithARowOfDashesIsNoSetOfPieces() {
        String givens = "..2...5....6........1.....41........";
        String regions = "111222131242133542633544635554666654";
        assertThat(Samples.read("6 6\n" + Samples.rows(givens, "-", " ", "{}") + Samples.rows(regions, "", " ", "{}")))
                .singleElement()
                .asString()
                .startsWith(givens + " 111222");
    }

    @ParameterizedTest
    @CsvSource({
        "X, 2, house=line",
        "W, 2, house=shaded",
        "J, 3, ' 111111111222'",
        "L, 4, cage=45:A1A2",
        "M, 5, ' 111111111222'",
        "M, 5, cage=45:I1I2"
    })
    void sudokuWikisOtherStringsKeepTheirRules(char kind, int width, String rule) {
        IntUnaryOperator cage = cell -> (cell / 9 % 2) << 16 | (cell % 9 == 0 ? 45 : 0) << 10;
        IntUnaryOperator above = cell -> switch (kind) {
            case 'J' -> (cell / 9) << 10;
            case 'L' -> cage.applyAsInt(cell);
            case 'M' -> (cell / 9) << 19 | cage.applyAsInt(cell);
            default -> 0;
        };
        String cells = IntStream.range(0, 81)
                .mapToObj(cell -> Integer.toString(above.applyAsInt(cell) + Digits.read(CLASSIC.charAt(cell)), 36))
                .map(field -> "0".repeat(width - field.length()) + field)
                .collect(Collectors.joining());
        assertThat(Samples.read("https://www.sudokuwiki.org/Player?bd=" + kind + "9B" + cells))
                .singleElement()
                .asString()
                .startsWith(CLASSIC)
                .contains(rule);
    }

    @Test
    void notesFollowSolosFillAndLeaveOutOpenSudokusColour() {
        String solo = "PARAMS  :3:2x2\nDESC    :26:b3_4_3_4_1_2_2_1_4_3_4a2_1\nMOVE    :1:M\nMOVE    :6:P0,0,2\n";
        String open = "<opensudoku><game cells_data=\"version: 5 "
                + Samples.each(CLASSIC, "", digit -> digit == 0 ? "0|8|0|3|1|" : digit + "|0|0|0|0|")
                + "\"/></opensudoku>";
        assertThat(Samples.onlyFound(solo).attempt().orElseThrow().notes().get(0))
                .isEqualTo(0b1101);
        assertThat(Samples.onlyFound(open).attempt().orElseThrow().notes().get(2))
                .isEqualTo(8);
    }

    @Test
    void theTrueCauseIsNamed() {
        Map<String, String> causes = Map.of(
                "https://example.org/play?p=" + CLASSIC.substring(1).replace('.', '0'),
                "has 80 cells",
                Samples.rows(CLASSIC, "e", " ", "{}"),
                "\"e\"",
                CLASSIC.replace('.', 'e'),
                "\"e\"",
                "[{\"val\":\"N/A\"}" + ",{\"val\":1}".repeat(80) + "]",
                "\"N/A\"",
                "https://sudokumaker.app/?puzzle=N4IgZg9gTgtghgFwGoFMoGcCWEB2IBcIAjAHQCsJADCADQgAOArgF7MA2KBoOc",
                "SudokuMaker",
                "#5kT%=aLp]*wR&C!Xp$bHn0E;h5@fMF,Uq",
                "GNOME");
        causes.forEach((text, cause) ->
                assertThat(answers(text)).as(text).singleElement().asString().contains(cause));
    }
}
