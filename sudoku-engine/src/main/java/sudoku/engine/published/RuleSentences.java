package sudoku.engine.published;

import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import sudoku.api.Clue;
import sudoku.engine.clue.Clues;
import sudoku.engine.text.Bundle;
import sudoku.engine.text.Message;

/** The rules in words that go into a link. They are in English, like the sites that show them. */
public final class RuleSentences {
    private static final Bundle TEXT = Bundle.beside(RuleSentences.class);
    private static final Pattern ORDINARY =
            Pattern.compile("(?i)\\b(?:normal|standard|classic|regular|usual) (?:sudoku )?rules(?: apply)?");
    /** The rules other than clues, by their keys in f-puzzles. */
    private static final List<String> UNDRAWN =
            List.of("diagonal-", "diagonal+", "antiknight", "antiking", "disjointgroups", "extraregion");

    private RuleSentences() {}

    /** Returns a sentence for each rule of a link that has these keys of f-puzzles and these clues. */
    public static List<String> of(Set<String> keys, List<Clue> clues) {
        return sentences(
                        UNDRAWN.stream().filter(keys::contains),
                        clues.stream()
                                .sorted(Comparator.comparing(Clue::kind))
                                .map(clue -> Clues.sentenceInLinks(clue, clues)))
                .toList();
    }

    /** Returns a setter's words, or else the usual rules, followed by those of our sentences that are not yet among them. */
    public static String after(String words, List<String> ours) {
        String missing =
                ours.stream().filter(sentence -> !words.contains(sentence)).collect(Collectors.joining(" "));
        return (words.isEmpty() ? TEXT.message("rule.usual").inEnglish() + " " + missing : words + "\n\n" + missing)
                .strip();
    }

    /** Tells whether words say anything beyond the ordinary rules, and the sentences that come with stored ones. */
    static boolean saysMoreThanOurs(String words) {
        return !words.isEmpty()
                && sentences(UNDRAWN.stream(), Clues.sentencesInLinks())
                        .reduce(ORDINARY.matcher(words).replaceAll(""), (rest, ours) -> rest.replace(ours, ""))
                        .codePoints()
                        .anyMatch(Character::isLetterOrDigit);
    }

    private static Stream<String> sentences(Stream<String> keys, Stream<Message> ofClues) {
        return Stream.concat(keys.map(key -> TEXT.message("rule." + key)), ofClues)
                .map(Message::inEnglish)
                .distinct();
    }
}
