package sudoku.bench;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import sudoku.engine.game.Position;
import sudoku.engine.generate.Generated;
import sudoku.engine.puzzle.Candidate;
import sudoku.engine.puzzle.Level;
import sudoku.engine.tutor.Hint;
import sudoku.engine.tutor.Tutor;

/** Finds a hint and puts it into words, in positions of expert puzzles where nothing short of a chain will do. */
@State(Scope.Thread)
public class HintBenchmark {
    static final int PUZZLES = 100;

    private record Stuck(Generated generated, Position position) {
        Hint hint() {
            return Tutor.hint(generated.puzzle(), generated.solution(), position);
        }
    }

    @Param("classic")
    public String variant = "";

    private final List<Stuck> positions = new ArrayList<>();
    private int asked;

    @Setup
    public void collectPositions() {
        for (int seed = 0; seed < PUZZLES; seed++) {
            Generated generated = GenerateBenchmark.generate(variant, Level.EXPERT, seed);
            Position position = Position.start(generated.puzzle());
            while (new Stuck(generated, position).hint() instanceof Hint.Next next) {
                if (next.step().technique().level() == Level.EXPERT) {
                    positions.add(new Stuck(generated, position));
                }
                for (Candidate placed : next.step().placements()) {
                    position = position.withDigit(placed.cell(), placed.digit());
                }
                for (Candidate struck : next.step().eliminations()) {
                    position = position.withStruck(struck.cell(), struck.digit());
                }
            }
        }
        Collections.shuffle(positions, new Random(1));
    }

    @Benchmark
    public String hint() {
        return ((Hint.Next) positions.get(asked++ % positions.size()).hint())
                .step()
                .reason()
                .inEnglish();
    }
}
