package sudoku.engine.published;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import sudoku.api.Figure;
import sudoku.engine.puzzle.Geometry;
import sudoku.engine.text.Bundle;
import sudoku.engine.text.Message;
import sudoku.engine.text.PlainText;

/**
 * All that comes with a puzzle beyond the rules that we know.
 *
 * @param drawing figures with no rule, from the bottom up
 * @param lacking the names of its rules that this version does not know
 * @param lacksBackground whether its source points to a picture, which is never fetched
 */
public record Publication(
        Caption caption,
        List<Figure> drawing,
        Optional<Fog> fog,
        Optional<StoredSolution> solution,
        List<String> lacking,
        boolean lacksBackground) {
    static final Bundle TEXT = Bundle.beside(Publication.class);

    public static final Publication NONE = of(Caption.NONE);

    private static final int MOST_NAMED = 6;
    private static final int LONGEST_NAME = 40;
    private static final int LONGEST_QUOTATION = 160;

    public Publication {
        drawing = List.copyOf(drawing);
        lacking = lacking.isEmpty()
                ? List.of()
                : lacking.stream()
                        .limit(MOST_NAMED)
                        .map(name -> PlainText.excerpt(name, LONGEST_NAME))
                        .toList();
    }

    public static Publication of(Caption caption) {
        return new Publication(caption, List.of(), Optional.empty(), Optional.empty(), List.of(), false);
    }

    public Publication with(Caption words) {
        return new Publication(words, drawing, fog, solution, lacking, lacksBackground);
    }

    public Publication with(Optional<StoredSolution> stored) {
        return new Publication(caption, drawing, fog, stored, lacking, lacksBackground);
    }

    /** Returns this with further figures under its own. */
    public Publication over(List<Figure> figures) {
        List<Figure> all = Stream.concat(figures.stream(), drawing.stream()).toList();
        return new Publication(caption, all, fog, solution, lacking, lacksBackground);
    }

    /** Tells whether there may be a rule in it, so that a puzzle with no single solution need not be at fault. */
    public boolean mayHoldRules() {
        return !lacking.isEmpty() || !drawing.isEmpty() || fog.isPresent() || lacksBackground || hasRulesInWords();
    }

    /** Tells whether its words say more than the rules that we know do. */
    public boolean hasRulesInWords() {
        return RuleSentences.saysMoreThanOurs(caption.rules());
    }

    /** Returns a clause that says what stands in the way of solving a puzzle with this publication. */
    public Message whyUnchecked(Geometry geometry) {
        if (!lacking.isEmpty()) {
            return TEXT.message("why.lacking", lacking);
        }
        if (geometry.free().isPresent()) {
            return TEXT.message("why.board");
        }
        return hasRulesInWords()
                ? TEXT.message("why.words", PlainText.excerpt(caption.rules(), LONGEST_QUOTATION))
                : TEXT.message(fog.isPresent() && drawing.isEmpty() ? "why.fog" : "why.drawing");
    }
}
