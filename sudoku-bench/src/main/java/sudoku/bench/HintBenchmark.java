package sudoku.bench;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import org.jspecify.annotations.Nullable;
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
import sudoku.engine.tutor.Planner;
import sudoku.engine.tutor.Tutor;
import sudoku.engine.tutor.Walkthrough;

/** Plans the steps to the next digit, in positions of expert puzzles where that takes a chain. */
@State(Scope.Thread)
public class HintBenchmark {
    static final int PUZZLES = 100;

    private record Stuck(Generated generated, Position position) {
        Walkthrough.Stage advice(Walkthrough.@Nullable Stage last) {
            return Tutor.advise(
                    generated.puzzle(), generated.solution(), position, Tutor.Notes.COMPLETE, Planner.USUAL, last);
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
            Stuck planned = new Stuck(generated, position);
            Walkthrough.Stage stage = planned.advice(null);
            for (; stage.hint() instanceof Hint.Next next; stage = new Stuck(generated, position).advice(stage)) {
                if (stage.heading().filter(heading -> heading.step() > 1).isEmpty()) {
                    planned = new Stuck(generated, position);
                }
                if (next.step().technique().level() == Level.EXPERT && !positions.contains(planned)) {
                    positions.add(planned);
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
        return ((Hint.Next)
                        positions.get(asked++ % positions.size()).advice(null).hint())
                .step()
                .reason()
                .inEnglish();
    }
}
