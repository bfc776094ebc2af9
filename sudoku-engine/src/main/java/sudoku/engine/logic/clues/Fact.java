package sudoku.engine.logic.clues;

import java.util.List;
import java.util.stream.Stream;
import sudoku.engine.board.CellSet;
import sudoku.engine.logic.core.Board;
import sudoku.engine.logic.core.Diagram;
import sudoku.engine.logic.core.Finding;
import sudoku.engine.logic.core.Phrases;
import sudoku.engine.puzzle.Candidate;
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

    /** Explains a step by the demand and some sentences after it, which argue from all candidates of the fact's cells. */
    default Finding.Explanation explain(List<Message> reasoning, List<Candidate> pattern, CellSet alsoShaded) {
        return new Finding.Explanation(
                new Diagram(scene(), scene().or(alsoShaded), pattern).reading(ways().area()),
                where(),
                Phrases.paragraph(afterDemand(reasoning)));
    }

    /** Explains strikes by the demand, some sentences that argue from a few cells, and what that leaves. */
    default Finding.Explanation conclude(Board board, List<Message> reasoning, CellSet read, List<Candidate> struck) {
        Diagram diagram = new Diagram(scene(), scene(), board.marksIn(read.minus(board.emptyCells()))).reading(read);
        return Finding.Explanation.concluding(diagram, where(), afterDemand(reasoning), board, struck);
    }

    private List<Message> afterDemand(List<Message> reasoning) {
        return Stream.concat(Stream.of(demand()), reasoning.stream()).toList();
    }
}
