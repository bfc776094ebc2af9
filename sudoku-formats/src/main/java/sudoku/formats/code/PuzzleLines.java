package sudoku.formats.code;

import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import sudoku.engine.board.Digits;
import sudoku.engine.line.BoardField;
import sudoku.formats.raw.CellWords;
import sudoku.formats.raw.Overlaps;
import sudoku.formats.raw.RawPuzzle;
import sudoku.formats.raw.Reading;
import sudoku.formats.raw.StrictReader;
import sudoku.formats.scan.Line;
import sudoku.formats.scan.Marks;
import sudoku.formats.scan.Source;

/** Puzzle lines. Those of small boards count only if they fill their line, since much else looks like them. */
public final class PuzzleLines implements StrictReader {
    private static final int CELLS = Marks.LARGEST * Marks.LARGEST;
    private static final int SAMURAI_CELLS = 369;
    private static final String RULES = "((?: ++[a-z][a-z-]*+=[^\\s\"]*+)*+)";
    private static final Pattern SMALL = Pattern.compile("([.0-9]{16,81}+)(?: (\\d{16,81}+))?" + RULES + " *+");
    private static final Pattern LARGE =
            Pattern.compile("(?<![^\\s,;:\"'`(\\[|])([\\w.*-]{20,}+)(?![=/+%])(?: ++([\\p{L}\\d]{20,}+))?" + RULES);

    private static final Pattern FREE = Pattern.compile("(?<!\\S)([.0-9A-P]++) (board=[^\\s\"]*+)" + RULES);

    @Override
    public Optional<Reading> read(Source source, Line first) {
        String text = first.text();
        // This is what large files hold, so it must be quick.
        if (text.length() == CELLS && Marks.countCells(text) == CELLS && Marks.hasGiven(text)) {
            return Marks.areRegions(text, Marks.LARGEST)
                    ? Optional.empty()
                    : Reading.of(RawPuzzle.of(first.number(), text), first, 0, CELLS);
        }
        Matcher free = FREE.matcher(text);
        if (text.contains(BoardField.START) && free.find()) {
            RawPuzzle raw = RawPuzzle.of(
                    first.number(), free.group(1).chars().map(Digits::read).toArray());
            return Reading.of(withRules(raw.withRule(free.group(2)), free), first, free.start(), free.end());
        }
        Matcher small = SMALL.matcher(text);
        if (small.matches() && !text.contains("grids=")) {
            return small(first, small);
        }
        if (text.length() <= CELLS && !text.contains("grids=")) {
            return Optional.empty();
        }
        for (Matcher large = LARGE.matcher(text); large.find(); ) {
            Optional<Reading> reading = large(first, large);
            if (reading.isPresent()) {
                return reading;
            }
        }
        return Optional.empty();
    }

    private static Optional<Reading> small(Line line, Matcher fields) {
        RawPuzzle raw = RawPuzzle.of(line.number(), fields.group(1));
        String regions = fields.group(2);
        if (regions == null
                ? fields.group(3).isEmpty()
                : regions.length() != raw.givens().length()
                        || raw.size() == 0
                        || !Marks.areRegions(regions, raw.size())) {
            return Optional.empty();
        }
        return Reading.of(withRules(regions == null ? raw : raw.withRegions(regions), fields), line, 0, fields.end());
    }

    private static Optional<Reading> large(Line line, Matcher fields) {
        List<String> cells = CellWords.characters(fields.group(1));
        int gridSize = Overlaps.sizeIn(fields.group(3));
        boolean samurai = cells.size() == SAMURAI_CELLS && Marks.countCells(fields.group(1)) == SAMURAI_CELLS;
        int size = gridSize > 0 ? gridSize : samurai ? Marks.LARGEST : RawPuzzle.sizeOf(cells.size());
        if ((gridSize == 0 && !samurai && size <= Marks.LARGEST)
                || fields.group(1).matches("[-_*]++")
                || CellWords.regions(cells).isPresent()) {
            return Optional.empty();
        }
        RawPuzzle raw =
                Overlaps.samurai(line.number(), cells).orElseGet(() -> CellWords.read(line.number(), cells, size));
        String second = fields.group(2);
        if (second != null && !isSolution(second, raw, size)) {
            raw.withRegions(second);
        } else if (second != null) {
            return Reading.of(raw, line, fields.start(), fields.end(1));
        }
        if (samurai && gridSize == 0) {
            raw.withRule(Overlaps.SAMURAI);
        }
        return Reading.of(withRules(raw, fields), line, fields.start(), fields.end());
    }

    private static boolean isSolution(String word, RawPuzzle raw, int size) {
        List<String> cells = CellWords.characters(word);
        return CellWords.regions(cells).isEmpty() && raw.continuesIn(CellWords.read(raw.line(), cells, size));
    }

    private static RawPuzzle withRules(RawPuzzle raw, Matcher fields) {
        if (!fields.group(3).isEmpty()) {
            List.of(fields.group(3).strip().split(" +")).forEach(raw::withRule);
        }
        return raw;
    }
}
