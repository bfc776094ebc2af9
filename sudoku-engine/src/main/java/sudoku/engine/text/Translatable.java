package sudoku.engine.text;

import java.util.Locale;

/** Text that depends on the reader's language. */
public interface Translatable {
    String in(Locale locale);
}
