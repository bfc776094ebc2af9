package sudoku.app.desktop.kit;

import java.time.LocalDate;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import javax.swing.JFrame;
import sudoku.engine.game.Deal;
import sudoku.play.config.Installation;
import sudoku.play.lesson.MapStage;
import sudoku.play.plugin.VariantCatalog;
import sudoku.play.school.Pupil;
import sudoku.play.school.SchoolDesk;
import sudoku.play.session.GameSession;
import sudoku.play.store.Player;

/** What the main window offers to its dialogs. */
public interface Host {
    JFrame frame();

    Installation installation();

    GameSession session();

    /** Returns the variants that have loaded so far; the built-in ones always have. */
    VariantCatalog catalog();

    /** Completes when the plugins that are being read, if any, have loaded. */
    CompletableFuture<VariantCatalog> loadedPlugins();

    /** Opens a player's last game, with their preferences, and then goes on, even if that has failed. */
    void switchTo(Player player, Runnable then);

    /** Returns the link to the school folder, if the administrator has named one. */
    Optional<SchoolDesk> school();

    /** Returns the pupil who is playing, if one is. */
    Optional<SchoolDesk.Sitting> sitting();

    /** Ends the present pupil's turn, and opens the games of the next or, with none, this machine's own. Then it goes on. */
    void seat(Optional<Pupil> next, Runnable then);

    /** Reads the plugin folders again. */
    CompletableFuture<VariantCatalog> reloadPlugins();

    /** Returns the game that waits for a player who has no other. Works in the background. */
    CompletableFuture<Deal> dealOpeningGame();

    /** Opens a stage of the learning map in the main window: its questions, or a new game of its puzzle. */
    void take(MapStage stage);

    /** Opens the puzzle of a day, in the variant and level that the player chose last. */
    void openDaily(LocalDate day);

    /** Confirms something in the side panel. It must give nothing of the board away, since it shows when paused. */
    void tell(String title, String text);

    /** Likewise says that something could not be done. */
    void warn(String title, String text);
}
