package sudoku.formats.loose;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import sudoku.engine.line.RuleFields;
import sudoku.formats.raw.RawPuzzle;
import sudoku.formats.raw.RegionMap;
import sudoku.formats.scan.Fields;
import sudoku.formats.scan.Line;
import sudoku.formats.scan.Marks;
import sudoku.formats.scan.Titles;

/** A whole puzzle on one line, with whatever stands before and after it: a number, regions, rules, a solution, a title. */
public final class LooseLines {
    private static final int FEWEST_CELLS = Marks.SMALLEST * Marks.SMALLEST;
    private static final int MOST_CELLS = Marks.LARGEST * Marks.LARGEST;
    /** A word this long that is mostly digits and dots is a damaged puzzle, never a date or a serial number. */
    private static final int SURELY_A_PUZZLE = 30;

    private static final Pattern WORD =
            Pattern.compile("[a-z]++=(?:\\d*+:|[a-z]++[:,]|[A-Y+-]\\d)[^\\s\";]*+|[^\\s,;:\"'`|#()\\[\\]{}]++");
    private static final Pattern COMMENT = Pattern.compile("#|\\s//");
    private static final Pattern GROUP_GAP = Pattern.compile("[\\s,;/|\"'\\[\\]{}()]++");

    /** Digits among empty cells, unlike a serial number or the dots that lead to a page number. */
    private static final Pattern SCATTERED = Pattern.compile("[1-9]\\.{2,}+[1-9]");

    /** What a spreadsheet leaves of 81 digits that it took for a number. */
    private static final Pattern ROUNDED = Pattern.compile("\"?\\d([.,]\\d++)?E\\+[5-8]\\d\\b");

    private static final Pattern CAPTIONED = Pattern.compile("(?:\\p{L}{1,15}+[\\s:=,;]++){1,4}(\\w++)");

    private LooseLines() {}

    /** Returns the puzzles on a line, which are none if the line is of another kind. */
    public static List<RawPuzzle> read(Line line) {
        return read(line, words -> {});
    }

    /** Also hands each word that stands beside a puzzle, and is no part of it, to {@code onOtherWord}. */
    public static List<RawPuzzle> read(Line line, Consumer<String> onOtherWord) {
        String text = line.text();
        if (text.contains("E+") && ROUNDED.matcher(text).lookingAt()) {
            return List.of(RawPuzzle.refused(line.number(), "line.rounded"));
        }
        int cells = Marks.countCells(text);
        if (cells < FEWEST_CELLS && text.length() < MOST_CELLS - 1) {
            return List.of();
        }
        String code = COMMENT.split(text, 2)[0];
        List<MatchResult> words = WORD.matcher(code).results().toList();
        if (text.length() == MOST_CELLS && text.contains("  ") && text.matches("[1-9 ]+") && !text.isBlank()) {
            return List.of(RawPuzzle.of(line.number(), text));
        }
        for (int i = 0; i < words.size(); i++) {
            if (isGivens(words.get(i).group(), i == 0)) {
                words.subList(0, i).forEach(word -> onOtherWord.accept(word.group()));
                List<RawPuzzle> found = readFrom(line, words, i, onOtherWord);
                onOtherWord.accept(text.substring(code.length()));
                return found.get(0).size() == 0 || code.contains("/") ? orInGroups(found, line, code) : found;
            }
        }
        return inGroups(line, code);
    }

    /** Returns the map on a line that holds a board's region labels, and at most a caption such as "Regions:". */
    public static Optional<RegionMap> regionsOn(Line line) {
        String text = line.text().strip();
        Matcher captioned = text.isEmpty() || !Character.isLetter(text.charAt(0)) ? null : CAPTIONED.matcher(text);
        String labels = captioned != null && captioned.matches() ? captioned.group(1) : text;
        return isRegions(labels) ? Optional.of(new RegionMap(line.number(), labels)) : Optional.empty();
    }

    private static boolean isRegions(String text) {
        String labels = text.strip();
        int size = Marks.sizeOf(labels.length());
        return size != 0 && Marks.areRegions(labels, size);
    }

    private static boolean isGivens(String word, boolean first) {
        if (word.length() < FEWEST_CELLS || RuleFields.isRule(word)) {
            return false;
        }
        if (word.contains(".") && !Marks.withDigits(word).equals(word)) {
            return true;
        }
        int cells = Marks.countCells(word);
        boolean fits = Marks.sizeOf(word.length()) != 0;
        if (!Marks.hasGiven(word) && !word.matches("[.0]{16}.*")) {
            // Dashes and stars are rules across the page.
            return word.length() == MOST_CELLS && word.chars().allMatch(Character::isLetter);
        }
        if (word.length() >= SURELY_A_PUZZLE) {
            // Further into a line, web addresses and checksums are full of digits too.
            return cells * 10 >= word.length() * (first ? 4 : 9)
                    || (word.length() == MOST_CELLS && !word.contains("/"));
        }
        return cells == word.length()
                ? first || fits || SCATTERED.matcher(word).find()
                : first && fits && cells >= word.length() - 2;
    }

