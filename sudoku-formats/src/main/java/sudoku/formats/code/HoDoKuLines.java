package sudoku.formats.code;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import sudoku.engine.board.Digits;
import sudoku.engine.line.PuzzleLine;
import sudoku.engine.puzzle.Geometry;
import sudoku.formats.raw.RawPuzzle;
import sudoku.formats.raw.Reading;
import sudoku.formats.raw.StrictReader;
import sudoku.formats.scan.Line;
import sudoku.formats.scan.Marks;
import sudoku.formats.scan.Source;

/** HoDoKu's positions, where {@code +} marks an entered digit, bare or as {@code :code:digits:board:deleted:...}. */
public final class HoDoKuLines implements StrictReader {
    private static final int SIZE = Marks.LARGEST;
    private static final Pattern LIBRARY =
            Pattern.compile(":\\d{4}(?:-\\w++)?:\\w*+:([\\d.+]{60,}+):([\\d ]*+)(?::[\\d ]*+){0,4}+");
    private static final Pattern BARE =
            Pattern.compile("(?<![^\\s\"',;:])(?=[\\d.]{0,81}+\\+[1-9])([\\d.+]{82,162}+)()(?![^\\s\"',;:])");
    private static final Pattern CELL = Pattern.compile("\\+?[\\d.]");
    private static final Pattern DELETED = Pattern.compile("([1-9])([1-9])([1-9])");

    @Override
    public Optional<Reading> read(Source source, Line first) {
        for (Pattern form : List.of(LIBRARY, BARE)) {
            Matcher text = form.matcher(first.text());
            if (first.text().indexOf(form.equals(BARE) ? '+' : ':') >= 0 && text.find()) {
                return Reading.of(
                        decode(first.number(), text.group(1), text.group(2)), first, text.start(), text.end());
            }
        }
        return Optional.empty();
    }

    private static RawPuzzle decode(long line, String board, String deleted) {
        List<String> cells =
                CELL.matcher(board).results().map(MatchResult::group).toList();
        if (cells.size() != SIZE * SIZE) {
            return RawPuzzle.refused(line, "cells.declared", cells.size(), SIZE * SIZE);
        }
        int[] digits = cells.stream()
                .mapToInt(cell -> Digits.read(cell.charAt(cell.length() - 1)))
                .toArray();
        String givens =
                cells.stream().map(cell -> cell.length() == 1 ? cell : ".").collect(Collectors.joining());
        return RawPuzzle.of(line, givens)
                .withAttempt(digits, deleted.isBlank() ? new int[digits.length] : candidates(digits, deleted));
    }

    private static int[] candidates(int[] digits, String deleted) {
        Geometry board = PuzzleLine.withBoxes(SIZE);
        int[] candidates = new int[digits.length];
        Arrays.setAll(
                candidates,
                cell -> board.peersOf(cell).stream()
                        .filter(peer -> digits[peer] > 0)
                        .reduce(Digits.all(SIZE), (left, peer) -> left & ~Digits.of(digits[peer])));
        DELETED.matcher(deleted).results().forEach(item -> {
            int cell = board.cellAt(Integer.parseInt(item.group(2)) - 1, Integer.parseInt(item.group(3)) - 1);
            candidates[cell] &= ~Digits.of(Integer.parseInt(item.group(1)));
        });
        return candidates;
    }
}
