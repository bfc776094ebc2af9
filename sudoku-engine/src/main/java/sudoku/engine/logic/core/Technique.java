package sudoku.engine.logic.core;

import java.util.Arrays;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;
import sudoku.engine.board.Digits;
import sudoku.engine.clue.Clues;
import sudoku.engine.constraint.Constraint;
import sudoku.engine.constraint.Rising;
import sudoku.engine.constraint.Sum;
import sudoku.engine.puzzle.Geometry;
import sudoku.engine.puzzle.Level;
import sudoku.engine.sums.LeftoverSums;
import sudoku.engine.text.Bundle;
import sudoku.engine.text.Message;

/** The ladder of techniques, easiest first. */
public enum Technique {
    HIDDEN_SINGLE(Level.EASY),
    NAKED_SINGLE(Level.EASY),
    SUM_COMBINATIONS(Level.EASY, Use.WITH_CLUES),
    RISING_BOUNDS(Level.EASY, Use.WITH_CLUES),
    CLUE_PARTNERS(Level.EASY, Use.WITH_CLUES),
    HOUSE_SUM(Level.EASY, Use.WITH_CLUES),
    INTERSECTION(Level.MEDIUM),
    COMMON_PEERS(Level.MEDIUM, Use.HINTS_ONLY),
    CLUE_POINTING(Level.MEDIUM, Use.WITH_CLUES),
    CLUE_CASES(Level.MEDIUM, Use.WITH_CLUES),
    BLOCK_SUM(Level.MEDIUM, Use.WITH_CLUES),
    NAKED_PAIR(Level.MEDIUM),
    HIDDEN_PAIR(Level.MEDIUM),
    CLUE_CLAIMING(Level.MEDIUM, Use.WITH_CLUES),
    RIVAL_CLUES(Level.MEDIUM, Use.WITH_CLUES),
    NAKED_TRIPLE(Level.MEDIUM),
    HIDDEN_TRIPLE(Level.MEDIUM),
    NAKED_QUAD(Level.MEDIUM),
    HIDDEN_QUAD(Level.MEDIUM),
    LAW_OF_LEFTOVERS(Level.HARD),
    LEFTOVER_GROUP(Level.HARD, Use.WITH_CLUES),
    LEFTOVER_DIFFERENCE(Level.HARD, Use.WITH_CLUES),
    MANY_CASES(Level.HARD, Use.WITH_CLUES),
    X_WING(Level.HARD),
    SKYSCRAPER(Level.HARD),
    KITE(Level.HARD),
    TURBOT_FISH(Level.HARD),
    XY_WING(Level.HARD),
    XYZ_WING(Level.HARD),
    W_WING(Level.HARD),
    SWORDFISH(Level.HARD),
    JELLYFISH(Level.HARD),
    UNIQUE_RECTANGLE(Level.HARD, Use.HINTS_ONLY),
    BUG_PLUS_ONE(Level.HARD, Use.HINTS_ONLY),
    EMPTY_RECTANGLE(Level.HARD, Use.HINTS_ONLY),
    SIMPLE_COLOURING(Level.HARD, Use.HINTS_ONLY),
    FINNED_X_WING(Level.HARD, Use.HINTS_ONLY),
    FINNED_SWORDFISH(Level.HARD, Use.HINTS_ONLY),
    X_CHAIN(Level.EXPERT, Use.HINTS_ONLY),
    XY_CHAIN(Level.EXPERT, Use.HINTS_ONLY),
    ALTERNATING_CHAIN(Level.EXPERT),
    GROUPED_CHAIN(Level.EXPERT, Use.HINTS_ONLY),
    ALS_XZ(Level.EXPERT, Use.HINTS_ONLY),
    CLUE_CHAIN(Level.EXPERT, Use.WITH_CLUES),
    FORCING_CHAIN(Level.EXPERT);

    private static final Bundle TEXT = Bundle.beside(Technique.class);

    private static final int MOST_CASES_AT_MEDIUM = 10;

    private final Level level;
    private final Use use;

