package sudoku.engine.logic.clues;

import static sudoku.engine.logic.core.Phrases.say;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import sudoku.engine.board.CellSet;
import sudoku.engine.board.Digits;
import sudoku.engine.constraint.Sum;
import sudoku.engine.constraint.SumBounds;
import sudoku.engine.logic.core.Board;
import sudoku.engine.logic.core.Finding;
import sudoku.engine.logic.core.Phrases;
import sudoku.engine.puzzle.Candidate;
import sudoku.engine.puzzle.Geometry;
import sudoku.engine.text.Digit;
import sudoku.engine.text.Message;

/** Divides what a sum rules out into arguments that are each easy to check. None of them has a negative number. */
final class SumReasons {
    private final Board board;
    private final Geometry geometry;
    private final Fact fact;
    private final WaysToFill ways;
    private final FillingReasons any;
    private final Sum sum;

    // The open cells on each side of the sum, and by how much the left ones exceed the right.
    private final CellSet left;
    private final CellSet right;
    private final int rest;

    SumReasons(Board board, Fact fact) {
        this.board = board;
        this.fact = fact;
        geometry = board.geometry();
        ways = fact.ways();
        any = new FillingReasons(board, ways);
        sum = (Sum) ways.constraint();
        boolean turned = !ways.open().intersects(sum.added());
        left = ways.open().and(turned ? sum.subtracted() : sum.added());
        right = ways.open().minus(left);
        rest = turned ? -ways.restOf(sum) : ways.restOf(sum);
    }

    /** Returns arguments for some strikes, the simplest first. Between them they cover all. */
    Stream<Reason> of(List<Candidate> struck) {
        Stream<Reason> whole = Stream.of(byCombinations(struck), byBounds(struck, true), byBounds(struck, false))
                .flatMap(Optional::stream)
                .sorted(Comparator.comparingInt(Reason::effort));
        Stream<Reason> listed = ways.open().size() > 2
                        && ways.open().size() <= ways.constraint().exactUpTo() + 1
                ? Stream.of(struck).flatMap(all -> any.byListing(all, this::opening).stream())
                : Stream.empty();
        return Stream.concat(
                Stream.concat(whole, listed), Reason.byCell(struck).stream().map(this::byTheOthers));
    }

    /** Returns the argument that the ladder takes. Its effect must not change, since seeds depend on it. */
    Reason first(List<Candidate> struck) {
        return byCombinations(List.of())
                .orElseGet(() -> byTheOthers(Collections.min(
                        Reason.byCell(struck),
                        Comparator.comparingInt(lost ->
                                Digits.count(board.candidatesAt(lost.get(0).cell())) - lost.size()))));
    }

    /** Returns the step that fills the one open cell: "14 − 6 − 5 = 3". */
    Finding lastCell() {
        int cell = left.first();
        Finding placing = Finding.placing(cell, rest, () -> {
            CellSet own = sum.added().contains(cell) ? sum.added() : sum.subtracted();
            int total = sum.added().contains(cell) ? sum.total() : -sum.total();
            List<Integer> plus = digitsIn(any.filled().minus(own));
            List<Integer> minus = digitsIn(any.filled().and(own));
            if (total != 0) {
                (total > 0 ? plus : minus).add(0, Math.abs(total));
            }

            Message sentence = say(
                    plus.size() + minus.size() > 1 ? "sum.worked" : "sum.last",
                    geometry.nameOf(cell),
                    new Digit(rest),
                    Phrases.working(plus, minus));
            return fact.explain(List.of(sentence), board.marksIn(any.filled()), CellSet.EMPTY);
        });
        return placing.holdingWhile(CellSet.EMPTY, ways.area().size() / 2, later -> true);
    }

    private List<Integer> digitsIn(CellSet cells) {
        return cells.stream().mapToObj(board::digitAt).collect(Collectors.toCollection(ArrayList::new));
    }

