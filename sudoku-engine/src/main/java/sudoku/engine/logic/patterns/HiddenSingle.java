package sudoku.engine.logic.patterns;

import static sudoku.engine.logic.core.Phrases.say;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Predicate;
import sudoku.engine.board.CellSet;
import sudoku.engine.board.Digits;
import sudoku.engine.logic.core.Board;
import sudoku.engine.logic.core.Diagram;
import sudoku.engine.logic.core.Finder;
import sudoku.engine.logic.core.Finding;
import sudoku.engine.logic.core.Finding.Explanation;
import sudoku.engine.logic.core.Phrases;
import sudoku.engine.puzzle.Candidate;
import sudoku.engine.puzzle.Geometry;
import sudoku.engine.puzzle.House;
import sudoku.engine.text.Digit;
import sudoku.engine.text.Message;

/** A digit has one place left in a house. */
public final class HiddenSingle implements Finder {
    private record Single(House house, int cell, int digit, CellSet otherEmpty) {
        /** People see a nearly full house first, and scan a region more readily than a line. */
        int effort() {
            int others = otherEmpty.size();
            return others == 0 || house.kind() == House.Kind.REGION ? others : others + 4;
        }
    }

    @Override
    public boolean search(Board board, Predicate<Finding> take) {
        CellSet empty = board.digits().cellsWith(0);
        List<Single> singles = new ArrayList<>();
        for (int digit = 1; digit <= board.size(); digit++) {
            for (int index = 0; index < board.houses().count(); index++) {
                CellSet places = board.placesIn(index, digit);
                if (places.size() == 1) {
                    House house = board.houses().get(index);
                    singles.add(new Single(
                            house,
                            places.first(),
                            digit,
                            house.cells().and(empty).minus(places)));
                }
            }
        }
        singles.sort(Comparator.comparingInt(Single::effort));
        return singles.stream()
                .map(single -> Finding.placing(single.cell(), single.digit(), () -> explain(board, single))
                        .holdingWhile(
                                single.otherEmpty(),
                                single.effort() / 3,
                                later -> !later.placesOf(single.digit()).intersects(single.otherEmpty())))
                .anyMatch(take);
    }

    @Override
    public boolean advance(Board board) {
        boolean placed = false;
        for (int house = 0; house < board.houses().count(); house++) {
            int[] members = board.houses().members(house);
            int once = 0;
            int twice = 0;
            for (int cell : members) {
                twice |= once & board.candidatesAt(cell);
                once |= board.candidatesAt(cell);
            }
            for (int i = 0; once != twice && i < members.length; i++) {
                int hidden = board.candidatesAt(members[i]) & ~twice;
                if (hidden != 0) {
                    board.place(members[i], Digits.lowest(hidden));
                    placed = true;
                }
            }
        }
        return placed;
    }

    private static Explanation explain(Board board, Single single) {
        Geometry geometry = board.geometry();
        CellSet holders = board.digits().cellsWith(single.digit());
        CellSet blockers = geometry.fewPeersCovering(single.otherEmpty(), holders);
        CellSet struckEarlier = single.otherEmpty();
        List<Candidate> pattern = new ArrayList<>(List.of(new Candidate(single.cell(), single.digit())));
        for (int blocker : blockers) {
            pattern.add(new Candidate(blocker, single.digit()));
            struckEarlier = struckEarlier.minus(geometry.peersOf(blocker));
        }
        Message name = single.house().name();
        String cell = geometry.nameOf(single.cell());
        List<Message> sentences = new ArrayList<>();
        sentences.add(say(
                single.otherEmpty().isEmpty() ? "hidden-single.last" : "hidden-single.only",
                name,
                new Digit(single.digit()),
                cell));
        if (!blockers.isEmpty()) {
            CellSet blocked = single.otherEmpty().minus(struckEarlier);
            sentences.add(say(
                    "hidden-single.blocked",
                    new Digit(single.digit()),
                    Phrases.anyCell(geometry, blocked),
                    geometry.namesOf(blockers),
                    blockers.size()));
        }
        for (int blocker : blockers) {
            single.otherEmpty().and(geometry.peersOf(blocker)).stream()
                    .boxed()
                    .filter(other -> geometry.peersOf(other).countIn(blockers) == 1)
                    .flatMap(other -> geometry
                            .clueParting(blocker, other)
                            .map(clue -> say(
                                    "hidden-single.clue",
                                    List.of(geometry.nameOf(blocker), geometry.nameOf(other)),
                                    clue))
                            .stream())
                    .forEach(sentences::add);
        }
        sentences.addAll(Phrases.goneBefore(
                board,
                struckEarlier.stream()
                        .mapToObj(other -> new Candidate(other, single.digit()))
                        .toList()));
        CellSet cells = single.house().cells();
        return new Explanation(
                new Diagram(cells, cells, pattern).withSights(sights(geometry, blockers, single.otherEmpty())),
                say("where.house", name),
                Phrases.paragraph(sentences));
    }

    /** A line runs along the blocker's row and its column, to the furthest cell that it rules out; to any other cell directly. */
    private static List<Diagram.Sight> sights(Geometry geometry, CellSet blockers, CellSet blocked) {
        List<Diagram.Sight> sights = new ArrayList<>();
        CellSet left = blocked;
        for (int blocker : blockers) {
            Map<Integer, Integer> furthest = new TreeMap<>();
            for (int cell : left.and(geometry.peersOf(blocker))) {
                int down = geometry.rowOf(cell) - geometry.rowOf(blocker);
                int right = geometry.columnOf(cell) - geometry.columnOf(blocker);
                int direction = down == 0 ? Integer.signum(right) - 2 : right == 0 ? Integer.signum(down) - 3 : cell;
                furthest.merge(direction, cell, cell > blocker ? Math::max : Math::min);
            }
            furthest.values().forEach(cell -> sights.add(new Diagram.Sight(blocker, cell)));
            left = left.minus(geometry.peersOf(blocker));
        }
        return sights;
    }
}
