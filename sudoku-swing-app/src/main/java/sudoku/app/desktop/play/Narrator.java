package sudoku.app.desktop.play;

import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import javax.swing.Action;
import org.jspecify.annotations.Nullable;
import sudoku.app.desktop.board.BoardView;
import sudoku.engine.board.CellSet;
import sudoku.engine.game.Game;
import sudoku.engine.game.Position;
import sudoku.play.config.Words;
import sudoku.play.input.DigitTyping;
import sudoku.play.session.GameSession;

/** Says to a screen reader what the eye would notice on the playing screen: whatever has changed since it was last shown. */
final class Narrator {
    private static final Words WORDS = PlayView.WORDS;

    /** More changed cells than this are only counted. */
    private static final int MOST_CELLS_TOLD = 4;

    private final GameSession session;
    private final BoardView board;
    private final Clashes clashes;
    private @Nullable Game game;
    private Position position;
    private CellSet fog = CellSet.EMPTY;
    private InputMode mode = InputMode.DIGITS;
    private int selected = 1;
    private int figure;
    private @Nullable Advice advice;
    private String tip = "";

    Narrator(GameSession session, BoardView board, Clashes clashes) {
        this.session = session;
        this.board = board;
        this.clashes = clashes;
        this.position = session.game().position();
    }

    /** Returns a card's title and text, and how to answer it. */
    static String wordsOf(Advice card) {
        return withButtons(card.title() + (card.title().matches(".*[.!?]") ? " " : ". ") + card.text(), card);
    }

    /** Tells of the board, which must already show the game as it is now. */
    void tellPlay(InputMode modeNow, DigitTyping typing) {
        Game now = session.game();
        CellSet fogNow = now.cellsUnderFog();
        if (now.equals(game) && now.isVisible() && !now.position().equals(position)) {
            tellMove(position, now.position());
            CellSet cleared = fog.minus(fogNow);
            if (!cleared.isEmpty() && now.isRunning()) {
                board.say(GamePicture.say(
                        session, WORDS.message("said.lit", now.geometry().namesOf(cleared))));
            }
        }
        fog = fogNow;
        if (modeNow != mode) {
            board.say(WORDS.get("said.mode", WORDS.get(modeNow.id)));
        }
        int selectedNow = board.selection().cells().size();
        if (selectedNow != selected && selectedNow > 1) {
            board.say(WORDS.get("said.selected", selectedNow));
        }
        if (typing.waiting() != figure) {
            typing.prompt(GamePicture.symbolsOf(session)).map(Words::say).ifPresent(board::say);
        }
        game = now;
        position = now.position();
        mode = modeNow;
        selected = selectedNow;
        figure = typing.waiting();
    }

    /** Advice is told each time that it is given. A tip is told only when it differs from the last. */
    void tellCard(Optional<Advice> given, Optional<Advice> tipNow) {
        boolean visible = session.game().isVisible();
        Advice before = advice;
        advice = given.filter(any -> visible).orElse(null);
        String tipBefore = tip;
        tip = tipNow.map(Narrator::wordsOf).orElse("");
        if (advice == null) {
            board.say(tip.equals(tipBefore) ? "" : tip);
        } else if (before != null && advice.text().startsWith(before.text() + "\n")) {
            // A chain keeps its earlier links on the card.
            board.say(withButtons(advice.text().substring(before.text().length() + 1), advice));
        } else if (!isSameObject(advice, before)) {
            board.say(wordsOf(advice));
        }
    }

    @SuppressWarnings("ReferenceEquality") // A second check with the same verdict is equal to the first.
    private static boolean isSameObject(Advice one, @Nullable Advice other) {
        return one == other;
    }

    private static String withButtons(String text, Advice card) {
        List<Object> buttons = card.buttons().stream()
                .filter(Action::isEnabled)
                .map(button -> button.getValue(Action.NAME))
                .toList();
        int last = buttons.size() - 1;
        if (last < 0 || card.kind() == Advice.Kind.WALKTHROUGH) {
            return text;
        }
        return last == 0
                ? WORDS.get("said.button", text, buttons.get(last))
                : WORDS.get("said.buttons", text, buttons.get(last), buttons.subList(0, last));
    }

    /** The notes that a digit takes from its peers go unsaid. */
    private void tellMove(Position before, Position after) {
        Game now = session.game();
        int cellCount = now.geometry().cellCount();
        CellSet written = CellSet.where(
                cellCount, cell -> before.digits().get(cell) != after.digits().get(cell));
        CellSet told = written.isEmpty() ? CellSet.where(cellCount, cell -> marksDiffer(before, after, cell)) : written;
        if (told.size() > MOST_CELLS_TOLD) {
            board.say(WORDS.get("said.cells", told.size()));
            told = CellSet.of(board.selection().cursor());
        }
        for (int cell : told) {
            board.say(board.contentsOf(cell));
            if (written.contains(cell)) {
                clashes.withPeerAt(cell)
                        .ifPresent(clash ->
                                board.say(Words.sentence(GamePicture.worded(session, clash.describe(now.geometry())))));
            }
        }
        for (int piece = 0; piece < now.geometry().regionCount(); piece++) {
            if (before.anchorOf(piece) != after.anchorOf(piece)) {
                int number = now.pieces().trayOrder().indexOf(piece) + 1;
                CellSet covered = now.pieces().cellsOf(after, piece);
                board.say(
                        covered.isEmpty()
                                ? WORDS.get("said.piece.out", number)
                                : WORDS.get(
                                        "said.piece.in", number, now.geometry().namesOf(covered)));
            }
        }
    }

    private boolean marksDiffer(Position before, Position after, int cell) {
        return before.notesAt(cell) != after.notesAt(cell)
                || before.struckAt(cell) != after.struckAt(cell)
                || before.markup().cornersAt(cell) != after.markup().cornersAt(cell)
                || IntStream.rangeClosed(0, session.game().puzzle().size())
                        .anyMatch(digit -> before.markup().colourOf(cell, digit)
                                != after.markup().colourOf(cell, digit));
    }
}
