package sudoku.api;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.IntFunction;

/** Refuses cells and regions that do not fit a board, and names the fault. */
final class LayoutCheck {
    private static final int MAX_EXTRA_HOUSES = 36;
    static final int MAX_NAME_LENGTH = 60;

    private LayoutCheck() {}

    static ExtraHouse house(String name, HouseStyle style, List<Cell> cells, Extent extent, List<ExtraHouse> others) {
        requireName(name, "house");
        Objects.requireNonNull(style, "style");
        require(others.stream().noneMatch(house -> house.name().equals(name)), "Two houses are named \"%s\"", name);
        require(others.size() < MAX_EXTRA_HOUSES, "A layout has at most %s extra houses", MAX_EXTRA_HOUSES);
        require(cells.size() == extent.size, "House \"%s\" has %s cells, not %s", name, cells.size(), extent.size);
        Set<Cell> seen = new HashSet<>();
        for (Cell cell : cells) {
            extent.requireOnBoard(cell);
            require(seen.add(cell), "House \"%s\" has cell %s twice", name, cell);
        }
        return new ExtraHouse(name, style, cells);
    }

    static void requireName(String name, String ofWhat) {
        requireLine(Objects.requireNonNull(name, "name"), ofWhat, "name", MAX_NAME_LENGTH);
    }

    static void requireLine(String text, String ofWhat, String what, int longest) {
        require(
                !text.isBlank() && text.length() <= longest && text.chars().noneMatch(Character::isISOControl),
                "A %s needs a %s of 1 to %s characters on one line",
                ofWhat,
                what,
                longest);
    }

    @SuppressWarnings("AnnotateFormatMethod") // The annotation would be a dependency.
    static void require(boolean holds, String complaint, Object... details) {
        if (!holds) {
            throw new IllegalArgumentException(String.format(complaint, details));
        }
    }

    /** Numbers the regions in the reading order of their first cells, and requires each to have the size. */
    static int[] numberedRegions(int[] labels, int size, IntFunction<String> labelName) {
        Map<Integer, Integer> numbers = new HashMap<>();
        int[] numbered = new int[labels.length];
        int[] counts = new int[labels.length];
        int[] labelOf = new int[labels.length];
        for (int cell = 0; cell < labels.length; cell++) {
            int region = numbers.computeIfAbsent(labels[cell], label -> numbers.size());
            numbered[cell] = region;
            labelOf[region] = labels[cell];
            counts[region]++;
        }
        List<String> faults = new ArrayList<>();
        for (int region = 0; region < numbers.size(); region++) {
            if (counts[region] != size) {
                faults.add("region " + labelName.apply(labelOf[region]) + " has " + counts[region]);
            }
        }
        require(faults.isEmpty(), "Each region needs %s cells, but %s", size, String.join(", ", faults));
        return numbered;
    }
}
