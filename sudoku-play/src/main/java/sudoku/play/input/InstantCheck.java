package sudoku.play.input;

import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import sudoku.engine.board.CellSet;
import sudoku.engine.game.Game;
import sudoku.engine.puzzle.Candidate;
import sudoku.engine.puzzle.Grid;
import sudoku.play.session.GameSession;
import sudoku.play.session.Preferences;

/**
 * Shows a wrong digit as soon as it is written, for a player who has asked for that. It is help: being told that digits are
 * right counts as one check, and each wrong digit as another.
 */
public final class InstantCheck {
    private final GameSession session;
    private @Nullable Game watched;
    private Set<Candidate> counted = Set.of();

    public InstantCheck(GameSession session) {
        this.session = session;
    }

    /** Returns the cells to mark as wrong, and counts the help that showing them gives. */
    public CellSet look() {
        Game game = session.game();
        if (!session.preferences().isOn(Preferences.Switch.SHOW_MISTAKES)) {
            // Whatever is wrong when the switch is next turned on will be news.
            watched = game;
            counted = Set.of();
            return CellSet.EMPTY;
        }
        if (!game.isRunning() || game.isAssembling()) {
            return CellSet.EMPTY;
        }
        Grid digits = game.position().digits();
        CellSet wrong = game.wrongEntries();
        Set<Candidate> entries = wrong.stream()
                .mapToObj(cell -> new Candidate(cell, digits.get(cell)))
                .collect(Collectors.toSet());
        // Those of a game that has just been opened were counted when they were written.
        boolean news = game.equals(watched) && !counted.containsAll(entries);
        watched = game;
        counted = entries;
        if (news || (game.help().checks() == 0 && !digits.equals(game.puzzle().givens()))) {
            game.check();
        }
        return wrong;
    }
}
