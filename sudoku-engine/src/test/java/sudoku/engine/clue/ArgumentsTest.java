package sudoku.engine.clue;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import sudoku.api.Clue;
import sudoku.engine.board.Digits;
import sudoku.engine.generate.Generated;
import sudoku.engine.generate.Generator;
import sudoku.engine.generate.Variants;
import sudoku.engine.puzzle.Clash;
import sudoku.engine.puzzle.Geometry;
import sudoku.engine.puzzle.Grid;
import sudoku.engine.puzzle.Level;
import sudoku.engine.solve.RandomClues;

class ArgumentsTest {
    /** The kinds that come down to a sum or a pair, and whose hints are worded from that alone, are not among these. Nor is the numbered white dot, whose random differences are too small. */
    private static final Set<String> ARGUING =
            Set.of(("arrow between black clone entropic even greater index-column index-row"
                            + " modular nabner odd palindrome pill quad ratio regionsum renban sandwich skyscraper thermo v whisper x xsum zipper")
                    .split(" "));

    @Test
    void noArgumentOfAnyKindStrikesATrueDigitWhateverTheCandidates() {
        Set<String> argued = new TreeSet<>();
        List<Generated> grids = IntStream.range(0, 20)
                .mapToObj(seed -> Generator.generate(seed % 2 == 0 ? Variants.SIX : Variants.CLASSIC, Level.EASY, seed))
                .toList();
        for (int seed = 0; seed < 900; seed++) {
            Random random = new Random(seed);
            Generated plain = grids.get(seed % grids.size());
            Grid solution = plain.solution();
            Geometry geometry =
                    Geometry.of(RandomClues.addedTo(plain.puzzle().geometry().layout(), solution, random));
            if (!Clash.cells(geometry, solution).isEmpty()) {
                continue;
            }
            int[] possible = IntStream.range(0, geometry.cellCount())
                    .map(cell -> Digits.of(solution.get(cell)) | (Digits.all(geometry.size()) & someDigits(random)))
                    .toArray();
            List<Clue> clues = geometry.layout().clues();
            for (Clue clue : clues) {
                for (Argument argument : Clues.argumentsOf(clue, clues, geometry.context(), cell -> possible[cell])) {
                    argument.kept().forEach((cell, digits) -> {
                        assertThat(Digits.contains(digits, solution.get(cell)))
                                .as(() -> Clues.nameOf(clue).inEnglish() + ": "
                                        + argument.sentence().inEnglish())
                                .isTrue();
                        if ((possible[cell] & ~digits) != 0) {
                            argued.add(Clues.idOf(clue.kind()));
                        }
                    });
                }
            }
        }
        assertThat(argued).containsExactlyInAnyOrderElementsOf(ARGUING);
    }

    private static int someDigits(Random random) {
        return switch (random.nextInt(4)) {
            case 0 -> 0;
            case 1 -> -1;
            default -> random.nextInt();
        };
    }
}
