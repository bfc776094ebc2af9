package sudoku.app.desktop.play;

import sudoku.app.desktop.kit.Command;
import sudoku.app.desktop.play.Advice.Kind;
import sudoku.app.desktop.play.Advice.Tone;
import sudoku.engine.board.CellSet;
import sudoku.engine.game.Game;
import sudoku.engine.puzzle.Grid;
import sudoku.play.config.Words;
import sudoku.play.session.GameSession;

/** Check, and its marks, each of which stays until its cell changes. */
final class Checking {
    private static final Words WORDS = PlayView.WORDS;

    private final GameSession session;
    private final Coach coach;
    private CellSet marked = CellSet.EMPTY;
    private Grid whenChecked = Grid.empty(0);

    Checking(GameSession session, Coach coach) {
        this.session = session;
        this.coach = coach;
    }

    CellSet marked() {
        return marked;
    }

    void forget() {
        marked = CellSet.EMPTY;
    }

    void continueFrom(Checking old) {
        marked = old.marked;
        whenChecked = old.whenChecked;
    }

    void check() {
        Game game = session.game();
        CellSet wrong = game.check();
        String subject = game.isAssembling() ? "check.pieces" : "check";
        if (wrong.isEmpty() && !game.deal().hasSolution()) {
            coach.say(
                    Advice.of(Kind.REMARK, Tone.PLAIN, WORDS.get("check.unsolved"), WORDS.get("check.unsolved.text")));
        } else if (wrong.isEmpty()) {
            coach.say(Advice.of(Kind.REMARK, Tone.GOOD, WORDS.get("check.right"), WORDS.get(subject + ".right.text")));
        } else if (game.isAssembling()) {
            String title =
                    WORDS.get("check.pieces.wrong", wrong.size() / game.puzzle().size());
            coach.say(Advice.of(Kind.REMARK, Tone.BAD, title, WORDS.get("check.pieces.wrong.text"))
                    .marking(picture -> picture.wrong(wrong)));
        } else {
            marked = wrong;
            whenChecked = game.position().digits();
            coach.say(Advice.of(
                    Kind.REMARK,
                    Tone.BAD,
                    WORDS.get("check.wrong", wrong.size()),
                    GamePicture.say(
                            session,
                            WORDS.message("check.wrong.text", game.geometry().namesOf(wrong)))));
        }
    }

    /** Takes the marks off the cells that have changed since the check. */
    void afterMove() {
        Grid digits = session.game().position().digits();
        marked = CellSet.of(marked.stream()
                .filter(cell -> digits.get(cell) == whenChecked.get(cell))
                .toArray());
    }

    /** A full board is judged without being asked. That is no assistance until the player asks where the fault is. */
    void judgeIfFull() {
        Game game = session.game();
        boolean full = game.isAssembling()
                ? game.pieces().countInFrame(game.position()) == game.puzzle().size()
                : game.isFull();
        if (full && game.isRunning()) {
            coach.say(Advice.of(
                    Kind.REMARK,
                    Tone.BAD,
                    WORDS.get("full.title"),
                    WORDS.get(game.isAssembling() ? "full.pieces.text" : "full.text"),
                    new Command(WORDS, "full.show", this::check)));
        }
    }
}
