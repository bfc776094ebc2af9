package sudoku.engine.clue;

import java.util.Map;
import java.util.TreeMap;
import sudoku.engine.board.CellSet;
import sudoku.engine.text.Message;

/** One of a kind's usual arguments: a sentence, and the digits that it leaves for some cells. */
public final class Argument {
    private final Message sentence;
    private final boolean general;
    private final Map<Integer, Integer> kept = new TreeMap<>();
    private CellSet read = CellSet.EMPTY;
    private boolean trial;

    Argument(Message sentence, boolean general) {
        this.sentence = sentence;
        this.general = general;
    }

    public Message sentence() {
        return sentence;
    }

    /** Tells whether it is said of all such clues, and so needs no sentence before it on what this one demands. */
    public boolean isGeneral() {
        return general;
    }

    /** Returns the mask of digits that it leaves, by cell. */
    public Map<Integer, Integer> kept() {
        return kept;
    }

    /** Returns the cells whose digits or candidates it argues from. */
    public CellSet read() {
        return read;
    }

    /** Tells whether the reader must try digits out to check it. */
    public boolean isTrial() {
        return trial;
    }

    void byTrial() {
        trial = true;
    }

    Argument keep(int digits, int... cells) {
        for (int cell : cells) {
            kept.merge(cell, digits, (one, other) -> one & other);
        }
        return this;
    }

    Argument reading(int... cells) {
        read = read.or(CellSet.of(cells));
        return this;
    }
}
