package sudoku.app.desktop.editor;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.function.Supplier;
import sudoku.api.Layout;
import sudoku.api.Variant;
import sudoku.app.desktop.kit.Names;
import sudoku.engine.published.Caption;
import sudoku.engine.puzzle.Geometry;
import sudoku.play.config.Words;
import sudoku.play.plugin.VariantCatalog;

/** A draft or a kind of empty board to start on. Making it may call a plugin, and so belongs off the event thread. */
record Template(String title, Supplier<Drafts.Kept> start) {
    private static final Words WORDS = EditorDialog.WORDS;

    /** Returns a heading, the drafts, every variant's board, and the sizes that no built-in variant has. */
    static List<Template> all(List<Drafts.Kept> drafts, VariantCatalog catalog) {
        List<Template> all = new ArrayList<>(List.of(blank(WORDS.get("template"), () -> EditedPuzzle.blank(9))));
        for (Drafts.Kept draft : drafts) {
            EditedPuzzle puzzle = draft.puzzle();
            String name = draft.caption().title().isEmpty()
                    ? WORDS.get(
                            "template.untitled",
                            puzzle.size(),
                            puzzle.givens().filledCells().size(),
                            puzzle.board().clues().size())
                    : draft.caption().title();
            all.add(new Template(WORDS.get("template.draft", name), () -> draft));
        }
        for (Variant variant : catalog.variants()) {
            all.add(blank(Names.variant(variant), () -> blankOf(variant)));
        }
        for (int size : new int[] {5, 7, 8}) {
            all.add(blank(WORDS.get("template.size", size), () -> EditedPuzzle.blank(size)));
        }
        return all;
    }

    private static Template blank(String title, Supplier<EditedPuzzle> board) {
        return new Template(title, () -> new Drafts.Kept(board.get(), Caption.NONE));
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
