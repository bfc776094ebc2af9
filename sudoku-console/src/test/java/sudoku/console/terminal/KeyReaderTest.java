package sudoku.console.terminal;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.StringReader;
import java.util.List;
import java.util.stream.Stream;
import org.jline.utils.NonBlocking;
import org.jline.utils.NonBlockingReader;
import org.junit.jupiter.api.Test;
import sudoku.console.terminal.Key.Kind;

class KeyReaderTest {
    private static List<Key> keysIn(String input) throws IOException {
        try (NonBlockingReader reader = NonBlocking.nonBlocking("test", new StringReader(input))) {
            KeyReader keys = new KeyReader(reader);
            return Stream.generate(() -> keys.next(10_000).orElseThrow())
                    .takeWhile(key -> key.kind() != Kind.HANG_UP)
                    .toList();
        }
    }

    @Test
    void knowsTheSpellingsOfSeveralTerminals() throws IOException {
        assertThat(keysIn("\033[A\033OB\033[1;5C\033[3~\177\b\033[O\033[I\033[Z"))
                .map(Key::kind)
                .containsExactly(
                        Kind.UP,
                        Kind.DOWN,
                        Kind.RIGHT,
                        Kind.ERASE,
                        Kind.ERASE,
                        Kind.ERASE,
                        Kind.FOCUS_LOST,
                        Kind.FOCUS_GAINED,
                        Kind.BACK_TAB);
    }

    @Test
    void theDigitsOfAnUnknownSequenceAreNotKeys() throws IOException {
        assertThat(keysIn("\033[15~\033[[A\033[?62;4c7"))
                .containsExactly(Key.of(Kind.UNKNOWN), Key.of(Kind.UNKNOWN), Key.of(Kind.UNKNOWN), Key.typed('7'));
    }

    @Test
    void aLoneEscapeDoesNotSwallowTheNextKey() throws IOException {
        assertThat(keysIn("\033F")).containsExactly(Key.of(Kind.ESCAPE), Key.typed('f'));
    }
}
