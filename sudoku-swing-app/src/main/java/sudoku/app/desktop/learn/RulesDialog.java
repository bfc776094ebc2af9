package sudoku.app.desktop.learn;

import java.awt.Window;
import java.awt.event.KeyEvent;
import java.util.List;
import net.miginfocom.swing.MigLayout;
import sudoku.app.desktop.board.BoardKey;
import sudoku.app.desktop.board.BoardView;
import sudoku.app.desktop.board.DigitPad;
import sudoku.app.desktop.board.KeyedPanel;
import sudoku.app.desktop.kit.Dialog;
import sudoku.app.desktop.kit.Paragraph;
import sudoku.app.desktop.kit.Ui;
import sudoku.engine.board.CellSet;
import sudoku.engine.board.Digits;
import sudoku.engine.board.Symbols;
import sudoku.engine.line.PuzzleLine;
import sudoku.engine.puzzle.Clash;
import sudoku.engine.puzzle.Geometry;
import sudoku.engine.puzzle.Grid;
import sudoku.engine.puzzle.Puzzle;
import sudoku.engine.text.Digit;
import sudoku.engine.text.Message;
import sudoku.play.config.Words;
import sudoku.render.paint.BoardPicture;

/** The rules, taught on a 4x4 by doing: a row, a column, a box, and then all three at once. */
final class RulesDialog {
    private static final Words WORDS = LearnDialog.WORDS;

    /** @param focus the cells to look at */
    private record Task(String key, Puzzle puzzle, CellSet focus) {
        Task(String key, String givens, int... focus) {
            this(key, PuzzleLine.parse(givens), CellSet.of(focus));
        }
    }

    private static final Grid SOLUTION = Grid.parse("1234341221434321");
    private static final List<Task> TASKS = List.of(
            new Task("row", "12.4............", 0, 1, 2, 3),
            new Task("column", "1...3.......4...", 0, 4, 8, 12),
            new Task("box", "..........43..2.", 10, 11, 14, 15),
            new Task("all", "1.3434.2.14343.."));

    /** The cell that each of the first three tasks asks for. */
    private static final List<Integer> ASKED = List.of(2, 8, 15);

    private final Symbols symbols;
    private final Runnable passed;
    private final BoardView board = new BoardView(340, this::render);
    private final DigitPad pad = new DigitPad(this::answer);
    private final Paragraph task = Ui.named("rules-task", new Paragraph("", 280, "strong"));
    private final Paragraph verdict = Ui.named("verdict", new Paragraph("", 280, ""));
    private int done;
    private Grid digits = TASKS.get(0).puzzle().givens();

    private RulesDialog(Symbols symbols, Runnable passed) {
        this.symbols = symbols;
        this.passed = passed;
    }

    static Puzzle example() {
        return TASKS.get(TASKS.size() - 1).puzzle();
    }

    static void open(Window owner, Symbols preferred, Runnable passed) {
        new RulesDialog(preferred.on(example().geometry().layout()), passed).show(owner);
    }

    private void show(Window owner) {
        board.allowSeveral(false);
        pad.setSymbols(symbols);
        KeyedPanel content =
                new KeyedPanel(new MigLayout("insets 0, fill, gapx 18", "[grow, fill][fill]", "[][][grow, top]"));
        content.onKey(this::keyPressed);
        content.add(board, "spany 3, grow");
        content.add(task, "w 300!, hmin 84, wrap");
        content.add(pad, "h 120!, wrap");
        content.add(verdict, "w 300!, hmin 60");
        pose();
        new Dialog(owner, "rules-lesson", WORDS.get("rules.title")).close().open(content, board);
    }

    private Task current() {
        return TASKS.get(Math.min(done, TASKS.size() - 1));
    }

    private CellSet open() {
        return done < ASKED.size() ? CellSet.of(ASKED.get(done)) : digits.cellsWith(0);
    }

    private void pose() {
        digits = current().puzzle().givens();
        board.reset(current().puzzle().geometry().shape(), open().first());
        task.setText(Words.say(WORDS.message("rules." + current().key(), Digit.allIn(Digits.all(4)))
                .showing(symbols::nameOf)));
        render();
        board.say(task.getText());
    }

    private boolean keyPressed(KeyEvent event) {
        BoardKey key = BoardKey.of(event).orElse(null);
        if (key instanceof BoardKey.Step step) {
            board.move(step);
        } else if (key instanceof BoardKey.Digit digit) {
            answer(digit.digit());
        }
        return key != null;
    }

    private void answer(int digit) {
        Geometry geometry = current().puzzle().geometry();
        if (digit > geometry.size() || done == TASKS.size()) {
            return;
        }
        int cell =
                open().contains(board.selection().cursor()) ? board.selection().cursor() : open().first();
        if (SOLUTION.get(cell) != digit) {
            Message why = Clash.first(geometry, digits.with(cell, digit))
                    .map(clash -> WORDS.message("rules.clash", clash.describe(geometry)))
                    .orElseGet(() -> WORDS.message("rules.other"));
            Ui.styled(verdict, "bad").setText(Words.say(symbols.wording(why)));
            board.say(verdict.getText());
            return;
        }
        digits = digits.with(cell, digit);
        Ui.styled(verdict, "good").setText(WORDS.get("rules.right"));
        board.say(verdict.getText());
        if (done < ASKED.size()) {
            done++;
            pose();
        } else if (digits.isFull()) {
            done++;
            task.setText(WORDS.get("rules.done"));
            board.say(task.getText());
            passed.run();
        } else {
            board.select(open().first());
        }
        render();
    }

    private void render() {
        pad.show(current().puzzle().size(), done < TASKS.size(), null);
        board.setPicture(board.withSelection(BoardPicture.of(current().puzzle())
                .symbols(symbols)
                .labelled()
                .digits(digits)
                .focus(current().focus())));
    }
}
