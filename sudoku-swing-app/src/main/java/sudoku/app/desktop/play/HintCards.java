package sudoku.app.desktop.play;

import java.util.List;
import java.util.stream.IntStream;
import javax.swing.Timer;
import sudoku.app.desktop.board.StepMarks;
import sudoku.app.desktop.kit.Command;
import sudoku.app.desktop.play.Advice.Kind;
import sudoku.app.desktop.play.Advice.Tone;
import sudoku.engine.board.CellSet;
import sudoku.engine.game.Position;
import sudoku.engine.logic.core.Step;
import sudoku.engine.puzzle.Candidate;
import sudoku.engine.puzzle.Geometry;
import sudoku.engine.text.Message;
import sudoku.engine.tutor.Hint;
import sudoku.play.config.Words;
import sudoku.play.session.GameSession;
import sudoku.play.session.Hints;
import sudoku.play.wording.RuleText;
import sudoku.play.wording.StepText;

/** Puts each stage of a hint on the coach's card, and onto the board. */
final class HintCards {
    private static final Words WORDS = PlayView.WORDS;
    private static final int NOTICEABLE_MILLIS = 200;

    private final GameSession session;
    private final Hints hints;
    private final Coach coach;
    private final Timer slow = new Timer(NOTICEABLE_MILLIS, event -> sayIfStillLooking());

    HintCards(GameSession session, Coach coach) {
        this.session = session;
        this.hints = session.hints();
        this.coach = coach;
        slow.setRepeats(false);
        hints.showOn(this::show, this::explainPiece);
    }

    /** A hint whose card has been closed or replaced starts again. So does a mistake's, lest the key erase digits. */
    void ask() {
        if (!session.game().deal().isChecked()) {
            coach.say(Advice.of(
                    Kind.REMARK,
                    Tone.PLAIN,
                    WORDS.get("hint.unchecked"),
                    Words.say(RuleText.ofUnchecked(session.game().deal()))));
            return;
        }
        if (!coach.is(Kind.HINT)) {
            hints.dismiss();
        }
        slow.restart();
        hints.next(this::refuse);
    }

    void askForAll() {
        slow.restart();
        hints.listAll(this::refuse);
    }

    void show(Hints.Shown shown) {
        Geometry geometry = session.game().geometry();
        Hint hint = shown.hint();
        if (shown.stage() == Hints.Stage.APPLIED) {
            return;
        }
        if (hint instanceof Hint.Next next) {
            coach.say(shown.stage() == Hints.Stage.EXPLAINED ? reason(next.step(), shown) : where(next.step(), shown));
        } else if (hint instanceof Hint.WrongEntries wrong) {
            String text = say("hint.wrong.text", geometry.namesOf(wrong.cells()));
            coach.say(Advice.of(
                            Kind.REMARK,
                            Tone.BAD,
                            say("check.wrong", wrong.cells().size()),
                            text,
                            back(),
                            new Command(WORDS, "hint.erase", hints::apply))
                    .marking(picture -> picture.wrong(wrong.cells())));
        } else if (hint instanceof Hint.LostNotes lost) {
            coach.say(
                    shown.stage() == Hints.Stage.EXPLAINED
                            ? lostNotes(lost.cells())
                            : Advice.of(
                                    Kind.HINT,
                                    Tone.HINT,
                                    WORDS.get("hint.lost"),
                                    say("hint.partial.text"),
                                    new Command(WORDS, "hint.show", hints::explainFully),
                                    new Command(WORDS, "hint.anyway", this::ask)));
        } else if (hint instanceof Hint.Reveal reveal) {
            String text = say("hint.reveal.text", geometry.nameOf(reveal.cell().cell()));
            Command apply = new Command(WORDS, "hint.reveal.apply", hints::apply);
            coach.say(Advice.of(Kind.HINT, Tone.HINT, WORDS.get("hint.reveal"), text, apply)
                    .marking(picture -> picture.focus(CellSet.of(reveal.cell().cell()))));
        }
    }

    private String say(String key, Object... arguments) {
        return GamePicture.say(session, WORDS.message(key, arguments));
    }

    private void refuse(String reason) {
        coach.say(Advice.of(Kind.REMARK, Tone.BAD, WORDS.get("hint"), reason));
    }

    private void explainPiece(Message reason) {
        if (session.game().isAssembling()) {
            coach.say(Advice.of(Kind.REMARK, Tone.HINT, WORDS.get("hint"), Words.say(reason)));
        }
    }

    private Command back() {
        return new Command("hint.back", WORDS.get("hint.back", hints.movesToGoBack()), hints::goBack);
    }

    private Advice lostNotes(CellSet cells) {
        String text = say("hint.lost.text", session.game().geometry().namesOf(cells));
        return Advice.of(
                        Kind.REMARK,
                        Tone.BAD,
                        WORDS.get("hint.lost"),
                        text,
                        back(),
                        new Command(WORDS, "hint.mend", hints::apply))
                .marking(picture -> picture.wrong(cells));
    }

    private void sayIfStillLooking() {
        if (hints.isLooking()) {
            coach.say(Advice.of(Kind.REMARK, Tone.HINT, WORDS.get("hint"), WORDS.get("hint.looking")));
        }
    }

    private Advice where(Step step, Hints.Shown shown) {
        Command explain = new Command(WORDS, "hint.explain", this::ask);
        return Advice.of(
                        Kind.HINT,
                        Tone.HINT,
                        WORDS.get("hint.where"),
                        textOf(shown, List.of(step.where())),
                        withSkip(shown, explain))
                .marking(picture -> picture.focus(step.diagram().focus()));
    }

    private String textOf(Hints.Shown shown, List<Message> lines) {
        return GamePicture.say(
                session, StepText.headed(shown.heading(), session.game().geometry(), lines));
    }

    private Command[] withSkip(Hints.Shown shown, Command main) {
        Command skip = new Command(WORDS, "hint.skip", () -> hints.skipToDigit(this::refuse));
        return shown.canSkip() ? new Command[] {skip, main} : new Command[] {main};
    }

    private Advice reason(Step step, Hints.Shown shown) {
        Position position = session.game().position();
        Command[] buttons = shown.hasLinksLeft()
                ? new Command[] {
                    new Command(WORDS, "hint.all-links", hints::explainFully),
                    new Command(WORDS, "hint.link", this::ask)
                }
                : withSkip(shown, new Command(WORDS, "hint.apply", hints::apply));
        return Advice.of(
                        Kind.HINT,
                        Tone.HINT,
                        Words.say(step.technique().title()),
                        textOf(shown, StepText.upTo(step, shown.told())),
                        buttons)
                .marking(picture ->
                        StepMarks.add(picture, step.toldUpTo(shown.told()), position::notesAt, shown::candidatesAt))
                .offering(new Advice.Choices(
                        IntStream.range(0, shown.offered().size())
                                .mapToObj(index -> labelOf(
                                        index, shown.offered().get(index).hint()))
                                .toList(),
                        shown.chosen(),
                        hints::choose));
    }

    private String labelOf(int index, Hint hint) {
        Step step = ((Hint.Next) hint).step();
        CellSet changed = Candidate.cellsOf(step.placements()).or(Candidate.cellsOf(step.eliminations()));
        return say(
                "all-steps.item",
                index + 1,
                step.technique().title(),
                session.game().geometry().namesOf(changed));
    }
}
