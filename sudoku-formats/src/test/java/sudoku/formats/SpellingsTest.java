package sudoku.formats;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.params.provider.Arguments.argumentSet;
import static sudoku.formats.Samples.CLASSIC;
import static sudoku.formats.Samples.FOUR;
import static sudoku.formats.Samples.HOLLOW;
import static sudoku.formats.Samples.JIGSAW;
import static sudoku.formats.Samples.JIGSAW_REGIONS;
import static sudoku.formats.Samples.SIX;
import static sudoku.formats.Samples.SOLUTION;
import static sudoku.formats.Samples.read;
import static sudoku.formats.Samples.rows;

import java.nio.charset.Charset;
import java.util.List;
import java.util.function.IntFunction;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;
import sudoku.engine.line.PuzzleLine;

class SpellingsTest {
    private static final String DIAGONALS = " house=line:falling+diagonal:A1B2C3D4 house=line:rising+diagonal:D1C2B3A4";

    private static Arguments spelling(String name, UnaryOperator<String> spell) {
        return argumentSet(name, spell);
    }

    private static String framed(String cells) {
        return Format.GRID.write(PuzzleLine.parse(cells));
    }

    private static String numbers(String cells, String between) {
        return String.join(
                between,
                "123456789".substring(0, (int) Math.sqrt(cells.length())).split(""));
    }

    static Stream<Arguments> anySize() {
        return Stream.of(
                spelling("line", cells -> cells),
                spelling("line of zeros", cells -> cells.replace('.', '0')),
                spelling("line of stars", cells -> cells.replace('.', '*')),
                spelling("line of dashes", cells -> cells.replace('.', '-')),
                spelling("line with ellipses", cells -> cells.replace("...", "…")),
                spelling("numbered line", cells -> "12. " + cells + " (easy)"),
                spelling("line in a table", cells -> "id,puzzle,rating\n7,\"" + cells + "\",2.3\n"),
                spelling("line in JSON", cells -> "{\"puzzle\":\"" + cells + "\"}"),
                spelling("rate's output", cells -> cells + "\teasy\thidden-single"),
                spelling("rows on one line", cells -> rows(cells).strip().replace('\n', '/')),
                spelling("rows", Samples::rows),
                spelling("rows of x", cells -> rows(cells, "x", " ", "{}")),
                spelling("rows of dashes", cells -> rows(cells, "-", "", "{}")),
                spelling("rows of underscores", cells -> rows(cells, "_", " ", "  {}  ")),
                spelling("rows of middle dots", cells -> rows(cells, "·", "\u00A0", "{}")),
                spelling("double spaced", cells -> rows(cells, ".", "", "{}\n")),
                spelling("rows with comments", cells -> rows(cells, "0", "", "{}  # row {n}")),
                spelling("lettered rows", cells -> "  " + numbers(cells, " ") + "\n" + rows(cells, ".", " ", "{a} {}")),
                spelling("numbered rows", cells -> rows(cells, ".", " ", "{n} | {}")),
                spelling(
                        "numbered both ways",
                        cells -> "  " + numbers(cells, " ") + "\n" + rows(cells, "0", " ", "{n} {}")),
                spelling("named rows", cells -> rows(cells, ".", "", "Row {n}: {}")),
                spelling("nested lists", cells -> "[\n" + rows(cells, "0", ", ", "  [{}],") + "]"),
                spelling("CSV", cells -> rows(cells, "", ",", "{}")),
                spelling("CSV of zeros", cells -> rows(cells, "0", ",", "{}")),
                spelling("CSV of decimals", cells -> rows(cells, "", ",", "{}").replaceAll("\\d", "$0.0")),
                spelling("quoted CSV", cells -> rows(cells, "", "\";\"", "\"{}\"")),
                spelling("TSV", cells -> rows(cells, "", "\t", "{}")),
                spelling("labelled CSV", cells -> "," + numbers(cells, ",") + "\n" + rows(cells, "", ",", "{a},{}")),
                spelling(
                        "Markdown",
                        cells -> "| | " + numbers(cells, " | ") + " |\n|---|---|---|---|---|\n"
                                + rows(cells, " ", " | ", "| **{a}** | {} |")),
                spelling("framed", SpellingsTest::framed),
                spelling("framed with blanks", cells -> framed(cells).replace('.', ' ')),
                spelling("framed with dashes", cells -> framed(cells).replace('.', '-')),
                spelling(
                        "box drawing",
                        cells -> framed(cells)
                                .replace('|', '│')
                                .replace('-', '─')
                                .replace('+', '┼')),
                spelling("forum frame", cells -> framed(cells).replaceFirst("\\+(.*)\\+", ".$1.")),
                spelling("bands apart", cells -> framed(cells).replaceAll("[-+|]", "")),
                spelling("coloured", cells -> framed(cells).replaceAll("\\d", "\u001B[1;33m$0\u001B[0m")));
    }

