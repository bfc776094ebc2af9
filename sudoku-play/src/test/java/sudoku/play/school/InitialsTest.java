package sudoku.play.school;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;

class InitialsTest {
    @Test
    void theLastWordsBecomeInitialsFirst() {
        assertThat(Initials.formsOf("Ana García Núñez", List.of("Ana García Núñez", "Ana Díaz")))
                .containsExactly("Ana García Núñez", "Ana García N.", "Ana G. N.");
        assertThat(Initials.formsOf("Íñigo de Ávila (2)", List.of())).endsWith("Íñigo de Á. (2)");
    }

    @Test
    void noFormCouldBeAClassmates() {
        assertThat(Initials.formsOf("Ana García Núñez", List.of("Ana Gil Navas")))
                .endsWith("Ana García N.");
        assertThat(Initials.formsOf("Ana García Núñez", List.of("Ana García Navas")))
                .hasSize(1);
    }
}
