package sudoku.play.session;

import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import sudoku.engine.game.Deal;
import sudoku.engine.game.Edits;
import sudoku.engine.game.Game;
import sudoku.engine.game.Position;
import sudoku.engine.puzzle.Grid;
import sudoku.engine.text.Message;
import sudoku.engine.tutor.Hint;
import sudoku.engine.tutor.Tutor;
import sudoku.engine.tutor.Walkthrough;

/** The course of a hint: it is found, explained and applied. For use by the front end's thread alone. */
public final class Hints {
    private final GameSession session;
    private final HintBan ban;
    private final Jobs search;
    private Consumer<Shown> view = hint -> {};
    private Consumer<Message> pieceView = reason -> {};
    private @Nullable Shown shown;
    private @Nullable Position askedAt;
    private @Nullable Game withPartialNotes;
    private @Nullable Planned planned;
    private boolean wasRunning;

    /** The latest step that was found, whose plan the next hint keeps to. */
    private record Planned(Deal deal, Walkthrough.Stage stage) {}

    private enum Request {
        WHERE,
        REASON,
        ALL
    }

    /** How much of a hint has been given. */
    public enum Stage {
        /** Where to look or, after a mistake, only that there is one. */
        POINTED_AT,
        EXPLAINED,
        APPLIED
    }

    /**
     * A hint, as far as it has been given.
     *
     * @param offered the steps to choose from: one, unless all were asked for
     * @param told how many sentences of a chain have been given
     */
    public record Shown(List<Walkthrough.Stage> offered, int chosen, Stage stage, int told) {
        public Hint hint() {
            return offered.get(chosen).hint();
        }

        /** Returns the candidates that the hint rests on. */
        public int candidatesAt(int cell) {
            return offered.get(chosen).candidatesAt(cell);
        }

        public Optional<Walkthrough.Heading> heading() {
            return offered.get(chosen).heading();
        }

        /** Tells whether steps that place nothing lie between this one and its digit, or this is one. */
        public boolean canSkip() {
            return heading().filter(at -> !at.isLast()).isPresent();
        }

        public boolean hasLinksLeft() {
            return hint() instanceof Hint.Next next
                    && told < next.step().chain().size();
        }

        private Shown at(Stage next, int sentences) {
            return new Shown(offered, chosen, next, sentences);
        }
    }

    Hints(GameSession session, HintBan ban, Jobs search) {
        this.ban = ban;
        this.session = session;
        this.search = search;
    }

    /** Sets who is told of each stage, and of why a loose piece was moved. */
    public void showOn(Consumer<Shown> newView, Consumer<Message> newPieceView) {
        view = newView;
        pieceView = newPieceView;
    }

    /** Tells whether the open game has hints: its rules are known, and they are not forbidden. */
    public boolean areAllowed() {
        return session.game().deal().isChecked() && !areForbidden();
    }

    /** Tells whether the administrator or a class code turns hints off in the open game. */
    public boolean areForbidden() {
        return !session.preferences().admin().allowsHints() || ban.holds();
    }

    /** Tells whether hints are held back only until the database says if the game is a copy of a code's puzzle. */
    public boolean areUndecided() {
        return ban.isUndecided();
    }

    /** Returns the code with hints off that the player must solve before the open game, a copy of its puzzle, gives hints. */
    public Optional<String> codeCopied() {
        return ban.codeCopied();
    }

    /** Catches up with codes that the player has opened or solved in another copy of the program. */
    public void reconsider() {
        ban.askAgain();
    }

    /** Returns the hint that awaits the player. */
    public Optional<Shown> shown() {
        return Optional.ofNullable(shown);
    }

    public boolean isLooking() {
        return search.isBusy();
    }

    /** Goes on to the next stage, or else finds a hint. It never undoes a move. While there are loose pieces, it places one. */
    public void next(Consumer<String> failed) {
        Game game = session.game();
        if (!areAllowed()) {
            dismiss();
        } else if (game.isAssembling()) {
            game.hintPiece().ifPresent(pieceView);
        } else if (shown == null) {
            find(Request.WHERE, failed);
        } else if (shown.stage() == Stage.POINTED_AT && shown.hint() instanceof Hint.LostNotes) {
            withPartialNotes = game;
            dismiss();
            find(Request.WHERE, failed);
        } else if (shown.stage() == Stage.POINTED_AT || shown.hasLinksLeft()) {
            show(shown.at(Stage.EXPLAINED, shown.told() + 1));
        } else {
            apply();
        }
    }

    /** Finds every step that applies now. */
    public void listAll(Consumer<String> failed) {
        dismiss();
        find(Request.ALL, failed);
    }

