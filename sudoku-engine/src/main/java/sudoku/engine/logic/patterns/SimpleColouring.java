package sudoku.engine.logic.patterns;

import static sudoku.engine.logic.core.Phrases.say;

import java.util.List;
import java.util.function.Predicate;
import sudoku.engine.board.CellSet;
import sudoku.engine.board.Digits;
import sudoku.engine.logic.core.Board;
import sudoku.engine.logic.core.Diagram;
import sudoku.engine.logic.core.Finder;
import sudoku.engine.logic.core.Finding;
import sudoku.engine.logic.core.Phrases;
import sudoku.engine.logic.core.TwoPlaces;
import sudoku.engine.puzzle.Candidate;
import sudoku.engine.puzzle.Geometry;
import sudoku.engine.text.Digit;
import sudoku.engine.text.Message;

/** Houses with two places for a digit tie cells into two teams, of which exactly one has the digit. */
public final class SimpleColouring implements Finder {
    /** With fewer cells, a simpler technique says the same. */
    private static final int FEWEST_CELLS = 4;

    @Override
    public boolean search(Board board, Predicate<Finding> take) {
        for (int digit = 1; digit <= board.size(); digit++) {
            List<TwoPlaces> links = TwoPlaces.of(board, digit);
            CellSet coloured = CellSet.EMPTY;
            for (TwoPlaces seed : links) {
                if (!coloured.contains(seed.from())) {
                    CellSet[] teams = teamsOf(seed.from(), links);
                    coloured = coloured.or(teams[0]).or(teams[1]);
                    if (teams[0].size() + teams[1].size() >= FEWEST_CELLS
                            && offer(board, digit, teams[0], teams[1], take)) {
                        return true;
                    }
                }
            }
        }
        return false;
    }

    private static CellSet[] teamsOf(int first, List<TwoPlaces> links) {
        CellSet[] teams = {CellSet.of(first), CellSet.EMPTY};
        for (boolean grew = true; grew; ) {
            grew = false;
            for (TwoPlaces link : links) {
                CellSet both = teams[0].or(teams[1]);
                if (both.contains(link.from()) && !both.contains(link.to())) {
                    int team = teams[0].contains(link.from()) ? 1 : 0;
                    teams[team] = teams[team].with(link.to());
                    grew = true;
                }
            }
        }
        return teams;
    }

    private static boolean offer(Board board, int digit, CellSet one, CellSet other, Predicate<Finding> take) {
        Geometry geometry = board.geometry();
        for (CellSet team : List.of(one, other)) {
            for (int cell : team) {
                int rival = board.peersOf(cell).and(team).first();
                if (rival >= 0) {
                    Message why = say("colouring.clash", Phrases.whyPeers(geometry, cell, rival));
                    return take.test(finding(board, digit, one, other, team, why));
                }
            }
        }
        CellSet trapped = CellSet.of(board.placesOf(digit).minus(one.or(other)).stream()
                .filter(cell -> board.peersOf(cell).intersects(one)
                        && board.peersOf(cell).intersects(other))
                .toArray());
        if (trapped.isEmpty()) {
            return false;
        }
        Message why = say("colouring.trap", new Digit(digit), Phrases.anyCell(geometry, trapped));
        return take.test(finding(board, digit, one, other, trapped, why));
    }

    private static Finding finding(Board board, int digit, CellSet one, CellSet other, CellSet losers, Message why) {
        Geometry geometry = board.geometry();
        List<Candidate> struck = board.candidatesIn(losers, Digits.of(digit));
        CellSet both = one.or(other);
        Message teams = say("colouring.teams", new Digit(digit), geometry.namesOf(one), geometry.namesOf(other));
        return Finding.striking(
                struck,
                () -> new Finding.Explanation(
                        new Diagram(both, CellSet.EMPTY, board.candidatesIn(both, Digits.of(digit)))
                                .withSets(one, other),
                        say("where.chain", new Digit(digit), geometry.nameOf(one.first())),
                        Phrases.paragraph(List.of(teams, why, Phrases.rulesOut(geometry, struck)))));
    }
}
