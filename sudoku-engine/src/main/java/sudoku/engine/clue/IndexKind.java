package sudoku.engine.clue;

import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import sudoku.api.Cell;
import sudoku.api.Clue;
import sudoku.api.Colour;
import sudoku.api.Figure;
import sudoku.engine.board.BoardShape;
import sudoku.engine.board.Digits;
import sudoku.engine.constraint.BoardContext;
import sudoku.engine.constraint.Constraint;
import sudoku.engine.text.Message;

/** A cell's digit tells where in its row its own column's number stands, or in its column its own row's. */
final class IndexKind implements ClueKind {
    @Override
    public List<Constraint> constraintsOf(PlacedClue clue, BoardContext board) {
        int cell = clue.indices()[0];
        int[] line = lineOf(clue);
        int own = 1 + (int) IntStream.of(line).takeWhile(other -> other != cell).count();
        // The row holds that number once, so it stands in no other place than the one that is named.
        return IntStream.rangeClosed(1, line.length)
                .filter(place -> place != own)
                .mapToObj(place ->
                        board.relate(cell, line[place - 1], (named, there) -> (named == place) == (there == own)))
                .toList();
    }

    @Override
    public List<Figure> figuresOf(PlacedClue clue) {
        boolean alongTheRow = clue.clue().kind() == Clue.Kind.INDEX_COLUMN;
        Colour colour = alongTheRow ? Colour.RED : Colour.BLUE;
        return List.of(Figure.box(clue.spot(0), 1)
                .sized(alongTheRow ? 0.92 : 0.56, alongTheRow ? 0.56 : 0.92)
                .filled(colour.pale())
                .lined(colour, 0.014));
    }

    @Override
    public Optional<Link> link(Clue.Kind kind) {
        return Link.listing(kind == Clue.Kind.INDEX_COLUMN ? "columnindexer" : "rowindexer");
    }

    /** Where grids overlap, the cell counts as one of the first. */
    private static int[] lineOf(PlacedClue clue) {
        BoardShape shape = clue.shape();
        Cell cell = clue.cells().get(0);
        Cell corner = shape.grids().stream()
                .filter(first -> cell.row() >= first.row() && cell.row() < first.row() + shape.size())
                .filter(first -> cell.column() >= first.column() && cell.column() < first.column() + shape.size())
                .findFirst()
                .orElseThrow();
        return IntStream.range(0, shape.size())
                .map(i -> clue.clue().kind() == Clue.Kind.INDEX_COLUMN
                        ? shape.cellAt(cell.row(), corner.column() + i)
                        : shape.cellAt(corner.row() + i, cell.column()))
                .toArray();
    }

    @Override
    public void argue(ClueState clue) {
        int cell = clue.cells()[0];
        int[] line = lineOf(clue.placed());
        int own = 1 + (int) IntStream.of(line).takeWhile(other -> other != cell).count();
        int[] able = IntStream.of(line)
                .filter(other -> Digits.contains(clue.at(other), own))
                .toArray();
        clue.here("index.places", own, Message.anyOf(clue.names(able)))
                .reading(line)
                .keep(clue.digitsWhere(place -> Digits.contains(clue.at(line[place - 1]), own)), cell);
        Argument named = clue.here("index.named", clue.is(cell), own).reading(cell);
        for (int place = 1; place <= line.length; place++) {
            if (!Digits.contains(clue.at(cell), place)) {
                named.keep(~Digits.of(own), line[place - 1]);
            } else if (Digits.count(clue.at(cell)) == 1) {
                named.keep(Digits.of(own), line[place - 1]);
            }
        }
    }
}
