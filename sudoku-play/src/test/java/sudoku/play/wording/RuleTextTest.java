package sudoku.play.wording;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import sudoku.engine.board.Symbols;
import sudoku.engine.line.PuzzleLine;
import sudoku.play.config.Language;
import sudoku.play.plugin.VariantCatalog;

class RuleTextTest {
    private static String ruleOf(String fields) {
        return RuleText.of(PuzzleLine.parse(".".repeat(16) + fields).geometry()).inEnglish();
    }

    @Test
    void rulesThatAreNotDrawnAreSpelledOut() {
        assertThat(ruleOf(" house=hidden:corners:A1A4D1D4 differ=+1+2,+1-2,A1D3"))
                .isEqualTo("Put the digits 1 to 4 once in every row, column and box."
                        + " Also in the cells A1, A4, D1 and D4."
                        + " Cells that lie 1 up or down and 2 left or right of each other must differ."
                        + " These pairs must differ: A1/D3.");
    }

    @ParameterizedTest
    @EnumSource(Language.class)
    void withPicturesNoBuiltInRuleSpeaksOfNumbers(Language language) {
        Language before = Language.current();
        Language.use(language);
        try {
            for (String id : List.of("classic", "classic-4", "classic-6", "samurai", "nonomino", "jigsaw-6")) {
                int size = id.endsWith("4") ? 4 : id.endsWith("6") ? 6 : 9;
                String rule = VariantCatalog.builtIn().require(id).rule(language.locale());

                assertThat(RuleText.shownAs(Symbols.PICTURES, rule, size)).doesNotContainPattern("\\d");
                assertThat(RuleText.shownAs(Symbols.LETTERS, rule, size)).isEqualTo(rule);
            }
        } finally {
            Language.use(before);
        }
    }

    @Test
    void aRuleInOtherWordsKeepsItsDigitsAndIsGivenAKey() {
        String rule = "Put 1 to 4 once in every row.";

        assertThat(RuleText.shownAs(Symbols.PICTURES, rule, 4)).isEqualTo(rule);
        assertThat(RuleText.ofSymbols(Symbols.PICTURES, rule, 4).orElseThrow().inEnglish())
                .startsWith("Pictures stand for the digits 1 to 4");
    }

    @Test
    void anOffsetInOneDirectionIsNotPassedOffAsBoth() {
        assertThat(ruleOf(" differ=+3+3")).endsWith("These pairs must differ: A1/D4.");
    }
}
