package sudoku.play.classlist;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import sudoku.engine.text.BadInputException;

class ClassTableTest {
    @Test
    void theTeacherCorrectsColumnsThatCannotBeGuessed() {
        ClassTable table =
                ClassTable.parse("Marta Ruiz\tAna Díaz\tOwls\nPedro Sanz\tLuis Gil\tFoxes\nEva Mora\tRosa Paz\tOwls\n");
        assertThat(table.samples()).hasSize(3);
        ClassList list = table.list(new ClassTable.Columns(List.of(1), Optional.of(2)));
        assertThat(list.names()).containsExactly("Ana Díaz", "Luis Gil", "Rosa Paz");
        assertThat(list.groups()).containsExactly("Owls", "Foxes", "Owls");
    }

    @Test
    void aWorkbookIsReadLikeACsvFile(@TempDir Path folder) throws IOException {
        Path file = folder.resolve("3A.xlsx");
        try (InputStream workbook = Objects.requireNonNull(getClass().getResourceAsStream("class.xlsx"))) {
            Files.copy(workbook, file);
        }
        ClassList list = ClassList.read(file);
        assertThat(list.names()).containsExactly("Ana Díaz Ruiz", "Íñigo Gil Sanz");
        assertThat(list.groups()).containsExactly("Rojo", "2");
        Files.write(file, Arrays.copyOf(Files.readAllBytes(file), 900));
        assertThatThrownBy(() -> ClassList.read(file)).isInstanceOf(BadInputException.class);
    }
}
