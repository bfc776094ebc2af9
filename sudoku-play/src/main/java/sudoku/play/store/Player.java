package sudoku.play.store;

import java.nio.charset.StandardCharsets;
import java.text.Normalizer;
import java.util.Locale;
import java.util.UUID;
import java.util.stream.Stream;
import sudoku.engine.text.BadInputException;
import sudoku.engine.text.PlainText;
import sudoku.play.config.Language;
import sudoku.play.config.Words;

/** One of the people who share a login. */
public record Player(String id, String name) {
    /** Any name of a class list fits whole, with the number that tells namesakes apart. */
    private static final int LONGEST_NAME = 100;

    private static final String CUT = "...";

    /** Returns the player to start with where none is stored, or none can be read. */
    public static Player first() {
        return new Player(UUID.randomUUID().toString(), Words.say(StoreException.TEXT.message("player.first")));
    }

    /** Returns a player who is not stored yet, or refuses the name. */
    public static Player named(String typed) {
        return new Player(UUID.randomUUID().toString(), tidy(typed));
    }

    /** Returns the system's name for the user. Several may share one data folder. */
    public static String login() {
        return System.getProperty("user.name", "");
    }

    /** Tells whether a name is the one that a database starts with, in any language, and so says nothing of who plays. */
    public static boolean isDefault(String name) {
        return Stream.of(Language.values())
                .anyMatch(language -> keyOf(
                                StoreException.TEXT.message("player.first").in(language.locale()))
                        .equals(keyOf(name)));
    }

    /** Returns a player for a login's name, which nobody typed, and so cannot be refused. */
    public static Player calledAbout(String name) {
        return name.isBlank() ? first() : named(shortened(name, LONGEST_NAME));
    }

    /** Returns a name for a place with room for so many characters. It loses its middle, since long names often start alike. */
    public static String shortened(String name, int room) {
        String plain = PlainText.oneLine(name);
        if (plain.codePointCount(0, plain.length()) <= room) {
            return plain;
        }
        int kept = Math.max(0, room - CUT.length());
        return plain.substring(0, plain.offsetByCodePoints(0, kept / 2)).stripTrailing()
                + CUT
                + plain.substring(plain.offsetByCodePoints(plain.length(), kept / 2 - kept))
                        .stripLeading();
    }

    public Player renamed(String typed) {
        return new Player(id, tidy(typed));
    }

    /** Returns the same text for names that differ only in letter case or in how accents are encoded. */
    public static String keyOf(String name) {
        // ASCII is normal already, and the normaliser's tables would be loaded at every start.
        boolean ascii = StandardCharsets.US_ASCII.newEncoder().canEncode(name);
        return (ascii ? name.strip() : Normalizer.normalize(name.strip(), Normalizer.Form.NFKC))
                .toUpperCase(Locale.ROOT)
                .toLowerCase(Locale.ROOT);
    }

    private static String tidy(String typed) {
        String name = Normalizer.normalize(PlainText.oneLine(typed), Normalizer.Form.NFC)
                .replaceAll("(?U)\\s+", " ")
                .strip();
        if (name.contains("\uFFFD")) {
            throw new BadInputException(StoreException.TEXT.message("player.garbled"));
        }
        if (name.isEmpty() || name.codePointCount(0, name.length()) > LONGEST_NAME) {
            throw new BadInputException(StoreException.TEXT.message("player.length", LONGEST_NAME));
        }
        return name;
    }
}
