package sudoku.api;

import java.util.Locale;
import java.util.Random;

/** A variant that is given its id and its words at once. Its board is the classic 9x9, unless it overrides that. */
public abstract class NamedVariant implements Variant {
    private final String id;
    private final Phrase name;
    private final Phrase rule;

    /**
     * Names the variant.
     *
     * @param id see {@link #id}
     * @param name see {@link #name}
     * @param rule see {@link #rule}
     */
    protected NamedVariant(String id, Phrase name, Phrase rule) {
        this.id = id;
        this.name = name;
        this.rule = rule;
    }

    @Override
    public final String id() {
        return id;
    }

    @Override
    public final String name(Locale locale) {
        return name.text(locale);
    }

    @Override
    public final String rule(Locale locale) {
        return rule.text(locale);
    }

    @Override
    public Layout layout(Random random) {
        return Layout.builder(9).boxes().build();
    }
}
