package sudoku.app.terminal;

import static sudoku.app.terminal.Desk.WORDS;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jline.utils.AttributedString;
import org.jline.utils.AttributedStyle;
import sudoku.engine.game.Game;
import sudoku.engine.game.Pieces;
import sudoku.engine.game.Position;
import sudoku.engine.puzzle.CellSet;
import sudoku.engine.puzzle.Geometry;
import sudoku.engine.puzzle.Grid;

/** Putting loose pieces into the frame. The piece in hand hangs from the cursor by its first cell. */
final class Assembling implements Phase {
    private final Game game;
    private final Desk desk;
    private final Geometry geometry;
    private final Pieces pieces;
    private int turn;

    Assembling(Game game, Desk desk) {
        this.game = game;
        this.desk = desk;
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
            int piece = pieces.pieceAt(game.position(), desk.cursor());
            if (piece >= 0 && game.movePiece(piece, Position.IN_TRAY)) {
                turn = tray().indexOf(piece);
            }
        } else if (key.isDigit()) {
            desk.say("pieces.first");
        }
    }

    private void place() {
        int place = tray().indexOf(inHand());
        if (!game.movePiece(inHand(), desk.cursor())) {
            desk.say("pieces.no-fit");
            return;
        }
        turn = place;
        if (game.isAssembling() && tray().isEmpty()) {
            desk.say("pieces.full");
        }
    }

    @Override
    public void reportCheck(CellSet wrong) {
        desk.show(Highlights.ofWrong(wrong), WORDS.message(wrong.isEmpty() ? "pieces.right" : "pieces.wrong"));
    }

    @Override
    public List<AttributedString> board(Palette palette) {
        Position position = game.position();
        Grid givens = pieces.givensInFrame(position);
        int[] covering = geometry.allCells().stream()
                .map(cell -> pieces.pieceAt(position, cell))
                .toArray();
        int held = inHand();
        Map<Integer, Integer> hovering = held < 0 ? Map.of() : hovering(held);
        boolean fits = held >= 0 && pieces.fits(position, held, desk.cursor());
        return new BoardArt(geometry.size(), BoardArt.Spacing.OPEN, cell -> covering[cell], Map.of(), palette)
                .draw(cell -> {
                    boolean covered = covering[cell] >= 0;
                    String text = " " + (covered ? face(givens.get(cell)) : " ") + " ";
                    AttributedStyle style = desk.highlights().applyTo(palette.given(), cell, palette);
                    Integer above = hovering.get(cell);
                    if (above != null) {
                        text = "[" + face(covered ? givens.get(cell) : above) + "]";
                        style = fits
                                ? palette.chosen(style)
                                : desk.highlights().applyTo(palette.entry(), cell, palette);
                    }
                    return Lines.of(text, cell == desk.cursor() ? palette.underCursor(style) : style);
                });
    }

    /** Returns the givens of a piece by the cells that they hover over, leaving out what sticks out of the frame. */
    private Map<Integer, Integer> hovering(int piece) {
        CellSet home = pieces.homeOf(piece);
        Map<Integer, Integer> digits = new HashMap<>();
        for (int cell : home) {
            int row = geometry.rowOf(desk.cursor()) + geometry.rowOf(cell) - geometry.rowOf(home.first());
            int column = geometry.columnOf(desk.cursor()) + geometry.columnOf(cell) - geometry.columnOf(home.first());
            if (row < geometry.size() && column >= 0 && column < geometry.size()) {
                digits.put(geometry.cellAt(row, column), game.puzzle().givens().get(cell));
            }
        }
        return digits;
    }

    private static String face(int digit) {
        return digit == 0 ? "." : String.valueOf(digit);
    }

    @Override
    public List<AttributedString> details(int width, Palette palette) {
        int piece = inHand();
        if (piece < 0) {
            return List.of();
        }
        List<AttributedString> lines = new ArrayList<>();
        lines.add(Lines.of(WORDS.get("pieces.held", tray().indexOf(piece) + 1, tray().size()), palette.heading()));
        CellSet home = pieces.homeOf(piece);
        int left = home.stream().map(geometry::columnOf).min().orElseThrow();
        int bottom = home.stream().map(geometry::rowOf).max().orElseThrow();
        for (int row = geometry.rowOf(home.first()); row <= bottom; row++) {
            StringBuilder line = new StringBuilder();
            for (int column = left; column < geometry.size(); column++) {
                int cell = geometry.cellAt(row, column);
                line.append(home.contains(cell) ? face(game.puzzle().givens().get(cell)) : " ")
                        .append(' ');
            }
            lines.add(Lines.of(line.toString(), palette.given()));
        }
        return lines;
    }

    @Override
    public List<String> keys() {
        return List.of("next-piece", "place", "take-out");
    }
}
