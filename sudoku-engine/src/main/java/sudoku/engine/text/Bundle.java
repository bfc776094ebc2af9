package sudoku.engine.text;

import java.util.List;
import java.util.Locale;
import java.util.ResourceBundle;

/** The {@code messages.properties} of one package, with its translations. */
public record Bundle(String baseName) {
    // Without this, asking for English on a Spanish system would give Spanish.
    private static final ResourceBundle.Control NO_FALLBACK =
            ResourceBundle.Control.getNoFallbackControl(ResourceBundle.Control.FORMAT_PROPERTIES);

    public static Bundle beside(Class<?> neighbour) {
        return new Bundle(neighbour.getPackageName() + ".messages");
    }

    /** Returns a message. See {@link Message} for what the arguments may be. */
    public Message message(String key, Object... arguments) {
        return new Message(this, key, List.of(arguments));
    }

    public boolean has(String key) {
        return ResourceBundle.getBundle(baseName, Locale.ENGLISH, NO_FALLBACK).containsKey(key);
    }

    String pattern(String key, Locale locale) {
        return ResourceBundle.getBundle(baseName, locale, NO_FALLBACK).getString(key);
    }
}
