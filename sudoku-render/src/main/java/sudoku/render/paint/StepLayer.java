package sudoku.render.paint;

import java.awt.Color;
import java.awt.Shape;
import java.awt.geom.Line2D;
import java.awt.geom.Point2D;
import java.awt.geom.QuadCurve2D;
import java.awt.geom.Rectangle2D;
import java.util.function.IntFunction;
import org.jspecify.annotations.Nullable;
import sudoku.engine.board.CellSet;
import sudoku.engine.logic.core.Diagram;
import sudoku.engine.logic.core.Step;
import sudoku.engine.puzzle.Candidate;
import sudoku.render.paint.Palette.Ink;

/** A step's reasoning: the pattern in circles, what it strikes crossed, what it places boxed, and links as arrows. */
final class StepLayer {
    /** The least size of a marked candidate. On a large board it outgrows the notes, since it is what must be read. */
    private static final double LEAST_MARK = 0.235;

    private static final int ALPHA_OVER_A_CLUE = 90;

    private final Painting painting;
    private final Numerals marked;
    private final float radius;
    private final float answerRadius;
    private final float ringRadius;

    private StepLayer(Painting painting) {
        this.painting = painting;
        NoteGrid notes = painting.notes();
        double size = notes.columns() > 3 ? Math.min(LEAST_MARK, notes.fontSize() * 1.25) : notes.fontSize();
        this.marked = new Numerals(painting, Typeface.bold(painting.share(size)));
        this.radius = painting.share(notes.radius() * size / notes.fontSize());
        this.answerRadius = painting.share(painting.picture().isCrowded() ? 0.3 : 0.42);
        // Any wider, and the ring round a placed digit would reach a cage's sum.
        this.ringRadius = Math.min(answerRadius, painting.share(painting.picture().hasCages ? 0.275 : 0.38));
    }

    static void paint(Painting painting, CageLayer cages) {
        Step step = painting.picture().step;
        if (step != null) {
            cages.clearOfSums(() -> new StepLayer(painting).paint(step));
        }
    }

    /** Returns the cells in which the step shows a digit, or all that is left, in place of their notes. */
    static CellSet cellsWithoutNotes(@Nullable Step step) {
        return step == null ? CellSet.EMPTY : answeredBy(step).or(step.diagram().narrowed());
    }

    /** A digit that fills its cell would half cover the marks of the cell's other candidates. */
    private static CellSet answeredBy(Step step) {
        return step.diagram().links().isEmpty() ? Candidate.cellsOf(step.placements()) : CellSet.EMPTY;
    }

    /** Lines of sight pass under the digits that they cross. */
    static void paintSights(Painting painting, CageLayer cages) {
        Step step = painting.picture().step;
        if (step != null) {
            cages.clearOfSums(
                    () -> step.diagram().sights().forEach(sight -> new StepLayer(painting).paintSight(sight, step)));
        }
    }

    private void paint(Step step) {
        CellSet answered = answeredBy(step);
        step.diagram().links().forEach(this::paintArrow);
        for (Candidate member : step.diagram().pattern()) {
            if (painting.picture().digitAt(member.cell()) != 0) {
                Shape ring = Painting.circle(painting.metrics().centreOf(member.cell()), ringRadius);
                painting.draw(ring, Ink.HINT_MARK, painting.share(0.045));
            } else if (!answered.contains(member.cell())
                    && !step.placements().contains(member)
                    && !step.eliminations().contains(member)) {
                paintMember(member, step.diagram());
            }
        }
        step.eliminations().stream()
                .filter(struck -> !cellsWithoutNotes(step).contains(struck.cell()))
                .forEach(this::paintStruck);
        for (Candidate placed : step.placements()) {
            if (answered.contains(placed.cell())) {
                paintAnswer(placed);
            } else {
                paintMarked(placed, ringAround(placed).getBounds2D(), Ink.HINT_LINK);
            }
        }
    }

    /** Where no arrow points at the candidate, the digit to place can fill its cell. */
    private void paintAnswer(Candidate placed) {
        Point2D centre = painting.metrics().centreOf(placed.cell());
        if (painting.picture().hasCages) {
            // Below the cage's sum, which the reason may well name.
            centre.setLocation(centre.getX(), centre.getY() + painting.share(0.1));
        }
        Shape box = Painting.circle(centre, painting.picture().hasCages ? painting.share(0.25) : answerRadius)
                .getBounds();
        fillGround(box, placed, painting.palette().tint(0));
        painting.draw(box, Ink.HINT_LINK, painting.share(0.045));
        new Numerals(painting, Typeface.regular(Math.min(answerRadius * 1.6f, painting.share(DigitLayer.DIGIT_SIZE))))
                .write(placed.digit(), centre, Ink.HINT_LINK);
    }

