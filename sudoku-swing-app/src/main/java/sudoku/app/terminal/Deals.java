package sudoku.app.terminal;

import java.util.Locale;
import java.util.concurrent.ThreadLocalRandom;
import sudoku.api.Variant;
import sudoku.app.config.Language;
import sudoku.engine.game.Deal;
import sudoku.engine.game.VariantLabel;
import sudoku.engine.generate.Generated;
import sudoku.engine.generate.Generator;
import sudoku.engine.puzzle.Level;

/** Makes new games. */
final class Deals {
    private Deals() {}

    static Deal fresh(Variant variant, Level level) {
        Generated made =
                Generator.generate(variant, level, ThreadLocalRandom.current().nextLong());
        return new Deal(labelOf(variant), made.puzzle(), made.solution(), made.level());
    }

    static VariantLabel labelOf(Variant variant) {
        Locale locale = Language.current().locale();
        return new VariantLabel(variant.id(), variant.name(locale), variant.rule(locale));
    }
}
