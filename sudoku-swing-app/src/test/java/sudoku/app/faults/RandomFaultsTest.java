package sudoku.app.faults;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import sudoku.app.BesideTheWindow;

/** The seed fixes the moves and the faults, but not the instant at which each strikes. */
@BesideTheWindow
class RandomFaultsTest {
    private static final int ROUNDS = Integer.getInteger("sudoku.rounds", 12);

    @Test
    void allThatWasShownAsSavedIsKeptAndRestoringOnlyAdds(@TempDir Path scratch) throws Exception {
        Map<Object, Integer> counts = new TreeMap<>(Comparator.comparing(Object::toString));
        try (Copy one = new Copy(scratch);
                Copy other = new Copy(scratch)) {
            for (int seed = 0; seed < ROUNDS; seed++) {
                Path data = Files.createDirectory(scratch.resolve("round-" + seed));
                // A folder that several logins share has its own way with journals.
                if (seed % 2 == 1 && !OS.WINDOWS.isCurrentOs()) {
                    Files.setAttribute(data, "unix:mode", 01777);
                }
                Round round = new Round(data, seed, List.of(one, other));
                round.play().forEach(fate -> counts.merge(fate, 1, Integer::sum));
                round.events().forEach(event -> counts.merge(event, 1, Integer::sum));
            }
        }

        assertThat(counts)
                .containsKeys(
                        Round.Fate.IN_THE_DATABASE, Round.Fate.RESTORED, "kill", "lock", "truncation", "replacement");

        System.out.println(ROUNDS + " rounds: " + counts);
    }
}
