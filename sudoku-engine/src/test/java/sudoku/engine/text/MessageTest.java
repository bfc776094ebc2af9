package sudoku.engine.text;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Locale;
import org.junit.jupiter.api.Test;

class MessageTest {
    private static final Bundle TEXT = Bundle.beside(Message.class);
    private static final Locale SPANISH = Locale.forLanguageTag("es");

    @Test
    void listsAreJoinedAsEachLanguageDoes() {
        assertThat(TEXT.message("verbatim", List.of("A1", "B2", "I3")).inEnglish())
                .isEqualTo("A1, B2 and I3");
        assertThat(TEXT.message("verbatim", List.of("A1", "B2")).in(SPANISH)).isEqualTo("A1 y B2");
        assertThat(TEXT.message("verbatim", List.of("A1", "I3")).in(SPANISH)).isEqualTo("A1 e I3");
    }

    @Test
    void argumentsAreNeverReadAsPatternsAndNumbersAreNotGrouped() {
        assertThat(TEXT.message("list.or", "{1} it's", 12_345).inEnglish()).isEqualTo("{1} it's or 12345");
    }

    @Test
    void textFromOutsideLosesItsEscapesAndIsCutBetweenCharacters() {
        assertThat(PlainText.oneLine("a\u001B[2J\tb")).isEqualTo("a [2J b");
        assertThat(PlainText.excerpt("😀😀😀😀😀😀", 5)).isEqualTo("😀😀...");
    }
}
