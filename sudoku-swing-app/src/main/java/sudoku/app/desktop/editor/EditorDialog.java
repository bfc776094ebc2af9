package sudoku.app.desktop.editor;

import java.awt.event.KeyEvent;
import java.util.List;
import java.util.Optional;
import javax.swing.DefaultComboBoxModel;
import javax.swing.JComboBox;
import javax.swing.JLabel;
import javax.swing.JPanel;
import javax.swing.JPopupMenu;
import net.miginfocom.swing.MigLayout;
import sudoku.app.desktop.board.BoardView;
import sudoku.app.desktop.board.KeyedPanel;
import sudoku.app.desktop.kit.Command;
import sudoku.app.desktop.kit.Dialog;
import sudoku.app.desktop.kit.EventThread;
import sudoku.app.desktop.kit.Host;
import sudoku.app.desktop.kit.Paragraph;
import sudoku.app.desktop.kit.Ui;
import sudoku.engine.board.CellSet;
import sudoku.engine.game.Game;
import sudoku.engine.game.Snapshot;
import sudoku.engine.published.Caption;
import sudoku.engine.published.Publication;
import sudoku.engine.puzzle.Geometry;
import sudoku.engine.puzzle.Puzzle;
import sudoku.engine.text.PlainText;
import sudoku.formats.Draft;
import sudoku.play.config.Words;
import sudoku.play.session.Jobs;
import sudoku.play.store.SavedGame;
import sudoku.play.wording.RuleText;

/** The editor. Its verdict follows every change, and is worked out in the background. */
public final class EditorDialog {
    static final Words WORDS = Words.beside(EditorDialog.class);

    private static final int LONGEST_NAME = 60;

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
    private final Command share = new Command(WORDS, "share", this::share);
    private final InsightPanel insight;
    private final Drafts drafts;
    private final Jobs judging = EventThread.jobs();
    private final Jobs other = EventThread.jobs();
    private Diagnosis diagnosis = Diagnosis.pending();
    private CellSet clashes = CellSet.EMPTY;
    private String spokenVerdict = "";
    /** What the open draft is stored as, once it is. */
    private Optional<Drafts.Kept> stored = Optional.empty();

    /** A puzzle that was only looked at does not become a draft. */
    private Drafts.Kept untouched;

    private boolean starting;

    private EditorDialog(Host host, Drafts.Kept first, String why) {
        this.host = host;
        this.dialog = new Dialog(host.frame(), "editor-dialog", WORDS.get("title"));
        this.history = new EditHistory(first.puzzle());
        this.drafts = new Drafts(host.session().preferences());
        this.untouched = first;
        this.tools = new ToolTabs(history, board, this::puzzleChanged, this::renderBoard);
        this.insight = new InsightPanel(host, dialog.jobs(), board, this::renderBoard);
        tools.rules().setCaption(first.caption());
        tools.rules().onEdit(this::keep);
        tell(why);
    }

    /** Opens on the newest draft, or else on an empty board. */
    public static void resume(Host host) {
        Drafts drafts = new Drafts(host.session().preferences());
        EventThread.jobs()
                .start(
                        () -> drafts.all().stream().findFirst(),
                        newest -> new EditorDialog(
                                        host,
                                        newest.orElseGet(() -> new Drafts.Kept(EditedPuzzle.blank(9), Caption.NONE)),
                                        newest.isPresent() ? WORDS.get("resumed") : "")
                                .show(),
                        reason -> host.warn(WORDS.get("title"), reason));
    }

    /** The board can then be studied off the clock, so this counts as help. */
    public static void openGame(Host host) {
        Game game = host.session().game();
        game.markAssisted();
        Publication seen = game.seen().publication();
        boolean titled = !seen.caption().title().isEmpty();
        open(
                host,
                game.puzzle(),
                titled
                        ? seen
                        : seen.with(
                                seen.caption().withTitle(host.session().name().orElse(""))),
                "");
    }

    /** The editor holds grids with their rules and words, and says what else it had to leave behind. */
    public static void open(Host host, Puzzle puzzle, Publication publication, String why) {
        if (puzzle.geometry().free().isPresent()) {
            host.warn(WORDS.get("title"), WORDS.get("published.board"));
            return;
        }
        Caption caption = publication.caption();
        Caption words = new Caption(caption.title(), caption.author(), caption.rules());
        boolean whole = publication.drawing().isEmpty() && publication.fog().isEmpty();
        String note = whole ? why : (why + " " + WORDS.get("published.drawing")).strip();
        new EditorDialog(host, new Drafts.Kept(EditedPuzzle.of(puzzle), words), note).show();
    }

