package sudoku.api;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.function.BiPredicate;

/** Lays areas and lines on a board by chance. Seeds depend on the order in which it does so. */
final class Scatter {
    private Scatter() {}

    /** Grows a group from each free cell in turn, by cells that may join it, and keeps those that are large enough. */
    static List<List<Cell>> groups(
            List<Cell> cells, int fewest, int most, Random random, BiPredicate<List<Cell>, Cell> joins) {
        LayoutCheck.require(fewest >= 1 && fewest <= most, "%s to %s is not a number of cells", fewest, most);
        List<Cell> free = new ArrayList<>(cells);
        Collections.shuffle(free, random);
        List<List<Cell>> groups = new ArrayList<>();
        while (!free.isEmpty()) {
            List<Cell> group = new ArrayList<>(List.of(free.remove(0)));
            for (int wanted = fewest + random.nextInt(most - fewest + 1), i = 0;
                    group.size() < wanted && i < free.size();
                    i++) {
                if (joins.test(group, free.get(i))) {
                    group.add(free.remove(i));
                    i = -1;
                }
            }
            if (group.size() >= fewest) {
                groups.add(List.copyOf(group));
            }
        }
        return groups;
    }
}
