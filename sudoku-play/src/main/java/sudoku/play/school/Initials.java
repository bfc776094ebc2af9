package sudoku.play.school;

import java.util.ArrayList;
import java.util.List;

/** Shortens a name as a teacher would, from its end: "Ana García N.", and then "Ana G. N.". */
public final class Initials {
    private Initials() {}

    /** Returns the name and its ever shorter forms, as far as they could not be a classmate's. */
    public static List<String> formsOf(String name, List<String> classmates) {
        List<String> forms = new ArrayList<>(List.of(name));
        for (int whole = name.split(" ", -1).length - 1; whole > 0; whole--) {
            int kept = whole;
            String form = keeping(kept, name);
            if (classmates.stream()
                    .anyMatch(
                            other -> !other.equals(name) && keeping(kept, other).equals(form))) {
                break;
            }
            forms.add(form);
        }
        return forms;
    }

    /** Words such as "de" and "(2)" stay as they are. */
    private static String keeping(int whole, String name) {
        String[] words = name.split(" ", -1);
        for (int i = whole; i < words.length; i++) {
            words[i] = words[i].replaceFirst("^(\\p{Lu}\\p{M}*)\\p{L}.+", "$1.");
        }
        return String.join(" ", words);
    }
}
