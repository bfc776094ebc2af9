package sudoku.engine.generate;

import sudoku.engine.logic.core.Technique;
import sudoku.engine.puzzle.Level;

/**
 * What is mixed into a seed, so that one seed gives unrelated puzzles for different targets. Printed class codes and
 * published seeds depend on these numbers: a new technique gets a new one, and none is ever changed.
 */
final class Salts {
    private Salts() {}

    static int of(PuzzleOrder order) {
        return order.level() == Level.BEGINNER
                ? 1_402_886_173
                : of(order.technique().orElse(order.range().floor()));
    }

    private static int of(Technique easiestWanted) {
        return switch (easiestWanted) {
            case HIDDEN_SINGLE -> -611_353_141;
            case NAKED_SINGLE -> -44_739_810;
            case INTERSECTION -> 169_749_129;
            case NAKED_PAIR -> 482_537_264;
            case HIDDEN_PAIR -> -890_117_859;
            case NAKED_TRIPLE -> -7_939_276;
            case HIDDEN_TRIPLE -> -574_552_607;
            case NAKED_QUAD -> 482_586_013;
            case HIDDEN_QUAD -> -890_069_110;
            case LAW_OF_LEFTOVERS -> 596_849_741;
            case X_WING -> -814_261_184;
            case SKYSCRAPER -> 1_104_613_373;
            case KITE -> 3_292_239;
            case TURBOT_FISH -> -1_605_484_625;
            case XY_WING -> -1_659_372_713;
            case XYZ_WING -> -2_059_397_185;
            case W_WING -> -842_890_335;
            case SWORDFISH -> -1_669_921_323;
            case JELLYFISH -> 1_886_527_286;
            case ALTERNATING_CHAIN -> 1_012_067_371;
            case FORCING_CHAIN -> 844_903_836;
            case SUM_COMBINATIONS -> -1_318_920_551;
            case RISING_BOUNDS -> 1_730_046_229;
            case CLUE_PARTNERS -> -402_217_863;
            case HOUSE_SUM -> 958_331_407;
            case CLUE_POINTING -> -1_877_604_129;
            case BLOCK_SUM -> 233_918_645;
            case CLUE_CLAIMING -> 1_492_750_313;
            case RIVAL_CLUES -> -775_129_087;
            case LEFTOVER_GROUP -> 2_017_463_559;
            case LEFTOVER_DIFFERENCE -> -1_140_385_271;
            case COMMON_PEERS -> 675_342_405;
            case UNIQUE_RECTANGLE -> -902_872_007;
            case BUG_PLUS_ONE -> 1_185_950_873;
            case EMPTY_RECTANGLE -> -460_101_700;
            case SIMPLE_COLOURING -> 1_415_330_359;
            case FINNED_X_WING -> 965_446_622;
            case FINNED_SWORDFISH -> 1_614_262_064;
            case X_CHAIN -> 1_177_840_169;
            case XY_CHAIN -> 800_454_814;
            case GROUPED_CHAIN -> 1_961_355_680;
            case ALS_XZ -> 276_503_845;
            case CLUE_CHAIN -> 640_271_193;
            case CLUE_CASES -> -1_063_518_247;
            case MANY_CASES -> 1_571_904_623;
        };
    }
}
