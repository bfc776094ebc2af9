package sudoku.formats;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.concurrent.CancellationException;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;
import sudoku.api.Layout;
import sudoku.engine.line.PuzzleLine;
import sudoku.engine.pieces.Assembler;
import sudoku.engine.pieces.Assembly;
import sudoku.engine.pieces.Assembly.Arrangement;
import sudoku.engine.pieces.PieceSet;
import sudoku.engine.puzzle.Geometry;
import sudoku.engine.puzzle.Grid;
import sudoku.engine.puzzle.Puzzle;
import sudoku.engine.solve.Solver;
import sudoku.testkit.SharedData;

class AssemblerTest {
    @Property(tries = 40, seed = "3")
    void cuttingAndAssemblingGivesThePuzzleBack(@ForAll long seed, @ForAll @IntRange(min = 4, max = 9) int size) {
        Random random = new Random(seed);
        List<Grid> filled = new ArrayList<>();
        Geometry geometry;
        do {
            geometry = Geometry.of(Layout.builder(size).jigsaw(random).build());
            Solver.forEachSolution(new Puzzle(geometry, Grid.empty(size * size)), 1, filled::add);
        } while (filled.isEmpty());
        int[] givens = filled.get(0).toArray();
        random.ints(givens.length, 0, givens.length).forEach(cell -> givens[cell] = 0);
        Puzzle puzzle = new Puzzle(geometry, Grid.of(givens));

        Assembly assembly = assemble(Format.PIECES.write(puzzle));

        assertThat(assembly.arrangements())
                .allMatch(found -> found.puzzle().isSolvedBy(found.solution()))
                .map(Arrangement::puzzle)
                .doesNotHaveDuplicates()
                .contains(puzzle);
    }

    @Test
    void identicalPiecesAreCountedOnce() {
        Assembly assembly = assemble("...\n...\n...\n\n".repeat(9));
        assertThat(assembly.solvable()).isEqualTo(1);
        assertThat(assembly.arrangements().get(0).unique()).isFalse();
    }

    @Test
    void everyArrangementIsCountedThoughFewAreKept() {
        PieceSet pieces = PieceSet.cut(PuzzleLine.parse("1.2.........3.4."));
        Assembly assembly = Assembler.assemble(pieces, 2);
        assertThat(assembly.arrangements()).hasSize(2);
        assertThat(assembly.solvable()).isEqualTo(24);
    }

    @Test
    void notFittingAndHavingNoSolutionAreDifferentAnswers() {
        assertThat(assemble("..\n..\n\n".repeat(3) + "...\n-.-").describe().inEnglish())
                .isEqualTo("the pieces do not fit the frame");
        assertThat(assemble("1.\n..\n\n".repeat(4)).describe().inEnglish())
                .isEqualTo("the pieces fit the frame, but no arrangement has a solution");
    }

    @Test
    void anInterruptEndsTheSearch() {
        PieceSet pieces = PieceSet.cut(PuzzleLine.parse(".".repeat(81)));
        Thread.currentThread().interrupt();
        try {
            assertThatThrownBy(() -> Assembler.assemble(pieces, 1)).isInstanceOf(CancellationException.class);
        } finally {
            Thread.interrupted();
        }
    }

    @Test
    void theSamplesGiveTheirAnswers() throws IOException {
        List<List<String>> rows = SharedData.rows("pieces/expected.tsv");
        for (List<String> row : rows.subList(1, rows.size())) {
            Assembly assembly = assemble(PuzzleReader.read(SharedData.file("pieces/" + row.get(0)), 2));
            assertThat(assembly.fits()).isEqualTo(!row.get(1).equals("0"));
            assertThat(assembly.arrangements())
                    .map(found -> PuzzleLine.write(found.puzzle()))
                    .isEqualTo(assembly.fits() ? List.of(row.get(2)) : List.of());
        }
        assertThat(assemble(PuzzleReader.read(SharedData.file("pieces/nine-boxes.txt"), 2))
                        .solvable())
                .isGreaterThanOrEqualTo(36);
    }

    private static Assembly assemble(String text) {
        return assemble(PuzzleReader.readAll(text));
    }

    private static Assembly assemble(List<Entry> entries) {
        assertThat(entries).singleElement().isInstanceOf(Entry.Pieces.class);
        return Assembler.assemble(((Entry.Pieces) entries.get(0)).pieces(), Long.MAX_VALUE);
    }
}
