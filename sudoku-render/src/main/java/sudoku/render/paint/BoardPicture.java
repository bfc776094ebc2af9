package sudoku.render.paint;

import java.awt.geom.Rectangle2D;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.function.IntUnaryOperator;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import sudoku.api.CellPair;
import sudoku.api.Figure;
import sudoku.api.Spot;
import sudoku.engine.board.BoardShape;
import sudoku.engine.board.CellNames;
import sudoku.engine.board.CellSet;
import sudoku.engine.board.Marking;
import sudoku.engine.board.Place;
import sudoku.engine.board.Symbols;
import sudoku.engine.game.Markup;
import sudoku.engine.logic.core.Step;
import sudoku.engine.published.Footprint;
import sudoku.engine.published.Publication;
import sudoku.engine.published.Sight;
import sudoku.engine.puzzle.Candidate;
import sudoku.engine.puzzle.Geometry;
import sudoku.engine.puzzle.Grid;
import sudoku.engine.puzzle.Puzzle;
import sudoku.engine.puzzle.RegionColours;

/** What is to be drawn. It need not be a valid puzzle: a loose piece and a half-painted layout are pictures too. */
public final class BoardPicture {
    /** The region of a cell that is not drawn at all. */
    public static final int ABSENT = -1;
    /** The region of a cell of the frame that is in no region yet. */
    public static final int HOLE = -2;

    private static final double MARGIN = 0.8;

    /** How far a drawing may reach over the frame, in cells, and still need no margin. */
    private static final double OVERHANG = 0.08;

    final BoardShape shape;
    final int[] regions;
    final Grid givens;
    List<Marking> markings = List.of();
    Marking drawing = DrawingLayer.markingOf(List.of());
    CellSet darkCells = CellSet.EMPTY;
    CellSet fog = CellSet.EMPTY;
    Set<Figure> blackAndWhite = Set.of();
    private Publication publication = Publication.NONE;
    CellNames cellNames = CellNames.LETTERS;
    boolean hasCages;
    boolean hasMarksOnEdges;
    boolean hasMarksOnCorners;
    boolean hasTextsAbove;
    boolean hasTextsBelow;
    private boolean hasMarksInCells;
    Grid digits;
    IntUnaryOperator colourOfCell = cell -> 0;
    boolean tintsCages;
    float smallestPrint;
    Symbols symbols = Symbols.NUMBERS;
    Lettering lettering = Lettering.DIRECT;
    List<CellPair> differing = List.of();
    boolean strongColours;
    boolean labelled;
    IntUnaryOperator notes = cell -> 0;
    IntUnaryOperator struck = cell -> 0;
    Markup markup = Markup.NONE;
    CellSet places = CellSet.EMPTY;
    CellSet pairs = CellSet.EMPTY;
    CellSet band = CellSet.EMPTY;
    CellSet selection = CellSet.EMPTY;
    int cursor = -1;
    int sameDigit;
    int firstFigure;
    CellSet clashes = CellSet.EMPTY;
    List<Marking> broken = List.of();
    CellSet wrong = CellSet.EMPTY;
    CellSet focus = CellSet.EMPTY;

    @Nullable
    Step step;

    /** Starts a picture from a region number, {@link #ABSENT} or {@link #HOLE} for each cell. */
    public BoardPicture(BoardShape shape, IntUnaryOperator regionOf, Grid givens) {
        this.shape = shape;
        this.regions = new int[shape.cellCount()];
        this.givens = givens;
        this.digits = givens;
        Arrays.setAll(regions, regionOf);
    }

    public static BoardPicture of(Puzzle puzzle) {
        Geometry geometry = puzzle.geometry();
        return new BoardPicture(geometry.shape(), geometry::regionOf, puzzle.givens()).markings(geometry.markings());
    }

    /** Returns a puzzle with faint colours, never alike on neighbouring regions. */
    public static BoardPicture tinted(Puzzle puzzle) {
        BoardPicture picture = of(puzzle);
        boolean shaded = picture.has(figure -> figure.form() == Figure.Form.OUTLINE && !Marking.isFence(figure));
        // Under shaded houses, tints would only muddy boxes, which need none to be told apart.
        if (!shaded || !puzzle.geometry().hasUsualBoxes()) {
            RegionColours colours = RegionColours.of(puzzle.geometry());
            picture.colourOfCell = cell -> colours.colourOf(picture.regions[cell]);
        }
        return picture;
    }

