package sudoku.formats.code;

import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import sudoku.engine.board.Digits;
import sudoku.engine.text.PlainText;
import sudoku.formats.raw.RawPuzzle;
import sudoku.formats.raw.Reading;
import sudoku.formats.raw.RuleSpelling;
import sudoku.formats.raw.StrictReader;
import sudoku.formats.raw.Walls;
import sudoku.formats.scan.Line;
import sudoku.formats.scan.Marks;
import sudoku.formats.scan.Source;

/** Game ids of Simon Tatham's Solo: {@code params:grid[,walls][,cage walls,sums]}. */
public final class SoloIds implements StrictReader {
    private static final Pattern ID = Pattern.compile(
            "(?<![^\\s#\"'(])(\\d{1,2})(?:x(\\d{1,2})|(?=[a-z]{0,9}j))([a-z][a-z0-9]{0,9})?([:#])([\\w,]{2,}+)");
    private static final Pattern NUMBER_OR_RUN = Pattern.compile("\\d{1,3}|[^_]");
    private static final int LONGEST_RUN = 25;

    @Override
    public Optional<Reading> read(Source source, Line first) {
        String text = first.text();
        if (text.indexOf(':') < 0 && text.indexOf('#') < 0) {
            return Optional.empty();
        }
        // The game's web page has the id as its fragment, where a browser may escape its marks.
        Line line = text.contains("solo.html#")
                ? first.withText(text.replaceAll("(?i)%3A", ":").replaceAll("(?i)%2C", ","))
                : first;
        Matcher id = ID.matcher(line.text());
        if (!id.find()) {
            return Optional.empty();
        }
        boolean seed = id.group(4).equals("#");
        // "9x9:easy" is a title.
        if (seed ? id.group(5).length() <= 5 : id.group(5).matches("[a-y]++") && id.start() > 0) {
            return Optional.empty();
        }
        int start = id.start();
        while (start > 0 && !Character.isWhitespace(text.charAt(start - 1))) {
            start--;
        }
        RawPuzzle raw = seed ? RawPuzzle.refused(line.number(), "solo.seed") : decode(line.number(), id);
        return Reading.of(raw, line, start, id.end());
    }

    static RawPuzzle decode(long line, String params, String description) {
        Matcher id = ID.matcher(params + ":" + description);
        return id.matches() ? decode(line, id) : RawPuzzle.refused(line, "solo.params", PlainText.excerpt(params, 20));
    }

    private static RawPuzzle decode(long line, Matcher id) {
        String flags = id.group(3) == null ? "" : id.group(3).replaceAll("d[tbiaeu]|m?d?[rm]\\d|a", "");
        if (!flags.matches("[jxk]*")) {
            return RawPuzzle.refused(line, "solo.params", PlainText.oneLine(id.group(3)));
        }
        int height = Integer.parseInt(id.group(1));
        int width = id.group(2) == null ? 1 : Integer.parseInt(id.group(2));
        int size = height * width;
        if (size < Marks.SMALLEST || size > Digits.MOST) {
            return RawPuzzle.refused(line, "size", size);
        }
        String[] parts = id.group(5).replaceFirst("(?<!,),++$", "").split(",", -1);
        int[] digits = numbers(parts[0]);
        if (digits.length != size * size) {
            return RawPuzzle.refused(line, "cells.declared", digits.length, size * size);
        }
        if (IntStream.of(digits).anyMatch(digit -> digit < 0 || digit > size)) {
            return RawPuzzle.refused(line, "solo.digits", size);
        }
        RawPuzzle raw = RawPuzzle.of(line, digits);
        boolean jigsaw = flags.contains("j") || width == 1 || height == 1;
        boolean killer = flags.contains("k");
        if (parts.length != 1 + (jigsaw ? 1 : 0) + (killer ? 2 : 0)) {
            return raw.faulty(line, killer ? "solo.cages" : "solo.walls");
        }
        if (jigsaw) {
            walls(parts[1], size)
                    .ifPresentOrElse(walls -> raw.withRegions(walls.labels()), () -> raw.faulty(line, "solo.walls"));
        } else {
            raw.withBoxes(height, width);
        }
        if (flags.contains("x")) {
            raw.withDiagonals();
        }
        return killer ? withCages(raw, parts[parts.length - 2], numbers(parts[parts.length - 1])) : raw;
    }

    private static RawPuzzle withCages(RawPuzzle raw, String walls, int[] sums) {
        Optional<Walls> cages = walls(walls, raw.size());
        return cages.isPresent()
                        && sums.length == raw.givens().length()
                        && IntStream.of(sums).allMatch(sum -> sum >= 0)
                ? RuleSpelling.withCages(raw, cages.get().areas(), sums)
                : RawPuzzle.refused(raw.line(), "solo.cages");
    }

    /** Returns a number for each cell: 0 for an empty one, and -1 for a stray character. */
    private static int[] numbers(String grid) {
        return NUMBER_OR_RUN
                .matcher(grid)
                .results()
                .map(MatchResult::group)
                .flatMapToInt(item -> Character.isLowerCase(item.charAt(0))
                        ? IntStream.of(new int[item.charAt(0) - 'a' + 1])
                        : IntStream.of(Character.isDigit(item.charAt(0)) ? Integer.parseInt(item) : -1))
                .toArray();
    }

    private static Optional<Walls> walls(String walls, int size) {
        int perDirection = size * (size - 1);
        Walls board = new Walls(size);
        int edge = 0;
        for (int i = 0; i < walls.length(); i++) {
            char mark = walls.charAt(i);
            int open = mark == '_' ? 0 : Math.min(mark - 'a' + 1, LONGEST_RUN);
            if (open < 0 || edge + open > 2 * perDirection) {
                return Optional.empty();
            }
            for (int last = edge + open; edge < last; edge++) {
                int lane = edge % perDirection / (size - 1);
                int step = edge % (size - 1);
                if (edge < perDirection) {
                    board.openRightOf(lane, step);
                } else {
                    board.openBelow(step, lane);
                }
            }
            edge += mark == 'z' ? 0 : 1;
        }
        // The last wall is an imaginary one, past the last edge.
        return edge == 2 * perDirection + 1 ? Optional.of(board) : Optional.empty();
    }
}
