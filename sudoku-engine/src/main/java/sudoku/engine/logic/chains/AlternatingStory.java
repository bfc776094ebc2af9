package sudoku.engine.logic.chains;

import static sudoku.engine.logic.core.Phrases.say;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import sudoku.engine.board.CellSet;
import sudoku.engine.board.Digits;
import sudoku.engine.logic.core.Board;
import sudoku.engine.logic.core.Diagram;
import sudoku.engine.logic.core.Finding;
import sudoku.engine.logic.core.Phrases;
import sudoku.engine.logic.core.Step;
import sudoku.engine.puzzle.Candidate;
import sudoku.engine.puzzle.Geometry;
import sudoku.engine.puzzle.House;
import sudoku.engine.text.Digit;
import sudoku.engine.text.Message;

/** Puts a chain of strong and weak links into words and arrows, with a sentence for each strong link. */
final class AlternatingStory {
    private AlternatingStory() {}

    /** Returns the step of a chain, which holds for as long as its strong links do. */
    static Finding finding(Board board, List<ChainNode> chain, List<Candidate> struck) {
        return Finding.striking(struck, () -> tell(board, chain, struck))
                .restingOn(board.emptyCells(), chain.size(), (later, take) -> {
                    List<Candidate> rivals = linksHold(later, chain) ? rivalsOfTheEnds(later, chain) : List.of();
                    return !rivals.isEmpty() && take.test(finding(later, chain, rivals));
                });
    }

    private static boolean linksHold(Board board, List<ChainNode> chain) {
        return IntStream.range(0, chain.size() / 2).allMatch(link -> {
            ChainNode off = chain.get(2 * link);
            ChainNode on = chain.get(2 * link + 1);
            return off.digit() == on.digit()
                    ? houseOfLink(board, off, on).isPresent()
                    : board.candidatesAt(on.cells().first()) == (Digits.of(off.digit()) | Digits.of(on.digit()));
        });
    }

    private static List<Candidate> rivalsOfTheEnds(Board board, List<ChainNode> chain) {
        List<Candidate> ofLast = chain.get(chain.size() - 1).rivalsOn(board);
        return chain.get(0).rivalsOn(board).stream().filter(ofLast::contains).toList();
    }

    private static Finding.Explanation tell(Board board, List<ChainNode> chain, List<Candidate> struck) {
        Geometry geometry = board.geometry();
        List<Step.Inference> told = new ArrayList<>();
        List<Diagram.Link> links = new ArrayList<>();
        CellSet shaded = CellSet.EMPTY;
        for (int i = 0; i < chain.size(); i += 2) {
            ChainNode off = chain.get(i);
            ChainNode on = chain.get(i + 1);
            Message consequence = say("chain.cell", new Digit(on.digit()));
            if (off.digit() == on.digit()) {
                House house = houseOfLink(board, off, on).orElseThrow();
                shaded = shaded.or(house.cells());
                consequence =
                        say("chain.house", new Digit(on.digit()), house.name(), Phrases.anyCell(geometry, on.cells()));
            }
            if (i > 0) {
                links.addAll(arrows(chain.get(i - 1), off, false));
            }
            links.addAll(arrows(off, on, true));
            String key = i == 0 ? "chain.first" : "chain.next";
            told.add(new Step.Inference(
                    say(
                            off.isGroup() ? key + ".group" : key,
                            Phrases.anyCell(geometry, off.cells()),
                            new Digit(off.digit()),
                            consequence),
                    links.size()));
        }
        ChainNode start = chain.get(0);
        ChainNode end = chain.get(chain.size() - 1);
        Message conclusion = say(
                start.cells().equals(end.cells()) ? "chain.end.cell" : "chain.end",
                Phrases.anyCell(geometry, start.cells()),
                new Digit(start.digit()),
                Phrases.anyCell(geometry, end.cells()),
                new Digit(end.digit()),
                Phrases.candidates(geometry, struck));
        told.add(new Step.Inference(conclusion, links.size()));
        List<Candidate> pattern = chain.stream()
                .flatMap(node -> node.candidates().stream())
                .distinct()
                .toList();
        return Finding.Explanation.ofChain(
                new Diagram(Candidate.cellsOf(pattern), shaded, pattern, links),
                say(
                        "where.chain",
                        new Digit(start.digit()),
                        geometry.nameOf(start.cells().first())),
                told);
    }

    /** Each cell of a group gets an arrow, so that it shows as true or false. */
    private static List<Diagram.Link> arrows(ChainNode from, ChainNode to, boolean strong) {
        List<Candidate> tails = from.candidates();
        List<Candidate> heads = to.candidates();
        return IntStream.range(0, Math.max(tails.size(), heads.size()))
                .mapToObj(i -> Diagram.Link.ofAlternating(
                        tails.get(Math.min(i, tails.size() - 1)), heads.get(Math.min(i, heads.size() - 1)), strong))
                .toList();
    }

    private static Optional<House> houseOfLink(Board board, ChainNode off, ChainNode on) {
        return IntStream.of(board.houses().around(on.cells().first()))
                .filter(house ->
                        board.placesIn(house, on.digit()).equals(off.cells().or(on.cells())))
                .mapToObj(board.houses()::get)
                .findFirst();
    }
}
