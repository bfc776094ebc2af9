package sudoku.play.classlist;

import static sudoku.play.classlist.Vocabulary.allIn;
import static sudoku.play.classlist.Vocabulary.anyIn;

import java.util.List;
import java.util.regex.Pattern;

/**
 * What a cell would say of its column, if it were a heading.
 *
 * @param weight which of two headings of one kind is likelier to be the pupil's name: the greater
 */
record Heading(Kind kind, int weight) {
    private static final int MOST_WORDS = 8;
    private static final Pattern IN_BRACKETS = Pattern.compile("\\[[^\\[\\]]*+]");
    private static final Pattern HALF_OF_A_NAME = Pattern.compile("(sur|fore)name|apellidos?|sobrenome");

    enum Kind {
        FULL_NAME,
        /** "Name" or "Pupil", which may be the whole name or only the first. */
        NAME,
        GIVEN_NAME,
        SURNAME,
        SECOND_SURNAME,
        /** An admission number or a date of birth. */
        IDENTITY,
        /** Anything else that schools record, other people's names included. */
        OTHER,
        UNKNOWN
    }

    static Heading of(String cell) {
        List<String> words = Vocabulary.wordsOf(IN_BRACKETS.matcher(cell).replaceAll(""));
        boolean plain = allIn(
                words,
                Vocabulary.PUPIL,
                Vocabulary.NAME,
                Vocabulary.FULL,
                Vocabulary.GIVEN,
                Vocabulary.SURNAME,
                Vocabulary.SECOND,
                Vocabulary.INFORMAL,
                Vocabulary.FILLER);
        int weight = (plain ? 4 : 0)
                + (anyIn(words, Vocabulary.INFORMAL) ? 0 : 2)
                + (anyIn(words, Vocabulary.PUPIL) ? 1 : 0);
        return new Heading(
                cell.contains("@") || words.size() > MOST_WORDS ? Kind.UNKNOWN : kindOf(words, plain), weight);
    }

    /** @param plain whether every word is one that headings of names are made of */
    private static Kind kindOf(List<String> words, boolean plain) {
        if (anyIn(words, Vocabulary.ADULT, Vocabulary.GROUP, Vocabulary.DETAIL, Vocabulary.TOTAL, Vocabulary.TITLE)) {
            return Kind.OTHER;
        }
        boolean name = anyIn(words, Vocabulary.NAME);
        if (!name && anyIn(words, Vocabulary.IDENTITY, Vocabulary.NUMBER)) {
            return anyIn(words, Vocabulary.IDENTITY) ? Kind.IDENTITY : Kind.OTHER;
        }
        boolean given = anyIn(words, Vocabulary.GIVEN);
        boolean second = anyIn(words, Vocabulary.SECOND);
        // "Last seen" and "First language" are no names, but "Name on the roll" and "Surname at entry" are.
        if (!plain && !name && words.stream().noneMatch(HALF_OF_A_NAME.asMatchPredicate())) {
            return Kind.UNKNOWN;
        }
        if (anyIn(words, Vocabulary.SURNAME)) {
            boolean twoParts = words.stream().noneMatch(word -> word.matches("last|family|ultimo")) && name;
            return given || twoParts ? Kind.FULL_NAME : second ? Kind.SECOND_SURNAME : Kind.SURNAME;
        }
        if (second && name) {
            return words.contains("second") ? Kind.SURNAME : Kind.OTHER;
        }
        if (given || anyIn(words, Vocabulary.FULL)) {
            return given ? Kind.GIVEN_NAME : Kind.FULL_NAME;
        }
        // "Student 1" is somebody.
        boolean numbered = words.contains("1") || words.contains("2");
        return name || (anyIn(words, Vocabulary.PUPIL) && !numbered) ? Kind.NAME : Kind.UNKNOWN;
    }

    boolean isOfNames() {
        return kind.compareTo(Kind.SECOND_SURNAME) <= 0;
    }
}
