package sudoku.formats;

import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Random;
import java.util.function.BiFunction;
import java.util.stream.Collectors;
import sudoku.engine.line.PuzzleLine;
import sudoku.engine.line.RuleFields;
import sudoku.engine.pieces.PictureNotation;
import sudoku.engine.pieces.PieceSet;
import sudoku.engine.pieces.PointNotation;
import sudoku.engine.published.Publication;
import sudoku.engine.puzzle.Geometry;
import sudoku.engine.puzzle.Grid;
import sudoku.engine.puzzle.Puzzle;
import sudoku.engine.text.BadInputException;
import sudoku.engine.text.Message;
import sudoku.formats.json.FPuzzlesWriter;
import sudoku.formats.json.SudokuPadWriter;
import sudoku.formats.link.FPuzzlesLinks;
import sudoku.formats.scan.Marks;
import sudoku.formats.scan.Source;

/**
 * The formats that can be written. Whatever is written reads back with the same givens and rules, or else is refused. Only in
 * SudokuPad's own format, which has no rules, clues become a drawing and words.
 */
public enum Format {
    LINE("txt", ""),
    GRID("txt", "\n"),
    SDK("sdk", "\n"),
    SS("ss", "\n"),
    OPENSUDOKU("opensudoku", ""),
    F_PUZZLES("txt", ""),
    SUDOKUPAD("txt", ""),
    PIECES("txt", "\n" + LoosePieces.DIVIDER + "\n\n");

    private final String extension;
    private final String separator;

    Format(String extension, String separator) {
        this.extension = extension;
        this.separator = separator;
    }

    public static Optional<Format> withId(String id) {
        return Arrays.stream(values())
                .filter(format -> format.id().equalsIgnoreCase(id))
                .findFirst();
    }

    /** Returns the name used on the command line, whatever the language. */
    public String id() {
        return name().toLowerCase(Locale.ROOT).replace('_', '-');
    }

    /** Returns the usual ending of a file's name, without its dot. */
    public String extension() {
        return extension;
    }

    public Message title() {
        return PuzzleReader.TEXT.message("format." + id());
    }

    public boolean isLink() {
        return this == F_PUZZLES || this == SUDOKUPAD;
    }

    /** Returns the format for a puzzle's link. Only f-puzzles' keeps the rules as rules, so it comes first. */
    public static Format linkFor(Export export) {
        return F_PUZZLES.refusal(export).isPresent()
                        && SUDOKUPAD.refusal(export).isEmpty()
                ? SUDOKUPAD
                : F_PUZZLES;
    }

    public Optional<Message> refusal(Puzzle puzzle) {
        return refusal(Export.of(puzzle));
    }

    /** Returns a clause that says why this format cannot hold a puzzle, if it cannot. */
    public Optional<Message> refusal(Export export) {
        Puzzle puzzle = export.puzzle();
        Geometry geometry = puzzle.geometry();
        if (this != LINE && this != SUDOKUPAD && (geometry.free().isPresent() || !holds(export.essentials()))) {
            return Optional.of(PuzzleReader.TEXT.message("format.lacks.published", id()));
        }
        if (this == LINE || this == GRID) {
            return Optional.empty();
        }
        if (isLink()) {
            try {
                jsonOf(export);
                return Optional.empty();
            } catch (BadInputException e) {
                return Optional.of(PuzzleReader.TEXT.message("format.lacks", id(), e.reason()));
            }
        }
        if (geometry.gridCount() > 1 || (this == PIECES && puzzle.size() > Marks.LARGEST)) {
            return lacks(this == PIECES ? "lacks.large" : "lacks.size");
        }
        if (geometry.hasExtraRules()) {
            return lacks("lacks.rules");
        }
        if (this == PIECES) {
            if (!PieceSet.cut(puzzle).areConnected()) {
                return lacks("lacks.scattered");
            }
            return readsAsPieces(PointNotation.write(PieceSet.cut(puzzle))) ? Optional.empty() : lacks("lacks.repeat");
        }
        if (!geometry.hasUsualBoxes()) {
            return lacks("lacks.regions");
        }
        return puzzle.size() == Marks.LARGEST ? Optional.empty() : lacks("lacks.size");
    }

    private boolean holds(Publication essentials) {
        boolean onlyWords = essentials.drawing().isEmpty()
                && essentials.lacking().isEmpty()
                && essentials.fog().isEmpty();
        return !essentials.mayHoldRules() || (onlyWords && (this == GRID || this == F_PUZZLES));
    }

    private String jsonOf(Export export) {
        boolean explainsClues = !export.essentials().hasRulesInWords();
        return this == SUDOKUPAD
                ? SudokuPadWriter.write(export.puzzle(), export.publication(), explainsClues)
                : FPuzzlesWriter.write(export.puzzle(), export.publication(), explainsClues);
    }

