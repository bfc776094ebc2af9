package sudoku.play.plugin;

import java.nio.file.Path;
import sudoku.engine.text.Bundle;
import sudoku.engine.text.Message;
import sudoku.engine.text.PlainText;

/**
 * Why a jar, or one of its variants, cannot be used.
 *
 * @param jar the jar, or the folder where that is what could not be read
 * @param reason a clause, for showing beside the jar's name
 */
public record PluginFailure(Path jar, Message reason) {
    private static final Bundle TEXT = Bundle.beside(PluginFailure.class);

    /** Returns a sentence that names the jar. */
    public Message describe() {
        return TEXT.message("failure", PlainText.oneLine(jar.toString()), reason);
    }
}
