package sudoku.formats.json;

import com.github.weisj.jsvg.geometry.path.BuildHistory;
import com.github.weisj.jsvg.geometry.path.PathCommand;
import com.github.weisj.jsvg.geometry.path.PathParser;
import com.github.weisj.jsvg.paint.impl.DefaultPaintParser;
import java.awt.Color;
import java.awt.geom.IllegalPathStateException;
import java.awt.geom.Path2D;
import java.awt.geom.PathIterator;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.OptionalInt;
import java.util.logging.Level;
import java.util.logging.Logger;
import java.util.regex.Pattern;
import sudoku.api.Spot;
import sudoku.engine.published.Drawing;

/** Colours and paths as CSS and SVG write them. */
final class Svg {
    /** How far, in pixels, a straight stretch may stray from the curve that it stands for. */
    private static final double FLATNESS = 0.15;

    /** JSVG would close such a path again and again until the memory is full. */
    private static final Pattern NUMBER_AFTER_CLOSE = Pattern.compile("[zZ]\\s*+[^a-zA-Z]");

    /** JSVG would print each fault, with a stranger's text in it, to the terminal. */
    private static final Logger LOG = Logger.getLogger("com.github.weisj.jsvg");

    static {
        LOG.setLevel(Level.OFF);
    }

    private Svg() {}

    /** Returns a colour's opacity, red, green and blue, or nothing for a text that names none. */
    static OptionalInt colour(String text) {
        try {
            Color colour = text.isEmpty() ? null : new DefaultPaintParser().parseColor(text.toLowerCase(Locale.ROOT));
            return colour == null ? OptionalInt.empty() : OptionalInt.of(colour.getRGB());
        } catch (IllegalArgumentException | IndexOutOfBoundsException malformed) {
            return OptionalInt.empty();
        }
    }

    /** Returns the parts of a path, each as points joined by straight lines. Of a malformed path, little or nothing is left. */
    static List<List<Spot>> path(String data, double pixelsToACell) {
        if (NUMBER_AFTER_CLOSE.matcher(data).find()) {
            return List.of();
        }
        Path2D path = new Path2D.Double();
        try {
            BuildHistory history = new BuildHistory();
            for (PathCommand command : new PathParser(data).parsePathCommand()) {
                command.appendPath(path, history);
            }
        } catch (IllegalArgumentException
                | IllegalStateException
                | IndexOutOfBoundsException
                | IllegalPathStateException malformed) {
            return List.of();
        }
        List<List<Spot>> parts = new ArrayList<>();
        double[] point = new double[6];
        int count = 0;
        for (PathIterator walk = path.getPathIterator(null, FLATNESS); !walk.isDone(); walk.next()) {
            if (++count > Drawing.MOST_DETAIL) {
                throw Drawing.tooLarge();
            }
            int segment = walk.currentSegment(point);
            if (segment == PathIterator.SEG_MOVETO) {
                parts.add(new ArrayList<>());
            }
            List<Spot> part = parts.get(parts.size() - 1);
            part.add(
                    segment == PathIterator.SEG_CLOSE
                            ? part.get(0)
                            : Sketch.spot(point[1] / pixelsToACell, point[0] / pixelsToACell));
        }
        return parts;
    }
}