    /** Makes the strikes that are left before the digit, as one move, and explains the step that places it. */
    public void skipToDigit(Consumer<String> failed) {
        shown().filter(Shown::canSkip).ifPresent(given -> {
            dismiss();
            session.game()
                    .play(Edits.applyHint(
                            List.of(), given.offered().get(given.chosen()).strikesBeforeTheDigit(), false));
            find(Request.REASON, failed);
        });
    }

    /** Turns to another of the steps on offer. */
    public void choose(int index) {
        if (shown != null) {
            show(new Shown(shown.offered(), index, Stage.EXPLAINED, 1));
        }
    }

    /** Goes to the last that there is to say: the end of a long reason, or where a mistake is. */
    public void explainFully() {
        if (shown != null) {
            show(shown.at(Stage.EXPLAINED, Integer.MAX_VALUE));
        }
    }

    /** Makes the hint's move. After a mistake, that erases the wrong digits or refills the faulty notes. */
    public void apply() {
        boolean tidy = session.preferences().isOn(Preferences.Switch.TIDY_NOTES);
        shown().ifPresent(given -> {
            dismiss();
            session.game().play(editFor(given.hint(), tidy));
            view.accept(given.at(Stage.APPLIED, 0));
        });
    }

    /** Returns how many moves {@link #goBack} would undo; 0 unless a mistake is on show. */
    public int movesToGoBack() {
        return shown().map(given -> session.game().movesSince(isBefore(given.hint())))
                .orElse(0);
    }

    /** Goes back to before the mistake that is on show. */
    public void goBack() {
        shown().ifPresent(given -> {
            dismiss();
            session.game().undoUntil(isBefore(given.hint()));
        });
    }

    public void dismiss() {
        search.cancel();
        shown = null;
    }

    void gameChanged() {
        ban.gameChanged();
        if (session.game().isRunning() && !wasRunning) {
            reconsider();
        }
        wasRunning = session.game().isRunning();
        if (!session.game().position().equals(askedAt)) {
            dismiss();
        }
    }

    private static Edits.Edit editFor(Hint hint, boolean tidy) {
        if (hint instanceof Hint.Next next) {
            return Edits.applyHint(next.step().placements(), next.step().eliminations(), tidy);
        }
        if (hint instanceof Hint.WrongEntries wrong) {
            return Edits.clear(wrong.cells());
        }
        if (hint instanceof Hint.LostNotes lost) {
            return Edits.fillCandidates(lost.cells());
        }
        return Edits.applyHint(
                hint instanceof Hint.Reveal reveal ? List.of(reveal.cell()) : List.of(), List.of(), tidy);
    }

    private Predicate<Position> isBefore(Hint mistake) {
        Grid solution = session.game().deal().solution();
        return position -> position.wrongEntries(solution).isEmpty()
                && (!(mistake instanceof Hint.LostNotes)
                        || position.lostNotes(solution).isEmpty());
    }

    private void find(Request request, Consumer<String> failed) {
        if (isLooking() || !areAllowed()) {
            return;
        }
        Game game = session.game();
        Deal deal = game.seen();
        Position position = game.position();
        if (position.isMostlyNoted() && position.lostNotes(deal.solution()).isEmpty()) {
            withPartialNotes = null;
        }
        Tutor.Notes notes = game.equals(withPartialNotes) ? Tutor.Notes.PARTIAL : Tutor.Notes.COMPLETE;
        askedAt = position;
        Walkthrough.Stage last = planned != null && planned.deal().equals(deal) ? planned.stage() : null;
        search.start(
                () -> request == Request.ALL
                        ? Tutor.allSteps(deal.puzzle(), deal.solution(), position, notes)
                        : List.of(Tutor.advise(
                                deal.puzzle(), deal.solution(), position, notes, Deals.plannerFor(deal), last)),
                offered -> found(offered, request),
                failed);
    }

    private void found(List<Walkthrough.Stage> offered, Request request) {
        Hint first = offered.get(0).hint();
        if (offered.get(0).heading().isPresent()) {
            planned = new Planned(session.game().seen(), offered.get(0));
        }
        // The clock may have stopped while the tutor thought, and a hint tells of the board.
        if (session.game().isRunning() && areAllowed()) {
            session.game()
                    .countHint(
                            first instanceof Hint.Next next
                                    ? Optional.of(next.step().technique().id())
                                    : Optional.empty());
            boolean atOnce = first instanceof Hint.Reveal || (request != Request.WHERE && first instanceof Hint.Next);
            show(new Shown(offered, 0, atOnce ? Stage.EXPLAINED : Stage.POINTED_AT, atOnce ? 1 : 0));
        }
    }

    private void show(Shown next) {
        shown = next;
        view.accept(next);
    }
}
