package sudoku.formats.code;

import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import sudoku.formats.raw.RawPuzzle;
import sudoku.formats.raw.Reading;
import sudoku.formats.raw.RuleSpelling;
import sudoku.formats.raw.StrictReader;
import sudoku.formats.raw.Walls;
import sudoku.formats.scan.Line;
import sudoku.formats.scan.Marks;
import sudoku.formats.scan.Source;

/**
 * SumoCue's text: {@code SumoCueV1}, then {@code =<digit>J<region>} for each cell. In a killer, {@code =} gives a
 * cage's sum, and {@code +} the earlier cell whose cage this one joins.
 */
public final class SumoCue implements StrictReader {
    private static final Pattern TEXT = Pattern.compile("SumoCueV(\\d+)([=+][^\\s\",;]*+)");
    private static final Pattern CELL = Pattern.compile("\\G([=+])(\\d\\d?)(?:J(\\d))?(?!\\d)");
    private static final int CELLS = Marks.LARGEST * Marks.LARGEST;

    @Override
    public Optional<Reading> read(Source source, Line first) {
        Matcher text = TEXT.matcher(first.text());
        return text.find()
                ? Reading.of(decode(first.number(), text), first, text.start(), text.end())
                : Optional.empty();
    }

    private static RawPuzzle decode(long line, Matcher text) {
        List<MatchResult> cells = CELL.matcher(text.group(2)).results().toList();
        int end = cells.isEmpty() ? 0 : cells.get(cells.size() - 1).end();
        if (end < text.group(2).length() || !text.group(1).equals("1")) {
            return RawPuzzle.refused(line, "sumocue.cell", cells.size() + 1);
        }
        int[] numbers =
                cells.stream().mapToInt(cell -> Integer.parseInt(cell.group(2))).toArray();
        boolean killer = text.group(2).contains("+") || IntStream.of(numbers).anyMatch(number -> number > 9);
        RawPuzzle raw = killer ? killer(line, cells, numbers) : RawPuzzle.of(line, numbers);
        String regions = cells.stream()
                .map(cell -> Objects.requireNonNullElse(cell.group(3), ""))
                .collect(Collectors.joining());
        return regions.isEmpty() ? raw : raw.withRegions(regions);
    }

    private static RawPuzzle killer(long line, List<MatchResult> cells, int[] numbers) {
        if (cells.size() != CELLS) {
            return RawPuzzle.refused(line, "cells.declared", cells.size(), CELLS);
        }
        Walls cages = new Walls(Marks.LARGEST);
        int[] sums = new int[CELLS];
        for (int cell = 0; cell < CELLS; cell++) {
            if (cells.get(cell).group(1).equals("=")) {
                sums[cell] = numbers[cell];
            } else if (numbers[cell] < cell) {
                cages.join(numbers[cell], cell);
            } else {
                return RawPuzzle.refused(line, "sumocue.cell", cell + 1);
            }
        }
        return RuleSpelling.withCages(RawPuzzle.of(line, new int[CELLS]), cages.areas(), sums);
    }
}
