package sudoku.app.desktop.play;

import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import sudoku.api.Clue;
import sudoku.app.desktop.board.Selection;
import sudoku.app.desktop.kit.EventThread;
import sudoku.app.desktop.play.Advice.Kind;
import sudoku.app.desktop.play.Advice.Tone;
import sudoku.engine.board.CellSet;
import sudoku.engine.clue.Clues;
import sudoku.engine.game.Deal;
import sudoku.engine.game.Game;
import sudoku.engine.game.GameClock;
import sudoku.engine.game.Help;
import sudoku.engine.puzzle.Level;
import sudoku.play.config.Words;
import sudoku.play.session.GameSession;
import sudoku.play.session.Jobs;
import sudoku.play.session.Preferences.Switch;

/** What the coach says when it has nothing else to say. */
final class Tips {
    private static final Words WORDS = PlayView.WORDS;

    private final GameSession session;
    private final Clashes clashes;
    private final Jobs reading = EventThread.jobs();
    private Advice solved = tip("tip.play");
    private Optional<Duration> record = Optional.empty();

    Tips(GameSession session, Clashes clashes) {
        this.clashes = clashes;
        this.session = session;
    }

    void whenSolved(Advice summary) {
        solved = summary;
    }

    /** Looks up the time to beat in a game that has just been opened or first helped, and then runs {@code found}. */
    void findRecord(Runnable found) {
        record = Optional.empty();
        // The banner already says why the database cannot be read.
        reading.await(
                session.previousBest(),
                best -> {
                    record = best;
                    found.run();
                },
                reason -> {});
    }

    void retire() {
        reading.cancel();
    }

    /** The simple view has no idle talk, but a board with clues cannot do without its rule. */
    Optional<Advice> current(Selection selection, InputMode mode, String rule) {
        Game game = session.game();
        if (game.state() == Game.State.SOLVED) {
            return Optional.of(solved);
        }
        if (game.isAssembling()) {
            return Optional.of(tip("tip.pieces"));
        }
        if (session.preferences().isOn(Switch.SIMPLE_VIEW)) {
            return Optional.of(Advice.of(Kind.REMARK, Tone.PLAIN, WORDS.get("tip.play"), rule))
                    .filter(any -> game.geometry().hasExtraRules());
        }
        return ofClues(selection)
                .or(() ->
                        mode == InputMode.DIGITS ? session.hints().codeCopied().map(Tips::ofCopy) : Optional.empty())
                .or(() -> Optional.of(knowsHowToUse(mode) ? progress() : tip(keyFor(mode))));
    }

    /** Whoever has solved such a puzzle before, or has chosen a harder one, needs no word on digits and notes. */
    private boolean knowsHowToUse(InputMode mode) {
        Deal deal = session.game().deal();
        boolean practised =
                record.isPresent() || !deal.isChecked() || deal.level().compareTo(Level.EASY) > 0;
        return mode == InputMode.DIGITS ? practised || session.game().canUndo() : mode == InputMode.NOTES && practised;
    }

    private Advice progress() {
        Game game = session.game();
        Help help = game.help();
        CellSet toFill = game.deal().cellsToFill().minus(game.puzzle().givens().filledCells());
        int open = toFill.size();
        int filled = toFill.countIn(game.position().digits().filledCells());
        String helped = help.hints() + help.checks() > 0
                ? WORDS.get("progress.aided", help.hints(), help.checks())
                : WORDS.get(help.study() ? "solved.study" : help.other() ? "progress.other" : "progress.unaided");
        String toBeat = record.filter(
                        any -> !help.study() && session.preferences().isOn(Switch.SHOW_CLOCK))
                .map(best -> " "
                        + WORDS.get(
                                help.isAssisted() ? "solved.best.assisted" : "solved.best.unassisted",
                                GameClock.format(best)))
                .orElse("");
        return Advice.of(Kind.REMARK, Tone.PLAIN, WORDS.get("progress.title", filled, open), helped + toBeat);
    }

    private String keyFor(InputMode mode) {
        if (mode != InputMode.DIGITS) {
            return "tip." + mode.id;
        }
        if (session.preferences().isOn(Switch.DIGIT_FIRST)) {
            return "tip.digit-first";
        }
        if (session.game().help().study()) {
            return "tip.study";
        }
        return session.hints().areAllowed() ? "tip.play" : "tip.unaided";
    }

    /** Returns what there is to say of the clues in the selected cells. */
    Optional<Advice> ofClues(Selection selection) {
        return clashes.tipAt(selection.cursor()).or(() -> ofCage(selection)).or(() -> ofPlugin(selection.cursor()));
    }

    /** Built-in kinds are explained with the rule. What a plugin's clue demands may differ from one to the next. */
    private Optional<Advice> ofPlugin(int cell) {
        Game game = session.game();
        List<Clue> all = game.geometry().layout().clues();
        List<Clue> here = all.stream()
                .filter(clue -> game.isRunning() && clue.kind().isPluginRule())
                .filter(clue -> IntStream.of(game.geometry().shape().indicesOf(clue.cells()))
                        .anyMatch(one -> one == cell))
                .toList();
        String demands = here.stream()
                .map(clue -> Words.sentence(GamePicture.worded(session, Clues.demandOf(clue, all, clue.cells()))))
                .collect(Collectors.joining("\n"));
        return here.isEmpty()
                ? Optional.empty()
                : Optional.of(Advice.of(Kind.REMARK, Tone.PLAIN, WORDS.get("tip.clues", here.size()), demands));
    }

    private Optional<Advice> ofCage(Selection selection) {
        Game game = session.game();
        return game.isRunning()
                        && game.geometry().hasClues()
                        && session.preferences().isOn(Switch.SHOW_COMBINATIONS)
                        && !session.hints().areForbidden()
                ? CageTip.of(game.geometry(), game.position().digits(), selection.cells())
                : Optional.empty();
    }

    private static Advice ofCopy(String code) {
        return Advice.of(Kind.REMARK, Tone.PLAIN, WORDS.get("tip.copy"), WORDS.get("tip.copy.text", code));
    }

    private static Advice tip(String key) {
        return Advice.of(Kind.REMARK, Tone.PLAIN, WORDS.get(key), WORDS.get(key + ".text"));
    }
}
