package sudoku.play.lesson;

import sudoku.engine.game.Help;

/** What a finished puzzle or stage earns: one star for finishing, and up to two more for needing little help. */
public final class Stars {
    public static final int MOST = 3;
    private static final int FEW_SLIPS = 2;

    private Stars() {}

    /** A study game is outside the statistics, and earns none. Seeing the solution or a copy leaves one. */
    public static int forGame(Help help) {
        if (help.study()) {
            return 0;
        }
        return help.other() ? 1 : afterSlips(help.checks() + help.hints());
    }

    static int afterSlips(int slips) {
        return slips == 0 ? MOST : slips <= FEW_SLIPS ? 2 : 1;
    }
}
