package sudoku.render.paint;

import java.awt.Graphics2D;
import java.awt.font.GlyphVector;

/** Draws shaped text. A PDF has its own way, which stores each glyph once. */
public interface Lettering {
    Lettering DIRECT = (g, glyphs, x, y) -> g.drawGlyphVector(glyphs, x, y);

    /** Draws in the graphics' colour, from the start of the baseline. */
    void draw(Graphics2D g, GlyphVector glyphs, float x, float y);
}
