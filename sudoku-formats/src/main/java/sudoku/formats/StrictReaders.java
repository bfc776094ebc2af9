package sudoku.formats;

import java.io.IOException;
import java.util.List;
import java.util.Optional;
import sudoku.formats.code.ArrowKillers;
import sudoku.formats.code.CandidateGrids;
import sudoku.formats.code.HoDoKuLines;
import sudoku.formats.code.JSudokuKillers;
import sudoku.formats.code.PuzzleLines;
import sudoku.formats.code.SoloIds;
import sudoku.formats.code.SoloSaves;
import sudoku.formats.code.SumoCue;
import sudoku.formats.json.Literals;
import sudoku.formats.link.CellLinks;
import sudoku.formats.link.FPuzzlesLinks;
import sudoku.formats.link.PuzzLinks;
import sudoku.formats.link.SudokuWiki;
import sudoku.formats.raw.RawPuzzle;
import sudoku.formats.raw.Reading;
import sudoku.formats.raw.StrictReader;
import sudoku.formats.scan.Line;
import sudoku.formats.scan.Marks;
import sudoku.formats.scan.Source;
import sudoku.formats.xml.XmlDocuments;

/** The formats that have a signature, in the order in which they are tried. */
final class StrictReaders {
    /** Those that may stand in a string of JSON. */
    private static final List<StrictReader> OF_WORDS = List.of(
            new FPuzzlesLinks(),
            new SudokuWiki(),
            new SoloSaves(),
            new JSudokuKillers(),
            new SoloIds(),
            new PuzzLinks(),
            new CellLinks(),
            new SumoCue(),
            new HoDoKuLines(),
            new ArrowKillers());

    private static final StrictReader PUZZLE_LINES = new PuzzleLines();
    private static final List<StrictReader> OF_DOCUMENTS =
            List.of(new XmlDocuments(), new Literals(StrictReaders::inString), new CandidateGrids());

    private StrictReaders() {}

    static Optional<Reading> read(Source source, Line line) throws IOException {
        // A line that is all puzzle can be nothing else, and most lines of most files are.
        Optional<Reading> plain = PUZZLE_LINES.read(source, line);
        if (plain.isPresent() && plain.get().before().isEmpty() && !CandidateGrids.isSpeltOut(line.text())) {
            return plain;
        }
        for (List<StrictReader> readers : List.of(OF_DOCUMENTS, OF_WORDS)) {
            for (StrictReader reader : readers) {
                Optional<Reading> reading = reader.read(source, line);
                if (reading.isPresent()) {
                    return reading;
                }
            }
        }
        return plain;
    }

    /** A string may hold any format, even a grid. Dates, ids and sentences are no puzzles. */
    private static List<RawPuzzle> inString(long line, String text) {
        if (text.length() < Marks.SMALLEST * Marks.SMALLEST || text.matches("\\d{4}-\\d\\d-\\d\\d[\\dT :.+Z-]*+")) {
            return List.of();
        }
        return Recogniser.readAll(line, text);
    }
}
