package sudoku.engine.pieces;

import java.util.ArrayList;
import java.util.List;
import sudoku.api.Layout;
import sudoku.engine.pieces.Assembly.Arrangement;
import sudoku.engine.puzzle.Puzzle;
import sudoku.engine.solve.Solver;
import sudoku.engine.solve.Verdict;

/** Fits loose pieces into their frame, moving them but never turning or mirroring them, and solves the results. */
public final class Assembler {
    private final long limit;
    private final List<Arrangement> kept = new ArrayList<>();
    private long solvable;

    private Assembler(long limit) {
        this.limit = limit;
    }

    /** Examines every arrangement, and keeps the first {@code limit} of those that have a solution. */
    public static Assembly assemble(PieceSet pieces, long limit) {
        Layout frame = Layout.builder(pieces.size()).boxes(1, pieces.size()).build();
        Assembler assembler = new Assembler(limit);
        Tilings.search(pieces.pieces(), frame, puzzle -> {
            assembler.examine(puzzle);
            return true;
        });
        List<Piece> shapes = pieces.pieces().stream().map(Piece::withoutGivens).toList();
        boolean fits = assembler.solvable > 0 || Tilings.search(shapes, frame, any -> false);
        return new Assembly(fits, assembler.solvable, List.copyOf(assembler.kept));
    }

    private void examine(Puzzle puzzle) {
        Verdict verdict = Solver.solve(puzzle);
        if (verdict instanceof Verdict.Unique unique) {
            count(new Arrangement(puzzle, unique.solution(), true));
        } else if (verdict instanceof Verdict.Several several) {
            count(new Arrangement(puzzle, several.one(), false));
        }
    }

    private void count(Arrangement arrangement) {
        if (solvable++ < limit) {
            kept.add(arrangement);
        }
    }
}
