package sudoku.engine.game;

/** What a saved game remembers of its variant, so that it still has a name and a rule when the plugin is gone. */
public record VariantLabel(String id, String name, String rule) {}
