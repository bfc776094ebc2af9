package sudoku.app.desktop.play;

import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import sudoku.api.Clue;
import sudoku.engine.board.CellSet;
import sudoku.engine.board.Symbols;
import sudoku.engine.clue.Clues;
import sudoku.engine.puzzle.Geometry;
import sudoku.engine.puzzle.Grid;
import sudoku.engine.sums.CageSums;
import sudoku.play.config.Words;

/** Tells the combinations that the entries of the selected cage still allow. */
final class CageTip {
    private static final Words WORDS = PlayView.WORDS;

    /** More than any cage of nine digits has. No one reads a longer list. */
    private static final int MOST_LISTED = 24;

    private CageTip() {}

    /** Returns the tip for the cages that hold the whole selection, if there is one with a sum. */
    static Optional<Advice> of(Geometry geometry, Grid digits, CellSet selected) {
        List<Clue> cages = geometry.layout().clues().stream()
                .filter(Clues::isSumOfDifferentDigits)
                .filter(cage -> !selected.isEmpty()
                        && CellSet.of(geometry.shape().indicesOf(cage.cells())).containsAll(selected))
                .toList();
        if (cages.isEmpty()) {
            return Optional.empty();
        }
        String text = combinationsOf(cages.get(0), geometry, digits);
        String others = cages.stream()
                .skip(1)
                .map(cage -> "\n" + titleOf(cage) + ": " + combinationsOf(cage, geometry, digits))
                .collect(Collectors.joining());
        return Optional.of(Advice.of(Advice.Kind.REMARK, Advice.Tone.PLAIN, titleOf(cages.get(0)), text + others));
    }

    private static String titleOf(Clue cage) {
        return WORDS.get("cage.title", cage.numbers(), cage.cells().size());
    }

    private static String combinationsOf(Clue cage, Geometry geometry, Grid digits) {
        int[] entries = IntStream.of(geometry.shape().indicesOf(cage.cells()))
                .map(digits::get)
                .toArray();
        CageSums sums = CageSums.of(geometry.size(), cage.numbers().get(0), entries, MOST_LISTED);
        if (sums.count() == 0) {
            return WORDS.get("cage.none", cage.numbers());
        }
        String list = sums.first().stream()
                .map(set -> Symbols.NUMBERS.writeAll(set, "+"))
                .collect(Collectors.joining(",   "));
        int more = sums.count() - sums.first().size();
        return more == 0 ? list : WORDS.get("cage.more", list, more);
    }
}