    private enum Use {
        EVERYWHERE,
        WITH_CLUES,
        /** Grades are frozen, so this only explains what would otherwise take a longer step. */
        HINTS_ONLY
    }

    Technique(Level level) {
        this(level, Use.EVERYWHERE);
    }

    Technique(Level level, Use use) {
        this.level = level;
        this.use = use;
    }

    public static Optional<Technique> withId(String id) {
        return Arrays.stream(values())
                .filter(technique -> technique.id().equalsIgnoreCase(id))
                .findFirst();
    }

    /** Returns the technique that strikes what one constraint rules out by itself. */
    public static Technique readingAlone(Constraint constraint) {
        if (constraint instanceof Sum) {
            return SUM_COMBINATIONS;
        }
        return constraint instanceof Rising ? RISING_BOUNDS : CLUE_PARTNERS;
    }

    /** Returns the technique that tries every way to fill a clue, when a person must keep so many cases apart. */
    public static Technique trying(int cases) {
        return cases > MOST_CASES_AT_MEDIUM ? MANY_CASES : CLUE_CASES;
    }

    /** Returns the name used on the command line, such as {@code x-wing}, whatever the language. */
    public String id() {
        return name().toLowerCase(Locale.ROOT).replace('_', '-');
    }

    public Level level() {
        return level;
    }

    public boolean isSingle() {
        return this == HIDDEN_SINGLE || this == NAKED_SINGLE;
    }

    public boolean needsClues() {
        return use == Use.WITH_CLUES;
    }

    /** Tells whether a puzzle's level depends on this technique. */
    public boolean isGraded() {
        return use != Use.HINTS_ONLY;
    }

    /** Tells whether a board leaves room for this technique to do what no easier one does. */
    public boolean canBeNeededOn(Geometry geometry) {
        // The rest of a subset's house is a subset too, with the same effect, and so are a fish's other lines.
        // On a small board that twin is the easier one, and is always found first.
        return switch (this) {
            case LAW_OF_LEFTOVERS -> !geometry.hasUsualBoxes();
            case HIDDEN_PAIR -> geometry.size() >= 5;
            case NAKED_TRIPLE, SWORDFISH -> geometry.size() >= 6;
            case HIDDEN_TRIPLE -> geometry.size() >= 7;
            case NAKED_QUAD, JELLYFISH -> geometry.size() >= 8;
            case HIDDEN_QUAD -> geometry.size() >= 9;
            case FORCING_CHAIN -> !geometry.hasClues();
            case SUM_COMBINATIONS, RISING_BOUNDS, CLUE_PARTNERS ->
                constraintsOn(geometry).anyMatch(constraint -> readingAlone(constraint) == this);
            case HOUSE_SUM, BLOCK_SUM, LEFTOVER_GROUP, LEFTOVER_DIFFERENCE ->
                constraintsOn(geometry).anyMatch(LeftoverSums::isPart);
            case CLUE_CASES, MANY_CASES -> {
                int[] anything = new int[geometry.cellCount()];
                Arrays.fill(anything, Digits.all(geometry.size()));
                yield constraintsOn(geometry)
                        .filter(constraint -> constraint.cells().length > 3)
                        .mapToInt(constraint -> constraint.cases(anything))
                        .anyMatch(cases -> cases > 0 && trying(cases).compareTo(this) >= 0);
            }
            case COMMON_PEERS -> !geometry.hasUsualBoxes() || geometry.hasExtraRules();
            // It argues from a second solution, which only houses are sure to allow.
            case BUG_PLUS_ONE ->
                !geometry.hasClues() && geometry.layout().differingPairs().isEmpty();
            default -> !needsClues() || constraintsOn(geometry).anyMatch(constraint -> constraint.cells().length > 1);
        };
    }

    public Message title() {
        return TEXT.message(id() + ".title");
    }

    /** Returns a few sentences that teach the technique. */
    public Message lesson() {
        return TEXT.message(id() + ".lesson");
    }

    private static Stream<Constraint> constraintsOn(Geometry geometry) {
        return Clues.constraintsOf(geometry.layout().clues(), geometry.context()).stream();
    }
}
