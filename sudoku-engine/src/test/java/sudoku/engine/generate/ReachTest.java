package sudoku.engine.generate;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import sudoku.api.Variant;
import sudoku.engine.logic.core.Technique;

class ReachTest {
    @Test
    void aTechniqueIsPractisedOnTheFirstVariantThatCanNeedIt() {
        List<Variant> variants = List.of(Variants.CLASSIC, Variants.NONOMINO);

        assertThat(Reach.firstNeeding(Technique.NAKED_PAIR, variants)).contains(Variants.CLASSIC);
        assertThat(Reach.firstNeeding(Technique.LAW_OF_LEFTOVERS, variants)).contains(Variants.NONOMINO);
        assertThat(Reach.firstNeeding(Technique.HOUSE_SUM, variants)).isEmpty();
    }
}
