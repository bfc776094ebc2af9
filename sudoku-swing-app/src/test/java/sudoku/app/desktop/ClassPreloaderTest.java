package sudoku.app.desktop;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import sudoku.app.BesideTheWindow;

@BesideTheWindow
class ClassPreloaderTest {
    private final List<String> listed = ClassPreloader.listed();

    @Test
    void theListIsDividedBetweenHomeAndTheDialogs() {
        assertThat(ClassPreloader.DIVIDER).isEqualTo(Preparation.class.getName());
        assertThat(listed)
                .containsSubsequence(MainWindow.class.getName(), ClassPreloader.DIVIDER, Rehearsal.class.getName());
    }

    @Test
    void fewOfTheProgramsClassesHaveGoneSinceTheListWasRecorded() {
        List<String> ours =
                listed.stream().filter(name -> name.startsWith("sudoku.")).toList();

        assertThat(ours)
                .filteredOn(name -> !ClassPreloader.load(name))
                .as("run sudoku-dist/src/record-classes")
                .hasSizeLessThan(ours.size() / 10);
    }

    @Test
    void aClassThatThisSystemLacksIsPassedOver() {
        assertThat(ClassPreloader.load("sun.awt.NoSuchToolkit")).isFalse();
    }
}
