package sudoku.engine.published;

import java.util.ArrayList;
import java.util.List;
import sudoku.api.Colour;
import sudoku.api.Figure;
import sudoku.api.Spot;
import sudoku.engine.text.BadInputException;

/** Collects the figures of a published drawing, and refuses one that would take too long to paint. */
public final class Drawing {
    public static final int MOST_FIGURES = 4000;

    /** Each point of a path counts 1, and so do each cell of its length, each character of a text and each cell that is painted over. */
    public static final int MOST_DETAIL = 40_000;

    private final List<Figure> figures = new ArrayList<>();
    private double detail;

    /** Throws a {@link BadInputException} as soon as a limit is passed. */
    public void add(Figure figure) {
        List<Spot> spots = figure.spots();
        detail += spots.size() + figure.text().length();
        for (int i = 1; i < spots.size() && figure.form() == Figure.Form.PATH; i++) {
            detail += distance(spots.get(i - 1), spots.get(i)) * Math.max(1, figure.lineWidth());
        }
        if (figure.form() != Figure.Form.PATH || !figure.fill().equals(Colour.NONE)) {
            Footprint room = Footprint.of(figure);
            detail += (room.bottom() - room.top()) * (room.right() - room.left());
        }
        if (figures.size() == MOST_FIGURES || detail > MOST_DETAIL) {
            throw tooLarge();
        }
        figures.add(figure);
    }

    public List<Figure> figures() {
        return List.copyOf(figures);
    }

    public static BadInputException tooLarge() {
        return new BadInputException(Publication.TEXT.message("limit.drawing", MOST_FIGURES, MOST_DETAIL));
    }

    static double distance(Spot one, Spot other) {
        return Math.hypot(one.row() - other.row(), one.column() - other.column());
    }
}
