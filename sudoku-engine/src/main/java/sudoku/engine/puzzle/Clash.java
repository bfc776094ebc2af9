package sudoku.engine.puzzle;

import java.util.Optional;
import sudoku.engine.board.CellSet;
import sudoku.engine.text.Bundle;
import sudoku.engine.text.Digit;
import sudoku.engine.text.Message;

/** Two peers that hold the same digit. */
public record Clash(int digit, int firstCell, int secondCell) {
    private static final Bundle TEXT = Bundle.beside(Clash.class);

    public static Optional<Clash> first(Geometry geometry, Grid grid) {
        int cell = ofPeers(geometry, grid).first();
        if (cell < 0) {
            return Optional.empty();
        }
        int digit = grid.get(cell);
        int peer = geometry.peersOf(cell).and(grid.cellsWith(digit)).first();
        return Optional.of(new Clash(digit, cell, peer));
    }

    /** Returns every cell that shares its digit with a peer, or breaks a clue. */
    public static CellSet cells(Geometry geometry, Grid grid) {
        return BrokenClue.all(geometry, grid).stream()
                .map(BrokenClue::cells)
                .reduce(ofPeers(geometry, grid), CellSet::or);
    }

    private static CellSet ofPeers(Geometry geometry, Grid grid) {
        CellSet clashing = CellSet.EMPTY;
        for (int digit = 1; digit <= geometry.size(); digit++) {
            CellSet holders = grid.cellsWith(digit);
            for (int cell : holders) {
                clashing = clashing.or(geometry.peersOf(cell).and(holders));
            }
        }
        return clashing;
    }

    /** Returns a clause such as "the digit 5 is in both A1 and A7, in row A". */
    public Message describe(Geometry geometry) {
        String first = geometry.nameOf(firstCell);
        String second = geometry.nameOf(secondCell);
        return geometry.housesOf(firstCell).stream()
                .filter(house -> house.cells().contains(secondCell))
                .findFirst()
                .map(House::name)
                .or(() -> geometry.clueParting(firstCell, secondCell))
                .map(place -> TEXT.message("clash.house", new Digit(digit), first, second, place))
                .orElseGet(() -> TEXT.message("clash.pair", new Digit(digit), first, second));
    }
}
