package sudoku.api;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * A {@link Machine} unrolled for a number of cells and digits, as an immutable value that runs no plugin's code. It has a
 * layer of nodes for each cell, where each digit leads to a node of the next layer or is refused. Node 0 of the first
 * layer is the start, and whatever passes the last is allowed. It is reduced: every node lies on an allowed path, and no
 * two of a layer allow the same endings. So rules that allow the same digits have equal diagrams.
 */
public final class DecisionDiagram {
    static final int MOST_STATES = 200_000;
    private static final int REFUSED = -1;

    private final int size;
    /** For each layer, and each of its nodes, the next node for each digit. */
    private final int[][] layers;

    private final int hash;

    private DecisionDiagram(int size, int[][] layers) {
        this.size = size;
        this.layers = layers;
        this.hash = Arrays.deepHashCode(layers);
    }

    /**
     * {@return the diagram of a machine}
     * @param machine the rule
     * @param length how many cells it reads, at least one
     * @param size how many digits the board has
     * @throws IllegalArgumentException if the machine has too many states, or one that is an array or that it changes
     */
    public static DecisionDiagram of(Machine machine, int length, int size) {
        int[][] layers = new int[length][];
        List<Object> states = List.of(machine.start);
        int visited = 0;
        for (int place = 0; place < length; place++) {
            Map<Object, Integer> reached = new LinkedHashMap<>();
            layers[place] = new int[states.size() * size];
            for (int entry = 0; entry < layers[place].length; entry++) {
                Object next = step(machine, states.get(entry / size), entry % size + 1, place);
                // All that pass the end are one state, so the last layer costs nothing.
                Object kept = next == null || place < length - 1 ? next : machine.end.test(next) ? true : null;
                layers[place][entry] = kept == null ? REFUSED : reached.computeIfAbsent(kept, fresh -> reached.size());
                if (visited + reached.size() > MOST_STATES) {
                    throw new FaultyMachineException("its machine passes " + MOST_STATES + " states at cell "
                            + (place + 1) + ": a state should hold less, and needs equals and hashCode");
                }
            }
            visited += reached.size();
            states = List.copyOf(reached.keySet());
        }
        reduce(layers, size);
        return new DecisionDiagram(size, layers);
    }

    /** {@return a machine that allows the same digits, for as many cells on a board of the same size} */
    public Machine machine() {
        Machine.PlacedStep<Object> step = (node, digit, place) -> {
            int next = next(place, (Integer) node, digit);
            return next == REFUSED ? null : next;
        };
        return new Machine(0, step, last -> true, this);
    }

    /** {@return how many cells it reads} */
    public int length() {
        return layers.length;
    }

    /** {@return how many digits the board has} */
    public int size() {
        return size;
    }

    /**
     * {@return how many nodes a layer has, which is 0 if nothing is allowed}
     * @param place the layer, from 0
     */
    public int width(int place) {
        return layers[place].length / size;
    }

    /**
     * {@return the node of the next layer, 0 after the last, or -1 if the digit is refused}
     * @param place the layer, from 0
     * @param node one of its nodes, from 0
     * @param digit any number
     */
    public int next(int place, int node, int digit) {
        return digit < 1 || digit > size || node >= width(place) ? REFUSED : layers[place][node * size + digit - 1];
    }

    /**
     * Tells whether digits meet the rule.
     *
     * @param digits one for each cell, in order
     * @return true if they do
     */
    public boolean allows(int... digits) {
        int node = digits.length == length() ? 0 : REFUSED;
        for (int place = 0; place < digits.length && node != REFUSED; place++) {
            node = next(place, node, digits[place]);
        }
        return node != REFUSED;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof DecisionDiagram diagram
                && size == diagram.size
                && Arrays.deepEquals(layers, diagram.layers);
    }

    @Override
    public int hashCode() {
        return hash;
    }

    /** Returns its nodes times its digits, by which a layout is limited. */
    int entries() {
        return Arrays.stream(layers).mapToInt(layer -> layer.length).sum();
    }

    /** From the last layer back, drops the nodes that lead nowhere and joins those that lead to the same places. */
    private static void reduce(int[][] layers, int size) {
        int[] renamed = {0};
        for (int place = layers.length - 1; place >= 0; place--) {
            int[] below = renamed;
            Map<List<Integer>, Integer> kept = new LinkedHashMap<>();
            renamed = new int[layers[place].length / size];
            for (int node = 0; node < renamed.length; node++) {
                List<Integer> row = new ArrayList<>(size);
                for (int entry = node * size; entry < (node + 1) * size; entry++) {
                    row.add(layers[place][entry] == REFUSED ? REFUSED : below[layers[place][entry]]);
                }
                renamed[node] =
                        Collections.max(row) == REFUSED ? REFUSED : kept.computeIfAbsent(row, fresh -> kept.size());
            }
            layers[place] = kept.keySet().stream()
                    .flatMap(List::stream)
                    .mapToInt(next -> next)
                    .toArray();
        }
        numberInOrderOfUse(layers, size);
    }

    /** A step that changed its state would be misread without any sign, since each state is tried with every digit. */
    private static @Nullable Object step(Machine machine, Object state, int digit, int place) {
        if (state.getClass().isArray()) {
            throw new FaultyMachineException("its machine has an array as a state: use a number, a record or a list");
        }
        int before = state.hashCode();
        Object next = machine.step.next(state, digit, place);
        if (state.hashCode() != before) {
            throw new FaultyMachineException("its machine changed a state: a step must return a new one instead");
        }
        return next;
    }

    static final class FaultyMachineException extends IllegalArgumentException {
        private static final long serialVersionUID = 1;

        FaultyMachineException(String fault) {
            super(fault);
        }
    }

    /** Without this, the numbers would depend on states that were dropped. */
    private static void numberInOrderOfUse(int[][] layers, int size) {
        for (int place = 1; place < layers.length; place++) {
            Map<Integer, Integer> numbers = new HashMap<>(Map.of(REFUSED, REFUSED));
            int[] above = layers[place - 1];
            int[] old = layers[place].clone();
            for (int entry = 0; entry < above.length; entry++) {
                if (numbers.putIfAbsent(above[entry], numbers.size() - 1) == null) {
                    System.arraycopy(old, above[entry] * size, layers[place], (numbers.size() - 2) * size, size);
                }
                above[entry] = numbers.getOrDefault(above[entry], REFUSED);
            }
        }
    }
}
