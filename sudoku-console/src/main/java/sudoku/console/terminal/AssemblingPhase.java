package sudoku.console.terminal;

import static sudoku.console.terminal.ViewState.WORDS;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jline.utils.AttributedString;
import org.jline.utils.AttributedStyle;
import sudoku.engine.board.BoardShape;
import sudoku.engine.board.CellSet;
import sudoku.engine.game.Game;
import sudoku.engine.game.Pieces;
import sudoku.engine.game.Position;
import sudoku.engine.puzzle.Geometry;
import sudoku.engine.puzzle.Grid;

/** Putting loose pieces into the frame. The piece in hand hangs from the cursor by its first cell. */
final class AssemblingPhase implements Phase {
    private final Game game;
    private final ViewState view;
    private final Geometry geometry;
    private final Pieces pieces;
    private int turn;

    AssemblingPhase(Game game, ViewState view) {
        this.game = game;
        this.view = view;
        this.geometry = game.geometry();
        this.pieces = game.pieces();
    }

    private List<Integer> tray() {
        return pieces.trayOrder().stream()
                .filter(piece -> game.position().anchorOf(piece) == Position.IN_TRAY)
                .toList();
    }

    /** Returns -1 when the tray is empty. */
    private int inHand() {
        List<Integer> tray = tray();
        return tray.isEmpty() ? -1 : tray.get(Math.floorMod(turn, tray.size()));
    }

    @Override
    public void press(Key key) {
        if (key.tab() != 0) {
            turn += key.tab();
        } else if (key.kind() == Key.Kind.ENTER && inHand() >= 0) {
            place();
        } else if (key.erases()) {
            int piece = pieces.pieceAt(game.position(), view.cursor());
            if (piece >= 0 && game.movePiece(piece, Position.IN_TRAY)) {
                turn = tray().indexOf(piece);
            }
        } else if (key.isDigit()) {
            view.say("pieces.first");
        }
    }

    private void place() {
        int place = tray().indexOf(inHand());
        if (!game.movePiece(inHand(), view.cursor())) {
            view.say("pieces.no-fit");
            return;
        }
        turn = place;
        if (game.isAssembling() && tray().isEmpty()) {
            view.say("pieces.full");
        }
    }

    @Override
    public void reportCheck(CellSet wrong) {
        view.show(Highlights.ofWrong(wrong), WORDS.message(wrong.isEmpty() ? "pieces.right" : "pieces.wrong"));
    }

    @Override
    public BoardText board(TextStyles styles) {
        Position position = game.position();
        Grid givens = pieces.givensInFrame(position);
        int[] covering = geometry.allCells().stream()
                .map(cell -> pieces.pieceAt(position, cell))
                .toArray();
        int held = inHand();
        Map<Integer, Integer> hovering = held < 0 ? Map.of() : hovering(held);
        boolean fits = held >= 0 && pieces.fits(position, held, view.cursor());
        return new BoardArt(
                        geometry.shape(),
                        BoardArt.Spacing.OPEN,
                        BoardArt.Spacing.OPEN.cellWidth(written(0).length()),
                        cell -> covering[cell],
                        MarkingArt.NONE,
                        styles)
                .draw(cell -> {
                    boolean covered = covering[cell] >= 0;
                    String text = " "
                            + (covered
                                    ? written(givens.get(cell))
                                    : " ".repeat(written(0).length())) + " ";
                    AttributedStyle style = view.highlights().applyTo(styles.given(), cell, styles);
                    Integer above = hovering.get(cell);
                    if (above != null) {
                        text = "[" + written(covered ? givens.get(cell) : above) + "]";
                        style = fits ? styles.chosen(style) : view.highlights().applyTo(styles.entry(), cell, styles);
                    }
                    return Lines.of(text, cell == view.cursor() ? styles.underCursor(style) : style);
                });
    }

    /** Returns the givens of a piece by the cells that they hover over, leaving out what sticks out of the frame. */
    private Map<Integer, Integer> hovering(int piece) {
        CellSet home = pieces.homeOf(piece);
        Map<Integer, Integer> digits = new HashMap<>();
        for (int cell : home) {
            int under = geometry.shape()
                    .shifted(
                            view.cursor(),
                            geometry.rowOf(cell) - geometry.rowOf(home.first()),
                            geometry.columnOf(cell) - geometry.columnOf(home.first()));
            if (under != BoardShape.NO_CELL) {
                digits.put(under, game.puzzle().givens().get(cell));
            }
        }
        return digits;
    }

    @Override
    public List<AttributedString> details(int width, TextStyles styles) {
        int piece = inHand();
        if (piece < 0) {
            return List.of();
        }
        List<AttributedString> lines = new ArrayList<>();
        lines.add(Lines.of(WORDS.get("pieces.held", tray().indexOf(piece) + 1, tray().size()), styles.heading()));
        CellSet home = pieces.homeOf(piece);
        int left = home.stream().map(geometry::columnOf).min().orElseThrow();
        int bottom = home.stream().map(geometry::rowOf).max().orElseThrow();
        for (int row = geometry.rowOf(home.first()); row <= bottom; row++) {
            StringBuilder line = new StringBuilder();
            for (int column = left; column < geometry.shape().columns(); column++) {
                int cell = geometry.cellAt(row, column);
                line.append(
                                cell != BoardShape.NO_CELL && home.contains(cell)
                                        ? written(game.puzzle().givens().get(cell))
                                        : " ".repeat(written(0).length()))
                        .append(' ');
            }
            lines.add(Lines.of(line.toString(), styles.given()));
        }
        return lines;
    }

    @Override
    public List<String> keys() {
        return List.of("next-piece", "place", "take-out");
    }

    private String written(int digit) {
        return Lines.placed(
                view.symbols().write(digit),
                view.symbols().write(geometry.size()).length());
    }
}
