package sudoku.bench;

import java.util.Map;
import java.util.Objects;
import java.util.ServiceLoader;
import java.util.stream.Collectors;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.State;
import sudoku.api.Variant;
import sudoku.engine.generate.Generated;
import sudoku.engine.generate.Generator;
import sudoku.engine.puzzle.Level;

/** Generates one puzzle, from a new seed each time. */
@State(Scope.Thread)
public class GenerateBenchmark {
    private static final Map<String, Variant> VARIANTS = ServiceLoader.load(Variant.class).stream()
            .map(ServiceLoader.Provider::get)
            .collect(Collectors.toMap(Variant::id, variant -> variant));

    @Param("classic")
    public String variant = "";

    @Param("EASY")
    public Level level = Level.EASY;

    private long seed;

    static Generated generate(String variantId, Level level, long seed) {
        return Generator.generate(Objects.requireNonNull(VARIANTS.get(variantId), variantId), level, seed);
    }

    @Benchmark
    public Generated generateOne() {
        return generate(variant, level, seed++);
    }
}