    @ParameterizedTest
    @MethodSource("anySize")
    void readsEverySizeHoweverItIsSpelled(UnaryOperator<String> spell) {
        for (String cells : List.of(CLASSIC, HOLLOW, SIX, FOUR)) {
            assertThat(read(spell.apply(cells))).as(spell.apply(cells)).containsExactly(cells);
        }
    }

    @ParameterizedTest
    @MethodSource("anySize")
    void passesOverTitlesAndReadsSeveralInOrder(UnaryOperator<String> spell) {
        String text = "Week 12, class 5B\n25.12.2026\n\n# 1 of 3\n" + spell.apply(CLASSIC) + "\n\n"
                + spell.apply(CLASSIC.replace('5', '.')) + "\n\nNo. 3\n" + spell.apply(SIX) + "\nPage 1/2\n";
        assertThat(read(text)).as(text).containsExactly(CLASSIC, CLASSIC.replace('5', '.'), SIX);
    }

    static Stream<Arguments> classic() {
        String sheet = rows(CLASSIC, "", ";", "{}");
        return Stream.of(
                argumentSet("a year above", "2026\n" + rows(CLASSIC)),
                argumentSet("a number above", "17\n" + rows(CLASSIC)),
                argumentSet("an underlined title", "Sudoku\n---------\n" + rows(CLASSIC)),
                argumentSet("a number between dashes", "--- 12 ---\n" + rows(CLASSIC)),
                argumentSet("a year in a sheet", "2026;;;;;;;;\n" + sheet),
                argumentSet("an address in a comment", "# https://example.org/2026/12/25/0001234567\n" + CLASSIC),
                argumentSet("an address beside", CLASSIC + " https://example.org/2026/0001234567?id=99887766554433"),
                argumentSet("a site's name above", "From https://example.org/\n" + CLASSIC),
                argumentSet("a list of rows", rows(CLASSIC, ".", " ", "{n}. {}")),
                argumentSet("quoted in a mail", rows(CLASSIC, ".", " ", "> {}")),
                argumentSet("an array in a program", "grid = [" + rows(CLASSIC, "0", ",", "[{}],") + "]"),
                argumentSet(
                        "a frame of hashes",
                        "#############\n" + rows(CLASSIC).replaceAll("(...)(...)(...)", "#$1#$2#$3#")),
                argumentSet("a time stamp", "2026-12-25T10:15:30\n" + CLASSIC),
                argumentSet("column numbers", "123456789\n" + rows(CLASSIC)),
                argumentSet("spaces for empty", rows(CLASSIC, " ", "", "{}")),
                argumentSet("a line with spaces for empty", CLASSIC.replace('.', ' ')),
                argumentSet(
                        "a cell a field", String.join(",", CLASSIC.split("")).replace(".", "")),
                argumentSet("a padded sheet", ";;;;;;;;;;\n" + rows(CLASSIC, "", ";", ";{};") + ";;;;;;;;;;\n"),
                argumentSet("a trimmed sheet", sheet.replaceAll(";+\n", "\n")),
                argumentSet("a sheet with a title", "sep=;\nTerça 3;;;;;;;;\n;;;;;;;;\n" + sheet),
                argumentSet("a title and a number in a sheet", ";Week;3;;;;;;\n" + sheet),
                argumentSet("a data frame", ",0,1,2,3,4,5,6,7,8\n" + rows(CLASSIC, "", ",", "{n},{}")),
                argumentSet(
                        "a saved game",
                        "[Puzzle]\n" + rows(CLASSIC) + "[State]\n" + rows("534" + CLASSIC.substring(3))),
                argumentSet("a solution beside", CLASSIC + " " + SOLUTION),
                argumentSet("a solution in front", SOLUTION + "," + CLASSIC),
                argumentSet("a sheet of decimals", rows(CLASSIC, "0", ",", "{}").replaceAll("\\d", "$0.0")),
                argumentSet("a solution below", CLASSIC + "\n" + SOLUTION),
                argumentSet(
                        "qqwing's statistics",
                        rows(CLASSIC) + "\n" + rows(SOLUTION)
                                + "\n1. Round: 1 - Mark given (Row: 1 - Column: 5 - Value: 3)\nNumber of Givens: 30\n"),
                argumentSet("a link", "See https://www.sudokuwiki.org/sudoku.htm?bd=" + CLASSIC.replace('.', '0')),
                argumentSet(
                        "a packed link",
                        "sudokuwiki.org/sudoku.htm?bd="
                                + each(
                                        CLASSIC,
                                        digit -> digit == 0
                                                ? "vu"
                                                : Integer.toString(1024 + (1 << digit) + 1, 32)
                                                        .substring(1))),
                argumentSet(
                        "OpenSudoku 2",
                        "<opensudoku version='2'><folder name='A'><game data='version: 1&#10;"
                                + each(CLASSIC, digit -> digit == 0 ? "4|1,2,|1|" : digit + "|-|0|")
                                + "'/></folder></opensudoku>"));
    }

    private static String each(String cells, IntFunction<String> spell) {
        return Samples.each(cells, "", spell);
    }

