package sudoku.engine.generate;

import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.function.Function;
import sudoku.api.Cell;
import sudoku.api.HouseStyle;
import sudoku.api.Layout;
import sudoku.api.Variant;
import sudoku.classic.Classic;
import sudoku.clued.Arrow;
import sudoku.clued.GreaterThan;
import sudoku.clued.Killer;
import sudoku.clued.Kropki;
import sudoku.clued.OddEven;
import sudoku.clued.Quadruples;
import sudoku.clued.Sandwiches;
import sudoku.clued.Skyscrapers;
import sudoku.clued.Thermo;
import sudoku.engine.logic.core.Technique;
import sudoku.nonomino.Nonomino;

/** The built-in variants, and others of each kind that a plugin can describe. */
public final class Variants {
    public static final Variant CLASSIC = new Classic.Nine();
    public static final Variant SIX = new Classic.Six();
    public static final Variant FOUR = new Classic.Four();
    public static final Variant NONOMINO = new Nonomino();
    public static final Variant DIAGONAL =
            of("diagonal", random -> withDiagonals(Layout.builder(9).boxes(), 9).build());
    public static final Variant JIGSAW_X = of(
            "jigsaw-x",
            random -> withDiagonals(Layout.builder(9).jigsaw(random), 9).build());
    public static final Variant ANTI_KNIGHT =
            of("anti-knight", random -> withKnights(Layout.builder(9).boxes()).build());
    public static final Variant WINDOKU = of("windoku", random -> windoku());
    public static final Variant JIGSAW_7 =
            of("jigsaw-7", random -> Layout.builder(7).jigsaw(random).build());

    public static final Variant KILLER = new Killer.Nine();
    public static final Variant KILLER_6 = new Killer.Six();
    public static final Variant THERMO = new Thermo();
    public static final Variant ARROW = new Arrow();
    public static final Variant KROPKI = new Kropki();
    public static final Variant SANDWICH = new Sandwiches();
    public static final Variant SAMURAI = new Classic.Samurai();

    private Variants() {}

    public static List<Variant> withClues() {
        return List.of(
                KILLER,
                KILLER_6,
                THERMO,
                ARROW,
                KROPKI,
                new GreaterThan(),
                new OddEven(),
                SANDWICH,
                new Quadruples(),
                new Skyscrapers.Nine(),
                new Skyscrapers.Six());
    }

    public static List<Variant> large() {
        return List.of(new Classic.Twelve(), new Classic.Sixteen(), SAMURAI);
    }

    /** Returns a variant that often needs a technique. */
    public static Variant suiting(Technique technique) {
        return switch (technique) {
            case LAW_OF_LEFTOVERS, COMMON_PEERS -> NONOMINO;
            case RISING_BOUNDS -> THERMO;
            case CLUE_PARTNERS -> KROPKI;
            case CLUE_CHAIN -> ARROW;
            case CLUE_CASES, MANY_CASES -> SANDWICH;
            default -> technique.needsClues() ? KILLER : CLASSIC;
        };
    }

    /** Returns variants that reach every level. */
    public static List<Variant> withEveryLevel() {
        return List.of(CLASSIC, SIX, NONOMINO, DIAGONAL, WINDOKU, ANTI_KNIGHT, JIGSAW_X, JIGSAW_7);
    }

    public static Variant of(String id, Function<Random, Layout> layouts) {
        return new Described(id, layouts);
    }

    public static Layout.Builder withDiagonals(Layout.Builder builder, int size) {
        return builder.house("falling diagonal", HouseStyle.LINE, i -> Cell.of(i, i))
                .house("rising diagonal", HouseStyle.LINE, i -> Cell.of(size - 1 - i, i));
    }

    public static Layout.Builder withKnights(Layout.Builder builder) {
        return builder.differAtOffset(1, 2)
                .differAtOffset(1, -2)
                .differAtOffset(2, 1)
                .differAtOffset(2, -1);
    }

    private static Layout windoku() {
        Layout.Builder builder = Layout.builder(9).boxes();
        for (Cell corner : List.of(Cell.of(1, 1), Cell.of(1, 5), Cell.of(5, 1), Cell.of(5, 5))) {
            builder.house(
                    "window at " + corner.name(),
                    HouseStyle.SHADED,
                    i -> Cell.of(corner.row() + i / 3, corner.column() + i % 3));
        }
        return builder.build();
    }

    private record Described(String id, Function<Random, Layout> layouts) implements Variant {
        @Override
        public String name(Locale locale) {
            return id;
        }

        @Override
        public String rule(Locale locale) {
            return id;
        }

        @Override
        public Layout layout(Random random) {
            return layouts.apply(random);
        }
    }
}
