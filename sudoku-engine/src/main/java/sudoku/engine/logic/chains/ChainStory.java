package sudoku.engine.logic.chains;

import static sudoku.engine.logic.core.Phrases.say;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import sudoku.engine.board.CellSet;
import sudoku.engine.board.Digits;
import sudoku.engine.logic.chains.Supposition.Deduction;
import sudoku.engine.logic.clues.Fact;
import sudoku.engine.logic.core.Board;
import sudoku.engine.logic.core.Diagram;
import sudoku.engine.logic.core.Finding;
import sudoku.engine.logic.core.Phrases;
import sudoku.engine.logic.core.Step;
import sudoku.engine.puzzle.Candidate;
import sudoku.engine.puzzle.Geometry;
import sudoku.engine.puzzle.House;
import sudoku.engine.text.Digit;
import sudoku.engine.text.Message;

/**
 * Puts a proof by {@link Supposition} into words and arrows. A chain of singles is told by the digits that it places,
 * since anyone can see what those strike. A chain with clues also says what each link strikes.
 */
final class ChainStory {
    private final Board board;
    private final Geometry geometry;
    private final Supposition supposition;
    private final Supposition.Proof proof;
    private final Set<Candidate> lost = new HashSet<>();
    private final List<Candidate> forced = new ArrayList<>();
    /** The forced digits that a sentence has stated. */
    private final Set<Candidate> stated = new HashSet<>();

    private final Set<Candidate> pattern = new LinkedHashSet<>();
    private final List<Diagram.Link> arrows = new ArrayList<>();
    private final List<Step.Inference> told = new ArrayList<>();
    private CellSet shaded = CellSet.EMPTY;

    ChainStory(Board board, Supposition supposition, Supposition.Proof proof) {
        this.board = board;
        this.geometry = board.geometry();
        this.supposition = supposition;
        this.proof = proof;
    }

    Finding.Explanation tell() {
        Candidate supposed = proof.supposed();
        String name = geometry.nameOf(supposed.cell());
        Digit digit = new Digit(supposed.digit());
        boolean singles = supposition.followsSinglesOnly();
        forced.add(supposed);
        stated.add(supposed);
        lost.addAll(board.candidatesIn(CellSet.of(supposed.cell()), ~Digits.of(supposed.digit())));
        add(say("forcing.suppose", name, digit));
        List<Deduction> links = supposition.replay(proof);
        int emptied = supposition.emptied();
        for (int i = 0; i < links.size(); i++) {
            Deduction link = links.get(i);
            if (link.fact() != null) {
                lost.addAll(link.lost());
                tellFact(link.fact(), link.struck(), i == links.size() - 1 && emptied < 0);
            } else if (!singles) {
                tellStrikes(link);
                lost.addAll(link.lost());
            } else if (link.cell() != supposed.cell()) {
                tellSingle(link.house(), link.cell(), link.digit());
            }
        }
        if (emptied >= 0 && singles) {
            tellSingle(null, emptied, 0);
        } else if (emptied >= 0) {
            tellFailure(
                    CellSet.of(emptied),
                    board.marksIn(CellSet.of(emptied)),
                    say("story.emptied", geometry.nameOf(emptied)));
        }
        add(say("forcing.end", name, digit));
        pattern.addAll(forced);
        CellSet focus = singles ? CellSet.of(supposed.cell()) : Candidate.cellsOf(forced);
        return Finding.Explanation.ofChain(
                new Diagram(focus, shaded, List.copyOf(pattern), arrows), say("where.chain", digit, name), told);
    }

    /** Tells which place the forced digits leave for a digit in a house, or else which digit in a cell, if any. */
    private void tellSingle(@Nullable House house, int cell, int digit) {
        CellSet cells = house == null ? CellSet.of(cell) : house.cells();
        List<Candidate> options = board.candidatesIn(cells, house == null ? -1 : Digits.of(digit));
        List<Candidate> causes = options.stream()
                .flatMap(option -> rivalOf(option).stream())
                .distinct()
                .sorted(Comparator.comparingInt(Candidate::cell))
                .toList();
        boolean goesStraightOn = causes.stream().allMatch(latest()::equals);
        List<Message> named = causes.stream()
                .map(cause -> say("digits.in", new Digit(cause.digit()), geometry.nameOf(cause.cell())))
                .toList();
        Function<Message, Message> sentence =
                outcome -> goesStraightOn ? say("forcing.then", outcome) : say("forcing.with", named, outcome);
        Candidate left = options.stream()
                .filter(option -> rivalOf(option).isEmpty())
                .findFirst()
                .orElse(null);
        if (left == null) {
            options.forEach(
                    option -> arrows.add(Diagram.Link.denying(rivalOf(option).orElseThrow(), option)));
            Message failure = house == null
                    ? say("forcing.cell.none", geometry.nameOf(cell), Digit.anyIn(board.candidatesAt(cell)))
                    : say(
                            "forcing.house.none",
                            new Digit(digit),
                            house.name(),
                            Phrases.anyCell(geometry, Candidate.cellsOf(options)));
            tellFailure(cells, options, sentence.apply(failure));
        } else {
            force(left, causes);
            add(sentence.apply(outcome(house, left)));
        }
    }

