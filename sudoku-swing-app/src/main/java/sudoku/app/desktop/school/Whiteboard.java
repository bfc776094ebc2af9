package sudoku.app.desktop.school;

import java.awt.Font;
import java.awt.Rectangle;
import java.awt.Window;
import java.awt.event.KeyEvent;
import java.util.List;
import java.util.stream.Collectors;
import javax.swing.JDialog;
import javax.swing.JLabel;
import javax.swing.JPanel;
import javax.swing.KeyStroke;
import javax.swing.SwingUtilities;
import net.miginfocom.swing.MigLayout;
import sudoku.app.desktop.board.BoardKey;
import sudoku.app.desktop.board.BoardTyping;
import sudoku.app.desktop.board.BoardView;
import sudoku.app.desktop.board.KeyedPanel;
import sudoku.app.desktop.board.StepMarks;
import sudoku.app.desktop.kit.Command;
import sudoku.app.desktop.kit.Host;
import sudoku.app.desktop.kit.Names;
import sudoku.app.desktop.kit.Paragraph;
import sudoku.app.desktop.kit.Ui;
import sudoku.engine.board.Symbols;
import sudoku.engine.classcode.CodedPuzzle;
import sudoku.engine.game.Deal;
import sudoku.engine.puzzle.Clash;
import sudoku.engine.text.Message;
import sudoku.play.config.Words;
import sudoku.play.lesson.Demonstration;
import sudoku.play.lesson.WalkthroughCursor;
import sudoku.play.session.Deals;
import sudoku.play.store.Category;
import sudoku.play.wording.StepText;
import sudoku.render.paint.BoardPicture;
import sudoku.render.paint.Typeface;

/** A class code's puzzle on the whole screen, for a projector. It has no clock, and is no game of anybody's. */
final class Whiteboard {
    private static final Words WORDS = Words.beside(Whiteboard.class);
    private static final int SIDE_PERCENT = 30;

    private final Host host;
    private final Deal deal;
    private final Symbols symbols;
    private final JDialog screen;
    private final BoardView board = new BoardView(600, this::render);
    private final JLabel title = Ui.named("whiteboard-title", Ui.label(" ", "strong"));
    private final Paragraph text = Ui.named("whiteboard-text", new Paragraph("", 200, ""));
    private final BoardTyping typing = new BoardTyping(board, this::render);
    private final Demonstration lesson;

    private Whiteboard(Host host, Window owner, Deal deal) {
        this.host = host;
        this.deal = deal;
        symbols = host.session().preferences().symbols().on(deal.geometry().layout());
        lesson = new Demonstration(host.session(), deal);
        screen = Ui.named(
                "whiteboard", new JDialog(owner, WORDS.get("whiteboard.title"), JDialog.DEFAULT_MODALITY_TYPE));
    }

    static void open(Host host, Window owner, CodedPuzzle coded) {
        new Whiteboard(host, owner, Deals.of(coded))
                .show(coded.code(), owner.getGraphicsConfiguration().getBounds());
    }

    private void show(String code, Rectangle bounds) {
        int side = Math.max(bounds.width * SIDE_PERCENT / 100, bounds.width - bounds.height - bounds.height / 12);
        float letters = bounds.height / 32f;
        JLabel codeLabel = Ui.named("whiteboard-code", Ui.label(code, ""));
        Font bold = Typeface.bold(100);
        codeLabel.setFont(bold.deriveFont(Math.min(
                4 * letters, 96f * side / codeLabel.getFontMetrics(bold).stringWidth(code))));
        title.setFont(Typeface.bold(1.15f * letters));
        text.setFont(Typeface.regular(letters));

        JPanel words = Ui.panel("insets 0, wrap, fill", "[grow, fill]", "[][][grow, fill][][]");
        words.add(codeLabel, "wmin 0");
        words.add(title, "wmin 0");
        words.add(Ui.scrolling(text));
        words.add(new Paragraph(
                WORDS.get(lesson.givesSteps() ? "whiteboard.keys" : "whiteboard.keys.plain"), 200, "muted"));
        Command close = new Command(WORDS, "whiteboard.close", screen::dispose);
        words.add(Ui.button(close), "growx 0, right");
        KeyedPanel content =
                new KeyedPanel(new MigLayout("insets 8 8 8 16, fill", "[grow, fill][fill]", "[grow, fill]"));
        content.add(board, "wmin 0, hmin 0");
        content.add(words, "w " + side + "px!, hmin 0");
        content.onKey(this::keyPressed);
        close.bindIn(content, KeyStroke.getKeyStroke(KeyEvent.VK_ESCAPE, 0));

        board.allowSeveral(false);
        board.reset(deal.geometry().shape(), 0);
        render();
        screen.setContentPane(content);
        screen.setDefaultCloseOperation(JDialog.DISPOSE_ON_CLOSE);
        screen.setUndecorated(true);
        screen.setBounds(bounds);
        board.requestFocusInWindow();
        screen.setVisible(true);
        typing.cancel();
        lesson.close();
    }

    private boolean keyPressed(KeyEvent event) {
        int cell = board.selection().cursor();
        boolean used = typing.offer(event, digit -> lesson.write(cell, digit)) || command(event, cell);
        render();
        return used;
    }

    private boolean command(KeyEvent event, int cell) {
        BoardKey key = BoardKey.of(event).orElse(null);
        if (key instanceof BoardKey.Step step) {
            board.move(step);
        } else if (key instanceof BoardKey.Clear) {
            lesson.write(cell, 0);
        } else if (event.getKeyCode() == KeyEvent.VK_PAGE_DOWN) {
            lesson.forward(this::render, text::setText);
        } else if (event.getKeyCode() == KeyEvent.VK_PAGE_UP) {
            lesson.back();
        } else {
            return false;
        }
        return true;
    }

    private void render() {
        BoardPicture picture = BoardPicture.tinted(deal.puzzle())
                .cagesTinted(deal.geometry())
                .symbols(symbols)
                .labelled();
        WalkthroughCursor at = lesson.cursor().orElse(null);
        if (!lesson.wrong().isEmpty()) {
            say(WORDS.get("whiteboard.wrong"), List.of(WORDS.message("whiteboard.wrong.text")));
            picture.digits(lesson.digits()).wrong(lesson.wrong());
        } else if (at == null) {
            say(
                    Names.category(host.catalog(), Category.of(deal)),
                    List.of(Message.verbatim(Deals.ruleOf(host.catalog(), deal))));
            picture.digits(lesson.digits()).clashes(Clash.cells(deal.geometry(), lesson.digits()));
        } else if (lesson.isPointing() && at.step().isPresent()) {
            say(
                    WORDS.get("whiteboard.where"),
                    StepText.headed(
                            at.stage().heading(),
                            deal.geometry(),
                            List.of(at.step().get().where())));
            picture.digits(at.stage().digits()).focus(at.step().get().diagram().focus());
        } else {
            say(Words.say(at.title()), at.lines(deal.geometry()));
            StepMarks.add(picture, at, deal);
        }
        board.setPicture(board.withSelection(picture).firstFigure(typing.state().waiting()));
    }

    private void say(String heading, List<Message> lines) {
        String said =
                lines.stream().map(line -> Words.say(symbols.wording(line))).collect(Collectors.joining("\n"));
        if (!said.equals(text.getText())) {
            board.say(heading);
            board.say(said);
        }
        title.setText(heading);
        text.setText(said);
        if (lines.size() > 1) {
            SwingUtilities.invokeLater(() -> text.scrollRectToVisible(new Rectangle(0, text.getHeight() - 1, 1, 1)));
        }
    }
}
