package sudoku.app.desktop.editor;

import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import sudoku.api.Cell;
import sudoku.api.CellPair;
import sudoku.api.ExtraHouse;
import sudoku.api.Layout;
import sudoku.engine.line.PuzzleLine;
import sudoku.engine.puzzle.Geometry;
import sudoku.formats.raw.RuleSpelling;

/** The rules about the whole board that the editor has a switch for. */
enum BoardRule {
    FALLING_DIAGONAL(board -> List.of(RuleSpelling.fallingDiagonal(board.size()))),
    RISING_DIAGONAL(board -> List.of(RuleSpelling.risingDiagonal(board.size()))),
    ANTI_KNIGHT(board -> List.of(RuleSpelling.KNIGHT)),
    ANTI_KING(board -> List.of(RuleSpelling.KING)),
    DISJOINT_GROUPS(board -> RuleSpelling.disjointGroups(board.size(), board::regionOf));

    @SuppressWarnings("ImmutableEnumChecker") // It is a pure function.
    private final Function<Geometry, List<String>> fields;

    BoardRule(Function<Geometry, List<String>> fields) {
        this.fields = fields;
    }

    String key() {
        return "rule." + name().toLowerCase(Locale.ROOT).replace('_', '-');
    }

    /** Grids that overlap have no one diagonal, and no one set of regions. */
    boolean suits(Geometry board) {
        return board.gridCount() == 1 || this == ANTI_KNIGHT || this == ANTI_KING;
    }

    boolean isOn(Geometry board) {
        if (!suits(board) || !board.hasExtraRules()) {
            return false;
        }
        Layout own = aloneOn(board);
        return cellsOf(board.layout().extraHouses()).containsAll(cellsOf(own.extraHouses()))
                && Set.copyOf(board.layout().differingPairs()).containsAll(own.differingPairs());
    }

    /** Throws a {@link BadInputException} if the board has no room for more houses. */
    Geometry turned(Geometry board, boolean on) {
        Layout own = aloneOn(board);
        Layout old = board.layout();
        Layout.Builder builder = EditedBoard.gridsOf(board.shape()).regions(old::regionOf);
        Set<Set<Cell>> ownHouses = cellsOf(own.extraHouses());
        Set<CellPair> ownPairs = Set.copyOf(own.differingPairs());
        old.extraHouses().stream()
                .filter(house -> !ownHouses.contains(Set.copyOf(house.cells())))
                .forEach(house -> builder.house(house.name(), house.style(), house.cells()));
        old.differingPairs().stream()
                .filter(pair -> !ownPairs.contains(pair))
                .forEach(pair -> builder.differ(pair.first(), pair.second()));
        old.clues().forEach(builder::clue);
        return PuzzleLine.withRules(Geometry.of(builder.build()), on ? fields.apply(board) : List.of());
    }

    private Layout aloneOn(Geometry board) {
        Layout plain = EditedBoard.gridsOf(board.shape())
                .regions(board.layout()::regionOf)
                .build();
        return PuzzleLine.withRules(Geometry.of(plain), fields.apply(board)).layout();
    }

    private static Set<Set<Cell>> cellsOf(List<ExtraHouse> houses) {
        return houses.stream().map(house -> Set.copyOf(house.cells())).collect(Collectors.toSet());
    }
}
