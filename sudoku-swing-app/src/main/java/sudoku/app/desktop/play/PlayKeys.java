package sudoku.app.desktop.play;

import java.awt.event.KeyEvent;
import java.util.Optional;
import sudoku.app.desktop.assemble.PieceInHand;
import sudoku.app.desktop.board.BoardKey;
import sudoku.app.desktop.play.Advice.Kind;
import sudoku.play.session.GameSession;

/** Sends each key press on the playing screen to the part that it is meant for. */
record PlayKeys(GameSession session, PlayView view, PieceInHand assembling) {
    /** Tells whether the key was used. */
    boolean pressed(KeyEvent event) {
        boolean plain = event.getModifiersEx() == 0;
        if (view.input.keyPressed(event, view.modes.current())) {
            return true;
        }
        if (plain && event.getKeyCode() == KeyEvent.VK_SPACE) {
            view.commands().pause.run();
            return true;
        }
        if (!session.game().isVisible()) {
            return false;
        }
        if (plain && event.getKeyCode() == KeyEvent.VK_R) {
            view.sayAgain();
            return true;
        }
        if (event.getKeyCode() == KeyEvent.VK_H && plain && !session.hints().areAllowed()) {
            view.board.say(PlayView.WORDS.get("hint.off"));
        }
        if (session.game().isAssembling()) {
            boolean forCoach = plain && !assembling.isCarrying() && view.coach.awaitsAnswer();
            return (forCoach && coachKey(event.getKeyCode())) || assembling.keyPressed(event);
        }
        Optional<BoardKey> key = BoardKey.of(event);
        key.ifPresent(this::boardKey);
        return key.isPresent() || (plain && coachKey(event.getKeyCode()));
    }

    private void boardKey(BoardKey key) {
        if (key instanceof BoardKey.Step step) {
            if (view.coach.is(Kind.WALKTHROUGH)) {
                view.coach.press(step.down() + step.right() > 0 ? 0 : 1);
            } else {
                view.board.move(step);
            }
        } else if (key instanceof BoardKey.Clear) {
            view.erase();
        }
    }

    private boolean coachKey(int keyCode) {
        switch (keyCode) {
            case KeyEvent.VK_ENTER -> view.coach.press(0);
            case KeyEvent.VK_HOME -> view.walkthrough.jump(false);
            case KeyEvent.VK_END -> view.walkthrough.jump(true);
            case KeyEvent.VK_PAGE_DOWN -> view.scroll(1);
            case KeyEvent.VK_PAGE_UP -> view.scroll(-1);
            case KeyEvent.VK_ESCAPE -> {
                view.board.select(view.board.selection().cursor());
                view.coach.clear();
            }
            default -> {
                return false;
            }
        }
        return true;
    }
}
