package sudoku.engine.logic.clues;

import static sudoku.engine.logic.core.Phrases.say;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import sudoku.engine.board.CellSet;
import sudoku.engine.board.Digits;
import sudoku.engine.constraint.Sum;
import sudoku.engine.logic.core.Board;
import sudoku.engine.logic.core.Grounds;
import sudoku.engine.logic.core.Phrases;
import sudoku.engine.puzzle.Candidate;
import sudoku.engine.text.Digit;
import sudoku.engine.text.Message;

/** The arguments that suit any constraint, whatever its rule, since they only go through what can fill its cells. */
record FillingReasons(Board board, WaysToFill ways) {
    private static final int MOST_FILLINGS_TOLD = 4;
    private static final int MOST_SETS_TOLD = 8;

    /** Returns arguments for some strikes. Between them they cover all. */
    Stream<Reason> of(List<Candidate> struck) {
        if (ways.open().size() == 1) {
            return Stream.of(new Reason(struck, 1, filled(), this::placed));
        }
        if (ways.open().size() == 2) {
            return Reason.byCell(struck).stream().map(lost -> byPartner(lost, this::placed));
        }
        return Stream.concat(
                byListing(struck, this::placed).stream(),
                Reason.byCell(struck).stream().map(this::byTrial));
    }

    /** Returns a sentence that lists the sets of digits that can fill the open cells, unless they are too many to read. */
    Optional<Message> anySet(int[] sets) {
        return sets.length == 0 || sets.length > MOST_SETS_TOLD || ways.open().size() < 2
                ? Optional.empty()
                : Optional.of(say(
                        ways.constraint() instanceof Sum ? "sum.sets" : "clue.sets",
                        board.geometry().namesOf(ways.open()),
                        asAlternatives(sets)));
    }

    /** Returns "1+2 or 2+4" for a sum. Any other clue adds nothing up, and gets "1 and 2, or 2 and 4". */
    Message asAlternatives(int[] sets) {
        return ways.constraint() instanceof Sum
                ? Digit.anySum(sets)
                : IntStream.of(sets)
                        .sorted()
                        .mapToObj(set -> say("sets.one", Digit.allIn(set)))
                        .reduce((one, other) -> say("sets.or", one, other))
                        .orElseThrow();
    }

    CellSet filled() {
        return ways.area().minus(ways.open());
    }

    /** Of two open cells, says what the other can be or, if that is shorter, what it would have to be and cannot. */
    Reason byPartner(List<Candidate> lost, Supplier<List<Message>> opening) {
        int cell = lost.get(0).cell();
        int other = ways.open().without(cell).first();
        int all = Digits.all(board.size());
        int possible = board.candidatesAt(other);
        // Other than a sum, it must list every placed digit, which on a long line is worse than the kind's own
        // argument.
        int listed = ways.constraint() instanceof Sum ? 0 : filled().size();
        return new Reason(lost, 2 + Digits.count(possible) / 3 + listed, filled().with(other), () -> {
            String name = board.geometry().nameOf(other);
            int needed = ways.partners(cell, Reason.digitsOf(lost), other, all);
            int lonely = Reason.digitsOf(lost) & ~ways.partners(other, all, cell, all);
            List<Message> sentences = new ArrayList<>(opening.get());
            if (needed != 0 && Digits.count(possible) <= Math.max(3, Digits.count(needed))) {
                sentences.add(say("partners.only", name, Digit.rangeOf(possible)));
                return sentences;
            }
            String own = board.geometry().nameOf(cell);
            int kept = board.leftAt(cell, lost);
            if (needed == 0) {
                sentences.add(say("partners.none", Digit.anyIn(lonely), own, name));
            } else if (Digits.count(kept) < lost.size() || lonely != 0) {
                sentences.add(say("partners.left", Digit.anyIn(kept), own, name));
            } else {
                sentences.add(
                        say("partners.lacks", Digit.anyIn(Reason.digitsOf(lost)), own, Digit.anyIn(needed), name));
            }
            return sentences;
        });
    }

    /** Lists the fillings that remain, if they are few. */
    Optional<Reason> byListing(List<Candidate> struck, Supplier<List<Message>> opening) {
        List<List<Integer>> fillings = ways.fewFillings(MOST_FILLINGS_TOLD);
        return fillings.isEmpty()
                ? Optional.empty()
                : Optional.of(new Reason(
                        struck, 5 + fillings.size() + ways.open().size() / 2, ways.area(), () -> {
                            List<String> written = fillings.stream()
                                    .map(digits ->
                                            digits.stream().map(String::valueOf).collect(Collectors.joining("-")))
                                    .toList();
                            List<Message> sentences = new ArrayList<>(opening.get());
                            sentences.add(say(
                                    "clue.fillings", board.geometry().namesOf(ways.open()), Message.anyOf(written)));
                            return sentences;
                        }));
    }

    private Reason byTrial(List<Candidate> lost) {
        return new Reason(
                lost,
                Grounds.LABORIOUS,
                ways.area(),
                () -> List.of(say(
                        "clue.tried",
                        Digit.anyIn(Reason.digitsOf(lost)),
                        board.geometry().nameOf(lost.get(0).cell()))));
    }

    private List<Message> placed() {
        List<Candidate> digits = board.marksIn(filled());
        if (digits.size() == 1) {
            return List.of(say(
                    "partners.placed",
                    board.geometry().nameOf(digits.get(0).cell()),
                    new Digit(digits.get(0).digit())));
        }
        return digits.isEmpty() ? List.of() : List.of(say("clue.placed", Phrases.candidates(board.geometry(), digits)));
    }
}
