package sudoku.api;

import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A set of cells, beyond the rows, columns and regions, that holds each digit once. */
public final class ExtraHouse {
    private final String name;
    private final HouseStyle style;
    private final List<Cell> cells;

    ExtraHouse(String name, HouseStyle style, List<Cell> cells) {
        this.name = name;
        this.style = style;
        this.cells = List.copyOf(cells);
    }

    /** {@return what hints call this house} */
    public String name() {
        return name;
    }

    /** {@return how this house is drawn} */
    public HouseStyle style() {
        return style;
    }

    /** {@return the cells, unmodifiable, in the order in which they were given} */
    public List<Cell> cells() {
        return cells;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof ExtraHouse house
                && name.equals(house.name)
                && style == house.style
                && cells.equals(house.cells);
    }

    @Override
    public int hashCode() {
        return Objects.hash(name, style.name(), cells);
    }

    @Override
    public String toString() {
        return name + cells;
    }
}