    /** Adds the drawing and the fog of a puzzle as it is seen. A drawing was made for a plain board, so any tints go. */
    public BoardPicture published(Publication seen) {
        publication = seen;
        fog = Sight.hiddenBy(seen, shape);
        if (seen.drawing().isEmpty() && fog.isEmpty()) {
            return this;
        }
        drawing = DrawingLayer.markingOf(seen.drawing());
        darkCells = DrawingLayer.darkCells(seen.drawing(), shape);
        blackAndWhite = BlackAndWhite.in(seen.drawing());
        darkCells = blackAndWhite.stream()
                .filter(figure -> !BlackAndWhite.isDot(figure))
                .map(figure -> Footprint.of(figure).cellsOn(shape))
                .reduce(darkCells, CellSet::or);
        colourOfCell = cell -> 0;
        tintsCages = false;
        return markings(markings);
    }

    /** Sets the font size, in the units of the metrics, that cages' sums grow to as far as their cells allow. */
    public BoardPicture smallestPrint(float size) {
        smallestPrint = size;
        return this;
    }

    /** Tints the cages instead of the regions, if there are any, never alike on neighbours. */
    public BoardPicture cagesTinted(Geometry geometry) {
        if (hasCages) {
            colourOfCell = geometry.derived(CageColours.class, CageColours::new)::colourOf;
            tintsCages = true;
        }
        return this;
    }

    /** Returns the board with the figures outside its frame, in cells from the frame's top left corner. */
    public Rectangle2D extent() {
        Rectangle2D extent = new Rectangle2D.Double(0, 0, shape.columns(), shape.rows());
        for (Marking marking : markings) {
            for (Figure figure : marking.figures()) {
                for (Spot spot : figure.spots()) {
                    extent.add(
                            reach(spot.column(), figure.width(), shape.columns()),
                            reach(spot.row(), figure.height(), shape.rows()));
                }
            }
        }
        for (Figure figure : drawing.figures()) {
            Footprint room = Footprint.of(figure);
            extent.add(beyond(room.left(), shape.columns()), beyond(room.top(), shape.rows()));
            extent.add(beyond(room.right(), shape.columns()), beyond(room.bottom(), shape.rows()));
        }
        return extent;
    }

    /** A figure may be far larger than the board, and must not shrink it to nothing. */
    private static double beyond(double at, int cells) {
        boolean overhangs = at < -OVERHANG || at > cells + OVERHANG;
        return overhangs ? Math.max(-4, Math.min(cells + 4, at + Math.copySign(OVERHANG, at))) : 0;
    }

    /** Every side with a figure beyond it gets the same margin if that is enough, so that the board stays centred. */
    private static double reach(double at, double size, int cells) {
        return at < 0 ? Math.min(-MARGIN, at - size / 2) : at > cells ? Math.max(cells + MARGIN, at + size / 2) : at;
    }

    /** Returns the cells that a hint is about, if one shows. */
    public CellSet hintCells() {
        return stepCells().or(focus);
    }

    CellSet stepCells() {
        if (step == null) {
            return CellSet.EMPTY;
        }
        return step.diagram()
                .shaded()
                .or(Candidate.cellsOf(step.diagram().pattern()))
                .or(Candidate.cellsOf(step.placements()))
                .or(Candidate.cellsOf(step.eliminations()));
    }

    boolean has(Predicate<Figure> wanted) {
        return markingsAndDrawing()
                .anyMatch(marking -> marking.figures().stream().anyMatch(wanted));
    }

    Stream<Marking> markingsAndDrawing() {
        return Stream.concat(markings.stream(), Stream.of(drawing));
    }

    private boolean isTextInACell(Figure figure) {
        return figure.form() == Figure.Form.TEXT && Place.isBody(figure, Place.Sort.CELL, shape);
    }

    /** Tells whether clues take up the rim of the cells, so that marks round a digit must be smaller. */
    boolean isCrowded() {
        return hasCages || hasMarksOnEdges || hasMarksOnCorners || hasMarksInCells;
    }

    boolean isOverlapping() {
        return shape.grids().size() > 1;
    }

    public BoardShape shape() {
        return shape;
    }

    /** Tells whether any cell shows a small digit. */
    public boolean hasNotes() {
        return IntStream.range(0, regions.length)
                .anyMatch(cell -> notesAt(cell) != 0 || struckAt(cell) != 0 || cornersAt(cell) != 0);
    }

    public int regionOf(int cell) {
        return regions[cell];
    }

    public boolean isGiven(int cell) {
        return !givens.isEmpty(cell);
    }

    public int digitAt(int cell) {
        return digits.get(cell);
    }

    public int notesAt(int cell) {
        return digits.isEmpty(cell) ? notes.applyAsInt(cell) : 0;
    }

    public int struckAt(int cell) {
        return digits.isEmpty(cell) ? struck.applyAsInt(cell) & ~notesAt(cell) : 0;
    }

