package sudoku.app.desktop.board;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.event.InputEvent;
import java.awt.event.KeyEvent;
import java.util.Locale;
import java.util.Optional;
import javax.swing.JPanel;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import sudoku.play.config.Platform;

class BoardKeyTest {
    private static final int SHIFT = InputEvent.SHIFT_DOWN_MASK;

    private static Optional<BoardKey> press(int modifiers, int code, char typed) {
        return BoardKey.of(new KeyEvent(new JPanel(), KeyEvent.KEY_PRESSED, 0, modifiers, code, typed));
    }

    @Test
    void theTopRowAndTheNumpadGiveDigits() {
        assertThat(press(0, KeyEvent.VK_7, '7')).contains(new BoardKey.Digit(7, false));
        assertThat(press(0, KeyEvent.VK_NUMPAD7, '7')).contains(new BoardKey.Digit(7, false));
    }

    @Test
    void shiftMakesANoteOnlyWhereItWasNotNeededForTheDigit() {
        assertThat(press(SHIFT, KeyEvent.VK_7, '&')).contains(new BoardKey.Digit(7, true));
        assertThat(press(SHIFT, KeyEvent.VK_AMPERSAND, '1')).contains(new BoardKey.Digit(1, false));
    }

    @Test
    void azertyGivesDigitsWithoutShiftToo() {
        assertThat(press(0, KeyEvent.VK_6, '-')).as("as Windows tells it").contains(new BoardKey.Digit(6, false));
        assertThat(press(0, KeyEvent.VK_UNDEFINED, 'é')).as("as X11 tells it").contains(new BoardKey.Digit(2, false));
        assertThat(press(0, KeyEvent.VK_UNDEFINED, 'à')).contains(new BoardKey.Clear());
        assertThat(press(SHIFT, KeyEvent.VK_SEMICOLON, '.')).contains(new BoardKey.Clear());
    }

    @Test
    void theHyphenAndCedillaOfOtherLayoutsAreNoDigits() {
        assertThat(press(0, KeyEvent.VK_MINUS, '-')).isEmpty();
        assertThat(press(0, KeyEvent.VK_UNDEFINED, 'ç')).isEmpty();
    }

    @Test
    void shortcutsAreLeftToTheMenus() {
        assertThat(press(InputEvent.CTRL_DOWN_MASK, KeyEvent.VK_S, 's')).isEmpty();
        assertThat(press(0, KeyEvent.VK_S, 's')).contains(new BoardKey.Step(1, 0, false));
    }

    private static Optional<BoardKey> press(
            Keyboard keyboard, int modifiers, int code, char typed, int location, int rawCode) {
        KeyEvent event = new KeyEvent(new JPanel(), KeyEvent.KEY_PRESSED, 0, modifiers, code, typed, location) {
            @Override
            public String paramString() {
                return "KEY_PRESSED,rawCode=" + rawCode + ",scancode=0";
            }
        };
        return BoardKey.of(event, keyboard);
    }

    private static Optional<BoardKey> numpad(Platform platform, boolean numLock, int modifiers, int code) {
        return press(
                new Keyboard(platform, Locale.US, numLock),
                modifiers,
                code,
                KeyEvent.CHAR_UNDEFINED,
                KeyEvent.KEY_LOCATION_NUMPAD,
                0);
    }

    private static Optional<BoardKey> key(
            Platform platform, String layout, int modifiers, int code, char typed, int rawCode) {
        return press(
                new Keyboard(platform, Locale.forLanguageTag(layout), false),
                modifiers,
                code,
                typed,
                KeyEvent.KEY_LOCATION_STANDARD,
                rawCode);
    }

    @Test
    void shiftWithTheNumpadMakesANoteHoweverItArrives() {
        assertThat(numpad(Platform.WINDOWS, true, 0, KeyEvent.VK_HOME)).contains(new BoardKey.Digit(7, true));
        assertThat(numpad(Platform.WINDOWS, true, 0, KeyEvent.VK_CLEAR)).contains(new BoardKey.Digit(5, true));
        assertThat(numpad(Platform.LINUX, false, SHIFT, KeyEvent.VK_NUMPAD8)).contains(new BoardKey.Digit(8, true));
        assertThat(numpad(Platform.LINUX, false, SHIFT, KeyEvent.VK_KP_UP)).contains(new BoardKey.Digit(8, true));
    }

    @Test
    void withoutNumLockTheNumpadStillMoves() {
        assertThat(numpad(Platform.WINDOWS, false, 0, KeyEvent.VK_UP)).contains(new BoardKey.Step(-1, 0, false));
        assertThat(numpad(Platform.LINUX, false, 0, KeyEvent.VK_KP_UP)).contains(new BoardKey.Step(-1, 0, false));
    }

    @ParameterizedTest
    @CsvSource({
        "LINUX, pt-BR, 15, true",
        "LINUX, es-ES, 48, false",
        "WINDOWS, pt-BR, 54, true",
        "WINDOWS, es-ES, 222, false",
        "MACOS, pt-BR, 0, true",
        "MACOS, es-ES, 0, false"
    })
    void theDeadDiaeresisIsASixOnlyOnTheSixKey(Platform platform, String layout, int rawCode, boolean six) {
        assertThat(key(platform, layout, SHIFT, KeyEvent.VK_DEAD_DIAERESIS, '¨', rawCode))
                .isEqualTo(six ? Optional.of(new BoardKey.Digit(6, true)) : Optional.empty());
    }

    @Test
    void theCedillaOfAMacIsANineOnlyOnAzerty() {
        assertThat(key(Platform.MACOS, "fr-FR", 0, KeyEvent.VK_UNDEFINED, 'ç', 0))
                .contains(new BoardKey.Digit(9, false));
        assertThat(key(Platform.MACOS, "pt-PT", 0, KeyEvent.VK_UNDEFINED, 'ç', 0))
                .isEmpty();
        assertThat(key(Platform.MACOS, "fr-FR", 0, KeyEvent.VK_MINUS, '-', 0)).isEmpty();
    }
}
