package sudoku.app.desktop.play;

import java.util.List;
import sudoku.app.desktop.kit.Command;

/** What leads on from the open game. */
public interface Onward {
    /** Returns what the open game is to the player, such as today's puzzle or the title of set work; or nothing. */
    String occasion();

    /** Returns what the player would do next, as far as is known. */
    List<Offer> offers();

    /** Finds out in the background whether those have changed, and then runs {@code found}. */
    void reconsider(Runnable found);

    /** Returns the ways on from a solved game, the main one last. */
    List<Command> afterSolving();
}
