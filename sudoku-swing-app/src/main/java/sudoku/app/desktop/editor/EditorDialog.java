package sudoku.app.desktop.editor;

import java.awt.event.KeyEvent;
import javax.swing.DefaultComboBoxModel;
import javax.swing.JComboBox;
import javax.swing.JLabel;
import javax.swing.JPanel;
import net.miginfocom.swing.MigLayout;
import sudoku.app.desktop.board.BoardView;
import sudoku.app.desktop.board.KeyedPanel;
import sudoku.app.desktop.kit.Command;
import sudoku.app.desktop.kit.Dialog;
import sudoku.app.desktop.kit.EventThread;
import sudoku.app.desktop.kit.FileChoice;
import sudoku.app.desktop.kit.Host;
import sudoku.app.desktop.kit.Paragraph;
import sudoku.app.desktop.kit.Prompts;
import sudoku.app.desktop.kit.Ui;
import sudoku.engine.board.CellSet;
import sudoku.engine.puzzle.Geometry;
import sudoku.engine.puzzle.Puzzle;
import sudoku.formats.Draft;
import sudoku.formats.Format;
import sudoku.play.config.Words;
import sudoku.play.session.Jobs;
import sudoku.play.wording.RuleText;

/** The editor. Its verdict follows every change, and is worked out in the background. */
public final class EditorDialog {
    static final Words WORDS = Words.beside(EditorDialog.class);

    private final Host host;
    private final Dialog dialog;
    private final EditHistory history;
    private final ToolTabs tools;
    private final BoardView board = new BoardView(490, this::renderBoard);

    private final JComboBox<Template> templates = Ui.named("template", new JComboBox<>());
    private final JLabel verdict = Ui.named("verdict", Ui.label(" ", "strong"));
    private final Paragraph detail = Ui.named("detail", new Paragraph("", 300, ""));
    private final Paragraph note = Ui.named("note", new Paragraph("", 300, "muted"));
    private final Paragraph rule = Ui.named("editor-rule", new Paragraph("", 300, "muted"));
    private final Command undo = new Command(WORDS, "undo", () -> step(-1)).icon("undo");
    private final Command redo = new Command(WORDS, "redo", () -> step(1)).icon("redo");
    private final Command play = new Command(WORDS, "play", this::play);
    private final Command save = new Command(WORDS, "save", this::save);
    private final Jobs judging = EventThread.jobs();
    private final Jobs other = EventThread.jobs();
    private Diagnosis diagnosis = Diagnosis.pending();
    private CellSet clashes = CellSet.EMPTY;
    private String spokenVerdict = "";
    private EditedPuzzle kept;

    private EditorDialog(Host host, EditedPuzzle first, String why) {
        this.host = host;
        this.dialog = new Dialog(host.frame(), "editor-dialog", WORDS.get("title"));
        this.history = new EditHistory(first);
        this.kept = first;
        this.tools = new ToolTabs(history, board, this::puzzleChanged, this::renderBoard);
        tell(why);
    }

    public static void openBlank(Host host) {
        new EditorDialog(host, EditedPuzzle.blank(9), "").show();
    }

    public static void mend(Host host, Puzzle puzzle, String why) {
        new EditorDialog(host, EditedPuzzle.of(puzzle), why).show();
    }

    public static void mend(Host host, Draft draft, String why) {
        new EditorDialog(host, EditedPuzzle.of(draft), why).show();
    }

    private void show() {
        board.allowSeveral(false);
        board.reset(history.current().shape(), 0);
        tools.attach();
        tools.chooseFirst();
        undo.bindIn(board, Command.shortcut(KeyEvent.VK_Z, 0));
        redo.bindIn(board, Command.shortcut(KeyEvent.VK_Y, 0));
        redo.bindIn(board, Command.shortcut(KeyEvent.VK_Z, KeyEvent.SHIFT_DOWN_MASK));
        offerTemplates();

        JPanel findings = Ui.panel("insets 0, wrap, hidemode 3", "[grow, fill]", "");
        findings.add(verdict, "wmin 0");
        findings.add(detail);
        findings.add(note);
        findings.add(rule);
        KeyedPanel content =
                new KeyedPanel(new MigLayout("insets 0, fill, gapx 18", "[grow, fill][fill]", "[][][grow, fill]"));
        content.onKey(tools::keyPressed);
        content.add(board, "spany 3, grow");
        JPanel boards = Ui.panel("insets 0", "[grow, fill][]", "");
        boards.add(templates, "wmin 0");
        boards.add(Ui.button(new Command(WORDS, "grids", () -> {
            GridsDialog.open(dialog, history.current().shape(), tools::startOn);
            board.requestFocusInWindow();
        })));
        content.add(boards, "w 350!, wrap");
        content.add(tools.component(), "w 350!, h 236:262:262, wrap");
        content.add(Ui.pagedFrom(board, Ui.scrolling(findings)), "w 350!, h 44:104:, gaptop 6");
        puzzleChanged();
        dialog.aside(undo).aside(redo).aside(save).main(play).close().insteadOfClosing(this::askToClose);
        dialog.open(content, board);
        judging.cancel();
    }

