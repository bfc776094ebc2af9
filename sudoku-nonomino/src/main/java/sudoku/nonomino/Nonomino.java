package sudoku.nonomino;

import java.util.Locale;
import java.util.Random;
import java.util.ResourceBundle;
import sudoku.api.Layout;
import sudoku.api.Variant;

/** Nine connected regions of nine cells take the place of the boxes. */
public final class Nonomino implements Variant {
    @Override
    public String id() {
        return "nonomino";
    }

    @Override
    public String name(Locale locale) {
        return texts(locale).getString("name");
    }

    @Override
    public String rule(Locale locale) {
        return texts(locale).getString("rule");
    }

    @Override
    public Layout layout(Random random) {
        return Layout.builder(9).jigsaw(random).build();
    }

    private static ResourceBundle texts(Locale locale) {
        return ResourceBundle.getBundle(
                "sudoku.nonomino.messages",
                locale,
                ResourceBundle.Control.getNoFallbackControl(ResourceBundle.Control.FORMAT_PROPERTIES));
    }
}
