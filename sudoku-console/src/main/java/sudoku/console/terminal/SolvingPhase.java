package sudoku.console.terminal;

import static sudoku.console.terminal.ViewState.WORDS;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jline.utils.AttributedString;
import sudoku.api.Cell;
import sudoku.engine.board.CellSet;
import sudoku.engine.board.Symbols;
import sudoku.engine.clue.Clues;
import sudoku.engine.game.Edits;
import sudoku.engine.game.Game;
import sudoku.engine.published.FigureNames;
import sudoku.engine.published.Publication;
import sudoku.engine.puzzle.BrokenClue;
import sudoku.engine.puzzle.Clash;
import sudoku.engine.puzzle.Geometry;
import sudoku.engine.puzzle.Grid;
import sudoku.engine.text.Message;
import sudoku.play.config.Words;
import sudoku.play.input.DigitTyping;
import sudoku.play.session.Preferences;
import sudoku.play.session.Preferences.Switch;

/** Entering digits and notes. */
record SolvingPhase(Game game, ViewState view, Preferences preferences, Runnable fillNotes) implements Phase {
    private static final int MOST_CELLS_NAMED = 9;

    @Override
    public void press(Key key) {
        int cell = view.cursor();
        if (key.is('m')) {
            view.toggleNoting();
            view.say(view.isNoting() ? "notes.on" : "notes.off");
        } else if (key.is('c')) {
            fillNotes.run();
            view.say("notes.filled");
        } else if (key.is('o')) {
            nextSymbols();
        } else if ((key.isDigit() || key.erases()) && game.puzzle().isGiven(cell)) {
            view.say("cell.given", game.geometry().nameOf(cell));
        } else if (key.erases()) {
            game.play(Edits.clear(CellSet.of(cell)));
        } else if (key.isDigit()) {
            type(key);
        }
    }

    /** Offers a key to a figure that waits for a second, and tells whether that used it up. */
    boolean continueTyping(Key key) {
        return view.typing().waiting() != 0 && type(key);
    }

    /** Returns all that the panel may lack room for: the cursor's clues, the rule, and what the characters stand for. */
    String explain(String rule) {
        Cell cursor = game.geometry().shape().cell(view.cursor());
        List<Message> demands = game.geometry().layout().clues().stream()
                .filter(clue -> clue.cells().contains(cursor))
                .map(clue -> Clues.demandOf(clue, List.of(), clue.cells()))
                .toList();
        return Stream.of(
                        ViewState.sentences(demands),
                        ViewState.sentences(drawingAtCursor()),
                        rule,
                        ViewState.sentences(MarkingArt.of(game.geometry()).signs()))
                .filter(text -> !text.isEmpty())
                .collect(Collectors.joining(" "));
    }

    /** Returns what to say when there is no news: how digits are typed, and what the board's characters stand for. */
    String reminder() {
        Symbols symbols = view.symbols();
        int size = game.geometry().size();
        Publication seen = game.seen().publication();
        if (!seen.drawing().isEmpty() || seen.fog().isPresent()) {
            return ViewState.sentences(Stream.of(
                            seen.drawing().isEmpty() ? "" : "drawing.told",
                            seen.fog().isEmpty() ? "" : "fog.sign")
                    .filter(key -> !key.isEmpty())
                    .map(WORDS::message)
                    .toList());
        }
        if (symbols != Symbols.NUMBERS && size <= 9) {
            return WORDS.get(
                    "symbols.keys",
                    IntStream.rangeClosed(1, size)
                            .mapToObj(digit -> digit + " " + symbols.write(digit))
                            .collect(Collectors.joining("   ")));
        }
        return ViewState.sentences(Stream.concat(
                        DigitTyping.instructions(size, symbols).stream(),
                        MarkingArt.of(game.geometry()).signs().stream())
                .toList());
    }

    /** Returns the cursor's cell with its clues, or nothing if it has none. */
    String cursorLine() {
        List<String> captions = markingsAtCursor();
        return captions.isEmpty()
                ? ""
                : game.geometry().nameOf(view.cursor()) + ": " + String.join("; ", captions) + ".";
    }

    private boolean type(Key key) {
        int cell = view.cursor();
        return view.typing().offer(key.asKeypress(), game.geometry().size(), digit -> enter(cell, digit));
    }

    private void nextSymbols() {
        List<Symbols> choices = view.symbolChoices();
        if (choices.size() > 1) {
            preferences.choose(choices.get((choices.indexOf(view.symbols()) + 1) % choices.size()));
        }
    }

