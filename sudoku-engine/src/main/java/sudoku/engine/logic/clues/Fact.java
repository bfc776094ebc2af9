package sudoku.engine.logic.clues;

import java.util.ArrayList;
import java.util.List;
import sudoku.engine.board.CellSet;
import sudoku.engine.logic.core.Board;
import sudoku.engine.logic.core.Diagram;
import sudoku.engine.logic.core.Finding;
import sudoku.engine.logic.core.Phrases;
import sudoku.engine.text.Message;

/** A constraint as a hint can cite it: with a name, a reason why it holds, and the ways that are left to meet it. */
public interface Fact {
    WaysToFill ways();

    /** Returns what to call it in the middle of a sentence. */
    Message name();

    /** Returns sentences that say what it demands. */
    Message demand();

    Message where();

    /** Returns the cells that a person must look at. */
    CellSet scene();

    /** Completes an explanation from the sentences that follow the demand. */
    default Finding.Explanation explain(Board board, List<Message> reasoning) {
        return explain(board, reasoning, CellSet.EMPTY);
    }

    default Finding.Explanation explain(Board board, List<Message> reasoning, CellSet alsoShaded) {
        List<Message> sentences = new ArrayList<>(List.of(demand()));
        sentences.addAll(reasoning);
        return new Finding.Explanation(
                new Diagram(scene(), scene().or(alsoShaded), board.marksIn(ways().area())),
                where(),
                Phrases.paragraph(sentences));
    }
}
