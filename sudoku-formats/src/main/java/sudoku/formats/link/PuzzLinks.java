package sudoku.formats.link;

import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import sudoku.engine.board.Digits;
import sudoku.formats.raw.RawPuzzle;
import sudoku.formats.raw.Reading;
import sudoku.formats.raw.StrictReader;
import sudoku.formats.scan.Line;
import sudoku.formats.scan.Source;

/** Links of puzz.link and pzv.jp: {@code ?sudoku/9/9/CELLS}, with givens in hexadecimal and letters for runs of empty cells. */
public final class PuzzLinks implements StrictReader {
    private static final Pattern LINK = Pattern.compile(
            "(?<!\\S)[^\\s?]{0,80}+\\?sudoku(?:_edit|_play)?/(?:[a-z]:\\w*+/)?(\\d\\d?)/(\\d\\d?)/([\\da-z-]*+)");
    private static final Pattern CELL = Pattern.compile("-(\\p{XDigit}{2})|([\\da-z])");

    @Override
    public Optional<Reading> read(Source source, Line first) {
        Matcher link = LINK.matcher(first.text());
        return first.text().contains("?sudoku") && link.find()
                ? Reading.of(decode(first.number(), link), first, link.start(), link.end())
                : Optional.empty();
    }

    private static RawPuzzle decode(long line, Matcher link) {
        int size = Integer.parseInt(link.group(1));
        if (RawPuzzle.sizeOf(size * size) == 0 || size != Integer.parseInt(link.group(2))) {
            return RawPuzzle.refused(line, "size", link.group(1) + "x" + link.group(2));
        }
        int[] cells = CELL.matcher(link.group(3))
                .results()
                .flatMapToInt(cell -> {
                    int value = cell.group(1) != null
                            ? Integer.parseInt(cell.group(1), 16)
                            : Integer.parseInt(cell.group(2), 36);
                    return cell.group(1) != null || value < 16
                            ? IntStream.of(Math.min(value, Digits.MOST + 1))
                            : IntStream.of(new int[value - 15]);
                })
                .toArray();
        return cells.length == size * size
                ? RawPuzzle.of(line, cells)
                : RawPuzzle.refused(line, "cells.declared", cells.length, size * size);
    }
}
