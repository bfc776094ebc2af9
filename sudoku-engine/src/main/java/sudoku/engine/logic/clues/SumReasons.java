package sudoku.engine.logic.clues;

import static sudoku.engine.logic.core.Phrases.say;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import sudoku.engine.board.CellSet;
import sudoku.engine.board.Digits;
import sudoku.engine.constraint.Sum;
import sudoku.engine.logic.core.Board;
import sudoku.engine.logic.core.Finding;
import sudoku.engine.logic.core.Phrases;
import sudoku.engine.puzzle.Candidate;
import sudoku.engine.text.Digit;
import sudoku.engine.text.Message;

/** Divides what a sum rules out into steps that are each easy to check. */
final class SumReasons {
    private static final int MOST_SETS_TOLD = 8;

    private final Board board;
    private final Fact fact;
    private final WaysToFill ways;
    private final Sum sum;
    private final CellSet open;

    private SumReasons(Board board, Fact fact, Sum sum) {
        this.board = board;
        this.fact = fact;
        this.ways = fact.ways();
        this.sum = sum;
        this.open = ways.open();
    }

    /** Returns the steps, the simplest first. */
    static List<Finding> of(Board board, Fact fact, Sum sum, List<Candidate> struck) {
        SumReasons reasons = new SumReasons(board, fact, sum);
        if (reasons.open.size() == 1) {
            return List.of(reasons.lastCell());
        }
        List<Finding> findings = new ArrayList<>();
        reasons.byCombinations().ifPresent(findings::add);
        struck.stream()
                .collect(Collectors.groupingBy(Candidate::cell, TreeMap::new, Collectors.toList()))
                .values()
                .stream()
                .sorted(Comparator.comparingInt(
                        ofCell -> Digits.count(board.candidatesAt(ofCell.get(0).cell())) - ofCell.size()))
                .map(reasons::byTheOthers)
                .forEach(findings::add);
        return findings;
    }

    /** Returns "1+8, 2+7 or 3+6". */
    static Message anySet(int[] sets) {
        return Message.anyOf(IntStream.of(sets)
                .mapToObj(Digits::toList)
                .sorted((one, other) -> Arrays.compare(one.toArray(Integer[]::new), other.toArray(Integer[]::new)))
                .map(digits -> digits.stream().map(String::valueOf).collect(Collectors.joining("+")))
                .toList());
    }

    /** Returns a sentence that lists the sets of digits that can fill a fact, unless they are too many to read. */
    static Optional<Message> setsOf(Board board, WaysToFill ways) {
        return setsOf(board, ways.open(), ways.digitSets());
    }

    static Optional<Message> setsOf(Board board, CellSet cells, int[] sets) {
        return sets.length == 0 || sets.length > MOST_SETS_TOLD || cells.size() < 2
                ? Optional.empty()
                : Optional.of(say("sum.sets", board.geometry().namesOf(cells), anySet(sets)));
    }

    private Finding lastCell() {
        int cell = open.first();
        int digit = Math.abs(ways.restOf(sum));
        return Finding.placing(cell, digit, () -> {
            List<Message> sentences = placed();
            sentences.add(say("sum.last", board.geometry().nameOf(cell), new Digit(digit)));
            return fact.explain(board, sentences);
        });
    }

    private Optional<Finding> byCombinations() {
        int[] combinations = ways.combinations();
        if (combinations.length == 0) {
            return Optional.empty();
        }
        int possible = IntStream.of(ways.digitSets()).reduce(0, (one, other) -> one | other);
        List<Candidate> struck = board.candidatesIn(open, ~possible);
        return struck.isEmpty()
                ? Optional.empty()
                : Optional.of(Finding.striking(struck, () -> {
                    List<Message> sentences = placed();
                    int rest = ways.restOf(sum);
                    if (!sentences.isEmpty()) {
                        sentences.add(say("sum.rest", board.geometry().namesOf(open), rest));
                    }
                    sentences.add(
                            combinations.length == 1
                                    ? say("sum.only", open.size(), rest, Digit.allIn(possible))
                                    : setsOf(board, ways)
                                            .orElseGet(() -> say(
                                                    "sum.unused",
                                                    rest,
                                                    Message.anyOf(Digit.allIn(ways.digitsIn(open) & ~possible)))));
                    sentences.add(Phrases.rulesOut(board.geometry(), struck));
                    return fact.explain(board, sentences);
                }));
    }

    private Finding byTheOthers(List<Candidate> struck) {
        return Finding.striking(struck, () -> {
            int cell = struck.get(0).cell();
            CellSet others = open.without(cell);
            // If all the other cells are subtracted, both sides change sign, so that the formula starts with a plus.
            int turn = others.intersects(sum.added()) ? 1 : -1;
            int sign = sum.added().contains(cell) ? 1 : -1;
            CellSet first = others.and(turn > 0 ? sum.added() : sum.subtracted());
            List<Message> sentences = placed();
            sentences.add(say(
                    "sum.others",
                    board.geometry().nameOf(cell),
                    Message.anyOf(
                            struck.stream().map(one -> new Digit(one.digit())).toList()),
                    Phrases.formula(board.geometry(), first, others.minus(first)),
                    Message.anyOf(struck.stream()
                            .map(one -> turn * (ways.restOf(sum) - sign * one.digit()))
                            .toList()),
                    others.size()));
            sentences.add(Phrases.rulesOut(board.geometry(), struck));
            return fact.explain(board, sentences);
        });
    }

    private List<Message> placed() {
        List<Message> sentences = new ArrayList<>();
        CellSet filled = ways.area().minus(open);
        if (!filled.isEmpty()) {
            sentences.add(say("clue.placed", Phrases.candidates(board.geometry(), board.marksIn(filled))));
        }
        return sentences;
    }
}
