package sudoku.nonomino;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Locale;
import java.util.Random;
import java.util.ServiceLoader;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import sudoku.api.Layout;
import sudoku.api.Variant;

class NonominoTest {
    private final Variant variant =
            ServiceLoader.load(Variant.class).findFirst().orElseThrow();

    @Test
    void isAServiceWithARuleInEachLanguage() {
        assertThat(variant.id()).isEqualTo("nonomino");
        assertThat(Stream.of("en", "es", "pt").map(Locale::forLanguageTag).map(variant::rule))
                .doesNotHaveDuplicates();
    }

    @Test
    void eachSeedGivesItsOwnJigsawAndGivesItAgain() {
        assertThat(IntStream.range(0, 20).mapToObj(seed -> variant.layout(new Random(seed))))
                .doesNotHaveDuplicates()
                .doesNotContain(Layout.builder(9).boxes().build())
                .contains(variant.layout(new Random(7)));
    }
}
