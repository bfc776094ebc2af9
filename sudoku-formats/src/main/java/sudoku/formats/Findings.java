package sudoku.formats;

import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import sudoku.formats.raw.RawPuzzle;
import sudoku.formats.raw.RegionMap;

/** Puts together what stands apart in a file: a title, a grid, its regions and its rules. */
final class Findings {
    private final Consumer<RawPuzzle> onPuzzle;
    private final Remarks remarks;
    private String setting = "";
    private @Nullable String title;
    private @Nullable RawPuzzle openGrid;
    private @Nullable RegionMap earlyMap;

    Findings(Consumer<RawPuzzle> onPuzzle, Remarks remarks) {
        this.onPuzzle = onPuzzle;
        this.remarks = remarks;
    }

    Remarks remarks() {
        return remarks;
    }

    void title(@Nullable String text) {
        title = text == null ? title : text;
    }

    /** Takes a setting such as {@code type: diagonal}, which speaks of the grid above it and of all that follow. */
    void setting(String text) {
        setting = text;
        if (openGrid != null) {
            openGrid.withHint(text);
        }
    }

    /** Adds a grid, and keeps it open, since its regions or rules may follow. */
    void addGrid(RawPuzzle grid) {
        closeGrid();
        if (earlyMap != null) {
            grid.withRegions(earlyMap);
            earlyMap = null;
        }
        openGrid = entitle(grid);
    }

    /** Gives a map to the grid above it or, if that has its regions, to the grid below. */
    void addRegions(RegionMap map) {
        if (openGrid != null && !openGrid.hasRegions()) {
            openGrid.withRegions(map);
            title = null;
        } else {
            close();
            earlyMap = map;
        }
    }

    /** Returns the grid that rules on the next line would belong to. */
    @Nullable
    RawPuzzle openGrid() {
        return openGrid;
    }

    void add(RawPuzzle raw) {
        close();
        onPuzzle.accept(entitle(raw));
    }

    /** Finishes whatever was waiting for more. */
    void close() {
        closeGrid();
        if (earlyMap != null) {
            onPuzzle.accept(RawPuzzle.refused(earlyMap.line(), "regions.alone"));
            earlyMap = null;
        }
    }

    /** Finishes what was waiting, and forgets the title, before something that is no puzzle. */
    void closeForPieces() {
        close();
        title = null;
    }

    private RawPuzzle entitle(RawPuzzle raw) {
        (setting.isEmpty() ? raw : raw.withHint(setting)).titled(title);
        title = null;
        return raw;
    }

    private void closeGrid() {
        if (openGrid != null) {
            onPuzzle.accept(openGrid);
            openGrid = null;
        }
    }
}
