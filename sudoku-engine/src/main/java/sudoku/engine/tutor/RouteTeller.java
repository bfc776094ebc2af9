package sudoku.engine.tutor;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import sudoku.engine.board.CellSet;
import sudoku.engine.board.Digits;
import sudoku.engine.logic.core.Board;
import sudoku.engine.logic.core.Cards;
import sudoku.engine.logic.core.Diagram;
import sudoku.engine.logic.core.Finding.Explanation;
import sudoku.engine.logic.core.Phrases;
import sudoku.engine.logic.core.Step;
import sudoku.engine.logic.core.Technique;
import sudoku.engine.puzzle.Candidate;
import sudoku.engine.text.Message;

/** Puts a {@link Route} into words. Steps that a person would take in one breath become one. */
final class RouteTeller {
    private final Board board;
    private final List<Route.Leg> untold;

    /** A step in words that may yet grow. */
    private record Draft(Technique technique, List<Candidate> struck, Explanation words) {}

    private RouteTeller(Board board, List<Route.Leg> route) {
        this.board = board;
        this.untold = new ArrayList<>(route);
    }

    /** Tells the steps from the board as it is, and makes their strikes on it. Only the last step places anything. */
    static List<Step> tell(Board board, List<Route.Leg> route) {
        return new RouteTeller(board, route).tell();
    }

    private List<Step> tell() {
        List<Step> steps = new ArrayList<>();
        while (!untold.isEmpty()
                && (steps.isEmpty() || steps.get(steps.size() - 1).placements().isEmpty())) {
            untold.remove(0).on(board).map(this::stepOf).ifPresent(step -> {
                steps.add(step);
                board.apply(List.of(), step.eliminations());
            });
        }
        return steps;
    }

    private Step stepOf(Use use) {
        if (use.places()) {
            return use.finding().toStep(use.technique());
        }
        Draft draft = draftOf(use);
        if (!draft.words().premises().isEmpty()) {
            draft = onlyItsDigits(singlesLeftBy(draft.struck()).isEmpty() ? withSameArguments(draft) : draft);
            for (Optional<Draft> longer = withNext(draft); longer.isPresent(); longer = withNext(draft)) {
                draft = longer.get();
                untold.remove(0);
            }
        }
        return placingWhatIsLeft(draft);
    }

    private static Draft draftOf(Use use) {
        return new Draft(
                use.technique(),
                use.finding().eliminations(),
                use.finding().explanation().get());
    }

    /**
     * An argument about a clue that fills a cell says only that. What else it strikes would litter the board with notes that
     * the digit does not need, and is easier to see once the digit stands.
     */
    private Draft onlyItsDigits(Draft draft) {
        CellSet filled = Candidate.cellsOf(singlesLeftBy(draft.struck()));
        Explanation words = draft.words();
        if (filled.isEmpty() || words.premises().isEmpty()) {
            return draft;
        }
        List<Candidate> struck = draft.struck().stream()
                .filter(one -> filled.contains(one.cell()))
                .toList();
        Diagram diagram = words.diagram()
                .withPattern(words.diagram().pattern().stream()
                        .filter(mark -> !words.diagram().narrowed().contains(mark.cell()))
                        .toList());
        return new Draft(
                draft.technique(),
                struck,
                Explanation.concluding(diagram, words.where(), words.premises(), board, struck));
    }

    /** One sentence, such as that 5 is never on a black dot, serves every clue of its kind. */
    private Draft withSameArguments(Draft first) {
        Draft draft = first;
        List<Message> premises = first.words().premises();
        for (Route.Leg leg : List.copyOf(untold)) {
            Optional<Draft> same = leg.on(board)
                    .filter(use -> use.technique() == first.technique() && !use.places())
                    .map(RouteTeller::draftOf)
                    .filter(other -> other.words().premises().equals(premises));
            if (same.isPresent()) {
                List<Candidate> struck = union(draft.struck(), same.get().struck());
                Diagram diagram =
                        draft.words().diagram().with(same.get().words().diagram());
                Explanation words = Explanation.concluding(diagram, whereOf(diagram), premises, board, struck);
                if (Cards.fitsOnOne(words.reason())) {
                    draft = new Draft(first.technique(), struck, words);
                    untold.remove(leg);
                }
            }
        }
        return draft;
    }

    /** Returns the step with the next one added, if that reads a clue which shares a cell, and one card holds both. */
    private Optional<Draft> withNext(Draft draft) {
        if (untold.isEmpty() || !singlesLeftBy(draft.struck()).isEmpty()) {
            return Optional.empty();
        }
        int[] before = board.candidates();
        board.apply(List.of(), draft.struck());
        Optional<Draft> next = untold.get(0)
                .on(board)
                .filter(use -> !use.places())
                .map(RouteTeller::draftOf)
                .map(this::onlyItsDigits);
        board.restore(before);
        return next.filter(other -> !other.words().premises().isEmpty()
                        && other.words()
                                .diagram()
                                .focus()
                                .intersects(draft.words().diagram().focus()))
                .map(other -> joined(draft, other))
                .filter(both -> Cards.fitsOnOne(both.words().reason()));
    }

    private Draft joined(Draft first, Draft second) {
        Explanation words = second.words();
        List<Candidate> struck = union(first.struck(), second.struck());
        Diagram diagram = first.words().diagram().with(words.diagram()).showingWhatIsLeft(board, struck);
        Message reason = Phrases.paragraph(
                union(Phrases.sentencesOf(first.words().reason()), Phrases.sentencesOf(words.reason())));
        return new Draft(
                Collections.max(List.of(first.technique(), second.technique())),
                struck,
                new Explanation(diagram, first.words().where(), reason, List.of(), words.premises()));
    }

    private Message whereOf(Diagram diagram) {
        return Phrases.say("where.cells", board.geometry().namesOf(diagram.focus()));
    }

    private Step placingWhatIsLeft(Draft draft) {
        List<Candidate> placed = singlesLeftBy(draft.struck());
        CellSet filled = Candidate.cellsOf(placed);
        Explanation words = draft.words();
        Explanation told = placed.isEmpty() || !words.premises().isEmpty()
                ? words
                : words.followedBy(Phrases.say("outcome.left", Phrases.candidates(board.geometry(), placed)));
        // A pattern is about the candidate that it strikes, so that stays on show even in a cell that is filled.
        List<Candidate> struck = draft.struck().stream()
                .filter(one -> words.premises().isEmpty() || !filled.contains(one.cell()))
                .toList();
        return told.toStep(draft.technique(), placed, struck);
    }

    private List<Candidate> singlesLeftBy(List<Candidate> struck) {
        return Candidate.cellsOf(struck).stream()
                .filter(cell -> Digits.count(board.leftAt(cell, struck)) == 1)
                .mapToObj(cell -> new Candidate(cell, Digits.lowest(board.leftAt(cell, struck))))
                .toList();
    }

    private static <T> List<T> union(List<T> one, List<T> other) {
        return Stream.concat(one.stream(), other.stream()).distinct().toList();
    }
}