    /** In a chain, what is taken as true is a filled disc, and what is taken as false a broken ring. */
    private void paintMember(Candidate member, Diagram diagram) {
        Shape ring = ringAround(member);
        if (diagram.showsFalse(member)) {
            fillGround(ring, member, painting.palette().tint(0));
            painting.drawDashed(ring, painting.palette().of(Ink.NOTE), painting.share(0.02));
            marked.write(member.digit(), painting.centreOf(member), Ink.NOTE);
        } else if (diagram.links().isEmpty()) {
            paintMarked(member, ring, Ink.HINT_MARK);
        } else {
            painting.fill(ring, Ink.HINT_MARK);
            marked.write(
                    member.digit(),
                    painting.centreOf(member),
                    painting.palette().tint(0));
        }
    }

    /** From a placed digit's ring, or from a candidate, to the cell that it sees. */
    private void paintSight(Diagram.Sight sight, Step step) {
        boolean placed = painting.picture().digitAt(sight.from()) != 0;
        int digit = step.diagram().pattern().get(0).digit();
        IntFunction<Point2D> centreOf =
                cell -> placed ? painting.metrics().centreOf(cell) : painting.centreOf(new Candidate(cell, digit));
        Point2D end = centreOf.apply(sight.to());
        Point2D start = Painting.towards(centreOf.apply(sight.from()), end, placed ? ringRadius : radius);
        Color faint = painting.palette().faded(painting.palette().of(Ink.HINT_MARK));
        painting.draw(new Line2D.Double(start, end), faint, painting.share(0.03));
        painting.fill(Painting.circle(end, painting.share(0.055)), faint);
    }

    /** A clue that is drawn in the cell shows through the ground, since it may be what the step is about. */
    private void fillGround(Shape mark, Candidate candidate, Color ground) {
        boolean onAClue = painting.picture().markings.stream()
                .anyMatch(marking -> !marking.isHouse()
                        && !marking.hasFence()
                        && marking.cells().contains(candidate.cell()));
        painting.fill(
                mark,
                onAClue ? new Color(ground.getRed(), ground.getGreen(), ground.getBlue(), ALPHA_OVER_A_CLUE) : ground);
    }

    private Shape ringAround(Candidate candidate) {
        return Painting.circle(painting.centreOf(candidate), radius);
    }

    /** Draws the candidate afresh on a clean ground, so that no arrow can hide it. */
    private void paintMarked(Candidate candidate, Shape mark, Ink ink) {
        fillGround(mark, candidate, painting.palette().tint(0));
        painting.draw(mark, ink, painting.share(0.03));
        marked.write(candidate.digit(), painting.centreOf(candidate), ink);
    }

    /** Only the ends of the cross are drawn, so that its digit can be read. */
    private void paintStruck(Candidate struck) {
        Rectangle2D box = ringAround(struck).getBounds2D();
        Point2D centre = painting.centreOf(struck);
        fillGround(box, struck, painting.palette().of(Ink.ERROR_CELL));
        for (double x : new double[] {box.getMinX(), box.getMaxX()}) {
            for (double y : new double[] {box.getMinY(), box.getMaxY()}) {
                Point2D corner = new Point2D.Double(x, y);
                painting.draw(
                        new Line2D.Double(corner, Painting.towards(corner, centre, radius * 0.5)),
                        Ink.ERROR,
                        painting.share(0.028));
            }
        }
        marked.write(struck.digit(), centre, Ink.ERROR);
    }

    /** Arrows bow a little, so that those along one row do not lie on each other or on other candidates. */
    private void paintArrow(Diagram.Link link) {
        Point2D from = painting.centreOf(link.from());
        Point2D to = painting.centreOf(link.to());
        if (from.equals(to)) {
            return;
        }
        double bow = painting.share(link.from().cell() == link.to().cell() ? 0.38 : 0.3) / from.distance(to);
        Point2D bend = new Point2D.Double(
                (from.getX() + to.getX()) / 2 + (to.getY() - from.getY()) * bow,
                (from.getY() + to.getY()) / 2 - (to.getX() - from.getX()) * bow);
        double headLength = painting.share(0.14);
        Point2D start = Painting.towards(from, bend, radius);
        Point2D tip = Painting.towards(to, bend, radius);
        Point2D neck = Painting.towards(to, bend, radius + headLength);
        Shape curve =
                new QuadCurve2D.Double(start.getX(), start.getY(), bend.getX(), bend.getY(), neck.getX(), neck.getY());
        if (link.strong()) {
            painting.draw(curve, Ink.HINT_LINK, painting.share(0.032));
        } else {
            painting.drawDashed(curve, painting.palette().of(Ink.HINT_LINK), painting.share(0.028));
        }
        painting.fill(Painting.chevron(tip, neck, headLength, 0.45), Ink.HINT_LINK);
    }
}
