import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Random;
import sudoku.api.Cell;
import sudoku.api.CellPair;
import sudoku.api.Clue;
import sudoku.api.ClueShape;
import sudoku.api.CustomRule;
import sudoku.api.ExtraHouse;
import sudoku.api.HouseStyle;
import sudoku.api.Layout;
import sudoku.api.Solution;
import sudoku.api.Variant;

/** A plugin that calls every public method of API 1.1.0, and fails if one answers otherwise than it did then. */
public class EveryMethod implements Variant {
    @Override
    public String id() {
        return "every-method";
    }

    @Override
    public String name(Locale locale) {
        return "Every method";
    }

    @Override
    public String rule(Locale locale) {
        return "The corners differ too, and the clues hold.";
    }

    @Override
    public Layout layout(Random random) {
        checkCells();
        checkRegions();
        checkGrids();
        checkRules();
        checkKinds();
        checkCustomClues();
        return Layout.builder(6).jigsaw(random).differ(Cell.of(0, 0), Cell.of(5, 5)).build();
    }

    @Override
    public Layout withClues(Layout layout, Solution solution, Random random) {
        expect(layout, Variant.super.withClues(layout, solution, random));
        Layout.Builder clued = layout.toBuilder();
        List<CellPair> pairs = layout.sideNeighbours();
        for (int i = random.nextInt(10); i < pairs.size(); i += 10) {
            Cell first = pairs.get(i).first();
            Cell second = pairs.get(i).second();
            boolean falls = solution.digitAt(first) > solution.digitAt(second);
            clued.clue((falls ? Clue.greater(first, second) : Clue.greater(second, first)).droppable());
        }
        List<Cell> top = cells("A1 A2");
        int sum = solution.digitAt(top.get(0)) + solution.digitAt(top.get(1));
        return clued.clue(Clue.custom("same parity as the sum", ClueShape.OUTLINE, top, d -> (d[0] + d[1] + sum) % 2 == 0))
                .build();
    }

    private static void checkCells() {
        Cell cell = Cell.named("c7");
        expect(List.of(2, 6, "C7", "C7"), List.of(cell.row(), cell.column(), cell.name(), cell.toString()));
        expect(true, cell.equals(Cell.of(2, 6)) && cell.hashCode() == Cell.of(2, 6).hashCode());
        expect(true, cell.compareTo(Cell.of(3, 0)) < 0);
        expect(List.of(true, false), List.of(cell.sharesASideWith(Cell.named("C8")), cell.sharesASideWith(Cell.named("D8"))));
        expect(List.of(true, false), List.of(cell.touches(Cell.named("D8")), cell.touches(Cell.named("C9"))));
        expect(List.of(HouseStyle.SHADED, HouseStyle.LINE, HouseStyle.HIDDEN), List.of(HouseStyle.values()).subList(0, 3));
        expect(HouseStyle.LINE, HouseStyle.valueOf("LINE"));
    }

    private static void checkRegions() {
        Layout boxes = Layout.builder(4).boxes().build();
        expect(4, boxes.size());
        expect(2, boxes.regionOf(Cell.named("C1")));
        expect(true, boxes.equals(Layout.builder(4).boxes(2, 2).build()));
        expect(boxes, Layout.builder(4).regions("aabb", "aabb", "ccdd ccdd").build());
        expect(boxes, Layout.builder(4).regions(cell -> cell.row() / 2 * 7 + cell.column() / 2).build());
        expect(boxes.hashCode(), boxes.toBuilder().build().hashCode());
        expect(false, boxes.toString().isEmpty());
        expect(24, boxes.sideNeighbours().size());
    }

    private static void checkGrids() {
        Layout twins = Layout.builder(4).gridAt(Cell.named("A1")).gridAt(Cell.named("C3")).boxes().build();
        expect(List.of(4, 6, 6, 28), List.of(twins.size(), twins.rows(), twins.columns(), twins.cells().size()));
        expect(cells("A1 C3"), twins.grids());
        expect(cells("A1 A2 A3 A4 B1"), twins.cells().subList(0, 5));
        expect(List.of(true, false), List.of(twins.contains(Cell.named("F6")), twins.contains(Cell.named("A6"))));
    }

    private static void checkRules() {
        List<Cell> corners = cells("D4 A1 A4 D1");
        Layout layout = Layout.builder(4)
                .boxes()
                .house("corners", HouseStyle.HIDDEN, corners)
                .house("diagonal", HouseStyle.LINE, i -> Cell.of(i, i))
                .differ(Cell.named("C4"), Cell.named("A1"))
                .differAtOffset(3, -2)
                .build();
        Layout copy = layout.toBuilder().build();

        ExtraHouse house = layout.extraHouses().get(0);
        ExtraHouse sameHouse = copy.extraHouses().get(0);
        expect(List.of("corners", HouseStyle.HIDDEN, corners), List.of(house.name(), house.style(), house.cells()));
        expect(true, house.equals(sameHouse) && house.hashCode() == sameHouse.hashCode());
        expect(true, house.toString().contains("corners"));

        CellPair pair = layout.differingPairs().get(0);
        CellPair samePair = copy.differingPairs().get(0);
        expect(3, layout.differingPairs().size());
        expect(cells("A1 C4"), List.of(pair.first(), pair.second()));
        expect(true, pair.equals(samePair) && pair.hashCode() == samePair.hashCode());
        expect("A1/C4", pair.toString());
    }

