package sudoku.formats.code;

import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import sudoku.formats.raw.RawPuzzle;
import sudoku.formats.raw.Reading;
import sudoku.formats.raw.RuleSpelling;
import sudoku.formats.raw.StrictReader;
import sudoku.formats.scan.Line;
import sudoku.formats.scan.Marks;
import sudoku.formats.scan.Source;

/** JSudoku's killers: {@code 3x3::k:}, then for each cell its cage's sum times 256, plus the cage's number. */
public final class JSudokuKillers implements StrictReader {
    private static final Pattern TEXT = Pattern.compile("(\\d)x(\\d):([a-z]{0,4}):k:([\\d:]*+)");
    private static final int CAGE_NUMBERS = 256;

    @Override
    public Optional<Reading> read(Source source, Line first) {
        Matcher text = TEXT.matcher(first.text());
        return first.text().contains(":k:") && text.find()
                ? Reading.of(decode(first.number(), text), first, text.start(), text.end())
                : Optional.empty();
    }

    private static RawPuzzle decode(long line, Matcher text) {
        int size = Marks.LARGEST;
        if (!text.group().matches("3x3:d?:.*")) {
            return RawPuzzle.refused(line, "kind.other", text.group().substring(0, text.start(4) - text.start()));
        }
        List<String> fields = Stream.of(text.group(4).split(":", -1))
                .filter(field -> field.matches("\\d{1,5}"))
                .toList();
        if (fields.size() != size * size) {
            return RawPuzzle.refused(line, "cells.declared", fields.size(), size * size);
        }
        int[] cages = fields.stream().mapToInt(Integer::parseInt).toArray();
        RawPuzzle raw = RawPuzzle.of(line, new int[cages.length]);
        return RuleSpelling.withCages(
                text.group(3).isEmpty() ? raw : raw.withDiagonals(),
                cages,
                IntStream.of(cages).map(cage -> cage / CAGE_NUMBERS).toArray());
    }
}
