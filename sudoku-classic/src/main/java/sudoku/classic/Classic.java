package sudoku.classic;

import java.util.Locale;
import java.util.Random;
import java.util.ResourceBundle;
import sudoku.api.Layout;
import sudoku.api.Variant;

/** Rows, columns and boxes. Each size is a variant of its own, with its own statistics. */
public abstract sealed class Classic implements Variant {
    private final String id;
    private final Layout layout;

    private Classic(String id, int size) {
        this.id = id;
        this.layout = Layout.builder(size).boxes().build();
    }

    @Override
    public String id() {
        return id;
    }

    @Override
    public String name(Locale locale) {
        return texts(locale).getString(id + ".name");
    }

    @Override
    public String rule(Locale locale) {
        return texts(locale).getString(id + ".rule");
    }

    @Override
    public Layout layout(Random random) {
        return layout;
    }

    private static ResourceBundle texts(Locale locale) {
        return ResourceBundle.getBundle(
                "sudoku.classic.messages",
                locale,
                ResourceBundle.Control.getNoFallbackControl(ResourceBundle.Control.FORMAT_PROPERTIES));
    }

    /** The newspaper puzzle. */
    public static final class Nine extends Classic {
        public Nine() {
            super("classic", 9);
        }
    }

    /** Boxes of two rows by three. */
    public static final class Six extends Classic {
        public Six() {
            super("classic-6", 6);
        }
    }

    /** For the youngest players. */
    public static final class Four extends Classic {
        public Four() {
            super("classic-4", 4);
        }
    }
}