    private static List<RawPuzzle> readFrom(
            Line line, List<MatchResult> words, int first, Consumer<String> onOtherWord) {
        List<RawPuzzle> found = new ArrayList<>();
        String text = line.text();
        String givens = words.get(first).group();
        RawPuzzle raw = withAnyGluedRegions(line, givens);
        found.add(raw);
        int end = words.get(first).end();
        boolean inLine = true;
        for (MatchResult next : words.subList(first + 1, words.size())) {
            String word = next.group();
            inLine &= text.substring(end, next.start()).matches(" +");
            if (RuleFields.isKnown(word) || (inLine && RuleFields.isRule(word))) {
                raw.withRule(word);
            } else if (isSolution(word, givens, inLine)) {
                inLine = false;
            } else if (!raw.hasRegions() && isLabels(word, raw.size(), inLine)) {
                raw.withRegions(word);
            } else if (isGivens(word, false)) {
                if (isSolution(givens, word, false) && agrees(givens, word)) {
                    found.remove(raw);
                }
                givens = word;
                raw = withAnyGluedRegions(line, word);
                found.add(raw);
                inLine = true;
            } else {
                inLine = false;
                onOtherWord.accept(word);
                continue;
            }
            end = next.end();
        }
        String before = text.substring(0, words.get(first).start());
        raw.titled(Titles.beside(text.substring(end))).titled(Titles.beside(before));
        return found;
    }

    private static RawPuzzle withAnyGluedRegions(Line line, String word) {
        int half = word.length() / 2;
        int size = word.length() % 2 == 0 ? Marks.sizeOf(half) : 0;
        if (size != 0) {
            String front = word.substring(0, half);
            String back = word.substring(half);
            if (Marks.areRegions(back, size)) {
                return RawPuzzle.of(line.number(), front).withRegions(back);
            }
            if (Marks.areRegions(front, size)) {
                return RawPuzzle.of(line.number(), back).withRegions(front);
            }
        }
        return RawPuzzle.of(line.number(), word);
    }

    /** Right after the givens, where regions belong, a full grid is a solution only if it agrees with them. */
    private static boolean isSolution(String word, String givens, boolean whereRegionsBelong) {
        int size = Marks.sizeOf(word.length());
        if (size == 0 || !word.chars().allMatch(Marks::isGiven) || Marks.areRegions(word, size)) {
            return false;
        }
        if (!whereRegionsBelong || word.length() != givens.length()) {
            return true;
        }
        if (!agrees(word, givens)) {
            // The regions of a puzzle line start with 1, and a wrong solution is still no map.
            return !word.startsWith("1");
        }
        return Marks.hasGiven(givens)
                && word.substring(0, size).chars().distinct().count() == size;
    }

    private static boolean agrees(String solution, String givens) {
        return solution.length() == givens.length()
                && IntStream.range(0, givens.length())
                        .allMatch(cell ->
                                !Marks.isGiven(givens.charAt(cell)) || givens.charAt(cell) == solution.charAt(cell));
    }

    private static boolean isLabels(String word, int size, boolean whereRegionsBelong) {
        if (size == 0 || word.length() * 2 < size * size) {
            return false;
        }
        boolean unbroken = word.chars().allMatch(Character::isLetterOrDigit)
                && word.chars().filter(Marks::isEmpty).count() <= size + 1;
        return Marks.areRegions(word, size) || (whereRegionsBelong && unbroken && word.length() >= FEWEST_CELLS - 1);
    }

    private static List<RawPuzzle> orInGroups(List<RawPuzzle> found, Line line, String code) {
        List<RawPuzzle> grouped = inGroups(line, code);
        return grouped.size() == 1 && grouped.get(0).size() != 0 ? grouped : found;
    }

    /** Reads cells that are set apart singly or by rows: "5,3,,,7" or "53..7.... 6..195...". */
    private static List<RawPuzzle> inGroups(Line line, String code) {
        String cells = GROUP_GAP.matcher(code).replaceAll("");
        if (!Marks.hasGiven(cells) || Marks.countCells(cells) != cells.length()) {
            return List.of();
        }
        List<String> fields = Fields.delimited(code);
        if (Marks.sizeOf(fields.size()) != 0 && fields.size() > 2 * FEWEST_CELLS) {
            return List.of(RawPuzzle.of(line.number(), Fields.marks(fields)));
        }
        if (cells.length() < FEWEST_CELLS || (!fields.isEmpty() && fields.size() < FEWEST_CELLS)) {
            return List.of();
        }
        long groupLengths = GROUP_GAP
                .splitAsStream(code)
                .filter(group -> !group.isEmpty())
                .map(String::length)
                .distinct()
                .count();
        if (groupLengths == 1 || cells.length() > MOST_CELLS - Marks.LARGEST) {
            return List.of(RawPuzzle.of(line.number(), cells));
        }
        return Titles.isDate(code) ? List.of() : List.of(RawPuzzle.refused(line.number(), "line.unclear"));
    }
}