    @ParameterizedTest
    @MethodSource("classic")
    void readsTheClassicPuzzle(String text) {
        assertThat(read(text)).containsExactly(CLASSIC);
    }

    static Stream<Arguments> jigsaw() {
        String letters = each(JIGSAW_REGIONS, region -> Character.toString('J' - region));
        String fromZero = each(JIGSAW_REGIONS, region -> String.valueOf(region - 1));
        StringBuilder sumoCue = new StringBuilder("SumoCueV1");
        for (int cell = 0; cell < 81; cell++) {
            sumoCue.append('=')
                    .append(CLASSIC.replace('.', '0').charAt(cell))
                    .append('J')
                    .append(fromZero.charAt(cell));
        }
        return Stream.of(
                argumentSet("line", JIGSAW + "\t" + SOLUTION),
                argumentSet("162 characters", CLASSIC + fromZero),
                argumentSet("two fields", CLASSIC + "," + letters),
                argumentSet("two lines", CLASSIC + "\n" + JIGSAW_REGIONS),
                argumentSet("two grids", rows(CLASSIC) + rows(fromZero)),
                argumentSet("letters below a heading", rows(CLASSIC) + "\nREGIONS\n" + rows(letters, "", " ", "{}")),
                argumentSet("regions first", rows(letters) + "\n" + rows(CLASSIC)),
                argumentSet(
                        "two sheets",
                        rows(CLASSIC, "", ",", "{}") + ",,,,,,,,\n" + rows(JIGSAW_REGIONS, "", ",", "{}")),
                argumentSet("drawn", framed(JIGSAW)),
                argumentSet(
                        "drawn with heavy lines",
                        framed(JIGSAW).replace('|', '┃').replace('-', '━').replace('+', '╋')),
                argumentSet("SumoCue", sumoCue.toString()),
                argumentSet(
                        "link", "https://www.sudokuwiki.org/jigsaw.aspx?bd=" + CLASSIC + "&jigmap=" + JIGSAW_REGIONS));
    }

    @ParameterizedTest
    @MethodSource("jigsaw")
    void readsTheJigsaw(String text) {
        assertThat(read(text)).containsExactly(JIGSAW);
    }

    @Test
    void readsSoloIdsOfEveryKind() {
        assertThat(read("2x2:1b4a4d4a4b1\n2x2x:1b4a4d4a4b1\n3x2:1b4c5c3_2b5c6c4_3b6c4c2"))
                .containsExactly(FOUR, FOUR + DIAGONALS, SIX + " 112233112233112233445566445566445566");
        assertThat(read("PARAMS  :3:2x2\nSEED    :15:409466524977209\nDESC    :11:1b4a4d4a4b1\n"))
                .containsExactly(FOUR);
        assertThat(read("4j:1b4a4d4a4b1,b__cd__a___b_")).containsExactly(FOUR + " 1112132233324444");
    }

    @Test
    void takesTheShapeOfBoxesFromTheBars() {
        assertThat(read(rows(SIX).replaceAll("(..)(..)(..)", "$1|$2|$3")))
                .containsExactly(SIX + " 112233112233112233445566445566445566");
    }

    @ParameterizedTest
    @ValueSource(strings = {"UTF-8", "UTF-16", "x-UTF-16LE-BOM", "windows-1252"})
    void readsAnyEncodingWithAnyLineEnding(String charset) {
        for (String ending : List.of("\n", "\r\n", "\r")) {
            String text = ("Terça-feira nº 3\n" + rows(CLASSIC, "·", " ", "{}")).replace("\n", ending);
            assertThat(read(text.getBytes(Charset.forName(charset)))).containsExactly(CLASSIC);
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"UTF-16LE", "UTF-16BE", "X-UTF-32LE-BOM", "X-UTF-32BE-BOM"})
    void saysHowToSaveUtf32AndUtf16ThatLacksItsMark(String charset) {
        assertThat(read(rows(CLASSIC).getBytes(Charset.forName(charset))))
                .singleElement()
                .asString()
                .contains("save text as UTF-8");
    }

    @Test
    void keepsTitlesAndLineNumbers() {
        List<Entry> entries =
                PuzzleReader.readAll("\uFEFFTerça 1\n" + rows(CLASSIC) + "\n" + SIX + " #2 easy\n" + FOUR);
        assertThat(entries)
                .map(entry -> entry.line() + " " + ((Entry.Found) entry).title().orElse("-"))
                .containsExactly("2 Terça 1", "12 2 easy", "13 -");
    }

    @ParameterizedTest
    @CsvSource({
        "=easy one, =easy one",
        "'# =SUM(A1)', =SUM(A1)",
        "-5 degrees, -5 degrees",
        "=Monday=, Monday",
        "=== Monday, Monday",
        "- Monday, Monday"
    })
    void aTitleKeepsASignThatIsNoRuling(String written, String title) {
        assertThat(((Entry.Found) PuzzleReader.readAll(written + "\n" + CLASSIC).get(0)).title())
                .contains(title);
    }
}
