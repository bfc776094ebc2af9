package sudoku.app.desktop.play;

import java.util.List;
import sudoku.app.desktop.theme.Hue;

/**
 * Something that Home offers to do next.
 *
 * @param name what its button is known by
 * @param leads whether it takes a row to itself, above the others
 */
public record Offer(String name, String title, String caption, String icon, Hue hue, boolean leads, Runnable deed) {
    /** Returns all that shows of it. */
    List<Object> looks() {
        return List.of(name, title, caption, leads);
    }
}