    public static void mend(Host host, Draft draft, String why) {
        new EditorDialog(host, new Drafts.Kept(EditedPuzzle.of(draft), Caption.NONE), why).show();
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
        findings.add(insight.choice(), "wmin 0");
        findings.add(insight.text());
        findings.add(note);
        findings.add(rule);
        KeyedPanel content =
                new KeyedPanel(new MigLayout("insets 0, fill, gapx 18", "[grow, fill][fill]", "[][][grow, fill]"));
        content.onKey(tools::keyPressed);
        content.add(board, "spany 3, grow");
        JPanel boards = Ui.panel("insets 0", "[grow, fill][]", "");
        boards.add(templates, "wmin 0");
        boards.add(Ui.button(new Command(WORDS, "grids", () -> {
            GridsDialog.open(dialog, history.current().shape(), blank -> startOn(new Drafts.Kept(blank, Caption.NONE)));
            board.requestFocusInWindow();
        })));
        content.add(boards, "w 350!, wrap");
        content.add(tools.component(), "w 350!, h 236:262:262, wrap");

        content.add(Ui.pagedFrom(board, Ui.scrolling(findings)), "w 350!, h 44:104:, gaptop 6");
        puzzleChanged();
        dialog.aside(undo).aside(redo).aside(share).main(play).close().insteadOfClosing(() -> {
            tools.putDown();
            dialog.dispose();
        });
        dialog.open(content, board);
        judging.cancel();
    }

    private void offerTemplates() {
        templates.setRenderer(Ui.renderer(Template::title));
        Ui.spokenAs(WORDS.get("template"), templates).putClientProperty("JComboBox.isTableCellEditor", true);
        listTemplates(List.of());
        templates.addActionListener(event -> {
            if (templates.getSelectedIndex() > 0) {
                other.start(templates.getItemAt(templates.getSelectedIndex()).start()::get, this::startOn, this::tell);
                templates.setSelectedIndex(0);
                board.requestFocusInWindow();
            }
        });
        other.start(drafts::all, this::listTemplates, this::tell);
    }

    private void listTemplates(List<Drafts.Kept> kept) {
        templates.setModel(
                new DefaultComboBoxModel<>(Template.all(kept, host.catalog()).toArray(Template[]::new)));
    }

    /** Goes on with another draft or board. The one that was open stays among the drafts. */
    private void startOn(Drafts.Kept next) {
        tools.putDown();
        starting = true;
        tools.rules().setCaption(next.caption());
        tools.startOn(next.puzzle());
        starting = false;
        stored = Optional.empty();
        untouched = next;
        tell("");
        other.start(drafts::all, this::listTemplates, this::tell);
    }

    /** Stores the draft at every change, so that neither closing nor a crash can lose it. */
    private void keep() {
        Drafts.Kept now = new Drafts.Kept(history.current(), tools.rules().caption());
        if (!starting && !now.equals(stored.orElse(untouched))) {
            drafts.replace(Optional.of(stored.orElse(untouched)), Optional.of(now));
            stored = Optional.of(now);
        }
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
        share.setEnabled(edited.puzzle().isPresent());
        tools.rules().show(edited.board().geometry());
        keep();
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
        insight.follow(history.current().puzzle().filter(any -> found.hasSolutions()), found.deal());
    }

    private void renderBoard() {
        board.setPicture(insight.mark(tools.show().clashes(clashes).focus(diagnosis.marked())));
    }

    private void play() {
        // What is half done may change the puzzle, which must then be judged anew.
        tools.putDown();
        diagnosis.deal().ifPresent(deal -> {
            Caption caption = tools.rules().caption();
            // The game keeps the puzzle and its words.
            drafts.replace(Optional.of(stored.orElse(untouched)), Optional.empty());
            dialog.dispose();
            String name = PlainText.excerpt(Words.say(caption.name()), LONGEST_NAME);
            Snapshot game = Snapshot.unplayed(deal.with(Publication.of(caption)));
            host.session().open(SavedGame.fresh(name.isEmpty() ? null : name, false, game));
        });
    }

    private void share() {
        tools.putDown();
        JPopupMenu menu = new Sharing(host, dialog, this::tell)
                .menuFor(history.current().puzzle().orElseThrow(), tools.rules().caption(), diagnosis.deal());
        menu.show(dialog.buttonOf(share), 0, -menu.getPreferredSize().height);
    }
}
