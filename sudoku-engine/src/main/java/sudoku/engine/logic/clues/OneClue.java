package sudoku.engine.logic.clues;

import static sudoku.engine.logic.core.Phrases.say;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.Predicate;
import sudoku.engine.board.CellSet;
import sudoku.engine.board.Digits;
import sudoku.engine.constraint.Constraint;
import sudoku.engine.constraint.Rising;
import sudoku.engine.constraint.Sum;
import sudoku.engine.logic.core.Board;
import sudoku.engine.logic.core.Finder;
import sudoku.engine.logic.core.Finding;
import sudoku.engine.logic.core.Phrases;
import sudoku.engine.logic.core.Technique;
import sudoku.engine.puzzle.Candidate;
import sudoku.engine.puzzle.Level;
import sudoku.engine.text.Digit;
import sudoku.engine.text.Message;

/**
 * What one clue says by itself: no way of filling its cells uses these candidates.
 *
 * @param technique one of those that read a clue alone, which differ in the kind of constraint and in how many cases it has
 */
public record OneClue(Technique technique) implements Finder {
    private static final int MOST_CASES_WHEN_EASY = 6;

    @Override
    public boolean search(Board board, Predicate<Finding> take) {
        List<ClueFact> facts = Facts.on(board).ofClues();
        return facts.stream()
                        .filter(fact -> !struckBy(fact.ways()).isEmpty())
                        .sorted(Comparator.comparingInt(this::effort))
                        .flatMap(fact -> findings(board, fact).stream())
                        .anyMatch(take)
                || facts.stream().anyMatch(fact -> pointsToo(fact) && CluePointing.offer(board, fact, take));
    }

    @Override
    public boolean advance(Board board) {
        boolean struckAny = false;
        for (ClueFact fact : Facts.on(board).ofClues()) {
            List<Candidate> struck = new ArrayList<>(struckBy(fact.ways()));
            if (pointsToo(fact)) {
                CluePointing.offer(board, fact, finding -> !struck.addAll(finding.eliminations()));
            }
            if (!struck.isEmpty()) {
                board.apply(List.of(), struck);
                struckAny = true;
            }
        }
        return struckAny;
    }

    private List<Candidate> struckBy(WaysToFill ways) {
        if (technique.level() != Level.EASY) {
            return ways.cases() > 0 && technique == Technique.trying(ways.cases()) ? ways.ruledOut() : List.of();
        }
        if (technique != Technique.readingAlone(ways.constraint()) || ways.cases() > MOST_CASES_WHEN_EASY) {
            return List.of();
        }
        return ways.cases() == 0 ? ways.ruledOut() : ways.plainlyRuledOut();
    }

    /** The medium techniques pass over a clue with many cases, so the digits that it must hold are found here. */
    private boolean pointsToo(Fact fact) {
        return technique == Technique.MANY_CASES && fact.ways().hasManyCases();
    }

    /** People start where a clue has few empty cells and leaves them few candidates. */
    private int effort(Fact fact) {
        WaysToFill ways = fact.ways();
        return ways.open().size() * (ways.candidateCount() - struckBy(ways).size());
    }

    private List<Finding> findings(Board board, Fact fact) {
        Constraint constraint = fact.ways().constraint();
        List<Candidate> struck = struckBy(fact.ways());
        if (constraint instanceof Sum sum) {
            return SumReasons.of(board, fact, sum, struck);
        }
        return List.of(Finding.striking(struck, () -> {
            List<Message> sentences = new ArrayList<>();
            if (constraint instanceof Rising) {
                sentences.addAll(bounds(board, constraint.cells(), struck));
            } else if (constraint.cells().length == 2) {
                sentences.addAll(partners(board, constraint.cells(), struck));
            } else if (constraint.cells().length > 2) {
                sentences.add(SumReasons.setsOf(board, fact.ways()).orElseGet(() -> say("clue.tried")));
                sentences.add(say(
                        "clue.left",
                        Phrases.candidates(board.geometry(), kept(board, Candidate.cellsOf(struck), struck))));
            }
            sentences.add(Phrases.rulesOut(board.geometry(), struck));
            return fact.explain(board, sentences);
        }));
    }

    private static List<Message> bounds(Board board, int[] cells, List<Candidate> struck) {
        List<Message> least = new ArrayList<>();
        List<Message> most = new ArrayList<>();
        boolean raised = false;
        boolean lowered = false;
        for (int cell : cells) {
            int left = leftAt(board, cell, struck);
            raised |= Digits.lowest(left) > Digits.lowest(board.possibleAt(cell));
            lowered |= Digits.highest(left) < Digits.highest(board.possibleAt(cell));
            least.add(Phrases.digitsIn(board.geometry(), Integer.lowestOneBit(left), CellSet.of(cell)));
            most.add(0, Phrases.digitsIn(board.geometry(), Integer.highestOneBit(left), CellSet.of(cell)));
        }
        List<Message> sentences = new ArrayList<>();
        if (raised) {
            sentences.add(say("rising.least", least));
        }
        if (lowered) {
            sentences.add(say("rising.most", most));
        }
        return sentences;
    }

    private static List<Message> partners(Board board, int[] pair, List<Candidate> struck) {
        List<Message> sentences = new ArrayList<>();
        for (int i = 0; i < 2; i++) {
            int other = pair[1 - i];
            int lost = board.possibleAt(pair[i]) & ~leftAt(board, pair[i], struck);
            if (lost != 0) {
                sentences.add(say(
                        board.digitAt(other) == 0 ? "partners.open" : "partners.placed",
                        board.geometry().nameOf(other),
                        Message.anyOf(Digit.allIn(board.possibleAt(other))),
                        board.geometry().nameOf(pair[i]),
                        Message.anyOf(Digit.allIn(leftAt(board, pair[i], struck)))));
            }
        }
        return sentences;
    }

    private static List<Candidate> kept(Board board, CellSet cells, List<Candidate> struck) {
        return board.candidatesIn(cells, -1).stream()
                .filter(one -> !struck.contains(one))
                .toList();
    }

    private static int leftAt(Board board, int cell, List<Candidate> struck) {
        return struck.stream()
                .filter(one -> one.cell() == cell)
                .mapToInt(one -> Digits.of(one.digit()))
                .reduce(board.possibleAt(cell), (left, digit) -> left & ~digit);
    }
}
