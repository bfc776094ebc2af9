package sudoku.console.terminal;

import static sudoku.console.terminal.ViewState.WORDS;

import java.util.List;
import sudoku.engine.board.CellSet;
import sudoku.engine.logic.core.Step;
import sudoku.engine.puzzle.Candidate;
import sudoku.engine.text.Message;
import sudoku.engine.tutor.Hint;
import sudoku.play.session.GameSession;
import sudoku.play.session.Hints;
import sudoku.play.session.Hints.Stage;
import sudoku.play.wording.StepText;

/** Puts each stage of a hint into the message line, and onto the board. */
record HintMessages(GameSession session, ViewState view) {
    /** Takes the keys of a hint, and tells whether this was one. */
    boolean press(Key key) {
        Hints hints = session.hints();
        int moves = key.is('b') ? hints.movesToGoBack() : 0;
        if (key.is('h')) {
            view.say("hint.busy");
            hints.next(view::showText);
        } else if (key.is('l') && hints.shown().isPresent()) {
            hints.explainFully();
        } else if (key.is('>') && hints.shown().filter(Hints.Shown::canSkip).isPresent()) {
            view.say("hint.busy");
            hints.skipToDigit(view::showText);
        } else if (moves > 0) {
            hints.goBack();
            view.say("hint.back");
        } else {
            return false;
        }
        return true;
    }

    void show(Hints.Shown shown) {
        Hint hint = shown.hint();
        if (hint instanceof Hint.Next next) {
            teach(next.step(), shown);
        } else if (hint instanceof Hint.WrongEntries wrong) {
            correct("hint.wrong", wrong.cells(), shown.stage());
        } else if (hint instanceof Hint.LostNotes lost) {
            correct("hint.lost", lost.cells(), shown.stage());
        } else if (hint instanceof Hint.Reveal reveal && shown.stage() != Stage.APPLIED) {
            int cell = reveal.cell().cell();
            view.show(
                    Highlights.pointingAt(CellSet.of(cell)),
                    WORDS.message("hint.reveal", session.game().geometry().nameOf(cell)));
        } else {
            view.say("hint.applied");
        }
    }

    private void teach(Step whole, Hints.Shown shown) {
        Step step = shown.stage() == Stage.EXPLAINED ? whole.toldUpTo(shown.told()) : whole;
        switch (shown.stage()) {
            case POINTED_AT ->
                view.show(
                        Highlights.pointingAt(step.diagram().focus()),
                        shown.heading()
                                .map(at -> WORDS.message(
                                        "hint.headed",
                                        StepText.of(at, session.game().geometry()),
                                        step.where()))
                                .orElse(step.where()),
                        WORDS.message(shown.canSkip() ? "hint.more-or-skip" : "hint.more"));
            case EXPLAINED ->
                view.show(
                        new Highlights(
                                Candidate.cellsOf(step.diagram().pattern())
                                        .or(step.diagram().read()),
                                Candidate.cellsOf(step.placements()).or(Candidate.cellsOf(step.eliminations())),
                                CellSet.EMPTY),
                        WORDS.message("hint.reason", step.technique().title(), reasonOf(whole, shown.told())),
                        WORDS.message(shown.hasLinksLeft() ? "hint.link" : "hint.apply"));
            case APPLIED -> view.say(step.placements().isEmpty() ? "hint.struck" : "hint.applied");
        }
    }

    private void correct(String key, CellSet cells, Stage stage) {
        switch (stage) {
            case POINTED_AT -> view.say(key);
            case EXPLAINED ->
                view.show(
                        Highlights.ofWrong(cells),
                        WORDS.message(key + ".where", session.game().geometry().namesOf(cells)),
                        WORDS.message("hint.or-back", session.hints().movesToGoBack()));
            case APPLIED -> view.say("hint.applied");
        }
    }

    /** The message line has room for one link of a chain. */
    private static Message reasonOf(Step step, int told) {
        List<Message> lines = StepText.upTo(step, told);
        return lines.get(lines.size() - 1);
    }
}
