package sudoku.formats;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static sudoku.formats.Samples.rows;

import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.jqwik.api.Example;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import sudoku.api.Cell;
import sudoku.api.HouseStyle;
import sudoku.api.Layout;
import sudoku.engine.line.PuzzleLine;
import sudoku.engine.pieces.PieceSet;
import sudoku.engine.pieces.PointNotation;
import sudoku.engine.puzzle.Geometry;
import sudoku.engine.puzzle.Grid;
import sudoku.engine.puzzle.Puzzle;

class RoundTripTest {
    private static final String NOISE = "0123456789..  \n\n\r\t,;|-+=#:<>/\"'[]xJjkz_&é\0";

    @Property(tries = 400, seed = "1")
    void whatIsWrittenReadsBackTheSame(@ForAll long seed, @ForAll Format format) {
        Random random = new Random(seed);
        List<Puzzle> puzzles = Stream.generate(() -> anyPuzzle(random))
                .filter(puzzle -> format.refusal(puzzle).isEmpty())
                // It knows a diagonal by its cells alone. FPuzzlesTest covers that.
                .filter(puzzle ->
                        format != Format.F_PUZZLES || !puzzle.geometry().hasExtraRules())
                .limit(3)
                .toList();
        String text = format.write(puzzles);
        List<Entry> entries = PuzzleReader.readAll(text);
        assertThat(entries).as(text).hasSize(3);
        for (int i = 0; i < 3; i++) {
            if (entries.get(i) instanceof Entry.Pieces loose) {
                assertThat(loose.pieces().pieces())
                        .containsExactlyInAnyOrderElementsOf(
                                PieceSet.cut(puzzles.get(i)).pieces());
            } else {
                assertThat(Samples.describe(entries.get(i))).as(text).isEqualTo(PuzzleLine.write(puzzles.get(i)));
            }
        }
    }

    @Property(tries = 1000, seed = "2")
    void aMutatedFileGivesPuzzlesOrAMessage(@ForAll long seed) {
        Random random = new Random(seed);
        StringBuilder text = new StringBuilder(Files.ALL.get(random.nextInt(Files.ALL.size())));
        for (int edits = 1 + random.nextInt(6); edits > 0 && !text.isEmpty(); edits--) {
            int from = random.nextInt(text.length());
            int to = Math.min(text.length(), from + random.nextInt(random.nextBoolean() ? 3 : 60));
            switch (random.nextInt(3)) {
                case 0 -> text.delete(from, to);
                case 1 -> text.insert(random.nextInt(text.length()), text.substring(from, to));
                default -> text.setCharAt(from, NOISE.charAt(random.nextInt(NOISE.length())));
            }
        }
        byte[] bytes =
                text.toString().getBytes(random.nextInt(9) == 0 ? StandardCharsets.UTF_16 : StandardCharsets.UTF_8);
        assertThat(Samples.read(bytes)).as(text.toString()).isNotEmpty();
        for (Entry entry : PuzzleReader.readAll(text.toString())) {
            if (entry instanceof Entry.Problem problem) {
                assertThat(problem.describe().in(Locale.forLanguageTag("pt"))).startsWith("linha ");
                problem.draft()
                        .ifPresent(draft -> assertThat(draft.regions())
                                .hasSize(draft.givens().cellCount())
                                .allMatch(region -> region >= 0 && region < draft.size()));
            }
        }
    }

    @Example
    void aClassicGridHasTheUsualFrame() {
        assertThat(Format.GRID.write(PuzzleLine.parse(Samples.CLASSIC)))
                .startsWith("+-------+-------+-------+\n| 5 3 . | . 7 . | . . . |\n")
                .hasLineCount(13);
    }

    @Example
    void aJigsawIsDrawnWithItsRealBorders() {
        assertThat(Format.GRID.write(PuzzleLine.parse(Samples.FOUR + " 1112132233324444")))
                .isEqualTo("""
                        +-----------+---+
                        | 1   .   . | 4 |
                        |   +---+---+   |
                        | . | 4 | .   . |
                        +---+   +---+   |
                        | .   .   4 | . |
                        +-----------+---+
                        | 4   .   .   1 |
                        +---------------+
                        """);
    }

    @Example
    void aFormatSaysWhatItCannotHold() {
        assertThatThrownBy(() -> Format.SDK.write(PuzzleLine.parse(Samples.JIGSAW)))
                .hasMessageContaining("the sdk format cannot hold jigsaw regions");
        assertThatThrownBy(() -> Format.SS.write(PuzzleLine.parse(Samples.SIX))).hasMessageContaining("not 9x9");
        assertThatThrownBy(() -> Format.PIECES.write(PuzzleLine.parse(Samples.CLASSIC + " differ=+1+2")))
                .hasMessageContaining("extra rules");
    }

    private static Puzzle anyPuzzle(Random random) {
        int size = random.nextBoolean() ? 9 : 4 + random.nextInt(6);
        Layout.Builder layout = Layout.builder(size);
        List<Integer> scattered =
                new ArrayList<>(IntStream.range(0, size * size).boxed().toList());
        Collections.shuffle(scattered, random);
        int kind = random.nextInt(10);
        if (kind == 0) {
            layout.regions(cell -> scattered.get(cell.row() * size + cell.column()) % size);
        } else if (kind == 1) {
            int height = Stream.of(1 + random.nextInt(size), size)
                    .filter(rows -> size % rows == 0)
                    .findFirst()
                    .orElseThrow();
            layout.boxes(height, size / height);
        } else if (kind < 6 || size == 5 || size == 7) {
            layout.jigsaw(random);
        } else {
            layout.boxes();
        }
        if (random.nextInt(5) == 0) {
            layout.house("düne: 1, #2", HouseStyle.SHADED, i -> Cell.of(i, i)).differAtOffset(1, -2);
            layout.differ(Cell.of(0, 0), Cell.of(3, 2));
        }
        Geometry geometry = Geometry.of(layout.build());
        Grid givens = Grid.empty(size * size);
        for (int tries = random.nextInt(4) * size * size / 2; tries > 0; tries--) {
            int cell = random.nextInt(size * size);
            int digit = 1 + random.nextInt(size);
            givens = geometry.peersOf(cell).intersects(givens.cellsWith(digit)) ? givens : givens.with(cell, digit);
        }
        return new Puzzle(geometry, givens);
    }

    /** A file of every kind that is read. */
    private static final class Files {
        static final Puzzle JIGSAW = PuzzleLine.parse(Samples.JIGSAW);

        @SuppressWarnings("unchecked")
        static final List<String> ALL = Stream.of(
                        SpellingsTest.anySize()
                                .map(spelling -> ((UnaryOperator<String>) spelling.get()[0]).apply(Samples.CLASSIC)),
                        Stream.of(SpellingsTest.classic(), SpellingsTest.jigsaw(), ProblemsTest.faults())
                                .flatMap(samples -> samples)
                                .map(sample -> (String) sample.get()[0]),
                        Stream.of(
                                Format.PIECES.write(JIGSAW),
                                PointNotation.write(PieceSet.cut(JIGSAW)),
                                Format.GRID.write(PuzzleLine.parse(Samples.JIGSAW + " differ=+1+2,A1C5")),
                                "4jx:1b4a4d4a4b1,b__cd__a___b_"))
                .flatMap(files -> files)
                .toList();
    }
}
