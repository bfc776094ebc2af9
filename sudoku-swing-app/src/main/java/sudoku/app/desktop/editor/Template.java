package sudoku.app.desktop.editor;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.function.Supplier;
import sudoku.api.Layout;
import sudoku.api.Variant;
import sudoku.app.desktop.kit.Names;
import sudoku.engine.puzzle.Geometry;
import sudoku.play.config.Words;
import sudoku.play.plugin.VariantCatalog;

/** A kind of empty board to start on. Making it may call a plugin, and so belongs off the event thread. */
record Template(String title, Supplier<EditedPuzzle> blank) {
    private static final Words WORDS = EditorDialog.WORDS;

    /** Returns a heading, every variant's board, and the sizes that no built-in variant has. */
    static List<Template> all(VariantCatalog catalog) {
        List<Template> all = new ArrayList<>(List.of(new Template(WORDS.get("template"), () -> EditedPuzzle.blank(9))));
        for (Variant variant : catalog.variants()) {
            all.add(new Template(Names.variant(variant), () -> blankOf(variant)));
        }
        for (int size : new int[] {5, 7, 8}) {
            all.add(new Template(WORDS.get("template.size", size), () -> EditedPuzzle.blank(size)));
        }
        return all;
    }

    /** Regions that change from game to game are the player's to paint. */
    private static EditedPuzzle blankOf(Variant variant) {
        Random random = new Random(0);
        Layout layout = variant.layout(random);
        Geometry geometry = Geometry.of(layout);
        EditedBoard board = EditedBoard.of(geometry);
        return EditedPuzzle.on(layout.equals(variant.layout(random)) ? board : board.withoutRegions());
    }
}
