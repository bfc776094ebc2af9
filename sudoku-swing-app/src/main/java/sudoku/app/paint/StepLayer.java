package sudoku.app.paint;

import java.awt.Shape;
import java.awt.geom.Line2D;
import java.awt.geom.Path2D;
import java.awt.geom.Point2D;
import java.awt.geom.QuadCurve2D;
import java.awt.geom.Rectangle2D;
import sudoku.app.paint.Palette.Ink;
import sudoku.engine.logic.Diagram;
import sudoku.engine.logic.Step;
import sudoku.engine.puzzle.Candidate;

/** A step's reasoning: the pattern in circles, what it strikes crossed, what it places boxed, and links as arrows. */
final class StepLayer {
    private StepLayer() {}

    static void paint(Sheet sheet) {
        Step step = sheet.picture().step;
        if (step == null) {
            return;
        }
        step.diagram().links().forEach(link -> paintArrow(sheet, link));
        for (Candidate member : step.diagram().pattern()) {
            if (sheet.picture().digitAt(member.cell()) != 0) {
                Shape ring = Sheet.circle(sheet.metrics().centreOf(member.cell()), sheet.share(0.38));
                sheet.draw(ring, Ink.HINT_MARK, sheet.share(0.045));
            } else if (!step.placements().contains(member)
                    && !step.eliminations().contains(member)) {
                paintMarked(sheet, member, ringAround(sheet, member), Ink.HINT_MARK);
            }
        }
        step.eliminations().forEach(struck -> paintStruck(sheet, struck));
        for (Candidate placed : step.placements()) {
            if (step.diagram().links().isEmpty()) {
                paintAnswer(sheet, placed);
            } else {
                paintMarked(sheet, placed, ringAround(sheet, placed).getBounds2D(), Ink.HINT_LINK);
            }
        }
    }

    /** Where no arrow points at the candidate, the digit to place can fill its cell. */
    private static void paintAnswer(Sheet sheet, Candidate placed) {
        Point2D centre = sheet.metrics().centreOf(placed.cell());
        Shape box = Sheet.circle(centre, sheet.share(0.42)).getBounds();
        sheet.g().setColor(sheet.palette().tint(0));
        sheet.g().fill(box);
        sheet.draw(box, Ink.HINT_LINK, sheet.share(0.045));
        sheet.write(placed.digit(), centre, Typeface.regular(sheet.share(DigitLayer.DIGIT_SIZE)), Ink.HINT_LINK);
    }

    private static Shape ringAround(Sheet sheet, Candidate candidate) {
        return Sheet.circle(sheet.metrics().centreOf(candidate), sheet.metrics().noteRadius());
    }

    /** Draws the candidate afresh on a clean ground, so that an arrow that passes cannot hide it. */
    private static void paintMarked(Sheet sheet, Candidate candidate, Shape mark, Ink ink) {
        sheet.g().setColor(sheet.palette().tint(0));
        sheet.g().fill(mark);
        sheet.draw(mark, ink, sheet.share(0.03));
        sheet.write(
                candidate.digit(),
                sheet.metrics().centreOf(candidate),
                Typeface.bold(sheet.share(DigitLayer.NOTE_SIZE)),
                ink);
    }

    private static void paintStruck(Sheet sheet, Candidate struck) {
        Rectangle2D box = ringAround(sheet, struck).getBounds2D();
        sheet.fill(box, Ink.ERROR_CELL);
        float width = sheet.share(0.022);
        sheet.draw(new Line2D.Double(box.getMinX(), box.getMinY(), box.getMaxX(), box.getMaxY()), Ink.ERROR, width);
        sheet.draw(new Line2D.Double(box.getMinX(), box.getMaxY(), box.getMaxX(), box.getMinY()), Ink.ERROR, width);
        sheet.write(
                struck.digit(),
                sheet.metrics().centreOf(struck),
                Typeface.bold(sheet.share(DigitLayer.NOTE_SIZE)),
                Ink.GIVEN);
    }

    /** Arrows bow a little, so that those along one row do not lie on each other or on other candidates. */
    private static void paintArrow(Sheet sheet, Diagram.Link link) {
        Point2D from = sheet.metrics().centreOf(link.from());
        Point2D to = sheet.metrics().centreOf(link.to());
        if (from.equals(to)) {
            return;
        }
        double bow = sheet.share(link.from().cell() == link.to().cell() ? 0.38 : 0.3) / from.distance(to);
        Point2D bend = new Point2D.Double(
                (from.getX() + to.getX()) / 2 + (to.getY() - from.getY()) * bow,
                (from.getY() + to.getY()) / 2 - (to.getX() - from.getX()) * bow);
        double radius = sheet.metrics().noteRadius();
        double headLength = sheet.share(0.14);
        Point2D start = towards(from, bend, radius);
        Point2D tip = towards(to, bend, radius);
        Point2D neck = towards(to, bend, radius + headLength);
        Shape curve =
                new QuadCurve2D.Double(start.getX(), start.getY(), bend.getX(), bend.getY(), neck.getX(), neck.getY());
        if (link.strong()) {
            sheet.draw(curve, Ink.HINT_LINK, sheet.share(0.032));
        } else {
            sheet.drawDashed(curve, Ink.HINT_LINK, sheet.share(0.028));
        }
        double barbX = (tip.getY() - neck.getY()) * 0.45;
        double barbY = (neck.getX() - tip.getX()) * 0.45;
        Path2D head = new Path2D.Double();
        head.moveTo(tip.getX(), tip.getY());
        head.lineTo(neck.getX() + barbX, neck.getY() + barbY);
        head.lineTo(neck.getX() - barbX, neck.getY() - barbY);
        head.closePath();
        sheet.fill(head, Ink.HINT_LINK);
    }

    private static Point2D towards(Point2D from, Point2D to, double length) {
        double share = length / from.distance(to);
        return new Point2D.Double(
                from.getX() + (to.getX() - from.getX()) * share, from.getY() + (to.getY() - from.getY()) * share);
    }
}
