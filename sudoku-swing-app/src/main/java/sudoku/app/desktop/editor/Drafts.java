package sudoku.app.desktop.editor;

import java.util.ArrayList;
import java.util.List;

/** The editor's undo history. */
final class Drafts {
    private final List<Sketch> sketches = new ArrayList<>();
    private int place;

    Drafts(Sketch first) {
        sketches.add(first);
    }

    Sketch current() {
        return sketches.get(place);
    }

    void add(Sketch next) {
        sketches.subList(place + 1, sketches.size()).clear();
        sketches.add(next);
        place++;
    }

    /** Changes the latest sketch, so that one drag is undone as one. */
    void amend(Sketch next) {
        sketches.set(place, next);
    }

    boolean canStep(int by) {
        return place + by >= 0 && place + by < sketches.size();
    }

    void step(int by) {
        place += by;
    }
}
