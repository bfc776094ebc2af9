package sudoku.engine.board;

import java.util.Arrays;
import java.util.Iterator;
import java.util.Spliterators;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** An immutable set of cells, as bits. The first 128 are in fields, so that a small board needs no arrays. */
public final class CellSet implements Iterable<Integer> {
    private static final long[] NO_MORE = {};
    private static final int INLINE = 2;

    public static final CellSet EMPTY = new CellSet(0, 0, NO_MORE);

    private final long low;
    private final long high;

    /** The further words, of which the last is not 0. */
    private final long[] more;

    private CellSet(long low, long high, long[] more) {
        this.low = low;
        this.high = high;
        this.more = more;
    }

    public static CellSet of(int... cells) {
        int last = 0;
        for (int cell : cells) {
            last = Math.max(last, cell);
        }
        long[] words = new long[wordsFor(last + 1)];
        for (int cell : cells) {
            words[cell >> 6] |= 1L << cell;
        }
        return ofWords(words, 0, words.length);
    }

    /** Returns those of the first {@code cellCount} cells that pass the test. */
    public static CellSet where(int cellCount, IntPredicate test) {
        long[] words = new long[wordsFor(cellCount)];
        for (int cell = 0; cell < cellCount; cell++) {
            words[cell >> 6] |= test.test(cell) ? 1L << cell : 0;
        }
        return ofWords(words, 0, words.length);
    }

    /** Returns the set whose bits are some words of an array: as many as {@link #wordsFor} says. */
    public static CellSet ofWords(long[] words, int from, int count) {
        int end = from + count;
        while (end > from + INLINE && words[end - 1] == 0) {
            end--;
        }
        return new CellSet(
                words[from],
                words[from + 1],
                end == from + INLINE ? NO_MORE : Arrays.copyOfRange(words, from + INLINE, end));
    }

    public static int wordsFor(int cellCount) {
        return Math.max(INLINE, (cellCount + Long.SIZE - 1) / Long.SIZE);
    }

    /** Returns the bits of 64 cells, the first of which is 64 times the index. */
    public long word(int index) {
        return index == 0 ? low : index == 1 ? high : index - INLINE < more.length ? more[index - INLINE] : 0;
    }

    public boolean contains(int cell) {
        return cell >= 0 && (word(cell >> 6) >>> cell & 1) != 0;
    }

    public boolean containsAll(CellSet other) {
        long missing = (other.low & ~low) | (other.high & ~high);
        for (int i = 0; i < other.more.length; i++) {
            missing |= other.more[i] & ~word(i + INLINE);
        }
        return missing == 0;
    }

    public boolean intersects(CellSet other) {
        long shared = (low & other.low) | (high & other.high);
        for (int i = 0; i < Math.min(more.length, other.more.length); i++) {
            shared |= more[i] & other.more[i];
        }
        return shared != 0;
    }

    public boolean isEmpty() {
        return (low | high | more.length) == 0;
    }

    public int size() {
        int size = Long.bitCount(low) + Long.bitCount(high);
        for (long word : more) {
            size += Long.bitCount(word);
        }
        return size;
    }

    /** Returns how many of these cells are among some others. */
    public int countIn(CellSet other) {
        int count = Long.bitCount(low & other.low) + Long.bitCount(high & other.high);
        for (int i = 0; i < Math.min(more.length, other.more.length); i++) {
            count += Long.bitCount(more[i] & other.more[i]);
        }
        return count;
    }

    /** Returns the first cell in reading order, or -1 if there is none. */
    public int first() {
        for (int index = 0; index < wordCount(); index++) {
            if (word(index) != 0) {
                return index * Long.SIZE + Long.numberOfTrailingZeros(word(index));
            }
        }
        return -1;
    }

    /** Returns the last cell in reading order, or -1 if there is none. */
    public int last() {
        int index = more.length > 0 ? wordCount() - 1 : high != 0 ? 1 : 0;
        return (index + 1) * Long.SIZE - 1 - Long.numberOfLeadingZeros(word(index));
    }

    public CellSet with(int cell) {
        return or(single(cell));
    }

    public CellSet without(int cell) {
        return minus(single(cell));
    }

    public CellSet and(CellSet other) {
        return new CellSet(low & other.low, high & other.high, more.length == 0 ? NO_MORE : moreMasked(other, 0));
    }

    public CellSet minus(CellSet other) {
        return new CellSet(low & ~other.low, high & ~other.high, more.length == 0 ? NO_MORE : moreMasked(other, -1));
    }

    public CellSet or(CellSet other) {
        return new CellSet(low | other.low, high | other.high, other.more.length == 0 ? more : moreJoined(other));
    }

    public int[] toArray() {
        int[] cells = new int[size()];
        int count = 0;
        for (int index = 0; index < wordCount(); index++) {
            for (long rest = word(index); rest != 0; rest &= rest - 1) {
                cells[count++] = index * Long.SIZE + Long.numberOfTrailingZeros(rest);
            }
        }
        return cells;
    }

    public IntStream stream() {
        return IntStream.of(toArray());
    }

    @Override
    public Iterator<Integer> iterator() {
        return Spliterators.iterator(Arrays.spliterator(toArray()));
    }

    private int wordCount() {
        return INLINE + more.length;
    }

    private static CellSet single(int cell) {
        return cell < Long.SIZE
                ? new CellSet(1L << cell, 0, NO_MORE)
                : cell < INLINE * Long.SIZE ? new CellSet(0, 1L << cell, NO_MORE) : of(cell);
    }

    /** Keeps of the further words what another set has or, if {@code flip} is all ones, what it lacks. */
    private long[] moreMasked(CellSet other, long flip) {
        int count = more.length;
        while (count > 0 && (more[count - 1] & (other.word(count - 1 + INLINE) ^ flip)) == 0) {
            count--;
        }
        long[] kept = count == 0 ? NO_MORE : new long[count];
        for (int i = 0; i < count; i++) {
            kept[i] = more[i] & (other.word(i + INLINE) ^ flip);
        }
        return kept;
    }

    private long[] moreJoined(CellSet other) {
        long[] joined = Arrays.copyOf(more, Math.max(more.length, other.more.length));
        for (int i = 0; i < other.more.length; i++) {
            joined[i] |= other.more[i];
        }
        return joined;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof CellSet set && low == set.low && high == set.high && Arrays.equals(more, set.more);
    }

    @Override
    public int hashCode() {
        return (Long.hashCode(low) * 31 + Long.hashCode(high)) * 31 + Arrays.hashCode(more);
    }

    @Override
    public String toString() {
        return Arrays.toString(toArray());
    }
}
