package sudoku.engine.text;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.BufferedReader;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.SequenceInputStream;
import java.nio.charset.Charset;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class DecodingTest {
    @ParameterizedTest
    @ValueSource(strings = {"UTF-8", "UTF-16", "x-UTF-16LE-BOM", "windows-1252"})
    void theShortestTextKeepsItsAccents(String charset) throws IOException {
        for (String text : List.of("", "a", "é", "3ºB", "José", "O’Neil", "53··7····\r\n6··195···\r\n", "CONCEIÇÃO")) {
            assertThat(Decoding.of(text.getBytes(Charset.forName(charset)))).isEqualTo(text);
        }
    }

    @Test
    void aByteOrderMarkIsNoPartOfTheText() throws IOException {
        assertThat(Decoding.of("\uFEFFОлег 李".getBytes(UTF_8))).isEqualTo("Олег 李");
    }

    @Test
    void utf8IsReadWhereverAPipeCutsIt() throws IOException {
        byte[] bytes = "Terça ·· 李 3ºB".getBytes(UTF_8);
        for (int cut = 1; cut < bytes.length; cut++) {
            InputStream pipe = new SequenceInputStream(
                    new ByteArrayInputStream(bytes, 0, cut), new ByteArrayInputStream(bytes, cut, bytes.length));

            assertThat(new BufferedReader(Decoding.of(pipe)).readLine()).isEqualTo("Terça ·· 李 3ºB");
        }
    }

    @Test
    void aLineIsReadWithoutWaitingForTheNext() throws IOException {
        InputStream silent = new InputStream() {
            @Override
            public int read() {
                throw new AssertionError("A real pipe would have kept the reader waiting here");
            }

            @Override
            public int read(byte[] bytes, int from, int length) {
                return read();
            }
        };
        InputStream pipe = new SequenceInputStream(new ByteArrayInputStream("1·3·\n".getBytes(UTF_8)), silent);

        assertThat(new BufferedReader(Decoding.of(pipe)).readLine()).isEqualTo("1·3·");
    }
}
