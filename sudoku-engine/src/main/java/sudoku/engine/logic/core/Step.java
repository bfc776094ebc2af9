package sudoku.engine.logic.core;

import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import sudoku.engine.board.CellSet;
import sudoku.engine.board.Digits;
import sudoku.engine.puzzle.Candidate;
import sudoku.engine.puzzle.Geometry;
import sudoku.engine.text.Message;

/**
 * One use of a technique.
 *
 * @param where a sentence that says where to look, and gives away neither the technique nor the answer
 * @param reason why the step holds, naming this board's cells, houses and digits
 * @param chain the same reason a link or a card at a time; empty if it is told at once
 */
public record Step(
        Technique technique,
        List<Candidate> placements,
        List<Candidate> eliminations,
        Diagram diagram,
        Message where,
        Message reason,
        List<Inference> chain) {
    /**
     * One sentence of a chain.
     *
     * @param links how many of the diagram's links have been told when it ends
     */
    public record Inference(Message sentence, int links) {}

    /** Returns the step as far as so many of its chain's sentences have told it. Its effects show only at the end. */
    public Step toldUpTo(int sentences) {
        if (sentences >= chain.size()) {
            return this;
        }
        if (diagram.links().isEmpty() && technique != Technique.CLUE_CHAIN) {
            return new Step(technique, List.of(), List.of(), diagram, where, reason, chain);
        }
        List<Diagram.Link> told =
                diagram.links().subList(0, chain.get(sentences - 1).links());
        List<Diagram.Link> newest =
                told.subList(sentences > 1 ? chain.get(sentences - 2).links() : 0, told.size());
        List<Candidate> marks = told.isEmpty() ? eliminations : endsOf(told);
        CellSet lit = Candidate.cellsOf(newest.isEmpty() ? marks : endsOf(newest));
        return new Step(technique, List.of(), List.of(), new Diagram(lit, lit, marks, told), where, reason, chain);
    }

    private static List<Candidate> endsOf(List<Diagram.Link> links) {
        return links.stream()
                .flatMap(link -> Stream.of(link.from(), link.to()))
                .distinct()
                .toList();
    }

    /** Returns the effects as {@code explain} prints them: {@code A1=5 B2-3}. */
    public String effects(Geometry geometry) {
        return Stream.concat(
                        placements.stream()
                                .map(placed -> geometry.nameOf(placed.cell()) + "=" + Digits.write(placed.digit())),
                        eliminations.stream()
                                .map(struck -> geometry.nameOf(struck.cell()) + "-" + Digits.write(struck.digit())))
                .collect(Collectors.joining(" "));
    }
}
