package sudoku.formats;

import static sudoku.formats.Samples.CLASSIC;

import java.util.List;
import java.util.Locale;
import java.util.function.BiFunction;
import java.util.function.IntFunction;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import sudoku.classic.Classic;
import sudoku.engine.board.BoardShape;
import sudoku.engine.board.Digits;
import sudoku.engine.generate.Generator;
import sudoku.engine.generate.Variants;
import sudoku.engine.line.PuzzleLine;
import sudoku.engine.puzzle.Level;
import sudoku.engine.puzzle.Puzzle;
import sudoku.formats.link.FPuzzlesLinks;

/** A puzzle as another program writes it, and the puzzle line that it stands for. */
record Spelt(String text, String line) {
    private static final String ZEROS = CLASSIC.replace('.', '0');

    static List<Spelt> all() {
        return Stream.of(links(), documents(), killers(), large())
                .flatMap(List::stream)
                .toList();
    }

    /** The classic puzzle as f-puzzles' JSON, with more keys. */
    static String fPuzzles(String keys) {
        String grid = eachRow(row ->
                "[" + Samples.each(row, ",", digit -> digit == 0 ? "{}" : "{\"value\":" + digit + ",\"given\":true}")
                        + "]");
        return "{\"size\":9,\"grid\":[" + grid + "]" + keys + "}";
    }

    private static String eachRow(UnaryOperator<String> spell) {
        return IntStream.range(0, 9)
                .mapToObj(row -> spell.apply(CLASSIC.substring(9 * row, 9 * row + 9)))
                .collect(Collectors.joining(",\n"));
    }

    private static String arrays(String empty) {
        return "["
                + eachRow(
                        row -> "[" + Samples.each(row, ", ", digit -> digit == 0 ? empty : String.valueOf(digit)) + "]")
                + "]";
    }

    private static List<Spelt> links() {
        String link =
                FPuzzlesLinks.write(fPuzzles(",\"killercage\":[{\"cells\":[\"R1C3\",\"R1C4\"],\"value\":\"10\"}]"));
        String packed = link.substring(link.indexOf('=') + 1);
        return List.of(
                new Spelt(link, CLASSIC + " cage=10:A3A4"),
                new Spelt("https://sudokupad.app/fpuz" + packed + "&context-timer=0", CLASSIC + " cage=10:A3A4"),
                new Spelt("https://example.org/play?s=" + ZEROS + "&d=2", CLASSIC),
                new Spelt(
                        "https://www.sudokuwiki.org/sudoku.htm?bd=S9B"
                                + Samples.each(CLASSIC, "", digit -> digit == 0 ? "ep" : "0" + digit),
                        CLASSIC),
                new Spelt("53+4" + CLASSIC.substring(3), CLASSIC),
                new Spelt(":0000:x:53+4" + CLASSIC.substring(3) + ":214:::", CLASSIC));
    }

    private static List<Spelt> documents() {
        String cells = Samples.each(CLASSIC, "", digit -> digit + "|0|0|" + (digit == 0 ? 1 : 0) + "|");
        return Stream.of(
                        fPuzzles(""),
                        arrays("0"),
                        "board = " + arrays("-1"),
                        "{\"id\": 7, \"puzzle\": " + arrays("null") + "}",
                        arrays("\"\""),
                        "[" + Samples.each(CLASSIC, ",", String::valueOf) + "]",
                        "{\"version\":\"http://ipuz.org/v2\",\"kind\":[\"http://ipuz.org/sudoku#1\"],\"puzzle\":"
                                + arrays("0") + "}",
                        "<opensudoku version=\"3\"><folder name=\"a\"><game cells_data=\"version: 4 " + cells
                                + "\"/></folder></opensudoku>",
                        "9 9\n" + Samples.rows(CLASSIC, "0", " ", "{}"))
                .map(text -> new Spelt(text, CLASSIC))
                .toList();
    }

    private static List<Spelt> killers() {
        String empty = ".".repeat(81);
        return List.of(
                new Spelt(
                        "H<03<0000".repeat(9),
                        empty
                                + IntStream.range(0, 9)
                                        .mapToObj(BoardShape::rowName)
                                        .map(row -> " cage=17:R1R2 cage=3:R4R5".replace("R", row))
                                        .collect(Collectors.joining())),
                new Spelt("3x3::k:4353:4353:" + "0:".repeat(79), empty + " cage=17:A1A2"));
    }

    private static List<Spelt> large() {
        Puzzle sixteen =
                Generator.generate(new Classic.Sixteen(), Level.EASY, 1).puzzle();
        Puzzle samurai = Generator.generate(Variants.SAMURAI, Level.EASY, 1).puzzle();
        String cells = sixteen.givens().toString();
        BiFunction<String, IntFunction<String>, Spelt> rows = (between, spell) -> new Spelt(
                IntStream.range(0, 16)
                        .mapToObj(row -> Samples.each(cells.substring(16 * row, 16 * row + 16), between, spell))
                        .collect(Collectors.joining("\n")),
                cells);
        return List.of(
                rows.apply("", Digits::write),
                rows.apply(",", digit -> digit == 0 ? "" : String.valueOf(digit)),
                rows.apply(
                        " ",
                        digit -> digit == 0
                                ? "."
                                : Integer.toHexString(digit - 1).toUpperCase(Locale.ROOT)),
                new Spelt(Format.GRID.write(samurai), PuzzleLine.write(samurai)));
    }
}
