package sudoku.render.print;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import sudoku.api.Cell;
import sudoku.api.CellPair;
import sudoku.api.Layout;
import sudoku.engine.board.Symbols;
import sudoku.engine.clue.Clues;
import sudoku.engine.game.Deal;
import sudoku.engine.puzzle.Grid;
import sudoku.play.config.Words;
import sudoku.play.wording.RuleText;
import sudoku.render.paint.BoardPicture;

/**
 * How a board and its rule go on paper.
 *
 * @param symbols numbers stand in wherever these do not suit a board
 */
public record PrintedBoard(Symbols symbols, boolean coordinates) {

    /** More curves than this would hide the board, so only those of one cell are drawn. */
    private static final int MOST_PAIRS = 24;

    /** Takes a deal as it is seen. */
    BoardPicture pictureOf(Deal deal, Grid digits) {
        Layout layout = deal.geometry().layout();
        BoardPicture picture = BoardPicture.of(deal.puzzle())
                .published(deal.publication())
                .digits(digits)
                .symbols(deal.symbols(symbols))
                .differing(digits.isFull() ? List.of() : pairsDrawn(layout));
        return coordinates ? picture.labelled() : picture;
    }

    /** Returns every rule that a pupil needs. */
    String ruleOf(Deal deal) {
        Layout layout = deal.geometry().layout();
        String rule = RuleText.ofDeal(deal.variant().rule(), deal);
        List<String> parts = new ArrayList<>(List.of(RuleText.shownAs(deal.symbols(symbols), rule, layout.size())));
        Clues.keyTo(layout.clues()).stream().map(Words::say).forEach(parts::add);
        RuleText.ofSymbols(deal.symbols(symbols), rule, layout.size())
                .map(Words::say)
                .ifPresent(parts::add);
        if (!layout.differingPairs().isEmpty()) {
            parts.add(
                    Worksheet.WORDS.get(layout.differingPairs().size() > MOST_PAIRS ? "pairs.one-cell" : "pairs.all"));
        }
        return String.join(" ", parts);
    }

    private static List<CellPair> pairsDrawn(Layout layout) {
        List<CellPair> all = layout.differingPairs();
        if (all.size() <= MOST_PAIRS) {
            return all;
        }
        Function<Cell, List<CellPair>> pairsOf = cell -> all.stream()
                .filter(pair -> pair.first().equals(cell) || pair.second().equals(cell))
                .toList();
        List<CellPair> ofMiddle =
                pairsOf.apply(layout.cells().get(layout.cells().size() / 2));
        return ofMiddle.isEmpty() ? pairsOf.apply(all.get(0).first()) : ofMiddle;
    }
}
