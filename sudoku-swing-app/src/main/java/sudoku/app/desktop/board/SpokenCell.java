package sudoku.app.desktop.board;

import java.util.ArrayList;
import java.util.List;
import javax.accessibility.Accessible;
import javax.accessibility.AccessibleContext;
import javax.accessibility.AccessibleRole;
import javax.accessibility.AccessibleState;
import javax.accessibility.AccessibleStateSet;
import javax.swing.JComponent;
import sudoku.engine.board.BoardShape;
import sudoku.engine.board.Digits;
import sudoku.engine.board.Marking;
import sudoku.engine.published.FigureNames;
import sudoku.engine.puzzle.FreeBoard;
import sudoku.engine.text.Message;
import sudoku.play.config.Words;
import sudoku.render.paint.BoardPicture;

/** One cell as a screen reader meets it. It reads the board's picture, so it can tell no more than the eye sees. */
final class SpokenCell extends JComponent implements Accessible {
    private static final Words WORDS = BoardView.WORDS;

    private final BoardView board;
    private final int cell;

    SpokenCell(BoardView board, int cell) {
        this.board = board;
        this.cell = cell;
        setFocusable(false);
    }

    @Override
    public AccessibleContext getAccessibleContext() {
        if (accessibleContext == null) {
            accessibleContext = new Context();
            place();
        }
        return accessibleContext;
    }

    /** Moves to where its cell is drawn. Hundreds would slow each move of an enlarged board, so only if it was asked about. */
    void place() {
        if (accessibleContext != null) {
            setBounds(board.boundsOfCell(cell));
        }
    }

    /** Costs nothing until a screen reader has asked about this cell. */
    void announce(String news) {
        if (accessibleContext != null) {
            // A reader keeps the name that it last fetched, and the cell may have changed while the cursor was away.
            accessibleContext.firePropertyChange(AccessibleContext.ACCESSIBLE_NAME_PROPERTY, null, describe());
            accessibleContext.firePropertyChange(AccessibleContext.ACCESSIBLE_DESCRIPTION_PROPERTY, null, news);
        }
    }

    String contents() {
        return board.picture()
                .map(picture -> withVerdict(writingOf(picture), picture))
                .orElse("");
    }

    private String describe() {
        return board.picture().map(this::describe).orElse("");
    }

    private List<String> writingOf(BoardPicture picture) {

        List<String> parts =
                new ArrayList<>(List.of(picture.cellNames().of(picture.shape().nameOf(cell)), contentOf(picture)));
        if (picture.struckAt(cell) != 0) {
            parts.add(WORDS.get("cell.struck", namesOf(picture.struckAt(cell), picture)));
        }
        parts.addAll(markupOf(picture));
        return parts;
    }

    private String describe(BoardPicture picture) {
        List<String> parts = writingOf(picture);
        int region = picture.regionOf(cell);
        parts.add(
                region < 0 || region == FreeBoard.NO_REGION
                        ? WORDS.get("cell.no-region")
                        : WORDS.get("cell.region", region + 1));
        for (Marking marking : picture.markings()) {
            if (marking.cells().contains(cell)) {
                parts.add(Words.say(picture.cellNames().wording(describe(marking, picture.shape()))));
            }
        }
        FigureNames.at(cell, picture.publication(), picture.shape())
                .forEach(name -> parts.add(Words.say(picture.cellNames().wording(name))));
        return withVerdict(parts, picture);
    }

    private String withVerdict(List<String> parts, BoardPicture picture) {
        if (picture.isWrong(cell) || picture.isClashing(cell)) {
            parts.add(WORDS.get(picture.isWrong(cell) ? "cell.wrong" : "cell.clash"));
        }
        return String.join(", ", parts);
    }

    /** A name gives a clue's ends. The eye also sees how it runs between them. */
    private Message describe(Marking marking, BoardShape shape) {
        return marking.winds()
                ? WORDS.message(
                        "cell.clue",
                        marking.name(),
                        marking.cells().stream().map(shape::nameOf).toList())
                : marking.name();
    }

    private List<String> markupOf(BoardPicture picture) {
        List<String> parts = new ArrayList<>();
        if (picture.cornersAt(cell) != 0) {
            parts.add(WORDS.get("cell.corners", namesOf(picture.cornersAt(cell), picture)));
        }
        picture.markup().coloursOf(cell).forEach(colour -> parts.add(WORDS.get("colour", colour)));
        for (int digit = 1; digit <= picture.shape().size(); digit++) {
            int colour = picture.markup().colourOf(cell, digit);
            if (colour != 0) {
                parts.add(WORDS.get("cell.note-colour", picture.symbols().nameOf(digit), colour));
            }
        }
        return parts;
    }

    private static List<Message> namesOf(int digits, BoardPicture picture) {
        return Digits.toList(digits).stream().map(picture.symbols()::nameOf).toList();
    }

    private String contentOf(BoardPicture picture) {
        if (picture.digitAt(cell) != 0) {
            return WORDS.get(
                    picture.isGiven(cell) ? "cell.given" : "cell.entry",
                    picture.symbols().nameOf(picture.digitAt(cell)));
        }
        int notes = picture.notesAt(cell);
        return notes == 0 ? WORDS.get("cell.empty") : WORDS.get("cell.notes", namesOf(notes, picture));
    }

    private final class Context extends AccessibleJComponent {
        @Override
        public String getAccessibleName() {
            return describe();
        }

        @Override
        public String getAccessibleDescription() {
            return board.voice.newsAt(cell);
        }

        /** Not a label, since Orca reads out all the labels of a panel or a dialog that gets the focus. */
        @Override
        public AccessibleRole getAccessibleRole() {
            return AccessibleRole.LIST_ITEM;
        }

        @Override
        public AccessibleStateSet getAccessibleStateSet() {
            AccessibleStateSet states = super.getAccessibleStateSet();
            states.add(AccessibleState.SELECTABLE);
            if (board.selection().cells().contains(cell)) {
                states.add(AccessibleState.SELECTED);
            }
            if (board.selection().cursor() == cell && board.isFocusOwner()) {
                states.add(AccessibleState.FOCUSED);
            }
            return states;
        }
    }
}
