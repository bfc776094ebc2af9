package sudoku.engine.classcode;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.Locale;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import sudoku.api.Variant;
import sudoku.engine.generate.PuzzleOrder;
import sudoku.engine.generate.Variants;
import sudoku.engine.logic.core.Technique;
import sudoku.engine.puzzle.Level;
import sudoku.engine.text.BadInputException;

class LongCodeTest {
    private static final List<Variant> INSTALLED = List.of(Variants.CLASSIC, Variants.KILLER);

    static List<CodeOptions> options() {
        return List.of(
                new CodeOptions(PuzzleOrder.at(Level.HARD), true),
                CodeOptions.at(Level.BEGINNER),
                new CodeOptions(PuzzleOrder.at(Level.MEDIUM).withSymmetry(true), false),
                new CodeOptions(PuzzleOrder.needing(Technique.XY_CHAIN), true));
    }

    @ParameterizedTest
    @MethodSource("options")
    void aCodeWithOptionsHasFifteenCharactersAndGivesItsPuzzleBack(CodeOptions options) {
        CodedPuzzle made = ClassCode.create(Variants.CLASSIC, options, new Random(1));

        assertThat(made.code()).matches("\\w{5}-\\w{5}-\\w{5}");
        assertThat(ClassCode.open(made.code().toLowerCase(Locale.ROOT).replace('-', ' '), INSTALLED))
                .isEqualTo(made);
        assertThat(ClassCode.forbidsHints(made.code())).isEqualTo(options.hintsOff());
        assertThat(made.generated().level()).isEqualTo(options.order().level());
    }

    @Test
    void everyTechniqueHasItsPlaceInACode() {
        for (Technique technique : Technique.values()) {
            CodeOptions options = new CodeOptions(PuzzleOrder.needing(technique), false);
            assertThat(CodeOptions.read(options.levelBits(), options.bits())).contains(options);
        }
    }

    @Test
    void anyOneSlipIsCaught() {
        String code = ClassCode.create(Variants.CLASSIC, options().get(0), new Random(1))
                .code()
                .replace("-", "");
        for (int place = 0; place < code.length(); place++) {
            String slipped =
                    code.substring(0, place) + (code.charAt(place) == '7' ? '8' : '7') + code.substring(place + 1);
            assertThatThrownBy(() -> ClassCode.normalize(slipped)).isInstanceOf(BadInputException.class);
        }
    }

    @Test
    void theSameSeedWithHintsIsAnotherPuzzle() {
        assertThat(ClassCode.create(Variants.CLASSIC, options().get(0), new Random(1))
                        .generated()
                        .solution())
                .isNotEqualTo(ClassCode.create(Variants.CLASSIC, Level.HARD, new Random(1))
                        .generated()
                        .solution());
    }

    @Test
    void anOptionOfALaterVersionIsRefused() {
        Spelling.Bits bits = Spelling.read(
                ClassCode.create(Variants.CLASSIC, Level.EASY, new Random(1)).code());

        assertThatThrownBy(() -> ClassCode.open(Spelling.write(new Spelling.Bits(bits.payload(), 1 << 20)), INSTALLED))
                .hasMessageContaining("version");
    }
}
