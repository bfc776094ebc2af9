package sudoku.engine.logic.chains;

import static sudoku.engine.logic.core.Phrases.say;

import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.IntStream;
import sudoku.engine.board.CellSet;
import sudoku.engine.board.Digits;
import sudoku.engine.logic.clues.Premise;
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

/** Puts the log of a {@link Supposition} into words and arrows, and leaves out what the contradiction does not need. */
final class ChainStory {
    private final Board board;
    private final Geometry geometry;
    private final List<Premise> premises;
    private final Supposition supposition;
    private final Candidate supposed;
    private final int[] possible;
    private final List<Step.Inference> told = new ArrayList<>();
    private final Set<Candidate> forced = new LinkedHashSet<>();
    private final Set<Candidate> pattern = new LinkedHashSet<>();

    private CellSet shaded = CellSet.EMPTY;

    ChainStory(Board board, List<Premise> premises, Supposition supposition, Candidate supposed) {
        this.board = board;
        this.geometry = board.geometry();
        this.premises = premises;
        this.supposition = supposition;
        this.supposed = supposed;
        possible = IntStream.range(0, board.cellCount()).map(board::possibleAt).toArray();
        possible[supposed.cell()] = Digits.of(supposed.digit());
    }

    /** Returns the logged links that the contradiction rests on, by their places, each with what it needs of them. */
    static Map<Integer, List<Candidate>> strikesThatMatter(Board board, Supposition supposition) {
        int[] needed = new int[board.cellCount()];
        if (supposition.emptied() >= 0) {
            needed[supposition.emptied()] = -1;
        }
        Map<Integer, List<Candidate>> kept = new TreeMap<>();
        List<Supposition.Strike> strikes = supposition.strikes();
        int next = strikes.size() - 1;
        for (int place = supposition.links().size() - 1; place >= 0; place--) {
            List<Candidate> struck = new ArrayList<>();
            for (; next >= 0 && strikes.get(next).place() == place; next--) {
                int cell = strikes.get(next).cell();
                for (int rest = strikes.get(next).digits() & needed[cell]; rest != 0; rest &= rest - 1) {
                    struck.add(new Candidate(cell, Digits.lowest(rest)));
                }
            }
            if (!struck.isEmpty() || kept.isEmpty()) {
                kept.put(place, struck);
                Supposition.Link link = supposition.links().get(place);
                for (int cell : supposition.cellsOf(link)) {
                    needed[cell] |= link.digit() == 0 ? -1 : Digits.of(link.digit());
                }
            }
        }
        return kept;
    }

    Finding.Explanation tell() {
        String name = geometry.nameOf(supposed.cell());
        forced.add(supposed);
        add(say("forcing.suppose", name, new Digit(supposed.digit())));
        strikesThatMatter(board, supposition).forEach(this::tell);
        if (supposition.emptied() >= 0) {
            add(say("story.emptied", geometry.nameOf(supposition.emptied())));
            shaded = shaded.with(supposition.emptied());
            pattern.addAll(board.marksIn(CellSet.of(supposition.emptied())));
        }
        add(say("forcing.end", name, new Digit(supposed.digit())));
        List<Candidate> path = List.copyOf(forced);
        List<Diagram.Link> arrows = IntStream.range(1, path.size())
                .mapToObj(i -> Diagram.Link.forcing(path.get(i - 1), path.get(i)))
                .toList();
        pattern.addAll(forced);
        return Finding.Explanation.ofChain(
                new Diagram(Candidate.cellsOf(path), shaded, List.copyOf(pattern), arrows),
                say("where.chain", new Digit(supposed.digit()), name),
                told);
    }

    private void tell(int place, List<Candidate> struck) {
        Supposition.Link link = supposition.links().get(place);
        Optional<House> house = supposition.houseOf(link);
        if (house.isPresent()) {
            tellHouse(house.get(), link.digit(), struck);
        } else if (supposition.premiseOf(link) < 0) {
            tellCell(link.source(), struck);
        }
        supposition.strikes().stream()
                .filter(strike -> strike.place() == place)
                .forEach(strike -> possible[strike.cell()] &= ~strike.digits());
        if (supposition.premiseOf(link) >= 0) {
            tellPremise(
                    premises.get(supposition.premiseOf(link)),
                    struck,
                    place == supposition.links().size() - 1 && supposition.emptied() < 0);
        }
    }

    private void tellCell(int cell, List<Candidate> struck) {
        Candidate placed = new Candidate(cell, Digits.lowest(possible[cell]));
        forced.add(placed);
        add(say("story.cell", new Digit(placed.digit()), geometry.nameOf(cell), Phrases.candidates(geometry, struck)));
    }

    private void tellHouse(House house, int digit, List<Candidate> struck) {
        CellSet places =
                house.cells().and(CellSet.where(possible.length, cell -> Digits.contains(possible[cell], digit)));
        if (places.isEmpty()) {
            shaded = shaded.or(house.cells());
            pattern.addAll(board.candidatesIn(house.cells(), Digits.of(digit)));
            add(say("story.house.none", house.name(), new Digit(digit)));
        } else if (places.size() == 1) {
            forced.add(new Candidate(places.first(), digit));
            add(say(
                    "forcing.then",
                    say("chain.house", new Digit(digit), house.name(), geometry.nameOf(places.first()))));
        } else {
            pattern.addAll(board.candidatesIn(places, Digits.of(digit)));
            add(say(
                    "story.house",
                    house.name(),
                    new Digit(digit),
                    Phrases.anyCell(geometry, places),
                    Phrases.candidates(geometry, struck)));
        }
    }

    private void tellPremise(Premise premise, List<Candidate> struck, boolean fails) {
        CellSet area = premise.condition().area();
        shaded = shaded.or(area);
        if (fails) {
            pattern.addAll(board.marksIn(area));
            add(say("story.clue.none", premise.name()));
            return;
        }
        List<Candidate> left = board.candidatesIn(Candidate.cellsOf(struck).and(area), -1).stream()
                .filter(one -> Digits.contains(possible[one.cell()], one.digit()))
                .toList();
        if (!left.isEmpty()) {
            pattern.addAll(left);
            left.stream().filter(one -> Digits.count(possible[one.cell()]) == 1).forEach(forced::add);
            add(say("story.clue", premise.name(), Phrases.candidates(geometry, left)));
        }
        List<Candidate> beyond = struck.stream()
                .filter(one -> !area.contains(one.cell()) || possible[one.cell()] == 0)
                .toList();
        if (!beyond.isEmpty()) {
            int held = beyond.stream().mapToInt(one -> Digits.of(one.digit())).reduce(0, (one, other) -> one | other);
            add(say("story.held", premise.name(), Digit.allIn(held), Phrases.candidates(geometry, beyond)));
        }
    }

    private void add(Message sentence) {
        told.add(new Step.Inference(sentence, forced.size() - 1));
    }
}
