package sudoku.formats.raw;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import sudoku.engine.board.Digits;
import sudoku.engine.line.PuzzleLine;
import sudoku.engine.puzzle.Grid;
import sudoku.engine.puzzle.Puzzle;
import sudoku.engine.solve.Solver;
import sudoku.formats.scan.Marks;

/**
 * Uses what a source says beside a puzzle to check how the puzzle was read: its solution, its candidates, and words that
 * name a rule. A rule is only ever added where the puzzle needs one.
 */
public final class Clarification {
    private static final Pattern RULE_NAME =
            Pattern.compile("(?i)(?<!\\p{L})(?:killer|sudoku[-_ ]?x|x[-_ ]?sudoku|diagonal(?:s|es|is)?|windoku"
                    + "|hyper|anti[-_ ]?k(?:night|ing)|jigsaw|nonomino|irregular|twins?|twodoku|samurai|gattai|overlapping|thermo|kropki"
                    + "|(?:non[-_ ]?)?consecutive|sandwich|disjoint)(?!\\p{L})");

    private static final Map<Pattern, Function<Integer, List<String>>> NAMED = Map.of(
            Pattern.compile("(?i)diagonal|sudoku[-_ ]?x|x[-_ ]?sudoku"),
            size -> List.of(RuleSpelling.fallingDiagonal(size), RuleSpelling.risingDiagonal(size)),
            Pattern.compile("(?i)anti[-_ ]?knight"),
            size -> List.of(RuleSpelling.KNIGHT),
            Pattern.compile("(?i)anti[-_ ]?king"),
            size -> List.of(RuleSpelling.KING),
            Pattern.compile("(?i)windoku|hyper"),
            size -> size == Marks.LARGEST ? RuleSpelling.windows() : List.of());

    private Clarification() {}

    /** Returns the first name of a rule in some words. */
    public static Optional<String> ruleNamedIn(String words) {
        return RULE_NAME.matcher(words).results().map(MatchResult::group).findFirst();
    }

    /** Returns the puzzle with the rules that some words name, if it needs them and its solution bears them out. */
    static Puzzle withNamedRules(Puzzle puzzle, String words, Grid solution) {
        List<String> fields = NAMED.entrySet().stream()
                .filter(rule -> rule.getKey().matcher(words).find())
                .flatMap(rule -> rule.getValue().apply(puzzle.size()).stream())
                .sorted()
                .toList();
        if (fields.isEmpty()
                || puzzle.geometry().gridCount() > 1
                || puzzle.geometry().hasExtraRules()
                || !Solver.isPlainlyAmbiguous(puzzle)) {
            return puzzle;
        }
        Puzzle ruled = with(puzzle, fields);
        return ruled.isSolvedBy(solution) ? ruled : puzzle;
    }

    /** Returns the puzzle with each cell limited to its candidates, if only they keep it from having several solutions. */
    static Puzzle withCandidates(Puzzle puzzle, int[] candidates) {
        if (!Solver.isPlainlyAmbiguous(puzzle)) {
            return puzzle;
        }
        Puzzle limited = with(
                puzzle,
                puzzle.givens().cellsWith(0).stream()
                        .filter(cell -> candidates[cell] != 0 && candidates[cell] != Digits.all(puzzle.size()))
                        .mapToObj(cell -> "only=" + Digits.writeAll(candidates[cell], "") + ":"
                                + puzzle.geometry().nameOf(cell))
                        .toList());
        return Solver.isPlainlyAmbiguous(limited) ? puzzle : limited;
    }

    private static Puzzle with(Puzzle puzzle, List<String> fields) {
        return new Puzzle(PuzzleLine.withRules(puzzle.geometry(), fields), puzzle.givens());
    }
}