    /** Choosing a kind of board starts afresh on it, which can be undone. */
    private void offerTemplates() {
        templates.setModel(
                new DefaultComboBoxModel<>(Template.all(host.catalog()).toArray(Template[]::new)));
        templates.setRenderer(Ui.renderer(Template::title));
        Ui.spokenAs(WORDS.get("template"), templates).putClientProperty("JComboBox.isTableCellEditor", true);
        templates.addActionListener(event -> {
            if (templates.getSelectedIndex() > 0) {
                other.start(templates.getItemAt(templates.getSelectedIndex()).blank()::get, tools::startOn, this::tell);
                templates.setSelectedIndex(0);
                board.requestFocusInWindow();
            }
        });
    }

    private void tell(String text) {
        note.setText(text);
        note.setVisible(!text.isEmpty());
    }

    /** Undo first takes back what is half done. */
    private void step(int by) {
        if (!tools.dropClue()) {
            tools.putDown();
            if (history.canStep(by)) {
                history.step(by);
            }
        }
        puzzleChanged();
    }

    private void puzzleChanged() {
        EditedPuzzle edited = history.current();
        if (!board.selection().shape().equals(edited.shape())) {
            board.reset(edited.shape(), 0);
        }
        undo.setEnabled(history.canStep(-1));
        redo.setEnabled(history.canStep(1));
        save.setEnabled(edited.puzzle().isPresent());
        clashes = edited.clashes();
        Geometry geometry = edited.board().geometry();
        // Cells that must differ are not drawn, so without words such a board would pass for a classic one.
        rule.setVisible(
                geometry.hasClues() || !geometry.layout().differingPairs().isEmpty());
        rule.setText(
                rule.isVisible()
                        ? RuleText.withMarks(
                                geometry.layout().differingPairs().isEmpty() ? "" : Words.say(RuleText.of(geometry)),
                                geometry)
                        : "");
        showDiagnosis(Diagnosis.pending());
        judging.start(
                () -> Diagnosis.of(edited),
                found -> {
                    showDiagnosis(found);
                    board.say(found.title().equals(spokenVerdict) ? "" : found.title() + ". " + found.text());
                    spokenVerdict = found.title();
                },
                detail::setText);
    }

    private void showDiagnosis(Diagnosis found) {
        diagnosis = found;
        Ui.styled(verdict, ("strong " + found.style()).strip()).setText(found.title());
        detail.setText(found.text());
        play.setEnabled(found.deal().isPresent());
        renderBoard();
    }

    private void renderBoard() {
        board.setPicture(tools.show().clashes(clashes).focus(diagnosis.marked()));
    }

    private void play() {
        // What is half done may change the puzzle, which must then be judged anew.
        tools.putDown();
        diagnosis.deal().ifPresent(deal -> {
            dialog.dispose();
            host.session().begin(deal);
        });
    }

    private void save() {
        tools.putDown();
        EditedPuzzle edited = history.current();
        String text = Format.LINE.write(edited.puzzle().orElseThrow());
        FileChoice.toSave(dialog, "sudoku", Format.LINE.extension(), Words.say(Format.LINE.title()))
                .ifPresent(target -> other.start(
                        () -> target.write(text),
                        file -> {
                            kept = edited;
                            tell(WORDS.get("saved", file));
                        },
                        reason -> Prompts.tell(dialog, WORDS.get("title"), reason)));
    }

    private void askToClose() {
        tools.putDown();
        if (history.current().equals(kept)
                || Prompts.confirm(dialog, WORDS.get("title"), WORDS.get("discard.question"), WORDS.get("discard"))) {
            dialog.dispose();
        }
    }
}
