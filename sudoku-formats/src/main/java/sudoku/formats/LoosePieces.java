package sudoku.formats;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.BiFunction;
import sudoku.engine.pieces.BadPiecesException;
import sudoku.engine.pieces.PictureNotation;
import sudoku.engine.pieces.PieceSet;
import sudoku.engine.pieces.PointNotation;
import sudoku.formats.grid.RowText;
import sudoku.formats.loose.LooseLines;
import sudoku.formats.scan.Line;
import sudoku.formats.scan.Marks;
import sudoku.formats.scan.Source;
import sudoku.formats.scan.Suspects;
import sudoku.formats.scan.Titles;

/** Takes a set of pieces from the input, in either notation. */
final class LoosePieces {
    /** The line that separates one set from the next. */
    static final String DIVIDER = "=========";
    /** Allows for two pieces with no blank line between them, yet is less than the 27 cells of three rows of a grid. */
    private static final int MOST_CELLS_IN_BLOCK = 22;

    private static final int BLOCKS_TO_JUDGE = 12;
    private static final int LINES_TO_JUDGE = 150;

    /** Many times what any set takes. More would only fill the memory. */
    private static final int MOST_LINES = 5000;

    private LoosePieces() {}

    /** Takes the set that starts at the next line. If none does, takes nothing. */
    static Optional<Entry> read(Source source, Line first) throws IOException {
        if (PointNotation.startsPiece(first.text()) || opensPointsBelow(source, first)) {
            return Optional.of(take(source, first, PointNotation::read));
        }
        if (isDrawn(first) && looksLikePieces(blocksAhead(source))) {
            return Optional.of(take(source, first, PictureNotation::read));
        }
        return Optional.empty();
    }

    private static boolean opensPointsBelow(Source source, Line first) throws IOException {
        Line next = first.text().strip().equals("Nonomino") ? source.peek(1) : null;
        return next != null
                && !next.text().contains("Nonomino")
                && PointNotation.startsPiece("Nonomino " + next.text());
    }

    private static Entry take(Source source, Line first, BiFunction<List<String>, Integer, PieceSet> notation)
            throws IOException {
        List<String> lines = new ArrayList<>();
        for (Line line = source.peek(0);
                line != null && !endsSet(line) && lines.size() < MOST_LINES;
                line = source.peek(0)) {
            lines.add(Titles.isDate(line.text()) ? "" : line.text());
            source.skip(1);
        }
        try {
            return new Entry.Pieces(first.number(), notation.apply(lines, 0));
        } catch (BadPiecesException e) {
            return new Entry.Problem(first.number() + e.line(), e.reason(), Optional.empty());
        }
    }

    private static boolean endsSet(Line line) {
        return line.tooLong()
                || line.text().strip().equals(DIVIDER)
                || (!line.isComment()
                        && !line.text().contains("Point")
                        && (!LooseLines.read(line).isEmpty() || Suspects.couldBePuzzle(line.text())));
    }

    private static boolean isDrawn(Line line) {
        return PictureNotation.isPicture(line.text()) && cellsIn(line.text()) > 0 && !Titles.isDate(line.text());
    }

    /** Returns the blocks that come next, or none as soon as the first proves too large for a piece. */
    private static List<List<String>> blocksAhead(Source source) throws IOException {
        List<List<String>> blocks = new ArrayList<>();
        boolean inBlock = false;
        for (int distance = 0; blocks.size() <= BLOCKS_TO_JUDGE; distance++) {
            Line line = source.peek(distance);
            if (line == null || distance == LINES_TO_JUDGE || endsSet(line)) {
                return blocks;
            }
            if (isDrawn(line)) {
                if (!inBlock) {
                    blocks.add(new ArrayList<>());
                }
                List<String> block = blocks.get(blocks.size() - 1);
                block.add(line.text().stripTrailing());
                if (cellsIn(String.join("", block)) > MOST_CELLS_IN_BLOCK) {
                    return blocks.size() <= 2 ? List.of() : blocks;
                }
            } else if (blocks.size() <= 2
                    && RowText.belongsToGrid(line)
                    && (Marks.hasGiven(line.text()) || isEmptyRow(line))) {
                return List.of();
            }
            inBlock = isDrawn(line);
        }
        return blocks.subList(0, BLOCKS_TO_JUDGE);
    }

    /** No piece has a row with no cell, so spaced dashes are a row of a grid. */
    private static boolean isEmptyRow(Line line) {
        return line.text().strip().matches("-(?:[ \\t]++-){3,}+");
    }

    private static boolean looksLikePieces(List<List<String>> blocks) {
        long likely = blocks.stream()
                .filter(block -> block.size() > 1 && !isPartOfGrid(block))
                .map(block -> cellsIn(String.join("", block)))
                .filter(cells -> cells >= Marks.SMALLEST && cells <= Marks.LARGEST + 1)
                .count();
        return likely > 0 && likely * 4 >= blocks.size();
    }

    /** A small grid, or a band of one, has rows of one width and a single mark for empty. */
    private static boolean isPartOfGrid(List<String> block) {
        List<String> rows = block.stream().map(row -> row.replace(" ", "")).toList();
        int width = rows.get(rows.size() - 1).length();
        String all = String.join("", rows);
        return width >= Marks.SMALLEST
                && rows.stream().filter(row -> row.length() != width).count() <= (rows.size() > width ? 1 : 0)
                && !(all.contains("-") && all.contains("."));
    }

    private static long cellsIn(String text) {
        return text.chars().filter(mark -> mark != ' ' && mark != '-').count();
    }
}
