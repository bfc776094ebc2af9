package sudoku.api;

import java.util.Collections;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * A text in one or more languages, as an immutable value.
 *
 * <pre>{@code
 * Phrase name = Phrase.of("Products").in("es", "Productos").in("pt", "Produtos");
 * }</pre>
 */
public final class Phrase {
    private final Map<String, String> texts;

    private Phrase(Map<String, String> texts) {
        this.texts = Collections.unmodifiableMap(texts);
    }

    /**
     * {@return a phrase that reads alike in every language}
     * @param text plain text, usually English
     */
    public static Phrase of(String text) {
        return new Phrase(Map.of("", text));
    }

    /**
     * {@return this phrase with a translation}
     * @param language its code of two or three letters, such as {@code es} or {@code pt}
     * @param text plain text
     */
    public Phrase in(String language, String text) {
        LayoutCheck.require(language.matches("[a-z]{2,3}"), "\"%s\" is not a language's code, such as es", language);
        Map<String, String> more = new TreeMap<>(texts);
        more.put(language, Objects.requireNonNull(text, "text"));
        return new Phrase(more);
    }

    /**
     * {@return the text in a language, or else the one that the phrase began with}
     * @param locale the player's language
     */
    public String text(Locale locale) {
        return texts.getOrDefault(locale.getLanguage(), toString());
    }

    /** {@return each text by its language's code, unmodifiable; that of the first text is empty} */
    public Map<String, String> texts() {
        return texts;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Phrase phrase && texts.equals(phrase.texts);
    }

    @Override
    public int hashCode() {
        return texts.hashCode();
    }

    /** {@return the text that the phrase began with} */
    @Override
    public String toString() {
        return Objects.requireNonNull(texts.get(""));
    }
}
