package sudoku.app.desktop.kit;

import java.time.Instant;
import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.time.format.FormatStyle;
import sudoku.app.config.Language;
import sudoku.app.config.Words;
import sudoku.app.play.Deals;
import sudoku.app.plugin.VariantCatalog;
import sudoku.app.store.Category;
import sudoku.engine.puzzle.Level;
import sudoku.engine.text.PlainText;

/** What the window calls stored things. */
public final class Names {
    private static final Words WORDS = Words.beside(Names.class);

    private Names() {}

    /** Returns the variant's name in today's language, or the name that was saved if its plugin is gone. */
    public static String variant(VariantCatalog catalog, Category category) {
        String name = Deals.nameOf(catalog, category.variantId(), category.variantName());
        return category.isAssembled() ? WORDS.get("variant.assembled", name) : name;
    }

    public static String level(Category category) {
        return Level.withId(category.levelId())
                .map(level -> Words.say(level.title()))
                .orElseGet(() -> PlainText.oneLine(category.levelId()));
    }

    public static String category(VariantCatalog catalog, Category category) {
        return WORDS.get("category", variant(catalog, category), level(category));
    }

    public static String date(Instant moment) {
        return DateTimeFormatter.ofLocalizedDateTime(FormatStyle.MEDIUM, FormatStyle.SHORT)
                .withLocale(Language.current().locale())
                .format(moment.atZone(ZoneId.systemDefault()));
    }
}
