package sudoku.console.terminal;

import static sudoku.console.terminal.ViewState.WORDS;

import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import sudoku.api.Cell;
import sudoku.api.Colour;
import sudoku.api.Figure;
import sudoku.api.Spot;
import sudoku.engine.board.BoardShape;
import sudoku.engine.board.CellSet;
import sudoku.engine.board.Marking;
import sudoku.engine.board.Place;
import sudoku.engine.puzzle.Geometry;
import sudoku.engine.text.Message;
import sudoku.play.config.Words;

/** Turns markings into characters, so that they can be told apart without colour. It holds only what fits beside a digit. */
final class MarkingArt {
    static final MarkingArt NONE = new MarkingArt(new BoardShape(4), List.of());

    private static final String LETTERS = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJ";
    private static final char SEVERAL = '*';
    private static final char START = '@';
    private static final Map<String, String> BRACKETS =
            Map.of("circle", "()", "diamond", "{}", "wide", "==", "tall", "!!");

    private final BoardShape shape;
    private final Map<Integer, Character> letters = new HashMap<>();
    private final Map<Integer, String> brackets = new HashMap<>();
    private final Set<Integer> starts = new HashSet<>();
    private final Map<Integer, Character> corners = new HashMap<>();
    private final Map<List<Integer>, Character> edges = new HashMap<>();
    private final Map<Integer, String> onCorners = new HashMap<>();
    private final Map<Integer, Integer> cages = new HashMap<>();
    private final Map<Integer, String> sums = new HashMap<>();
    private final Map<Square, String> outside = new HashMap<>();
    private final Map<Marking, Character> lettered = new LinkedHashMap<>();
    private final Map<String, Message> signs = new LinkedHashMap<>();
    private int lettersUsed;
    private boolean drawsAny;

    /** A row and a column that may lie one beyond the board's. */
    record Square(int row, int column) {}

    private MarkingArt(BoardShape shape, List<Marking> markings) {
        this.shape = shape;
        for (Marking marking : markings) {
            draw(marking);
            drawsAny |= !marking.figures().isEmpty();
        }
    }

    static MarkingArt of(Geometry geometry) {
        return geometry.derived(MarkingArt.class, any -> new MarkingArt(any.shape(), any.markings()));
    }

    boolean drawsAny() {
        return drawsAny;
    }

    boolean isLettered(int cell) {
        return letters.containsKey(cell);
    }

    char before(int cell) {
        return letters.getOrDefault(cell, brackets.getOrDefault(cell, "  ").charAt(0));
    }

    char after(int cell) {
        return starts.contains(cell) ? START : brackets.getOrDefault(cell, "  ").charAt(1);
    }

    /** Returns what crosses a cell's top left corner. */
    char cornerOf(int cell) {
        return corners.getOrDefault(cell, ' ');
    }

    /** Returns the text of a mark on a cell's top left corner, if there is such a mark. */
    Optional<String> onCornerOf(int cell) {
        return Optional.ofNullable(onCorners.get(cell));
    }

    /** Returns the mark between a cell and the next to its right or below it. */
    Optional<Character> between(int first, int second) {
        return Optional.ofNullable(edges.get(List.of(first, second)));
    }

    /** Returns a number that the cells of one cage share, or -1. */
    int cageOf(int cell) {
        return cages.getOrDefault(cell, -1);
    }

    String sumAbove(int cell) {
        return sums.getOrDefault(cell, "");
    }

    /** Tells whether anything is drawn on the lines between rows. */
    boolean needsEdges() {
        return !cages.isEmpty() || !edges.isEmpty() || !onCorners.isEmpty();
    }

    boolean hasSums() {
        return !sums.isEmpty();
    }

    String outsideAt(int row, int column) {
        return outside.getOrDefault(new Square(row, column), "");
    }

    boolean hasOutside(Predicate<Square> where) {
        return outside.keySet().stream().anyMatch(where);
    }

    /** Returns a marking's name, with its letter if it has one. */
    String captionOf(Marking marking) {
        return Words.say(marking.name()) + (lettered.containsKey(marking) ? " (" + lettered.get(marking) + ")" : "");
    }