    private void tellStrikes(Deduction link) {
        House house = link.house();
        List<Candidate> left =
                house == null ? leftIn(CellSet.of(link.cell()), -1) : leftIn(house.cells(), Digits.of(link.digit()));
        if (house == null) {
            force(left.get(0), List.of(latest()));
            add(say(
                    stated.add(left.get(0)) ? "story.cell.new" : "story.cell",
                    new Digit(left.get(0).digit()),
                    geometry.nameOf(link.cell()),
                    Phrases.candidates(geometry, link.struck())));
        } else if (left.isEmpty()) {
            List<Candidate> places = board.candidatesIn(house.cells(), Digits.of(link.digit()));
            tellFailure(house.cells(), places, say("story.house.none", house.name(), new Digit(link.digit())));
        } else if (left.size() == 1) {
            force(left.get(0), List.of(latest()));
            stated.add(left.get(0));
            add(say("forcing.then", outcome(house, left.get(0))));
        } else {
            pattern.addAll(left);
            Message places = Phrases.anyCell(geometry, Candidate.cellsOf(left));
            add(say(
                    "story.house",
                    house.name(),
                    new Digit(link.digit()),
                    places,
                    Phrases.candidates(geometry, link.struck())));
        }
    }

    private void tellFact(Fact fact, List<Candidate> struck, boolean fails) {
        CellSet area = fact.ways().area();
        if (fails) {
            tellFailure(area, board.marksIn(area), say("story.clue.none", fact.name()));
            return;
        }
        shaded = shaded.or(area);
        List<Candidate> left = leftIn(Candidate.cellsOf(struck).and(area), -1);
        if (!left.isEmpty()) {
            pattern.addAll(left);
            left.stream().filter(one -> countLeftIn(one.cell()) == 1).forEach(one -> force(one, List.of(latest())));
            List<Candidate> inside =
                    struck.stream().filter(one -> area.contains(one.cell())).toList();
            boolean saysLeft = left.size() <= inside.size() + 1;
            left.stream()
                    .filter(one -> saysLeft && countLeftIn(one.cell()) == 1)
                    .forEach(stated::add);
            add(say(
                    saysLeft ? "story.clue" : "story.clue.strikes",
                    fact.name(),
                    Phrases.candidates(geometry, saysLeft ? left : inside)));
        }
        List<Candidate> beyond = struck.stream()
                .filter(one -> !area.contains(one.cell()) || countLeftIn(one.cell()) == 0)
                .toList();
        if (!beyond.isEmpty()) {
            int held = beyond.stream().mapToInt(one -> Digits.of(one.digit())).reduce(0, (one, other) -> one | other);
            add(say("story.held", fact.name(), Digit.allIn(held), Phrases.candidates(geometry, beyond)));
        }
    }

    private void tellFailure(CellSet cells, List<Candidate> marks, Message sentence) {
        shaded = shaded.or(cells);
        pattern.addAll(marks);
        add(sentence);
    }

    private Message outcome(@Nullable House house, Candidate single) {
        String cell = geometry.nameOf(single.cell());
        return house == null
                ? say("forcing.cell", cell, new Digit(single.digit()))
                : say("chain.house", new Digit(single.digit()), house.name(), cell);
    }

    private void force(Candidate placed, List<Candidate> causes) {
        if (!forced.contains(placed)) {
            forced.add(placed);
            causes.forEach(cause -> arrows.add(Diagram.Link.forcing(cause, placed)));
        }
    }

    private Candidate latest() {
        return forced.get(forced.size() - 1);
    }

    /** Returns the first forced digit that rules a candidate out. */
    private Optional<Candidate> rivalOf(Candidate option) {
        return forced.stream()
                .filter(one -> one.digit() == option.digit()
                        ? board.peersOf(one.cell()).contains(option.cell())
                        : one.cell() == option.cell())
                .findFirst();
    }

    private List<Candidate> leftIn(CellSet cells, int digits) {
        return board.candidatesIn(cells, digits).stream()
                .filter(one -> !lost.contains(one))
                .toList();
    }

    private int countLeftIn(int cell) {
        return leftIn(CellSet.of(cell), -1).size();
    }

    private void add(Message sentence) {
        told.add(new Step.Inference(sentence, arrows.size()));
    }
}
