package sudoku.formats;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class NestedSettingsTest {
    private static final String TALL =
            "\"grid\":[[1,0,0,0,2,3],[0,4,0,0,0,1],[2,3,0,0,6,0],[0,0,5,0,4,6],[0,0,4,0,1,0],[4,0,2,6,0,0]]}";

    @ParameterizedTest
    @ValueSource(strings = {"{\"box\":{\"rows\":3,\"cols\":2},", "{\"block_size\":[3,2],"})
    void theShapeOfTheBoxesMayStandALevelDown(String start) {
        assertThat(Samples.read(start + TALL))
                .isEqualTo(Samples.read("{\"boxHeight\":3,\"boxWidth\":2," + TALL))
                .singleElement()
                .asString()
                .contains(" 112233");
    }

    @Test
    void aRuleAmongTheOptionsIsNamed() {
        assertThat(Samples.remarks("{\"options\":{\"antiKnight\":true}," + TALL))
                .singleElement()
                .asString()
                .contains("antiKnight");
    }

    @Test
    void candidatesMayBeLists() {
        assertThat(Samples.read("[[[1,2],[1,2],[3],[4]],[[3],[4],[1],[2]],[[2],[1],[4],[3]],[[4],[3],[2],[1]]]"))
                .containsExactly("..34341221434321");
    }

    @Test
    void aCreditInYamlAndUnderscoresRoundADigitDoNoHarm() {
        assertThat(Samples.read("source: https://f-puzzles.com/?id=abcd\npuzzle: \"" + Samples.CLASSIC + "\"\n"))
                .containsExactly(Samples.CLASSIC);
        assertThat(Samples.read(Samples.rows(Samples.CLASSIC, ".", " ", "{}").replaceAll("\\d", "__$0__")))
                .containsExactly(Samples.CLASSIC);
    }
}
