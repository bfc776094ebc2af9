package sudoku.play.school;

import java.text.Normalizer;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import sudoku.play.store.Player;

/** Finds names whatever their letter case, accents and punctuation. */
public final class NameSearch {
    private static final Pattern ACCENTS = Pattern.compile("[\\u0300-\\u036f'’]");
    private static final Pattern BETWEEN_WORDS = Pattern.compile("[^\\p{L}\\p{M}\\p{N}]+");
    private static final Pattern ORDINAL = Pattern.compile("[ºª°]");
    private static final Pattern IDLE_GAP = Pattern.compile("(?<!\\d) | (?!\\d)");

    private NameSearch() {}

    /** Pupils' ids are derived from this, so it must never change. */
    static String fold(String name) {
        String plain = ACCENTS.matcher(Normalizer.normalize(name, Normalizer.Form.NFKD))
                .replaceAll("");
        return BETWEEN_WORDS
                .matcher(plain.toLowerCase(Locale.ROOT))
                .replaceAll(" ")
                .strip();
    }

    /** Returns those in which each typed word begins some word of the name, or the typed letters begin the name. */
    public static <T> List<T> filter(List<T> all, Function<T, String> nameOf, String typed) {
        List<String> words = List.of(fold(typed).split(" ", -1));
        return all.stream()
                .filter(each -> {
                    String name = " " + fold(nameOf.apply(each));
                    return words.stream().allMatch(word -> name.contains(" " + word))
                            || letters(name).startsWith(letters(typed));
                })
                .toList();
    }

    /** Returns those with this whole name. If accents alone tell two apart, they count. */
    public static <T> List<T> named(List<T> all, Function<T, String> nameOf, String typed) {
        String wanted = letters(typed);
        List<T> alike = all.stream()
                .filter(each -> letters(nameOf.apply(each)).equals(wanted))
                .toList();
        List<T> exact = alike.stream()
                .filter(each -> Player.keyOf(nameOf.apply(each)).equals(Player.keyOf(typed)))
                .toList();
        return exact.isEmpty() ? alike : exact;
    }

    /** Tells whether two names have the same words, as "Díaz, Ana" and "ana diaz" do. */
    static boolean haveSameWords(String one, String other) {
        return wordsOf(one).equals(wordsOf(other));
    }

    static List<String> wordsOf(String name) {
        return Stream.of(fold(name).split(" ", -1)).sorted().toList();
    }

    /** Without the ordinal's sign, so that "3a" finds "3º A". A gap between digits stays, since "1.1" is not "11". */
    static String letters(String name) {
        return IDLE_GAP.matcher(fold(ORDINAL.matcher(name).replaceAll(""))).replaceAll("");
    }

    public static <T> Comparator<T> order(Function<T, String> nameOf) {
        // Padded, so that class 10 comes after class 9.
        Pattern number = Pattern.compile("\\d+");
        return Comparator.comparing(each -> number.matcher(fold(nameOf.apply(each)))
                .replaceAll(found -> "0".repeat(Math.max(0, 6 - found.group().length())) + found.group()));
    }
}
