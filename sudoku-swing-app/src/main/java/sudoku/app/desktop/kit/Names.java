package sudoku.app.desktop.kit;

import java.time.Instant;
import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.time.format.FormatStyle;
import sudoku.api.Variant;
import sudoku.play.config.Language;
import sudoku.play.config.Words;
import sudoku.play.lesson.MapStage;
import sudoku.play.lesson.Trail;
import sudoku.play.plugin.VariantCatalog;
import sudoku.play.session.Deals;
import sudoku.play.store.Category;

/** What the window calls stored things. */
public final class Names {
    private static final Words WORDS = Words.beside(Names.class);

    private Names() {}

    public static String category(VariantCatalog catalog, Category category) {
        return WORDS.get("category", Deals.variantOf(catalog, category), Deals.levelOf(category));
    }

    /** Returns a stage's title on the map. A branch has puzzles of several variants, which must be told apart. */
    public static String stage(VariantCatalog catalog, MapStage stage) {
        return stage instanceof MapStage.WholePuzzle puzzle && Trail.of(stage).isBranch()
                ? WORDS.get(
                        "stage.of",
                        Deals.nameOf(catalog, puzzle.variantId(), ""),
                        puzzle.level().title())
                : Words.say(stage.title());
    }

    public static String variant(Variant variant) {
        return variant.name(Language.current().locale());
    }

    public static String date(Instant moment) {
        return DateTimeFormatter.ofLocalizedDateTime(FormatStyle.SHORT)
                .withLocale(Language.current().locale())
                .format(moment.atZone(ZoneId.systemDefault()));
    }

    public static String day(Instant moment) {
        return DateTimeFormatter.ofLocalizedDate(FormatStyle.SHORT)
                .withLocale(Language.current().locale())
                .format(moment.atZone(ZoneId.systemDefault()));
    }
}