    /** A step's marks need the places of the centre notes, and colours of their own. */
    public Markup markup() {
        return step == null ? markup : Markup.NONE;
    }

    public int cornersAt(int cell) {
        return digits.isEmpty(cell) ? markup().cornersAt(cell) : 0;
    }

    public boolean isClashing(int cell) {
        return clashes.contains(cell);
    }

    public boolean isWrong(int cell) {
        return wrong.contains(cell);
    }

    public List<Marking> markings() {
        return markings;
    }

    public List<Figure> drawing() {
        return drawing.figures();
    }

    public Publication publication() {
        return publication;
    }

    public CellNames cellNames() {
        return cellNames;
    }

    public BoardPicture cellNames(CellNames names) {
        cellNames = names;
        return this;
    }

    public BoardPicture markings(List<Marking> ofRules) {
        markings = ofRules;
        hasCages = has(Marking::isFence);
        hasMarksOnEdges = has(figure -> Place.isBody(figure, Place.Sort.EDGE, shape));
        hasMarksOnCorners = has(figure -> Place.isBody(figure, Place.Sort.CORNER, shape));
        hasTextsAbove = hasCages
                || has(figure -> isTextInACell(figure) && figure.spots().get(0).row() % 1 < 0.3);
        hasTextsBelow =
                has(figure -> isTextInACell(figure) && figure.spots().get(0).row() % 1 > 0.7);
        hasMarksInCells = has(figure -> Place.isBody(figure, Place.Sort.CELL, shape));
        return this;
    }

    /** Gives each region the strong colour with the index that {@code colourOf} returns for it. */
    public BoardPicture asPieces(IntUnaryOperator colourOf) {
        colourOfCell = cell -> colourOf.applyAsInt(regions[cell]);
        strongColours = true;
        return this;
    }

    public Symbols symbols() {
        return symbols;
    }

    /** Sets how the digits are shown. The symbols must {@linkplain Symbols#suits suit} the board. */
    public BoardPicture symbols(Symbols shown) {
        symbols = shown;
        return this;
    }

    /** Shows in the cursor's cell a figure that has been typed and waits for a second; 0 for none. */
    public BoardPicture firstFigure(int figure) {
        firstFigure = figure;
        return this;
    }

    public BoardPicture lettering(Lettering drawn) {
        lettering = drawn;
        return this;
    }

    /** Joins cells that must differ by thin curves. */
    public BoardPicture differing(List<CellPair> pairs) {
        differing = pairs;
        return this;
    }

    /** Adds row letters and column numbers. */
    public BoardPicture labelled() {
        labelled = true;
        return this;
    }

    /** Sets the digits, givens included. Those that are not givens look like a player's entries. */
    public BoardPicture digits(Grid all) {
        digits = all;
        return this;
    }

    public BoardPicture notes(IntUnaryOperator notesOfCell) {
        notes = notesOfCell;
        return this;
    }

    /** Sets the digits to show crossed out, as ruled out by earlier hints. */
    public BoardPicture struck(IntUnaryOperator struckInCell) {
        struck = struckInCell;
        return this;
    }

    public BoardPicture markup(Markup ofPlayer) {
        markup = ofPlayer;
        return this;
    }

    /** Highlights the cells where a digit can still go, and those with two candidates. */
    public BoardPicture candidates(CellSet ofDigit, CellSet withTwo) {
        places = ofDigit;
        pairs = withTwo;
        return this;
    }

    /** Sets the cells that are highlighted as one band. */
    public BoardPicture band(CellSet cells) {
        band = cells;
        return this;
    }

    /** Sets the selected cells, and the one among them that has the cursor, or -1. */
    public BoardPicture selection(CellSet cells, int cursorCell) {
        selection = cells;
        cursor = cursorCell;
        return this;
    }

    /** Highlights a digit wherever it stands or is noted; 0 for none. */
    public BoardPicture sameDigit(int digit) {
        sameDigit = digit;
        return this;
    }

    public BoardPicture clashes(CellSet cells) {
        clashes = cells;
        return this;
    }

    /** Sets the markings of the clues that the digits break. */
    public BoardPicture broken(List<Marking> ofClues) {
        broken = ofClues;
        return this;
    }

    public BoardPicture wrong(CellSet cells) {
        wrong = cells;
        return this;
    }

    /** Outlines the cells where a hint says to look, or among pieces, those that are at fault. */
    public BoardPicture focus(CellSet cells) {
        focus = cells;
        return this;
    }

    /** Shows a step's reasoning and effects. */
    public BoardPicture step(Step shown) {
        step = shown;
        return this;
    }
}
