package sudoku.app.desktop;

import static org.assertj.core.api.Assertions.assertThat;

import javax.swing.KeyStroke;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import sudoku.play.config.Language;

class MenuItemTest {
    @AfterEach
    void restore() {
        Language.use(Language.ENGLISH);
    }

    @ParameterizedTest
    @CsvSource({
        "ENGLISH, ctrl PLUS, Ctrl++",
        "ENGLISH, ctrl MINUS, Ctrl+−",
        "ENGLISH, F1, F1",
        "SPANISH, DELETE, Supr",
        "SPANISH, ctrl shift Z, Ctrl+Mayús+Z"
    })
    void shortcutsAreNamedAsOnTheKeyboard(Language language, String stroke, String name) {
        Language.use(language);
        assertThat(MenuItem.nameOf(KeyStroke.getKeyStroke(stroke))).isEqualTo(name);
    }
}
