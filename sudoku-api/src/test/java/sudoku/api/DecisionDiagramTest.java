package sudoku.api;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.jqwik.api.Example;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

class DecisionDiagramTest {
    /** A machine whose steps and end are looked up in a random table of a few states. */
    private static Machine anyMachine(Random random, int size) {
        int[] table = random.ints(5L * size, -1, 5).toArray();
        int accepted = random.nextInt(32);
        return Machine.of(
                0,
                (state, digit) -> table[state * size + digit - 1] < 0 ? null : table[state * size + digit - 1],
                state -> (accepted >> state & 1) == 1);
    }

    private static Stream<int[]> everyChoice(int length, int size) {
        return IntStream.range(0, (int) Math.pow(size, length))
                .mapToObj(entry -> IntStream.range(0, length)
                        .map(place -> entry / (int) Math.pow(size, place) % size + 1)
                        .toArray());
    }

    private static Layout.Builder nine() {
        return Layout.builder(9).boxes();
    }

    private static Clue overARow(Machine machine) {
        return Clue.of(OwnRule.named(Phrase.of("odd one"), Phrase.of("be odd"))
                .on(nine().build().cells().subList(0, 9), machine));
    }

    @Property(tries = 200, seed = "1")
    void aDiagramAllowsWhatItsMachineDoesAndDependsOnNothingElse(@ForAll long seed) {
        Random random = new Random(seed);
        int size = random.nextBoolean() ? 4 : 6;
        int length = 1 + random.nextInt(4);
        Machine machine = anyMachine(random, size);
        Machine rememberingAll = Machine.of(
                List.<Integer>of(),
                (read, digit) -> Stream.concat(read.stream(), Stream.of(digit)).toList(),
                read -> machine.allows(read.stream().mapToInt(digit -> digit).toArray()));

        DecisionDiagram diagram = DecisionDiagram.of(machine, length, size);

        assertThat(everyChoice(length, size)).allMatch(digits -> diagram.allows(digits) == machine.allows(digits));
        assertThat(DecisionDiagram.of(rememberingAll, length, size)).isEqualTo(diagram);
    }

    @Example
    void aNineCellSkyscraperNeedsUnderAHundredNodesALayer() {
        Machine fourSeen = Machine.of(
                List.of(0, 0),
                (view, digit) -> digit > view.get(0) ? List.of(digit, view.get(1) + 1) : view,
                view -> view.get(1) == 4);
        DecisionDiagram diagram = DecisionDiagram.of(fourSeen, 9, 9);
        assertThat(IntStream.range(0, 9).map(diagram::width)).allMatch(width -> width > 0 && width < 100);
    }

    @Example
    void aMachineThatThrowsIsNamed() {
        assertThatThrownBy(() -> nine().clue(overARow(Machine.of(0, (state, digit) -> 9 / (digit - 5), state -> true))))
                .hasMessageContainingAll("\"odd one\" [A1, ", "its rule threw", "ArithmeticException");
    }

    @Example
    void aMachineWhoseStatesAreNeverEqualIsNamedWithTheBound() {
        assertThatThrownBy(() ->
                        nine().clue(overARow(Machine.of(new Object(), (state, digit) -> new Object(), state -> true))))
                .hasMessageContainingAll("\"odd one\"", "200000 states", "equals");
    }

    @Example
    void aMachineWithAnArrayAsItsStateIsNamed() {
        assertThatThrownBy(() -> nine().clue(overARow(Machine.of(new int[1], (state, digit) -> state, state -> true))))
                .hasMessageContainingAll("\"odd one\"", "an array as a state");
    }

    @Example
    void aMachineThatChangesItsStateIsNamed() {
        Machine.Step<List<Integer>> appending = (read, digit) -> {
            read.add(digit);
            return read;
        };
        assertThatThrownBy(() -> nine().clue(overARow(Machine.of(new ArrayList<>(), appending, read -> true))))
                .hasMessageContainingAll("\"odd one\"", "changed a state");
    }

    @Example
    void aMachineThatNeverReturnsIsNamed() {
        Machine.Step<Integer> stuck = (state, digit) -> {
            while (!Thread.currentThread().isInterrupted()) {
                LockSupport.park();
            }
            return null;
        };
        assertThatThrownBy(() -> nine().clue(overARow(Machine.of(0, stuck, state -> true))))
                .hasMessageContainingAll("\"odd one\"", "did not finish");
    }

    @Example
    void aDrawingThatWouldTakeLongToPaintIsRefused() {
        List<Spot> zigzag = IntStream.range(0, 1000)
                .mapToObj(i -> new Spot(i % 2 * 9, i % 2 * 9))
                .toList();
        OwnRule rule = overARow(Machine.neighbours((one, other) -> true))
                .ownRule()
                .orElseThrow()
                .drawn(Figure.path(zigzag));
        assertThatThrownBy(() -> nine().clue(Clue.of(rule))).hasMessageContainingAll("\"odd one\"", "cells of path");
    }

    @Example
    void aMachineThatAllowsNothingIsNamed() {
        assertThatThrownBy(() -> nine().clue(overARow(Machine.of(0, (state, digit) -> 0, state -> false))))
                .hasMessageContainingAll("\"odd one\"", "no digits pass");
    }
}
