package sudoku.console.cli;

import java.util.Arrays;
import java.util.List;
import org.jline.utils.AttributedString;
import sudoku.engine.puzzle.Geometry;
import sudoku.engine.puzzle.Grid;
import sudoku.engine.puzzle.Puzzle;
import sudoku.engine.puzzle.RegionColours;
import sudoku.engine.text.Message;
import sudoku.engine.text.PlainText;
import sudoku.formats.Entry;
import sudoku.formats.Export;
import sudoku.formats.Format;
import sudoku.formats.GridDrawing;
import sudoku.play.config.Words;

/** How results are to look. Any thread may use it. */
record Presentation(Style style, boolean colours) {
    /** Pale entries of the 256-colour table, one for each of {@link RegionColours#PALETTE_SIZE}. */
    private static final int[] BACKGROUNDS = {153, 229, 157, 218, 216, 183, 123, 252, 186};

    /** Returns a line of tab-separated fields. */
    static String fields(String... fields) {
        return String.join("\t", fields) + "\n";
    }

    /** Returns rows in aligned columns, for people. */
    static String columns(List<List<String>> rows) {
        int[] widths = new int[rows.get(0).size()];
        rows.forEach(row -> Arrays.setAll(widths, column -> Math.max(widths[column], widthOf(row.get(column)))));
        StringBuilder text = new StringBuilder();
        for (List<String> row : rows) {
            StringBuilder line = new StringBuilder();
            for (int column = 0; column < row.size(); column++) {
                line.append(row.get(column)).append(" ".repeat(widths[column] - widthOf(row.get(column)) + 2));
            }
            text.append(line.toString().stripTrailing()).append('\n');
        }
        return text.toString();
    }

    /** Names in some scripts take two columns a character. */
    private static int widthOf(String text) {
        return new AttributedString(text).columnLength();
    }

    /** Returns a reason as a field, the same in every language. */
    static String field(Message reason) {
        return PlainText.oneLine(reason.inEnglish());
    }

    /** Returns a line for people, in their language. */
    static String sentence(Message message) {
        return PlainText.oneLine(Words.sentence(message)) + "\n";
    }

    static String heading(long number, Entry entry) {
        String title = entry instanceof Entry.Found found ? found.title().orElse("") : "";
        return Context.WORDS.get(title.isEmpty() ? "heading" : "heading.titled", number, title) + "\n";
    }

    boolean isForPeople() {
        return style == Style.GRID;
    }

    /** Draws a puzzle with all its rules, so that it reads back. */
    String board(Puzzle puzzle) {
        return board(Export.of(puzzle));
    }

    String board(Export export) {
        Puzzle puzzle = export.puzzle();
        return Format.grid(puzzle, export.essentials(), (region, text) -> paint(puzzle.geometry(), region, text));
    }

    /** Draws the digits of a solution to a puzzle. */
    String board(Puzzle puzzle, Grid solution) {
        return GridDrawing.draw(puzzle.geometry(), solution, (region, text) -> paint(puzzle.geometry(), region, text));
    }

    private String paint(Geometry geometry, int region, String text) {
        if (!colours) {
            return text;
        }
        return "\u001B[38;5;16;48;5;" + BACKGROUNDS[RegionColours.of(geometry).colourOf(region)] + "m" + text
                + "\u001B[0m";
    }
}
