package sudoku.formats;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import sudoku.engine.board.Digits;
import sudoku.engine.line.PuzzleLine;
import sudoku.engine.solve.Verdict;
import sudoku.engine.text.Message;

/** The puzzles that these tests spell in many ways, and what the reader makes of a text. */
final class Samples {
    static final String CLASSIC = "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";
    static final String SOLUTION = "534678912672195348198342567859761423426853791713924856961537284287419635345286179";
    /** Its first row and its last column have no givens, which is what padding looks like. */
    static final String HOLLOW = ".........6..195....98....6.8...6....4..8.3...7...2.....6....28....419.......8..7.";

    static final String JIGSAW_REGIONS =
            "111122333111222333112222333444455666444555666445555666777788999777888999778888999";
    static final String JIGSAW = CLASSIC + " " + JIGSAW_REGIONS;
    static final String SIX = "1..4...5...32..5...6...43..6...4...2";
    static final String FOUR = "1..4.4....4.4..1";

    private Samples() {}

    /** Returns a puzzle line for each puzzle and a located reason for each problem. */
    static List<String> read(String text) {
        return describe(PuzzleReader.readAll(text));
    }

    static List<String> read(byte[] bytes) {
        try {
            return describe(PuzzleReader.of(new ByteArrayInputStream(bytes)).take(1000));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    static List<String> describe(List<Entry> entries) {
        return entries.stream().map(Samples::describe).toList();
    }

    static String describe(Entry entry) {
        if (entry instanceof Entry.Found found) {
            return PuzzleLine.write(found.puzzle());
        }
        return entry instanceof Entry.Problem problem ? problem.describe().inEnglish() : "pieces";
    }

    /** Returns the one solution, or why there is none. */
    static String answer(Entry entry) {
        if (!(entry instanceof Entry.Found found)) {
            return describe(entry);
        }
        Verdict verdict = found.judge().verdict();
        return verdict instanceof Verdict.Unique unique
                ? unique.solution().toString()
                : found.explain(verdict).inEnglish();
    }

    static Entry.Found onlyFound(String text) {
        List<Entry> entries = PuzzleReader.readAll(text);
        assertThat(entries).as("%s", describe(entries)).singleElement().isInstanceOf(Entry.Found.class);
        return (Entry.Found) entries.get(0);
    }

    static List<String> remarks(String text) {
        PuzzleReader reader = PuzzleReader.of(text);
        try {
            reader.take(Integer.MAX_VALUE);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return reader.remarks().stream().map(Message::inEnglish).toList();
    }

    /** Spells each cell from its digit, which is 0 for an empty one. */
    static String each(String cells, String between, IntFunction<String> spell) {
        return cells.chars().map(Digits::read).mapToObj(spell).collect(Collectors.joining(between));
    }

    static Entry.Problem onlyProblem(String text) {
        List<Entry> entries = PuzzleReader.readAll(text);
        assertThat(entries).singleElement().isInstanceOf(Entry.Problem.class);
        return (Entry.Problem) entries.get(0);
    }

    /** Lays cells out nine to a row: {@code row} gets the row's number from 1, its letter, and its joined cells. */
    static String rows(String cells, String empty, String between, String row) {
        int size = (int) Math.sqrt(cells.length());
        StringBuilder text = new StringBuilder();
        for (int i = 0; i < size; i++) {
            String joined = String.join(
                    between, cells.substring(i * size, (i + 1) * size).split(""));
            text.append(row.replace("{n}", String.valueOf(i + 1))
                            .replace("{a}", Character.toString('A' + i))
                            .replace("{}", joined.replace(".", empty)))
                    .append('\n');
        }
        return text.toString();
    }

    static String rows(String cells) {
        return rows(cells, ".", "", "{}");
    }
}
