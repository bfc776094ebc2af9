package sudoku.play.classlist;

import java.text.Normalizer;
import java.util.List;
import java.util.regex.Pattern;
import sudoku.engine.text.PlainText;

/** What one cell of a class list looks like. */
final class CellText {
    private static final Pattern SPACES = Pattern.compile("(?U)\\s+");
    private static final Pattern INVISIBLE = Pattern.compile("[\\uFEFF\\u200B\\u00AD]");
    private static final Pattern BULLET =
            Pattern.compile("^(\\d{1,3}(?:[.)]-? ?| [-–] | (?=\\p{L}{2}))|[-*•·◦▪☐□] )(?=\\p{L})");
    /** A spreadsheet's way to keep a cell as text. */
    private static final Pattern FORMULA = Pattern.compile("^=\"(.*)\"$");

    private static final Pattern ADDRESS_AFTER_NAME = Pattern.compile(" <[^<> ]+@[^<> ]+>$");
    private static final Pattern CLASS_OR_YEAR = Pattern.compile("\\b\\d{1,2}[º°]? ?[A-Za-z]\\b|\\b20\\d\\d\\b");
    private static final Pattern NAMESAKE_NUMBER = Pattern.compile(" \\(\\d+\\)$");
    private static final Pattern NAME = Pattern.compile("(?=.*\\p{L})[^\\d@:/]{2,}|\\p{IsIdeographic}");

    private CellText() {}

    /** Evens out spaces and accents, and takes off the number or the bullet of a list, and an e-mail address. */
    static String tidy(String cell) {
        String plain =
                Normalizer.normalize(PlainText.oneLine(INVISIBLE.matcher(cell).replaceAll("")), Normalizer.Form.NFC);
        String text = SPACES.matcher(FORMULA.matcher(plain).replaceFirst("$1"))
                .replaceAll(" ")
                .strip();
        return BULLET.matcher(ADDRESS_AFTER_NAME.matcher(text).replaceFirst("")).replaceFirst("");
    }

    static String withoutNamesakeNumber(String name) {
        return name.endsWith(")") ? NAMESAKE_NUMBER.matcher(name).replaceFirst("") : name;
    }

    /** Tells a name from a number, a date, an address, a class, an initial and a word such as "Active". */
    static boolean isName(String cell) {
        if (!NAME.matcher(withoutNamesakeNumber(cell)).matches() || isLabel(cell)) {
            return false;
        }
        List<String> words = Vocabulary.wordsOf(cell);
        return !words.isEmpty() && !Vocabulary.isIn(words.get(0), Vocabulary.HONORIFIC);
    }

    /** Tells whether a cell holds only words of headings and totals, and could not be somebody's name. */
    static boolean isLabel(String cell) {
        boolean telling = false;
        for (String word : Vocabulary.wordsOf(cell)) {
            boolean initial = word.length() == 1 && Character.isLetter(word.charAt(0));
            if (!initial) {
                if (Character.isDigit(word.charAt(0)) || !Vocabulary.isIn(word, Vocabulary.values())) {
                    return false;
                }
                telling |= !Vocabulary.isIn(word, Vocabulary.ALSO_A_NAME, Vocabulary.FILLER, Vocabulary.VALUE);
            }
        }
        return telling;
    }

    /** Tells whether a cell among the names is a total, a heading again, or a line such as "Page 1 of 2". */
    static boolean isRemark(String cell) {
        List<String> words = Vocabulary.wordsOf(withoutNamesakeNumber(cell));
        if (words.isEmpty() || Character.isDigit(words.get(0).charAt(0)) || cell.startsWith("#")) {
            return true;
        }
        boolean numbered = words.stream().anyMatch(word -> Character.isDigit(word.charAt(0)));
        String first = words.get(0);
        return cell.contains(":")
                || isLabel(cell)
                || Vocabulary.allIn(words, Vocabulary.SEX)
                || first.startsWith("total")
                || (numbered
                        && Vocabulary.isIn(
                                first,
                                Vocabulary.GROUP,
                                Vocabulary.SEX,
                                Vocabulary.TOTAL,
                                Vocabulary.FOOT,
                                Vocabulary.TITLE));
    }

    /** Tells whether a cell above the first name is the list's title, such as "Mrs Lee's class". */
    static boolean isTitle(String cell) {
        List<String> words = Vocabulary.wordsOf(cell.replaceFirst("\\(.*", "")).stream()
                .filter(word -> !Vocabulary.isIn(word, Vocabulary.ALSO_A_NAME))
                .toList();
        return isRemark(cell)
                || CLASS_OR_YEAR.matcher(cell).find()
                || Vocabulary.anyIn(words, Vocabulary.TITLE, Vocabulary.GROUP, Vocabulary.ADULT, Vocabulary.HONORIFIC)
                || words.stream().anyMatch(word -> word.endsWith("s") && Vocabulary.isIn(word, Vocabulary.PUPIL));
    }
}
