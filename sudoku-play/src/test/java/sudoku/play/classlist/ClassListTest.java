package sudoku.play.classlist;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import sudoku.engine.text.BadInputException;

class ClassListTest {
    @ParameterizedTest
    @ValueSource(
            strings = {
                "Ana Díaz\nTom O’Neil",
                "\r\n  Ana\u00A0 Di\u0301az \r\n\r\nTom O’Neil\r\n",
                "Ana Díaz, Tom O’Neil",
                "1. Ana Díaz\n2. Tom O’Neil",
                "Ana\tDíaz\nTom\tO’Neil",
                "1,Ana Díaz,5B,ana@school.example,F\n2,Tom O’Neil,5B,tom@school.example,M",
                "Name\nAna Díaz\nTom O’Neil",
                "Class 5B,,\n,,\nLast name,First name,Tutor\nDíaz,Ana,Ms Lee\n\"O’Neil\",Tom,Ms Lee\n,,",
                "sep=;\nNº;Apellidos;Nombre;Nota\n1;Díaz;Ana;7,5\n2;O’Neil;Tom;8",
                "Turma\tNome do aluno\tNome da mãe\nA\tAna Díaz\tRita\nA\tTom O’Neil\tSue"
            })
    void theSameClassIsReadHoweverItIsWritten(String text) {
        assertThat(ClassList.parse(text).names()).containsExactly("Ana Díaz", "Tom O’Neil");
    }

    @ParameterizedTest
    @ValueSource(strings = {"UTF-8", "windows-1252", "UTF-16", "x-UTF-16LE-BOM"})
    void aShortFileKeepsItsAccents(String charset, @TempDir Path folder) throws IOException {
        Path file = Files.writeString(
                folder.resolve("class.csv"), "3ºB\r\nNombre\r\nIñaki\r\nO’Neil\r\n", Charset.forName(charset));

        assertThat(ClassList.read(file).names()).containsExactly("Iñaki", "O’Neil");
    }

    @Test
    void namesakesAreToldApartAndAQuotedCommaStays() {
        assertThat(ClassList.parse("Ana\n\"Díaz, Luis\"\nana\nPC 7").names())
                .containsExactly("Ana", "Díaz, Luis", "ana (2)", "PC 7");
        assertThat(ClassList.parse(" \n").names()).isEmpty();
    }

    @Test
    void whatCannotBeReadIsRefusedWithItsCause() {
        Map.of(
                        "PK\3\4\0",
                        "as CSV",
                        "Ana\n\"Tom\nSue",
                        "never closed",
                        "Ana,Tom,Sue\nBen,Eva,Max",
                        "which column",
                        "Ana\n".repeat(1001),
                        "1000 names",
                        "Ana ".repeat(30),
                        "more than 80")
                .forEach((text, cause) -> assertThatThrownBy(() -> ClassList.parse(text))
                        .isInstanceOf(BadInputException.class)
                        .hasMessageContaining(cause));
    }
}
