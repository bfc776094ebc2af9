package sudoku.formats.code;

import java.util.List;
import java.util.Optional;
import java.util.Set;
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

/** Killers in 81 characters: a cell holds its cage's sum, or points at another cell of its cage. */
public final class ArrowKillers implements StrictReader {
    private static final int SIZE = Marks.LARGEST;
    private static final String SUMS = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghij";

    /** The pointers as they lie round a cell. */
    private static final String POINTERS = "`^'< >,v.";

    private static final Pattern WORD = Pattern.compile("(?<![^\\s\"])[0-9A-Za-jv<>^`',.]{60,100}+(?![^\\s\"])");
    private static final int FEWEST_ARROWS = 10;

    @Override
    public Optional<Reading> read(Source source, Line first) {
        // Tags are not taken out, since "<B>" may well be three cells.
        Line line = first.withText(Marks.plain(first.raw()));
        Matcher word = WORD.matcher(line.text());
        while (word.find()) {
            if (word.group().chars().filter(mark -> "<>^v`'".indexOf(mark) >= 0).count() >= FEWEST_ARROWS) {
                return Reading.of(decode(line.number(), word.group()), line, word.start(), word.end());
            }
        }
        return Optional.empty();
    }

    private static RawPuzzle decode(long line, String text) {
        if (text.length() != SIZE * SIZE) {
            return RawPuzzle.refused(line, "cells.declared", text.length(), SIZE * SIZE);
        }
        Walls cages = new Walls(SIZE);
        int[] sums = new int[text.length()];
        for (int cell = 0; cell < sums.length; cell++) {
            int pointer = POINTERS.indexOf(text.charAt(cell));
            int row = cell / SIZE + pointer / 3 - 1;
            int column = cell % SIZE + pointer % 3 - 1;
            if (pointer < 0) {
                sums[cell] = SUMS.indexOf(text.charAt(cell));
            } else if (row < 0 || row >= SIZE || column < 0 || column >= SIZE) {
                return RawPuzzle.refused(line, "cage.pointer", RuleSpelling.cells(SIZE, List.of(cell)));
            } else {
                cages.join(cell, row * SIZE + column);
            }
        }
        int[] areas = cages.areas();
        Set<Integer> headed = IntStream.range(0, sums.length)
                .filter(cell -> SUMS.indexOf(text.charAt(cell)) >= 0)
                .mapToObj(cell -> areas[cell])
                .collect(Collectors.toSet());
        for (int cell = 0; cell < areas.length; cell++) {
            if (!headed.contains(areas[cell])) {
                return RawPuzzle.refused(line, "cage.pointer", RuleSpelling.cells(SIZE, List.of(cell)));
            }
        }
        return RuleSpelling.withCages(RawPuzzle.of(line, new int[sums.length]), areas, sums, true);
    }
}
