package sudoku.play.config;

import java.util.Arrays;
import java.util.Locale;
import java.util.Optional;

/** The languages that the program speaks. */
public enum Language {
    ENGLISH("en", "English"),
    SPANISH("es", "Español"),
    PORTUGUESE("pt", "Português");

    // Read before use() changes the default locale.
    private static final Locale SYSTEM_LOCALE = Locale.getDefault(Locale.Category.DISPLAY);
    private static volatile Language current = ofSystem();

    private final String code;
    private final String ownName;

    Language(String code, String ownName) {
        this.code = code;
        this.ownName = ownName;
    }

    /** Finds a language by a code such as {@code es}, {@code pt-BR} or {@code pt_PT.UTF-8}. */
    public static Optional<Language> withCode(String code) {
        String language = code.strip().split("[-_.]", -1)[0];
        return Arrays.stream(values())
                .filter(known -> known.code.equalsIgnoreCase(language))
                .findFirst();
    }

    public static Language ofSystem() {
        return withCode(SYSTEM_LOCALE.getLanguage()).orElse(ENGLISH);
    }

    public static Language current() {
        return current;
    }

    /** Makes {@code language} that of all text from now on, Swing's own included. */
    public static void use(Language language) {
        current = language;
        Locale.setDefault(Locale.Category.DISPLAY, language.locale());
    }

    public String code() {
        return code;
    }

    /** Returns the language's name for itself, which its speakers can find in any menu. */
    public String ownName() {
        return ownName;
    }

    /** Returns the system's locale where it speaks this language, so that dates keep their local form. */
    public Locale locale() {
        return SYSTEM_LOCALE.getLanguage().equals(code) ? SYSTEM_LOCALE : Locale.forLanguageTag(code);
    }
}
