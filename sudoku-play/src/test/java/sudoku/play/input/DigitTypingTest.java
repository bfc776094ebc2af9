package sudoku.play.input;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import sudoku.engine.board.Symbols;
import sudoku.play.input.DigitTyping.Effect;
import sudoku.play.input.DigitTyping.Keypress;

class DigitTypingTest {
    private final DigitTyping typing = new DigitTyping();
    private final List<Integer> typed = new ArrayList<>();

    /** An underscore is any other key, and an unused 0 is listed as 0. */
    private List<Integer> type(int size, String keys) {
        for (int i = 0; i < keys.length(); i++) {
            char key = keys.charAt(i);
            if (key == '_') {
                typing.finish();
            } else if (!typing.press(key - '0', size, typed::add)) {
                typed.add(0);
            }
        }
        return typed;
    }

    @Test
    void upToNineEveryKeyActsAtOnce() {
        assertThat(type(9, "121091")).containsExactly(1, 2, 1, 0, 9, 1);
        assertThat(DigitTyping.instructions(9, Symbols.NUMBERS)).isEmpty();
    }

    @Test
    void everyDigitOfEverySizeCanFollowEveryOther() {
        for (int size = 10; size <= 25; size++) {
            for (int first = 1; first <= size; first++) {
                for (int second = 1; second <= size; second++) {
                    typed.clear();
                    assertThat(type(size, first + "_" + second + "_")).containsExactly(first, second);
                }
            }
        }
    }

    @Test
    void twoFiguresThatMakeNoDigitAreTwoDigits() {
        assertThat(type(12, "1312200")).containsExactly(1, 3, 12, 2, 0, 0);
    }

    @Test
    void aDigitGoesWhereItWasBegun() {
        List<Integer> elsewhere = new ArrayList<>();
        typing.press(1, 16, elsewhere::add);

        assertThat(type(16, "6")).isEmpty();
        assertThat(elsewhere).containsExactly(16);
    }

    @Test
    void aWaitingFigureIsShownAndCanBeTakenBack() {
        type(16, "1");

        assertThat(typing.prompt(Symbols.NUMBERS_THEN_LETTERS).orElseThrow().inEnglish())
                .isEqualTo("1_  Press 0 to 6 for A to G, or Enter for 1.");
        assertThat(typing.cancel()).isTrue();
        assertThat(type(16, "_")).isEmpty();
    }

    @Test
    void onlyKeysThatConfirmOrCancelAWaitingFigureAreUsedUp() {
        for (Effect effect : List.of(Effect.CONFIRMS, Effect.CANCELS, Effect.MOVES_ON)) {
            typed.clear();
            assertThat(typing.offer(Keypress.of(effect), 16, typed::add)).isFalse();
            assertThat(typing.offer(Keypress.ofFigure(1), 16, typed::add)).isTrue();

            assertThat(typing.offer(Keypress.of(effect), 16, typed::add)).isEqualTo(effect != Effect.MOVES_ON);
            assertThat(typed).isEqualTo(effect == Effect.CANCELS ? List.of() : List.of(1));
            assertThat(typing.waiting()).isZero();
        }
    }
}