    /** @param all everything that the sum rules out, which is struck too if only one set of digits is left to share out */
    private Optional<Reason> byCombinations(List<Candidate> all) {
        int[] combinations = ways.combinations();
        int[] sets = combinations.length == 0 ? combinations : ways.digitSets();
        int possible = IntStream.of(sets).reduce(0, (one, other) -> one | other);
        List<Candidate> struck = board.candidatesIn(left, ~possible);
        if (combinations.length == 0 || struck.isEmpty()) {
            return Optional.empty();
        }
        boolean sifted = sets.length < combinations.length;
        boolean sharesOut = sets.length == 1 && all.size() > struck.size();
        return Optional.of(new Reason(
                sharesOut ? all : struck,
                Math.min(sets.length, 10) + (sifted ? 3 : 0),
                sifted || sharesOut ? ways.area() : any.filled(),
                () -> {
                    List<Message> sentences = opening();
                    sentences.add(
                            combinations.length == 1
                                    ? say("sum.only", left.size(), rest, Digit.allIn(possible))
                                    : any.anySet(sets)
                                            .map(list -> sifted ? say("sum.sifted", Digit.anySum(sets)) : list)
                                            .orElseGet(() ->
                                                    say("sum.unused", rest, Digit.anyIn(Reason.digitsOf(struck)))));
                    if (sharesOut && !sifted) {
                        sentences.add(say("sum.shared"));
                    }
                    return sentences;
                }));
    }

    /** Argues that the left side cannot be much smaller, or else larger, than its cells' extremes allow. */
    private Optional<Reason> byBounds(List<Candidate> struck, boolean fromLeast) {
        SumBounds bounds = new SumBounds(Facts.on(board).context(), board::possibleAt);
        CellSet low = fromLeast ? left : right;
        CellSet high = fromLeast ? right : left;
        int excess = fromLeast ? rest : -rest;
        List<Candidate> beyond = new ArrayList<>();
        for (List<Candidate> lost : Reason.byCell(struck)) {
            int cell = lost.get(0).cell();
            int room = excess + bounds.most(high.without(cell)) - bounds.least(low.without(cell));
            lost.stream()
                    .filter(one -> low.contains(cell) ? one.digit() > room : one.digit() < -room)
                    .forEach(beyond::add);
        }
        return beyond.isEmpty()
                ? Optional.empty()
                : Optional.of(new Reason(beyond, 3 + ways.open().size() / 2, ways.area(), () -> {
                    List<Message> sentences = opening();
                    int least = bounds.least(low);
                    int most = bounds.most(high);
                    int spare = excess + most - least;
                    String lows = Phrases.sum(geometry, low, 0);
                    String highs = Phrases.sum(geometry, high, 0);
                    sentences.add(
                            high.isEmpty()
                                    ? say("sum.least", least, spare)
                                    : low.isEmpty()
                                            ? say("sum.most", most, spare)
                                            : say("sum.sides", lows, least, highs, most));
                    return sentences;
                }));
    }

    private Reason byTheOthers(List<Candidate> lost) {
        if (ways.open().size() == 2) {
            return any.byPartner(lost, this::opening);
        }
        int cell = lost.get(0).cell();
        return new Reason(lost, 8 + ways.open().size(), ways.area(), () -> {
            List<Message> sentences = opening();
            CellSet own = (left.contains(cell) ? left : right).without(cell);
            CellSet across = ways.open().minus(own).without(cell);
            int total = left.contains(cell) ? rest : -rest;
            int digits = Reason.digitsOf(lost);
            String name = geometry.nameOf(cell);
            // What the others must make: its own side the total less the digit, or the other side the digit less the
            // total.
            List<Integer> needs = lost.stream()
                    .map(one -> across.isEmpty() ? total - one.digit() : one.digit() - total)
                    .toList();
            if ((own.isEmpty() || across.isEmpty()) && Collections.min(needs) > 0) {
                sentences.add(say(
                        "sum.others",
                        name,
                        Digit.anyIn(digits),
                        Phrases.sum(geometry, own.or(across), 0),
                        Message.anyOf(needs)));
            } else {
                sentences.add(say("sum.unbalanced", name, Digit.rangeOf(digits), geometry.namesOf(own.or(across))));
            }
            return sentences;
        });
    }

    /** Says what the open cells must make, unless the demand has just said so. */
    private List<Message> opening() {
        List<Message> sentences = new ArrayList<>();
        boolean isPart = fact instanceof ClueFact of
                && of.clue().cells().size() > ways.area().size();
        if (!any.filled().isEmpty()) {
            sentences.add(say(
                    "sum.rest",
                    Phrases.candidates(geometry, board.marksIn(any.filled())),
                    Phrases.equation(geometry, left, right, rest)));
        } else if (isPart) {
            sentences.add(say("sum.part", Phrases.equation(geometry, left, right, rest)));
        }
        return sentences;
    }
}
