package sudoku.api;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.Collections;
import java.util.List;
import org.junit.jupiter.api.Test;

class OwnRuleTest {
    private static final OwnRule RULE = OwnRule.named(Phrase.of("rising pair"), Phrase.of("rise"));
    private static final Machine RISING = Machine.neighbours((one, other) -> one < other);
    private static final List<Cell> PAIR = List.of(Cell.named("A1"), Cell.named("A2"));

    private static Layout onSix(OwnRule rule) {
        return Layout.builder(6).boxes().clue(Clue.of(rule)).build();
    }

    @Test
    void aRuleIsAboutItsCellsOrTheWholeBoardButNotBoth() {
        assertThatThrownBy(() -> RULE.on(PAIR, RISING).everywhere(List.of(PAIR), RISING))
                .hasMessageContainingAll("rising pair", "both on and everywhere");
        assertThatThrownBy(() -> RULE.everywhere(List.of(PAIR), RISING).on(PAIR, RISING))
                .hasMessageContaining("both on and everywhere");
    }

    @Test
    void aRuleAboutTheWholeBoardCannotBeDiffering() {
        assertThatThrownBy(() -> RULE.everywhere(List.of(PAIR), RISING).differing())
                .hasMessageContainingAll("rising pair", "cannot be differing");
        assertThatThrownBy(() -> RULE.differing().everywhere(List.of(PAIR), RISING))
                .hasMessageContaining("cannot be differing");
    }

    @Test
    void anEmptyGroupIsNamedAsOne() {
        assertThatThrownBy(() -> onSix(RULE.everywhere(List.of(PAIR, List.of()), RISING)))
                .hasMessageContainingAll("rising pair", "one of its groups has no cells");
    }

    @Test
    void aFigureStaysWithinThreeCellsOfTheFrameAndAnOutlineInsideIt() {
        OwnRule rule = RULE.on(PAIR, RISING);
        assertThat(onSix(rule.drawn(Figure.disc(new Spot(9, -3), 1))).clues()).hasSize(1);
        assertThatThrownBy(() -> onSix(rule.drawn(Figure.disc(new Spot(1, 9.5), 1))))
                .hasMessageContainingAll("rising pair", "a figure at (1.0, 9.5) is off");
        assertThatThrownBy(() -> onSix(rule.drawn(Figure.outline(List.of(Cell.named("G1")), ""))))
                .hasMessageContaining("a figure at (6.5, 0.5) is off");
    }

    @Test
    void groupsAreBoundedInNumberAndInTheRoomThatTheyNeed() {
        assertThatThrownBy(() -> RULE.everywhere(Collections.nCopies(5001, PAIR), RISING))
                .hasMessageContaining("more than 5000 groups");
        List<Cell> all = Layout.builder(6).boxes().build().cells();
        Machine unequal = Machine.neighbours((one, other) -> !one.equals(other));
        assertThat(onSix(RULE.everywhere(Collections.nCopies(100, all), unequal))
                        .clues())
                .hasSize(1);
        assertThatThrownBy(() -> onSix(RULE.everywhere(Collections.nCopies(5000, all), unequal)))
                .hasMessageContaining("counted again for each group");
    }
}