    /** Tells whether the reader takes a file with so many characters before its footer. */
    public boolean canBeReadBack(long length) {
        // The reader counts one more for each time that it fills its buffer.
        return this == LINE || length + footer().length() <= Source.LARGEST_INPUT - Source.LONGEST_LINE;
    }

    /** Returns a whole file, or throws a {@link BadInputException} with the first {@link #refusal}. */
    public String write(List<Puzzle> puzzles) {
        return puzzles.stream().map(this::body).collect(Collectors.joining(separator, header(), footer()));
    }

    public String write(Puzzle puzzle) {
        return write(List.of(puzzle));
    }

    /** A file is its header, the bodies with separators between them, and its footer. */
    public String header() {
        return this == OPENSUDOKU
                ? "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<opensudoku>\n  <name>Sudoku</name>\n"
                : "";
    }

    public String separator() {
        return separator;
    }

    public String footer() {
        return this == OPENSUDOKU ? "</opensudoku>\n" : "";
    }

    /** Returns one puzzle's part of a file, or throws a {@link BadInputException} with the {@link #refusal}. */
    public String body(Puzzle puzzle) {
        return body(Export.of(puzzle));
    }

    /** Does as {@link #body(Puzzle)}, with as much of the publication as must or, in a link, can go with it. */
    public String body(Export export) {
        Puzzle puzzle = export.puzzle();
        refusal(export).ifPresent(reason -> {
            throw new BadInputException(reason);
        });
        String cells = puzzle.givens().toString();
        return switch (this) {
            case LINE -> PuzzleLine.write(puzzle, export.essentials()) + "\n";
            case GRID -> grid(puzzle, export.essentials(), (region, text) -> text);
            case SDK -> cells.replaceAll(".{9}", "$0\n");
            case SS ->
                cells.replaceAll("(...)(...)(...)", "$1|$2|$3\n").replaceAll("(?s).{36}(?=.)", "$0-----------\n");
            case OPENSUDOKU -> "  <game data=\"" + cells.replace('.', '0') + "\"/>\n";
            case F_PUZZLES -> FPuzzlesLinks.write(jsonOf(export)) + "\n";
            case SUDOKUPAD -> FPuzzlesLinks.writeForSudokuPad(jsonOf(export)) + "\n";
            case PIECES -> pieces(puzzle);
        };
    }

    /** Returns the {@link #GRID} form, painted as by {@link GridDrawing}: the board, then what borders cannot show. */
    public static String grid(Puzzle puzzle, Publication publication, BiFunction<Integer, String, String> paint) {
        Geometry geometry = puzzle.geometry();
        StringBuilder text = new StringBuilder(GridDrawing.draw(geometry, puzzle.givens(), paint));
        for (String field : PuzzleLine.write(puzzle, publication)
                .lines()
                .flatMap(line -> Arrays.stream(line.split(" ")))
                .skip(1)
                // The reader needs the grids first, to know the picture for one board.
                .sorted(Comparator.comparing(field -> !field.startsWith("grids=")))
                .toList()) {
            if (RuleFields.isRule(field)) {
                text.append(field).append('\n');
            } else if (!bordersTellAll(geometry, field)) {
                text.append(LinesBelow.REGIONS_FIELD).append(field).append('\n');
            }
        }
        return text.toString();
    }

    /** Borders do not show that scattered cells are one region, and stripes look like plain ruling. */
    private static boolean bordersTellAll(Geometry geometry, String labels) {
        String drawing = GridDrawing.draw(geometry, Grid.empty(geometry.cellCount()));
        return PuzzleReader.readAll(drawing).get(0) instanceof Entry.Found found
                && PuzzleLine.write(found.puzzle()).endsWith(" " + labels);
    }

    private static String pieces(Puzzle puzzle) {
        // Seeded by the puzzle, so that converting twice gives the same file.
        PieceSet pieces = PieceSet.cut(puzzle)
                .shuffled(new Random(PuzzleLine.write(puzzle).hashCode()));
        String picture = PictureNotation.write(pieces);
        // Drawn, a set of plain strips would look like the rows of a grid.
        return readsAsPieces(picture) ? picture : PointNotation.write(pieces);
    }

    private static boolean readsAsPieces(String text) {
        return PuzzleReader.readAll(text).get(0) instanceof Entry.Pieces;
    }

    private Optional<Message> lacks(String key) {
        return Optional.of(PuzzleReader.TEXT.message("format.lacks", id(), PuzzleReader.TEXT.message(key)));
    }
}