    /** Lists the letters of extra houses. Those of clues are too many, and are told at the cursor. */
    List<String> legend() {
        return lettered.keySet().stream()
                .filter(Marking::isHouse)
                .map(marking -> lettered.get(marking) + " " + Words.say(marking.name()))
                .toList();
    }

    /** Tells what the characters on this board stand for, where they do not look like the marks in the rules. */
    List<Message> signs() {
        return List.copyOf(signs.values());
    }

    /** A clue has room for one sign, so its most telling figure stands for it. */
    private void draw(Marking marking) {
        List<Figure> figures = marking.figures();
        Optional<Figure> outline = last(figures, figure -> figure.form() == Figure.Form.OUTLINE);
        Optional<Figure> beyond = last(
                figures,
                figure -> isAt(figure, Place.Sort.OUTSIDE) && !figure.text().isEmpty());
        Optional<Figure> onEdge = last(figures, figure -> Place.of(figure).sortOn(shape) == Place.Sort.EDGE);
        Optional<Figure> inCell = last(
                figures,
                figure -> isAt(figure, Place.Sort.CELL) && figure.text().isEmpty());
        Optional<Figure> onCorner = last(figures, figure -> isAt(figure, Place.Sort.CORNER));
        if (outline.isPresent()) {
            outline(marking, outline.get());
        } else if (marking.hasLine()) {
            line(marking);
        } else if (beyond.isPresent()) {
            outside(marking, beyond.get());
        } else if (onCorner.isPresent()) {
            corner(onCorner.get());
        } else if (onEdge.isPresent()) {
            edge(onEdge.get());
        } else if (inCell.isPresent()) {
            figures.stream()
                    .filter(figure ->
                            isAt(figure, Place.Sort.CELL) && figure.text().isEmpty())
                    .forEach(this::disc);
        } else if (!figures.isEmpty()) {
            letter(marking, ' ');
            explain("letter");
        }
    }

    private static Optional<Figure> last(List<Figure> figures, Predicate<Figure> wanted) {
        return figures.stream().filter(wanted).reduce((under, over) -> over);
    }

    private boolean isAt(Figure figure, Place.Sort sort) {
        return Place.isBody(figure, sort, shape);
    }

    private void outline(Marking marking, Figure outline) {
        CellSet cells = shape.cellsAt(outline.spots());
        // Walls cannot show a cage that overlaps another.
        if (!Marking.isFence(outline) || cells.isEmpty() || cells.stream().anyMatch(cages::containsKey)) {
            letter(marking, ' ');
            if (!marking.isHouse()) {
                explain("letter");
            }
            return;
        }
        cells.forEach(cell -> cages.put(cell, cells.first()));
        if (!outline.text().isEmpty()) {
            sums.put(cells.first(), outline.text());
        }
        explain("cage");
    }

    private void line(Marking marking) {
        char slant = trace(marking.cells());
        letter(marking, marking.isHouse() ? slant : ' ');
        if (!marking.isHouse()) {
            explain("line");
        }
        for (Figure figure : marking.figures()) {
            if (isAt(figure, Place.Sort.CELL) || (figure.form() == Figure.Form.PATH && figure.lineWidth() > 0.5)) {
                shape.cellsAt(figure.spots()).forEach(starts::add);
                explain("start");
            }
        }
    }

    private void disc(Figure figure) {
        boolean round = figure.form() == Figure.Form.DISC;
        boolean upright = figure.angle() % 90 == 0;
        String name = round
                ? "circle"
                : !upright
                        ? "diamond"
                        : figure.width() > figure.height()
                                ? "wide"
                                : figure.width() < figure.height() ? "tall" : "square";
        brackets.put(shape.cellsAt(figure.spots()).first(), BRACKETS.getOrDefault(name, "[]"));
        explain(name);
    }

    private void corner(Figure figure) {
        Place place = Place.of(figure);
        onCorners.put(shape.cellAt(place.row(), place.column()), figure.text().replace(" ", ""));
        explain("corner");
    }

