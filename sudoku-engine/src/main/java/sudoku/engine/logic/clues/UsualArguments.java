package sudoku.engine.logic.clues;

import static sudoku.engine.logic.core.Phrases.say;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import sudoku.api.Clue;
import sudoku.engine.board.CellSet;
import sudoku.engine.board.Digits;
import sudoku.engine.clue.Argument;
import sudoku.engine.clue.Clues;
import sudoku.engine.constraint.Relation;
import sudoku.engine.logic.core.Board;
import sudoku.engine.logic.core.Diagram;
import sudoku.engine.logic.core.Finder;
import sudoku.engine.logic.core.Finding;
import sudoku.engine.logic.core.Grounds;
import sudoku.engine.puzzle.Candidate;
import sudoku.engine.text.Digit;
import sudoku.engine.text.Message;

/** Offers the arguments that a clue's own kind makes, as far as one technique reaches. */
final class UsualArguments implements Finder {
    private static final int MOST_CELLS_SPELT_OUT = 2;

    private final Clue clue;
    private final ClueFact first;
    private final List<ClueFact> facts;
    private final OneClue technique;

    UsualArguments(ClueFact first, List<ClueFact> all, OneClue technique) {
        this.first = first;
        this.clue = first.clue();
        this.facts = all.stream().filter(fact -> fact.clue().equals(clue)).toList();
        this.technique = technique;
    }

    /** The simplest come first, and of those that are as simple, the ones that strike most. */
    @Override
    public boolean search(Board board, Predicate<Finding> take) {
        // What pairs show one after another is easy however far it goes. Other rules must not undercut their level.
        Predicate<Candidate> inReach =
                facts.stream().allMatch(fact -> fact.ways().constraint() instanceof Relation)
                        ? candidate -> true
                        : facts.stream()
                                .flatMap(fact -> technique.struckBy(fact.ways()).stream())
                                .collect(Collectors.toSet())::contains;
        List<Finding> findings = new ArrayList<>();
        for (Argument argument : Clues.argumentsOf(
                clue, board.geometry().layout().clues(), Facts.on(board).context(), board::possibleAt)) {
            List<Candidate> struck = new ArrayList<>();
            argument.kept().forEach((cell, digits) -> struck.addAll(board.candidatesIn(CellSet.of(cell), ~digits)));
            struck.removeIf(inReach.negate());
            if (!struck.isEmpty()) {
                findings.add(finding(board, argument, struck));
            }
        }
        findings.sort(
                Comparator.<Finding>comparingInt(finding -> finding.grounds().effort())
                        .thenComparingInt(finding -> -finding.eliminations().size()));
        return findings.stream().anyMatch(take);
    }

    private Finding finding(Board board, Argument argument, List<Candidate> struck) {
        CellSet read = argument.read();
        CellSet own = CellSet.of(board.geometry().shape().indicesOf(clue.cells()));
        CellSet scene = own.or(read)
                .or(CellSet.of(
                        argument.kept().keySet().stream().mapToInt(cell -> cell).toArray()));
        return Finding.striking(
                        struck,
                        () -> Finding.Explanation.concluding(
                                new Diagram(scene, scene, board.marksIn(read.minus(board.emptyCells())))
                                        .reading(read.minus(board.cellsWithCandidates(board.size()))),
                                first.where(),
                                premises(board, argument, struck),
                                board,
                                struck))
                .restingOn(
                        scene,
                        argument.isTrial() ? Grounds.LABORIOUS - 1 : read.isEmpty() ? 0 : 1 + read.size() / 2,
                        this);
    }

    /** Where the argument alone would leave a cell several digits, but its candidates leave one, those are named too. */
    private List<Message> premises(Board board, Argument argument, List<Candidate> struck) {
        List<Message> sentences = new ArrayList<>(argument.isGeneral() ? List.of() : List.of(first.demand()));
        sentences.add(argument.sentence());
        List<Message> candidates = Candidate.cellsOf(struck).stream()
                .filter(cell -> Digits.count(board.leftAt(cell, struck)) == 1
                        && Digits.count(argument.kept().getOrDefault(cell, 0) & Digits.all(board.size())) > 1)
                .mapToObj(cell -> whyOneIsLeft(board, cell, argument.kept().getOrDefault(cell, 0)))
                .toList();
        sentences.addAll(candidates.size() > MOST_CELLS_SPELT_OUT ? List.of() : candidates);
        return sentences;
    }

    /** Names the cell's candidates or, if they are fewer, the digits that the argument allows and the cell has lost. */
    private static Message whyOneIsLeft(Board board, int cell, int allowed) {
        int candidates = board.candidatesAt(cell);
        int lost = allowed & Digits.all(board.size()) & ~candidates;
        String name = board.geometry().nameOf(cell);
        return Digits.count(lost) < Digits.count(candidates)
                ? say("candidates.lost", name, Digit.anyIn(lost))
                : say("candidates.of", name, Digit.allIn(candidates));
    }
}
