package sudoku.engine.game;

import java.util.StringJoiner;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import sudoku.engine.board.BoardShape;
import sudoku.engine.board.Digits;
import sudoku.engine.puzzle.Geometry;
import sudoku.engine.puzzle.Puzzle;
import sudoku.engine.text.BadInputException;
import sudoku.engine.text.PlainText;

/**
 * One undoable change, as the text that is saved. Play applies this same text, so play exercises the save format.
 *
 * <p>A move lists its effects, not the intent behind them, so that it replays alike whatever the preferences or the
 * version: {@code A1=5} enters a digit ({@code A1=0} clears), {@code A1:123} sets the notes, {@code A1-3} strikes a
 * candidate, {@code A1^12} sets the corner notes, {@code A1*24} gives the cell its colours and {@code A1*5:2} its note 5,
 * {@code #2@C4} puts the first cell of piece 2 on C4 ({@code #2@} takes it out), and {@code restart}.
 * The digits 10 to 25 are the letters A to P.
 */
public record Move(String text) {
    static final Move RESTART = new Move("restart");

    private static final String CELL = "[A-Y][1-9][0-9]?";
    private static final Pattern CELL_EFFECT =
            Pattern.compile("(" + CELL + ")(=[0-9A-P]|:[1-9A-P]*|-[1-9A-P]|\\^[1-9A-P]*)");
    private static final Pattern COLOUR_EFFECT = Pattern.compile("(" + CELL + ")\\*(?:([1-9A-P]):)?(0|[1-6]{1,6})");
    private static final Pattern PIECE_EFFECT = Pattern.compile("#([1-9][0-9]?)@(" + CELL + ")?");

    /** Returns the move that leads from one position to another, in which no struck candidate comes back. */
    static Move between(Geometry geometry, Position before, Position after) {
        StringJoiner effects = new StringJoiner(" ");
        for (int cell = 0; cell < geometry.cellCount(); cell++) {
            String name = geometry.nameOf(cell);
            if (before.digits().get(cell) != after.digits().get(cell)) {
                effects.add(name + "="
                        + (after.digits().isEmpty(cell)
                                ? "0"
                                : Digits.write(after.digits().get(cell))));
            }
            if (before.notesAt(cell) != after.notesAt(cell)) {
                effects.add(name + ":" + Digits.writeAll(after.notesAt(cell), ""));
            }
            for (int digit : Digits.toList(after.struckAt(cell) & ~before.struckAt(cell))) {
                effects.add(name + "-" + Digits.write(digit));
            }
        }
        if (!before.markup().equals(after.markup())) {
            addMarkup(geometry, before.markup(), after.markup(), effects);
        }
        for (int piece = 0; piece < geometry.regionCount(); piece++) {
            int anchor = after.anchorOf(piece);
            if (before.anchorOf(piece) != anchor) {
                effects.add("#" + (piece + 1) + "@" + (anchor == Position.IN_TRAY ? "" : geometry.nameOf(anchor)));
            }
        }
        return new Move(effects.toString());
    }

    private static void addMarkup(Geometry geometry, Markup before, Markup after, StringJoiner effects) {
        for (int cell = 0; cell < geometry.cellCount(); cell++) {
            if (before.cornersAt(cell) != after.cornersAt(cell)) {
                effects.add(geometry.nameOf(cell) + "^" + Digits.writeAll(after.cornersAt(cell), ""));
            }
            for (int digit = 0; digit <= geometry.size(); digit++) {
                int colour = after.colourOf(cell, digit);
                if (before.colourOf(cell, digit) != colour) {
                    String ofCell = colour == 0 ? "0" : Digits.writeAll(colour, "");
                    effects.add(
                            geometry.nameOf(cell) + "*" + (digit == 0 ? ofCell : Digits.write(digit) + ":" + colour));
                }
            }
        }
    }

    /** Returns the position after this move, or refuses a move that this puzzle does not allow. */
    public Position applyTo(Puzzle puzzle, Position before) {
        if (text.equals(RESTART.text)) {
            return Position.start(puzzle);
        }
        Position position = before;
        for (String effect : text.split(" ", -1)) {
            Matcher onCell = CELL_EFFECT.matcher(effect);
            if (onCell.matches()) {
                position = changeCell(puzzle, position, onCell);
            } else {
                position =
                        effect.startsWith("#") ? movePiece(puzzle, position, effect) : colour(puzzle, position, effect);
            }
        }
        return position;
    }

    private Position changeCell(Puzzle puzzle, Position position, Matcher effect) {
        int cell = cellNamed(puzzle, effect.group(1));
        String change = effect.group(2);
        int digits = maskOf(change.substring(1));
        require(!puzzle.isGiven(cell) && digits <= Digits.all(puzzle.size()));
        return switch (change.charAt(0)) {
            case '=' -> position.withDigit(cell, Digits.read(change.charAt(1)));
            case ':' -> position.withNotes(cell, digits);
            case '^' -> position.withCorners(cell, digits);
            default -> position.withStruck(cell, Digits.lowest(digits));
        };
    }

    private Position colour(Puzzle puzzle, Position position, String text) {
        Matcher effect = COLOUR_EFFECT.matcher(text);
        require(effect.matches());
        int digit = effect.group(2) == null ? 0 : Digits.read(effect.group(2).charAt(0));
        String colours = effect.group(3);
        require(digit <= puzzle.size() && (digit == 0 || colours.length() == 1));
        return position.withColour(
                cellNamed(puzzle, effect.group(1)), digit, digit == 0 ? maskOf(colours) : Integer.parseInt(colours));
    }

    private static int maskOf(String digits) {
        return digits.chars()
                .map(Digits::read)
                .filter(digit -> digit > 0)
                .reduce(0, (set, digit) -> set | Digits.of(digit));
    }

    private Position movePiece(Puzzle puzzle, Position position, String text) {
        Matcher effect = PIECE_EFFECT.matcher(text);
        require(effect.matches());
        int piece = Integer.parseInt(effect.group(1)) - 1;
        require(piece < puzzle.geometry().regionCount());
        if (effect.group(2) == null) {
            return position.withAnchor(piece, Position.IN_TRAY);
        }
        int anchor = cellNamed(puzzle, effect.group(2));
        require(!new Pieces(puzzle).cellsAt(piece, anchor).isEmpty());
        return position.withAnchor(piece, anchor);
    }

    private int cellNamed(Puzzle puzzle, String name) {
        int cell = puzzle.geometry().cellAt(name.charAt(0) - 'A', Integer.parseInt(name.substring(1)) - 1);
        require(cell != BoardShape.NO_CELL);
        return cell;
    }

    private void require(boolean allowed) {
        if (!allowed) {
            throw new BadInputException(Game.TEXT.message("move.invalid", PlainText.excerpt(text, 30)));
        }
    }
}