    private void enter(int cell, int digit) {
        Geometry geometry = game.geometry();
        if (digit > geometry.size()) {
            view.say("digit.range", geometry.size());
        } else if (view.isNoting() && !game.position().digits().isEmpty(cell)) {
            view.say("notes.filled-cell", geometry.nameOf(cell));
        } else if (view.isNoting()) {
            game.play(Edits.toggleNote(CellSet.of(cell), digit));
        } else if (game.play(Edits.enter(cell, digit, preferences.isOn(Switch.TIDY_NOTES)))) {
            Grid digits = game.position().digits();
            int twin = geometry.peersOf(cell).and(digits.cellsWith(digit)).first();
            Optional<BrokenClue> broken = BrokenClue.all(geometry, digits).stream()
                    .filter(clue -> clue.cells().contains(cell))
                    .findFirst();
            if (twin >= 0 && preferences.isOn(Switch.SHOW_CLASHES)) {
                view.show(Highlights.NONE, new Clash(digit, cell, twin).describe(geometry));
            } else if (broken.isPresent() && preferences.isOn(Switch.SHOW_CLASHES)) {
                view.show(Highlights.NONE, broken.get().describe(geometry));
            } else if (game.isFull() && game.isRunning()) {
                view.say("board.full");
            }
        }
    }

    @Override
    public void reportCheck(CellSet wrong) {
        int empty = game.position().digits().cellsWith(0).countIn(game.deal().cellsToFill());
        Object where = wrong.size() > MOST_CELLS_NAMED
                ? WORDS.message("check.many", wrong.size())
                : game.geometry().namesOf(wrong);
        view.show(
                Highlights.ofWrong(wrong),
                empty > 0 ? WORDS.message("check.unfinished", empty) : WORDS.message("check.full"),
                wrong.isEmpty()
                        ? WORDS.message(game.deal().hasSolution() ? "check.right" : "check.unsolved")
                        : WORDS.message("check.wrong", where));
    }

    @Override
    public BoardText board(TextStyles styles) {
        CellSet clashes = preferences.isOn(Switch.SHOW_CLASHES)
                ? Clash.cells(game.geometry(), game.position().digits())
                : CellSet.EMPTY;
        return new CellFaces(game, view, clashes, styles).board();
    }

    /** Returns the clues and extra houses of the cursor's cell, and what is drawn there. */
    private List<String> markingsAtCursor() {
        return Stream.concat(
                        game.geometry().markings().stream()
                                .filter(marking -> marking.cells().contains(view.cursor()))
                                .map(MarkingArt.of(game.geometry())::captionOf),
                        drawingAtCursor().stream().map(Words::say))
                .toList();
    }

    private List<Message> drawingAtCursor() {
        return FigureNames.at(
                view.cursor(), game.seen().publication(), game.geometry().shape());
    }

    @Override
    public List<AttributedString> details(int width, TextStyles styles) {
        int cell = view.cursor();
        List<AttributedString> lines = new ArrayList<>();
        lines.add(Lines.of(WORDS.get("cell.name", game.geometry().nameOf(cell)), styles.heading()));
        if (game.position().notesAt(cell) != 0) {
            lines.addAll(Lines.wrap(
                    WORDS.get(
                            "cell.notes",
                            view.symbols().writeAll(game.position().notesAt(cell), " ")),
                    width,
                    styles.accent()));
        }
        int corners = game.position().markup().cornersAt(cell);
        if (corners != 0) {
            lines.addAll(Lines.wrap(
                    WORDS.get("cell.corners", view.symbols().writeAll(corners, " ")), width, styles.accent()));
        }
        if (game.position().struckAt(cell) != 0 && game.position().digits().isEmpty(cell)) {
            lines.addAll(Lines.wrap(
                    WORDS.get(
                            "cell.struck",
                            view.symbols().writeAll(game.position().struckAt(cell), " ")),
                    width,
                    styles.plain()));
        }
        for (String caption : markingsAtCursor()) {
            List<AttributedString> wrapped = Lines.wrap(caption, width - 1, styles.plain());
            // Indented, so that it is plain where the next begins.
            for (int i = 0; i < wrapped.size(); i++) {
                lines.add(Lines.join(Lines.of(i == 0 ? "" : " ", styles.plain()), wrapped.get(i)));
            }
        }
        return lines;
    }

    @Override
    public List<String> keys() {
        List<String> keys = List.of("digit", "clear", "notes", "candidates", "all-notes", "symbols");
        return view.symbolChoices().size() > 1 ? keys : keys.subList(0, keys.size() - 1);
    }
}
