package sudoku.play.school;

import java.nio.charset.StandardCharsets;
import java.util.UUID;
import java.util.regex.Pattern;
import sudoku.play.store.Player;

/**
 * A person on a class list.
 *
 * @param id the name of their folder, which stays when they are renamed or moved
 * @param group empty if they have none
 */
public record Pupil(String id, String name, String group, String className) {
    private static final Pattern ID = Pattern.compile("p[0-9a-f]{12}");

    public static boolean isId(String text) {
        return ID.matcher(text).matches();
    }

    static String newId() {
        return idOf(UUID.randomUUID());
    }

    /** For a list that gives no ids, every machine must work out the same ones, in every release. */
    static String derivedId(String className, String name, int attempt) {
        String key = NameSearch.fold(className) + "\n" + NameSearch.fold(name) + "\n" + attempt;
        return idOf(UUID.nameUUIDFromBytes(key.getBytes(StandardCharsets.UTF_8)));
    }

    /** The letter keeps a spreadsheet from taking it for a number. */
    private static String idOf(UUID bits) {
        return "p" + bits.toString().substring(24);
    }

    public Player player() {
        return new Player(id, name);
    }
}
