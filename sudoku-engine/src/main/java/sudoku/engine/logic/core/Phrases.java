package sudoku.engine.logic.core;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import sudoku.api.Cell;
import sudoku.engine.board.BoardShape;
import sudoku.engine.board.CellSet;
import sudoku.engine.board.Digits;
import sudoku.engine.puzzle.Candidate;
import sudoku.engine.puzzle.Geometry;
import sudoku.engine.puzzle.House;
import sudoku.engine.text.Bundle;
import sudoku.engine.text.Digit;
import sudoku.engine.text.Message;

/** The pieces that explanations are made of. */
public final class Phrases {
    private static final Bundle TEXT = Bundle.beside(Phrases.class);

    private Phrases() {}

    public static Message say(String key, Object... arguments) {
        return TEXT.message(key, arguments);
    }

    /** Returns the sentences one after another. */
    public static Message paragraph(List<Message> sentences) {
        int half = sentences.size() / 2;
        return half == 0
                ? sentences.get(0)
                : say(
                        "sentences",
                        paragraph(sentences.subList(0, half)),
                        paragraph(sentences.subList(half, sentences.size())));
    }

    /** Takes a paragraph apart again. */
    public static List<Message> sentencesOf(Message text) {
        return text.key().equals("sentences")
                ? text.arguments().stream()
                        .flatMap(half -> sentencesOf((Message) half).stream())
                        .toList()
                : List.of(text);
    }

    /** Says of each cell what it can still be, or what it loses if that is shorter: "So C3 must be 2." */
    public static Message outcome(Board board, List<Candidate> struck) {
        Map<Integer, CellSet> cellsByLeft = new LinkedHashMap<>();
        CellSet narrowed = board.narrowedBy(struck);
        narrowed.forEach(cell -> cellsByLeft.merge(board.leftAt(cell, struck), CellSet.of(cell), CellSet::or));
        List<Message> clauses = new ArrayList<>();
        cellsByLeft.forEach((left, cells) -> clauses.add(say(
                Digits.count(left) == 1 ? "outcome.is" : "outcome.only",
                board.geometry().namesOf(cells),
                Digit.rangeOf(left),
                cells.size())));
        List<Candidate> others =
                struck.stream().filter(one -> !narrowed.contains(one.cell())).toList();
        if (clauses.isEmpty()) {
            return rulesOut(board.geometry(), others);
        }
        Message left = say("outcome", joined(clauses, clauses.size() > 2 ? "groups.last" : "outcome.and"));
        return others.isEmpty()
                ? left
                : paragraph(List.of(left, say("outcome.also", candidates(board.geometry(), others))));
    }

    /** Returns "A1, B2 or C3". */
    public static Message anyCell(Geometry geometry, CellSet cells) {
        return Message.anyOf(geometry.namesOf(cells));
    }

    /** Returns "5 in A1 and B2; and 3 and 7 in C3", grouped by digit or by cell, whichever is shorter. */
    public static Message candidates(Geometry geometry, List<Candidate> candidates) {
        Map<Integer, CellSet> cellsOfDigit = new TreeMap<>();
        Map<Integer, Integer> digitsOfCell = new TreeMap<>();
        for (Candidate one : candidates) {
            cellsOfDigit.merge(one.digit(), CellSet.of(one.cell()), CellSet::or);
            digitsOfCell.merge(one.cell(), Digits.of(one.digit()), Integer::sum);
        }
        Map<CellSet, Integer> byDigit = new LinkedHashMap<>();
        cellsOfDigit.forEach((digit, cells) -> byDigit.merge(cells, Digits.of(digit), Integer::sum));
        Map<Integer, CellSet> byCell = new LinkedHashMap<>();
        digitsOfCell.forEach((cell, digits) -> byCell.merge(digits, CellSet.of(cell), CellSet::or));
        List<Message> groups = new ArrayList<>();
        if (byCell.size() <= byDigit.size()) {
            byCell.forEach((digits, cells) -> groups.add(digitsIn(geometry, digits, cells)));
        } else {
            byDigit.forEach((cells, digits) -> groups.add(digitsIn(geometry, digits, cells)));
        }
        return joined(groups, "groups.last");
    }

    public static Message digitsIn(Geometry geometry, int digits, CellSet cells) {
        return say("digits.in", Digit.allIn(digits), geometry.namesOf(cells));
    }

    private static Message joined(List<Message> groups, String lastJoint) {
        Message all = groups.get(0);
        for (int i = 1; i < groups.size(); i++) {
            all = say(i == groups.size() - 1 ? lastJoint : "groups.next", all, groups.get(i));
        }
        return all;
    }

    /** Says why candidates that no placed digit rules out are gone: by earlier steps, or by the player's own notes. */
    public static List<Message> goneBefore(Board board, List<Candidate> gone) {
        List<Message> sentences = new ArrayList<>();
        gone.stream()
                .collect(Collectors.partitioningBy(board::isLeftOutOfNotes))
                .forEach((byNotes, some) -> {
                    if (!some.isEmpty()) {
                        sentences.add(
                                say(byNotes ? "struck.noted" : "struck.earlier", candidates(board.geometry(), some)));
                    }
                });
        return sentences;
    }

    public static Message rulesOut(Geometry geometry, List<Candidate> struck) {
        return say("rules-out", candidates(geometry, struck));
    }

    /** Returns "A1 + A2 + 3", without the number if it is 0 and there are cells. */
    public static String sum(Geometry geometry, CellSet cells, int number) {
        List<String> terms = new ArrayList<>(geometry.namesOf(cells));
        if (number != 0 || terms.isEmpty()) {
            terms.add(Integer.toString(number));
        }
        return String.join(" + ", terms);
    }

    /** Returns "14 − 6 − 5", without the terms that are 0. */
    public static String working(List<Integer> added, List<Integer> subtracted) {
        return added.stream().filter(term -> term != 0).map(String::valueOf).collect(Collectors.joining(" + "))
                + subtracted.stream()
                        .filter(term -> term != 0)
                        .map(term -> " − " + term)
                        .collect(Collectors.joining());
    }

    /** Says that some cells less some others make a total, with nothing negative: "A1 + 3 = B4". */
    public static String equation(Geometry geometry, CellSet added, CellSet subtracted, int total) {
        return added.isEmpty() && !subtracted.isEmpty()
                ? equation(geometry, subtracted, added, -total)
                : sum(geometry, added, Math.max(0, -total)) + " = " + sum(geometry, subtracted, Math.max(0, total));
    }

    /** Returns "A1 and A7 are both in row A", or for cells in no common house, that they must differ. */
    public static Message whyPeers(Geometry geometry, int one, int other) {
        List<String> names = List.of(geometry.nameOf(one), geometry.nameOf(other));
        return geometry.housesOf(one).stream()
                .filter(house -> house.cells().contains(other))
                .findFirst()
                .map(House::name)
                .or(() -> geometry.clueParting(one, other))
                .map(place -> say("peers.house", names, place))
                .orElseGet(() -> say("peers.pair", names));
    }

    /** Returns "rows A, C and F". Lines count from 0, at their grid's corner. */
    public static Message lines(Geometry geometry, int grid, boolean rows, int lineMask) {
        Cell corner = geometry.shape().grids().get(grid);
        List<Object> names = new ArrayList<>();
        for (int rest = lineMask; rest != 0; rest &= rest - 1) {
            int line = Integer.numberOfTrailingZeros(rest);
            names.add(rows ? BoardShape.rowName(corner.row() + line) : BoardShape.columnName(corner.column() + line));
        }
        return House.inGrid(say(rows ? "rows" : "columns", names), geometry.shape(), grid);
    }
}