    private void edge(Figure figure) {
        Place place = Place.of(figure);
        boolean besideEachOther = place.down() % 2 == 1;
        int second = shape.cellAt(place.row(), place.column());
        int first = besideEachOther ? shape.shifted(second, 0, -1) : shape.shifted(second, -1, 0);
        // A digit between cells would pass for one in a cell.
        boolean isPlain = figure.text().matches("[!-/:-~]");
        char mark = !figure.text().isEmpty()
                ? isPlain ? figure.text().charAt(0) : SEVERAL
                : switch (figure.form()) {
                    case DISC -> figure.fill().equals(Colour.BLACK) ? '#' : 'o';
                    case PATH -> {
                        Spot tip = figure.spots().get(1);
                        yield besideEachOther
                                ? 2 * tip.column() > place.across() ? '>' : '<'
                                : 2 * tip.row() > place.down() ? 'v' : '^';
                    }
                    default -> '%';
                };
        edges.merge(List.of(first, second), mark, (one, other) -> SEVERAL);
        if (mark == SEVERAL) {
            explain("star");
        } else if (figure.spots().size() == 1 && figure.text().isEmpty()) {
            explain(mark == 'o' ? "hollow_dot" : mark == '#' ? "filled_dot" : "edge_diamond");
        }
    }

    private void outside(Marking marking, Figure number) {
        // The arrow, if there is one, runs from the number to the frame.
        Optional<List<Spot>> arrow =
                last(marking.figures(), figure -> figure.head() > 0).map(Figure::spots);
        double down =
                arrow.map(spots -> spots.get(1).row() - spots.get(0).row()).orElse(0.0);
        double right = arrow.map(spots -> spots.get(1).column() - spots.get(0).column())
                .orElse(0.0);
        String slant = down * right == 0 ? "" : down * right > 0 ? "\\" : "/";
        // A cell has room for three characters, so a longer number keeps only its closing bracket.
        String frame = number.form() == Figure.Form.TEXT ? "  " : number.form() == Figure.Form.DISC ? "()" : "[]";
        String text =
                ((number.text().length() > 1 ? "" : frame.substring(0, 1)) + number.text() + frame.charAt(1)).strip();
        if (!frame.isBlank()) {
            explain(frame.equals("()") ? "circle" : "square");
        }
        Spot spot = number.spots().get(0);
        outside.merge(
                new Square(nearest(spot.row(), shape.rows()), nearest(spot.column(), shape.columns())),
                right > 0 ? text + slant : slant + text,
                (one, other) -> String.valueOf(SEVERAL));
    }

    private static int nearest(double place, int cells) {
        return Math.max(-1, Math.min(cells, (int) Math.floor(place)));
    }

    private void letter(Marking marking, char wanted) {
        char mark = wanted == ' ' ? LETTERS.charAt(lettersUsed++ % LETTERS.length()) : wanted;
        Set.copyOf(marking.cells()).forEach(cell -> letters.merge(cell, mark, (one, other) -> SEVERAL));
        lettered.put(marking, mark);
    }

    private void explain(String sign) {
        signs.put(sign, WORDS.message("sign." + sign));
    }

    /** Marks the corners that a line crosses, and returns its stroke if it is a straight diagonal, or else a space. */
    private char trace(List<Integer> line) {
        char slant = ' ';
        for (int i = 1; i < line.size(); i++) {
            Cell from = shape.cell(line.get(i - 1));
            Cell to = shape.cell(line.get(i));
            int slope = (to.row() - from.row()) * (to.column() - from.column());
            char stroke = slope == 1 ? '\\' : slope == -1 ? '/' : ' ';
            int corner = shape.cellAt(Math.max(from.row(), to.row()), Math.max(from.column(), to.column()));
            if (stroke != ' ' && corner != BoardShape.NO_CELL) {
                corners.merge(corner, stroke, (one, other) -> one.equals(other) ? one : 'X');
            }
            slant = i == 1 || stroke == slant ? stroke : ' ';
        }
        return slant;
    }
}
