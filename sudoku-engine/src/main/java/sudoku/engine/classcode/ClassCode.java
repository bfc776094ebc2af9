package sudoku.engine.classcode;

import java.math.BigInteger;
import java.time.LocalDate;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import sudoku.api.Variant;
import sudoku.engine.board.CellSet;
import sudoku.engine.clue.Clues;
import sudoku.engine.generate.CannotGenerateException;
import sudoku.engine.generate.Generated;
import sudoku.engine.generate.Generator;
import sudoku.engine.logic.core.Technique;
import sudoku.engine.puzzle.Level;
import sudoku.engine.puzzle.Puzzle;
import sudoku.engine.text.BadInputException;
import sudoku.engine.text.Bundle;

/**
 * Makes and opens class codes. From the top, a code's 40 bits are a hash of the variant's id, the level, a seed, and a
 * fingerprint of the puzzle, by which a version that would make another puzzle from that seed knows to refuse.
 */
public final class ClassCode {
    static final Bundle TEXT = Bundle.beside(ClassCode.class);

    private static final int VARIANT_BITS = 10;
    private static final int LEVEL_BITS = 2;
    private static final int SEED_BITS = 17;
    private static final int FINGERPRINT_BITS = 11;
    /** Odd, so that no two days within 358 years share a seed; large, so that tomorrow's code looks unlike today's. */
    private static final long DAY_STRIDE = 81_007;

    private static final long INVERSE_OF_STRIDE = BigInteger.valueOf(DAY_STRIDE)
            .modInverse(BigInteger.ONE.shiftLeft(SEED_BITS))
            .longValue();

    private ClassCode() {}

    public static CodedPuzzle create(Variant variant, Level level, Random random) {
        return create(variant, CodeOptions.at(level), random);
    }

    public static CodedPuzzle create(Variant variant, CodeOptions options, Random random) {
        return make(variant, options, random.nextInt(1 << SEED_BITS));
    }

    /** Returns one of a series that a seed decides, in which no two of the first 131,072 have the same code. */
    public static CodedPuzzle ofSeries(Variant variant, CodeOptions options, long seed, int index) {
        return make(variant, options, lowBits(seed + index * DAY_STRIDE, SEED_BITS));
    }

    /** Tells whether a stored code turns hints off. */
    public static boolean forbidsHints(String code) {
        try {
            return CodeOptions.turnsHintsOff(Spelling.read(code).options());
        } catch (BadInputException damaged) {
            return false;
        }
    }

    /** Returns the technique that a code's puzzle was made to teach, if any. */
    public static Optional<Technique> techniqueOf(String code) {
        try {
            return CodeOptions.read(0, Spelling.read(code).options())
                    .flatMap(options -> options.order().technique());
        } catch (BadInputException damaged) {
            return Optional.empty();
        }
    }

    /** Returns the puzzle of the day, which is the same on every machine. */
    public static CodedPuzzle daily(Variant variant, Level level, LocalDate day) {
        return make(variant, CodeOptions.at(level), lowBits(day.toEpochDay() * DAY_STRIDE, SEED_BITS));
    }

    /** Returns the day whose daily puzzle a stored code is. Most other codes fall on a day that is centuries away. */
    public static Optional<LocalDate> dayOf(String code) {
        try {
            Spelling.Bits bits = Spelling.read(code);
            int day = lowBits((bits.payload() >>> FINGERPRINT_BITS) * INVERSE_OF_STRIDE, SEED_BITS);
            return CodeOptions.read(0, bits.options())
                    .filter(options ->
                            options.equals(CodeOptions.at(options.order().level())))
                    .map(plain -> LocalDate.ofEpochDay(day));
        } catch (BadInputException damaged) {
            return Optional.empty();
        }
    }

    /** Returns the puzzle of a code, or throws a {@link BadInputException} that says why this machine cannot. */
    public static CodedPuzzle open(String typed, List<Variant> installed) {
        Spelling.Bits bits = Spelling.read(typed);
        long payload = bits.payload();
        String code = Spelling.write(bits);
        int seed = lowBits(payload >>> FINGERPRINT_BITS, SEED_BITS);
        CodeOptions options = CodeOptions.read(
                        lowBits(payload >>> (FINGERPRINT_BITS + SEED_BITS), LEVEL_BITS), bits.options())
                .orElseThrow(() -> new BadInputException(TEXT.message("version.differs", code)));
        long variantHash = payload >>> (FINGERPRINT_BITS + SEED_BITS + LEVEL_BITS);
        // Two ids may share a hash; the fingerprint then tells which was meant.
        List<Variant> matching = installed.stream()
                .filter(variant -> hashOf(variant) == variantHash)
                .toList();
        if (matching.isEmpty()) {
            throw new BadInputException(TEXT.message("plugin.missing", code));
        }
        return matching.stream()
                .flatMap(variant -> tryToMake(variant, options, seed).stream())
                .filter(made -> made.code().equals(code))
                .findFirst()
                .orElseThrow(() -> new BadInputException(TEXT.message("version.differs", code)));
    }

    /** Returns a typed code in canonical form, or throws a {@link BadInputException} that names the slip. */
    public static String normalize(String typed) {
        return Spelling.write(Spelling.read(typed));
    }

    private static Optional<CodedPuzzle> tryToMake(Variant variant, CodeOptions options, int seed) {
        try {
            return Optional.of(make(variant, options, seed));
        } catch (CannotGenerateException e) {
            // The machine that made the code could, so it had another version.
            return Optional.empty();
        }
    }

    private static CodedPuzzle make(Variant variant, CodeOptions options, int seed) {
        // The options are mixed in, or dropping them from a code would give the same puzzle with hints.
        Generated generated =
                Generator.generate(variant, options.order(), Generator.seedFor(idHash(variant) + options.bits(), seed));
        long payload = hashOf(variant);
        payload = payload << LEVEL_BITS | options.levelBits();
        payload = payload << SEED_BITS | seed;
        payload = payload << FINGERPRINT_BITS | fingerprintOf(generated.puzzle());
        return new CodedPuzzle(Spelling.write(new Spelling.Bits(payload, options.bits())), variant, generated);
    }

    private static int hashOf(Variant variant) {
        return lowBits(idHash(variant), VARIANT_BITS);
    }

    private static long idHash(Variant variant) {
        return variant.id().chars().asLongStream().reduce(0, Generator::seedFor);
    }

    /** Covers the givens and the rules, but not how houses are named or drawn. */
    private static int fingerprintOf(Puzzle puzzle) {
        long hash = 0;
        for (int cell = 0; cell < puzzle.geometry().cellCount(); cell++) {
            CellSet peers = puzzle.geometry().peersOf(cell);
            hash = Generator.seedFor(hash, puzzle.givens().get(cell));
            for (int word = 0; word < CellSet.wordsFor(puzzle.geometry().cellCount()); word++) {
                hash = Generator.seedFor(hash, peers.word(word));
            }
        }
        for (String field : Clues.write(puzzle.geometry().layout().clues())) {
            hash = field.chars().asLongStream().reduce(hash, Generator::seedFor);
        }
        return lowBits(hash, FINGERPRINT_BITS);
    }

    private static int lowBits(long value, int count) {
        return (int) value & ((1 << count) - 1);
    }
}
