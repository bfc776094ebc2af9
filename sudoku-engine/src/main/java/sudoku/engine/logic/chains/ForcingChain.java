package sudoku.engine.logic.chains;

import static sudoku.engine.logic.core.Phrases.say;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Predicate;
import sudoku.engine.board.CellSet;
import sudoku.engine.board.Digits;
import sudoku.engine.logic.chains.Trial.Consequence;
import sudoku.engine.logic.core.Board;
import sudoku.engine.logic.core.Diagram;
import sudoku.engine.logic.core.Diagram.Link;
import sudoku.engine.logic.core.Finder;
import sudoku.engine.logic.core.Finding;
import sudoku.engine.logic.core.Finding.Explanation;
import sudoku.engine.logic.core.Phrases;
import sudoku.engine.logic.core.Step;
import sudoku.engine.puzzle.Candidate;
import sudoku.engine.puzzle.Geometry;
import sudoku.engine.puzzle.House;
import sudoku.engine.solve.Cancellation;
import sudoku.engine.solve.Search;
import sudoku.engine.text.Digit;
import sudoku.engine.text.Message;

/** A candidate is false because it would force one single after another, until a cell or a house has nothing left. */
public final class ForcingChain implements Finder {
    @Override
    public boolean search(Board board, Predicate<Finding> take) {
        Trial trial = new Trial(board);
        for (Candidate supposed : everyCandidate(board)) {
            Optional<List<Consequence>> proof = trial.refute(supposed, Integer.MAX_VALUE);
            if (proof.isPresent() && take.test(finding(board, supposed, proof.get()))) {
                return true;
            }
        }
        return false;
    }

    /** Returns the shortest proof that any trial finds. */
    @Override
    public Optional<Finding> easiest(Board board) {
        Trial trial = new Trial(board);
        Optional<Finding> shortest = Optional.empty();
        int mostPlacements = Integer.MAX_VALUE;
        for (Candidate supposed : everyCandidate(board)) {
            Cancellation.check();
            Optional<List<Consequence>> proof = trial.refute(supposed, mostPlacements);
            if (proof.isPresent()) {
                shortest = Optional.of(finding(board, supposed, proof.get()));
                int placements = proof.get().size() - 1;
                mostPlacements = placements - 1;
            }
        }
        return shortest;
    }

    /** Grading needs no proofs, so it has the solver's far quicker singles try every candidate. */
    @Override
    public boolean advance(Board board) {
        if (!board.geometry().isSmallAndPlain()) {
            return new Supposition(board, List.of()).strikeAllRefuted();
        }
        Search search = new Search(board.geometry());
        search.start(board.digits().toArray());
        int all = Digits.all(board.size());
        for (int cell : board.digits().cellsWith(0).toArray()) {
            for (int rest = all & ~board.candidatesAt(cell); rest != 0; rest &= rest - 1) {
                search.forbid(cell, Digits.lowest(rest));
            }
        }
        List<Candidate> struck = new ArrayList<>();
        for (Candidate supposed : everyCandidate(board)) {
            if (search.singlesRefute(supposed.cell(), supposed.digit())) {
                search.forbid(supposed.cell(), supposed.digit());
                struck.add(supposed);
            }
        }
        board.apply(List.of(), struck);
        return !struck.isEmpty();
    }

    private static List<Candidate> everyCandidate(Board board) {
        return board.candidatesIn(board.geometry().allCells(), -1);
    }

    private static Finding finding(Board board, Candidate supposed, List<Consequence> proof) {
        return Finding.striking(List.of(supposed), () -> explain(board, supposed, proof));
    }

    private static Explanation explain(Board board, Candidate supposed, List<Consequence> proof) {
        Geometry geometry = board.geometry();
        String name = geometry.nameOf(supposed.cell());
        List<Step.Inference> told = new ArrayList<>(
                List.of(new Step.Inference(say("forcing.suppose", name, new Digit(supposed.digit())), 0)));
        Map<Integer, Candidate> placed = new HashMap<>(Map.of(supposed.cell(), supposed));
        List<Candidate> pattern = new ArrayList<>();
        List<Link> links = new ArrayList<>();
        CellSet focus = CellSet.of(supposed.cell());
        CellSet shaded = CellSet.EMPTY;
        int previous = supposed.cell();
        for (Consequence link : proof.subList(1, proof.size())) {
            List<Candidate> causes = link.causes().stream()
                    .mapToObj(cell -> Objects.requireNonNull(placed.get(cell)))
                    .toList();
            Message sentence = sentence(board, link, causes, previous);
            House house = link.house();
            if (link.isContradiction()) {
                shaded = house == null ? CellSet.of(link.cell()) : house.cells();
                for (Candidate lost : board.candidatesIn(shaded, house == null ? -1 : Digits.of(link.digit()))) {
                    pattern.add(lost);
                    links.add(Link.denying(rivalOf(geometry, lost, causes), lost));
                }
            } else {
                Candidate forced = new Candidate(link.cell(), link.digit());
                placed.put(link.cell(), forced);
                pattern.add(forced);
                causes.forEach(cause -> links.add(Link.forcing(cause, forced)));

                previous = link.cell();
            }
            told.add(new Step.Inference(sentence, links.size()));
        }
        told.add(new Step.Inference(say("forcing.end", name, new Digit(supposed.digit())), links.size()));
        return Explanation.ofChain(
                new Diagram(focus, shaded, pattern, links),
                say("where.chain", new Digit(supposed.digit()), name),
                told);
    }

    private static Candidate rivalOf(Geometry geometry, Candidate lost, List<Candidate> causes) {
        return causes.stream()
                .filter(cause -> cause.cell() == lost.cell()
                        || (cause.digit() == lost.digit()
                                && geometry.peersOf(cause.cell()).contains(lost.cell())))
                .findFirst()
                .orElseThrow();
    }

    private static Message outcome(Board board, Consequence link) {
        Geometry geometry = board.geometry();
        House house = link.house();
        if (house == null) {
            String cell = geometry.nameOf(link.cell());
            return link.isContradiction()
                    ? say("forcing.cell.none", cell, Message.anyOf(Digit.allIn(board.candidatesAt(link.cell()))))
                    : say("forcing.cell", cell, new Digit(link.digit()));
        }
        CellSet places = board.placesOf(link.digit()).and(house.cells());
        return link.isContradiction()
                ? say("forcing.house.none", new Digit(link.digit()), house.name(), Phrases.anyCell(geometry, places))
                : say("chain.house", new Digit(link.digit()), house.name(), geometry.nameOf(link.cell()));
    }

    private static Message sentence(Board board, Consequence link, List<Candidate> causes, int previous) {
        Geometry geometry = board.geometry();
        Message outcome = outcome(board, link);
        if (link.causes().equals(CellSet.of(previous))) {
            return say("forcing.then", outcome);
        }
        List<Message> named = causes.stream()
                .map(cause -> say("digits.in", new Digit(cause.digit()), geometry.nameOf(cause.cell())))
                .toList();
        return say("forcing.with", named, outcome);
    }
}
