package sudoku.app.desktop.editor;

import java.awt.event.KeyEvent;
import java.awt.event.MouseAdapter;
import java.awt.event.MouseEvent;
import java.awt.event.MouseListener;
import java.util.List;
import java.util.stream.Stream;
import javax.swing.JButton;
import javax.swing.JComponent;
import javax.swing.JPanel;
import javax.swing.JTabbedPane;
import javax.swing.SwingUtilities;
import sudoku.api.Clue;
import sudoku.app.desktop.board.BoardView;
import sudoku.app.desktop.board.DigitPad;
import sudoku.app.desktop.kit.Command;
import sudoku.app.desktop.kit.Paragraph;
import sudoku.app.desktop.kit.Prompts;
import sudoku.app.desktop.kit.Ui;
import sudoku.engine.board.BoardShape;
import sudoku.engine.board.CellSet;
import sudoku.engine.text.BadInputException;
import sudoku.play.config.Words;
import sudoku.render.paint.BoardPicture;

/** The editor's tabs, and the passing of keys and drags to the tool of the one that is open. */
final class ToolTabs extends MouseAdapter {
    private static final Words WORDS = EditorDialog.WORDS;
    private static final int GIVENS = 0;
    private static final int REGIONS = 1;
    private static final int CLUES = 2;
    private static final int RULES = 3;

    private final EditHistory history;
    private final BoardView board;
    private final Runnable redraw;
    private final JTabbedPane tabs = Ui.named("tools", new JTabbedPane());
    private final RegionPalette palette = new RegionPalette();
    private final Paragraph typingTip = Ui.named("typing", new Paragraph("", 350, "muted"));
    private final CellInput cells;
    private final DigitPad pad;
    private final ClueDrawing drawing;
    private final CluePanel cluePanel;
    private final ClueInput clues;
    private final RulesPanel rules;
    private int open = GIVENS;

    /** {@code changed} runs when the puzzle has changed, and {@code redraw} when only something half done may have. */
    ToolTabs(EditHistory history, BoardView board, Runnable changed, Runnable redraw) {
        this.history = history;
        this.board = board;
        this.redraw = redraw;
        cells = new CellInput(history, board, palette, () -> open == REGIONS, changed);
        pad = new DigitPad(digit -> {
            cells.putDown();
            cells.type(digit);
            redraw.run();
        });
        drawing = new ClueDrawing(history::current, cells::change);
        cluePanel = new CluePanel(drawing, board, redraw);
        clues = new ClueInput(drawing, cluePanel, board);
        rules = new RulesPanel((rule, on) -> {
            try {
                cells.change(history.current().with(edited -> edited.with(rule, on)));
            } catch (BadInputException noRoom) {
                Prompts.tell(
                        SwingUtilities.getWindowAncestor(board), WORDS.get("title"), Words.sentence(noRoom.reason()));
                changed.run();
            }
        });
        tabs.addTab(WORDS.get("digits"), givensPage());
        tabs.addTab(WORDS.get("regions"), regionPage());
        tabs.addTab(WORDS.get("clues"), cluePanel.panel());
        tabs.addTab(WORDS.get("rules"), rules.panel());
        tabs.setRequestFocusEnabled(false);
        tabs.addChangeListener(event -> {
            putDown();
            open = tabs.getSelectedIndex();
            redraw.run();
        });
    }

    JComponent component() {
        return tabs;
    }

    RulesPanel rules() {
        return rules;
    }

    /** Lets Ctrl with 1 to 4 open a tab, and takes the mouse. */
    void attach() {
        for (int tab = GIVENS; tab <= RULES; tab++) {
            int wanted = tab;
            new Command("tab-" + tab, tabs.getTitleAt(tab), () -> {
                        tabs.setSelectedIndex(wanted);
                        board.requestFocusInWindow();
                    })
                    .bindIn(board, Command.shortcut(KeyEvent.VK_1 + tab, 0));
        }
        // Before the board's own listeners, which move the cursor away from a digit that is half typed.
        MouseListener[] own = board.getMouseListeners();
        Stream.of(own).forEach(board::removeMouseListener);
        board.addMouseListener(this);
        Stream.of(own).forEach(board::addMouseListener);
        board.addMouseMotionListener(this);
    }

    void startOn(EditedPuzzle blank) {
        putDown();
        cells.change(blank);
        chooseFirst();
    }

    /** The regions, if they are not yet sound, and otherwise the givens. */
    void chooseFirst() {
        tabs.setSelectedIndex(history.current().board().isSound() ? GIVENS : REGIONS);
    }

    void putDown() {
        tool().putDown();
    }

    /** Drops a clue that is half drawn, and tells whether there was one. */
    boolean dropClue() {
        boolean was = drawing.isUnderWay();
        drawing.drop();
        return was;
    }

    boolean keyPressed(KeyEvent event) {
        boolean used = tool().keyPressed(event);
        if (used) {
            redraw.run();
        }
        return used;
    }

    @Override
    public void mousePressed(MouseEvent event) {
        int cell = board.cellAt(event.getPoint());
        if (cell >= 0) {
            tool().press(event, cell);
            redraw.run();
        }
    }

    @Override
    public void mouseDragged(MouseEvent event) {
        tool().drag(event);
    }

    @Override
    public void mouseReleased(MouseEvent event) {
        tool().release();
        redraw.run();
    }

    /** Brings the tabs up to date, and returns the board as the open one shows it. */
    BoardPicture show() {
        EditedPuzzle edited = history.current();
        BoardShape shape = edited.shape();
        pad.show(edited.size(), true, null);
        palette.show(edited.board(), cells.prompt());
        typingTip.setText(cells.prompt()
                .map(Words::say)
                .orElseGet(() -> WORDS.get(edited.size() > 9 ? "digits.large" : "digits.text")));
        cluePanel.show();
        BoardPicture picture =
                board.withSelection(new BoardPicture(shape, edited.board().regions()::get, edited.givens())
                        .markings(drawing.markings())
                        .labelled());
        if (open == CLUES) {
            picture.band(CellSet.of(shape.indicesOf(
                    drawing.isUnderWay()
                            ? drawing.cells()
                            : cluePanel.chosen().map(Clue::cells).orElse(List.of()))));
        }
        return open == REGIONS ? picture.asPieces(region -> region) : picture;
    }

    private Tool tool() {
        return open == RULES ? rules : open == CLUES ? clues : cells;
    }

    private static JPanel page(JPanel keys, Paragraph tip) {
        JPanel page = Ui.panel("insets 8 0 0 0, wrap, fill", "[grow, fill]", "[grow, fill][]");
        page.add(keys, "h 90:108:");
        page.add(tip);
        return page;
    }

    private JPanel givensPage() {
        JPanel page = page(pad, typingTip);
        JButton erase = Ui.button(new Command(WORDS, "erase", () -> {
                    cells.erase();
                    redraw.run();
                })
                .icon("erase"));
        erase.setRequestFocusEnabled(false);
        page.add(erase, 1);
        return page;
    }

    private JPanel regionPage() {
        JPanel page = page(palette, palette.tip());
        page.add(
                Ui.button(new Command(
                        WORDS,
                        "regions.boxes",
                        () -> cells.change(history.current().with(EditedBoard::withBoxes)))),
                "split 2, sizegroup");
        page.add(
                Ui.button(new Command(
                        WORDS,
                        "regions.clear",
                        () -> cells.change(history.current().with(EditedBoard::withoutRegions)))),
                "sizegroup");
        return page;
    }
}
