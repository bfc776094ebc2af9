package sudoku.engine.logic.clues;

import static sudoku.engine.logic.core.Phrases.say;

import java.util.ArrayList;
import java.util.List;
import sudoku.engine.board.CellSet;
import sudoku.engine.board.Digits;
import sudoku.engine.logic.core.Board;
import sudoku.engine.logic.core.Phrases;
import sudoku.engine.logic.core.Technique;
import sudoku.engine.puzzle.Blocks;
import sudoku.engine.puzzle.House;
import sudoku.engine.text.Digit;
import sudoku.engine.text.Message;

/**
 * The empty cells that are left over when some sums are taken from a block of houses. It holds until a digit is placed.
 *
 * @param covered the cells of those sums
 * @param inside the empty cells of the block that the sums miss
 * @param outside the empty cells of the sums that stick out of the block
 */
public record LeftoverSum(
        Board board,
        Blocks.Block block,
        List<LeftoverSearch.Part> taken,
        CellSet covered,
        CellSet inside,
        CellSet outside)
        implements Premise {
    CellSet added() {
        return inside.isEmpty() ? outside : inside;
    }

    CellSet subtracted() {
        return inside.isEmpty() ? CellSet.EMPTY : outside;
    }

    int cellCount() {
        return inside.size() + outside.size();
    }

    /** Returns the easiest technique that can use this sum. */
    Technique technique() {
        if (cellCount() == 1) {
            return block.houses().size() == 1 ? Technique.HOUSE_SUM : Technique.BLOCK_SUM;
        }
        return subtracted().isEmpty() ? Technique.LEFTOVER_GROUP : Technique.LEFTOVER_DIFFERENCE;
    }

    int total() {
        int insideLessOutside = blockTotal()
                - takenTotal()
                - placedIn(block.cells().minus(covered))
                + placedIn(covered.minus(block.cells()));
        return inside.isEmpty() ? -insideLessOutside : insideLessOutside;
    }

    @Override
    public Condition condition() {
        return Premises.on(board).sumOf(added(), subtracted(), total());
    }

    @Override
    public Message name() {
        return say("leftover.name", equation(), blockName(), block.houses().size());
    }

    @Override
    public Message demand() {
        List<Message> sentences = new ArrayList<>();
        sentences.add(
                say("leftover.block", blockName(), blockTotal(), block.houses().size()));
        List<String> names =
                taken.stream().map(part -> part.clue().cells().get(0).name()).toList();
        boolean cages = taken.stream().allMatch(part -> part.clue().kind().digitsDiffer());
        sentences.add(say(cages ? "leftover.cages" : "leftover.sums", names, takenTotal(), names.size()));
        addPlaced(sentences, "leftover.placed.inside", block.cells().minus(covered));
        addPlaced(sentences, "leftover.placed.outside", covered.minus(block.cells()));
        List<String> within = board.geometry().namesOf(inside);
        List<String> beyond = board.geometry().namesOf(outside);
        String key = inside.isEmpty() ? "leftover.outside" : outside.isEmpty() ? "leftover.inside" : "leftover.both";
        sentences.add(say(
                key,
                within,
                beyond,
                cellCount() == 1
                        ? say("leftover.is", board.geometry().nameOf(added().first()), new Digit(total()))
                        : equation(),
                cellCount()));
        return Phrases.paragraph(sentences);
    }

    @Override
    public Message where() {
        return say("where.total", blockName(), block.houses().size());
    }

    @Override
    public CellSet scene() {
        return block.cells().or(outside);
    }

    private String equation() {
        return Phrases.formula(board.geometry(), added(), subtracted()) + " = " + total();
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

    private int blockTotal() {
        return block.houses().size() * Digits.sum(Digits.all(board.size()));
    }

    private int takenTotal() {
        int total = 0;
        for (LeftoverSearch.Part part : taken) {
            total += part.total();
        }
        return total;
    }

    private int placedIn(CellSet cells) {
        int total = 0;
        for (int cell : cells.toArray()) {
            total += board.digitAt(cell);
        }
        return total;
    }
}
