package sudoku.app.desktop.board;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import javax.accessibility.AccessibleContext;
import javax.swing.Timer;
import sudoku.engine.text.Message;
import sudoku.play.config.Words;

/**
 * What a board tells a screen reader. The reader's focus is on the cursor's cell, and it speaks nothing that changes elsewhere,
 * so all news becomes that cell's description until the cursor moves on.
 */
final class BoardVoice {
    /** A reader fetches a description a moment after it hears of one. Two in a rush would be heard as the second, twice. */
    private static final int GATHERING_MILLIS = 60;

    private final BoardView board;
    private final Timer gathering = new Timer(GATHERING_MILLIS, event -> speak());
    private final List<String> waiting = new ArrayList<>();
    private String news = "";
    private String contents = "";
    private int cursor = -1;
    private boolean arrived;

    BoardVoice(BoardView board) {
        this.board = board;
        gathering.setRepeats(false);
    }

    String newsAt(int cell) {
        return cell == cursor ? news : "";
    }

    void say(String text) {
        if (!text.isBlank()) {
            waiting.add(text);
            gathering.start();
        }
    }

    /** Has the reader turn to the cursor's cell, though the cursor has not moved. */
    void pointAtCursor() {
        arrived = true;
        gathering.start();
    }

    /** A hidden board drops its news, which could give it away. */
    void boardChanged() {
        if (board.picture().isPresent()) {
            gathering.start();
        } else {
            waiting.clear();
            news = "";
            cursor = -1;
        }
    }

    private void speak() {
        if (board.selection().cursor() >= board.getComponentCount()) {
            return;
        }
        SpokenCell cell = (SpokenCell) board.getComponent(board.selection().cursor());
        boolean moved = cursor != board.selection().cursor();
        boolean changed = !contents.equals(cell.contents());
        cursor = board.selection().cursor();
        contents = cell.contents();
        if (changed && !moved && waiting.isEmpty()) {
            waiting.add(contents);
        }
        if (moved || !waiting.isEmpty()) {
            news = waiting.stream()
                    .map(text -> Words.sentence(Message.verbatim(text)))
                    .collect(Collectors.joining(" "));
            waiting.clear();
            cell.announce(news);
        }
        if (moved || arrived) {
            arrived = false;
            board.getAccessibleContext()
                    .firePropertyChange(AccessibleContext.ACCESSIBLE_ACTIVE_DESCENDANT_PROPERTY, null, cell);
        }
    }
}
