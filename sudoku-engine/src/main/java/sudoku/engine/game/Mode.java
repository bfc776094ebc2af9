package sudoku.engine.game;

import java.util.Arrays;
import java.util.Locale;
import java.util.Optional;
import sudoku.engine.text.Message;

/** A way to play. */
public enum Mode {
    SOLVE,
    /** The regions start as loose pieces, and the Sudoku begins once they are in the frame. */
    ASSEMBLE;

    public static Optional<Mode> withId(String id) {
        return Arrays.stream(values()).filter(mode -> mode.id().equals(id)).findFirst();
    }

    public String id() {
        return name().toLowerCase(Locale.ROOT);
    }

    public Message title() {
        return Game.TEXT.message("mode." + id());
    }
}