    private static void checkKinds() {
        List<Cell> run = cells("A3 B2 C1");
        List<Cell> row = cells("B1 B2 B3 B4 B5 B6");
        List<Cell> edge = cells("A2 A1");
        Cell one = edge.get(0);
        Cell other = edge.get(1);
        OptionalInt none = OptionalInt.empty();
        checkClue(Clue.cage(7, run), "CAGE", OptionalInt.of(7), run);
        checkClue(Clue.cage(run), "CAGE", none, run);
        checkClue(Clue.sum(8, run), "SUM", OptionalInt.of(8), run);
        checkClue(Clue.sandwich(5, row), "SANDWICH", OptionalInt.of(5), row);
        checkClue(Clue.thermo(run), "THERMO", none, run);
        checkClue(Clue.arrow(run), "ARROW", none, run);
        checkClue(Clue.renban(run), "RENBAN", none, run);
        checkClue(Clue.palindrome(run), "PALINDROME", none, run);
        checkClue(Clue.whisper(3, run), "WHISPER", OptionalInt.of(3), run);
        checkClue(Clue.white(one, other), "WHITE", none, edge);
        checkClue(Clue.black(one, other), "BLACK", none, edge);
        checkClue(Clue.x(one, other), "X", none, edge);
        checkClue(Clue.v(one, other), "V", none, edge);
        checkClue(Clue.greater(one, other), "GREATER", none, edge);
        checkClue(Clue.even(one), "EVEN", none, List.of(one));
        checkClue(Clue.odd(one), "ODD", none, List.of(one));
        for (Clue.Kind mark : List.of(Clue.Kind.WHITE, Clue.Kind.BLACK, Clue.Kind.X, Clue.Kind.V)) {
            checkClue(Clue.unmarked(mark), "UNMARKED_" + mark, none, List.of());
        }
        expect(true, List.of(Clue.Kind.values()).contains(Clue.Kind.CUSTOM));
        expect(false, Clue.cage(7, run).equals(Clue.cage(8, run)));
        expect("cage 7 [A3, B2, C1]", Clue.cage(7, run).toString());
    }

    private static void checkClue(Clue clue, String kind, OptionalInt value, List<Cell> cells) {
        expect(List.of(Clue.Kind.valueOf(kind), value, cells), List.of(clue.kind(), clue.value(), clue.cells()));
        expect(Optional.empty(), clue.customRule());
        expect(List.of(false, true), List.of(clue.isDroppable(), clue.droppable().isDroppable()));
        expect(true, clue.equals(clue.droppable()) && clue.hashCode() == clue.droppable().hashCode());

        Layout plain = Layout.builder(6).boxes().build();
        Layout clued = plain.toBuilder().clue(clue).build();
        expect(List.of(clue), clued.clues());
        expect(plain, clued.withoutClues());
    }

    private static void checkCustomClues() {
        expect(
                List.of(ClueShape.OUTLINE, ClueShape.LINE, ClueShape.DISC, ClueShape.EDGE_MARK),
                List.of(ClueShape.values()).subList(0, 4));
        Clue clue = Clue.custom("triple", ClueShape.valueOf("LINE"), cells("A1 B2"), d -> d[0] == 3 * d[1]);
        expect(Clue.Kind.CUSTOM, clue.kind());
        expect(0, clue.customRule().orElseThrow().size());

        CustomRule rule = inALayout(clue);
        expect(List.of("triple", ClueShape.LINE, 6), List.of(rule.name(), rule.shape(), rule.size()));
        expect(List.of(true, false, false), List.of(rule.allows(6, 2), rule.allows(2, 6), rule.allows(9, 3)));
        expect(true, rule.equals(inALayout(clue)) && rule.hashCode() == inALayout(clue).hashCode());
        expect(true, rule.toString().contains("triple"));
    }

    private static CustomRule inALayout(Clue clue) {
        return Layout.builder(6).boxes().clue(clue).build().clues().get(0).customRule().orElseThrow();
    }

    private static List<Cell> cells(String names) {
        List<Cell> cells = new ArrayList<>();
        for (String name : names.split(" ")) {
            cells.add(Cell.named(name));
        }
        return cells;
    }

    private static void expect(Object expected, Object actual) {
        if (!expected.equals(actual)) {
            throw new AssertionError("Expected " + expected + ", but got " + actual);
        }
    }
}
