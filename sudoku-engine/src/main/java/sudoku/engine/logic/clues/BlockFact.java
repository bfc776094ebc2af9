package sudoku.engine.logic.clues;

import static sudoku.engine.logic.core.Phrases.say;

import java.util.ArrayList;
import java.util.List;
import sudoku.api.Clue;
import sudoku.engine.board.CellSet;
import sudoku.engine.board.Digits;
import sudoku.engine.logic.core.Board;
import sudoku.engine.logic.core.Phrases;
import sudoku.engine.logic.core.Technique;
import sudoku.engine.puzzle.House;
import sudoku.engine.sums.Blocks;
import sudoku.engine.sums.LeftoverSums;
import sudoku.engine.text.Digit;
import sudoku.engine.text.Message;

/** The sum of the empty cells that a block of houses leaves over. It holds until a digit is placed. */
record BlockFact(Board board, Blocks.Block block, LeftoverSums.Leftover left) implements Fact {
    /** Returns the easiest technique that can use this sum. */
    Technique technique() {
        if (left.cellCount() == 1) {
            return block.houses().size() == 1 ? Technique.HOUSE_SUM : Technique.BLOCK_SUM;
        }
        return left.subtracted().isEmpty() ? Technique.LEFTOVER_GROUP : Technique.LEFTOVER_DIFFERENCE;
    }

    int total() {
        int insideLessOutside = left.difference()
                - placedIn(block.cells().minus(left.covered()))
                + placedIn(left.covered().minus(block.cells()));
        return left.inside().isEmpty() ? -insideLessOutside : insideLessOutside;
    }

    @Override
    public WaysToFill ways() {
        return Facts.on(board).sumOf(left.added(), left.subtracted(), total());
    }

    @Override
    public Message name() {
        return say("leftover.name", equation(), blockName(), block.houses().size());
    }

    @Override
    public Message demand() {
        int blockTotal = block.houses().size() * Digits.sum(Digits.all(board.size()));
        List<Message> sentences = new ArrayList<>();
        sentences.add(
                say("leftover.block", blockName(), blockTotal, block.houses().size()));
        List<Clue> taken = Facts.on(board).cluesOf(left);
        List<String> names =
                taken.stream().map(clue -> clue.cells().get(0).name()).toList();
        boolean cages = taken.stream().allMatch(clue -> clue.digitsDiffer());
        sentences.add(
                say(cages ? "leftover.cages" : "leftover.sums", names, blockTotal - left.difference(), names.size()));
        addPlaced(sentences, "leftover.placed.inside", block.cells().minus(left.covered()));
        addPlaced(sentences, "leftover.placed.outside", left.covered().minus(block.cells()));
        List<String> within = board.geometry().namesOf(left.inside());
        List<String> beyond = board.geometry().namesOf(left.outside());
        String key = left.inside().isEmpty()
                ? "leftover.outside"
                : left.outside().isEmpty() ? "leftover.inside" : "leftover.both";
        sentences.add(say(
                key,
                within,
                beyond,
                left.cellCount() == 1
                        ? say(
                                "leftover.is",
                                board.geometry().nameOf(left.added().first()),
                                new Digit(total()),
                                working(blockTotal))
                        : equation(),
                left.cellCount()));
        return Phrases.paragraph(sentences);
    }

    @Override
    public Message where() {
        return say("where.total", blockName(), block.houses().size());
    }

    @Override
    public CellSet scene() {
        return block.cells().or(left.outside());
    }

    /** Returns how the one cell that is left over is worked out: "45 − 22 − 17". */
    private String working(int blockTotal) {
        int taken = blockTotal - left.difference();
        int inside = placedIn(block.cells().minus(left.covered()));
        int outside = placedIn(left.covered().minus(block.cells()));
        return left.inside().isEmpty()
                ? Phrases.working(List.of(taken, inside), List.of(outside, blockTotal))
                : Phrases.working(List.of(blockTotal, outside), List.of(taken, inside));
    }

    private String equation() {
        return Phrases.equation(board.geometry(), left.added(), left.subtracted(), total());
    }

    private Message blockName() {
        List<House> houses = block.houses();
        House first = houses.get(0);
        if (houses.size() == 1) {
            return first.name();
        }
        if (first.kind() == House.Kind.REGION) {
            List<String> corners = houses.stream()
                    .map(house -> board.geometry().nameOf(house.cells().first()))
                    .toList();
            return say(board.geometry().hasUsualBoxes() ? "boxes" : "regions", corners);
        }
        return Phrases.lines(
                board.geometry(),
                block.grid(),
                first.kind() == House.Kind.ROW,
                Digits.all(houses.size()) << (first.number() % board.size()));
    }

    private void addPlaced(List<Message> sentences, String key, CellSet cells) {
        CellSet filled = cells.minus(board.emptyCells());
        if (!filled.isEmpty()) {
            sentences.add(say(key, board.geometry().namesOf(filled), placedIn(filled), filled.size()));
        }
    }

    private int placedIn(CellSet cells) {
        int total = 0;
        for (int cell : cells.toArray()) {
            total += board.digitAt(cell);
        }
        return total;
    }
}
