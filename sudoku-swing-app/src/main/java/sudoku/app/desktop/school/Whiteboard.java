package sudoku.app.desktop.school;

import com.formdev.flatlaf.util.UIScale;
import java.awt.CardLayout;
import java.awt.Font;
import java.awt.GridLayout;
import java.awt.Insets;
import java.awt.Rectangle;
import java.awt.Window;
import java.awt.event.KeyEvent;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.stream.Collectors;
import javax.swing.JButton;
import javax.swing.JComponent;
import javax.swing.JDialog;
import javax.swing.JLabel;
import javax.swing.JPanel;
import javax.swing.KeyStroke;
import javax.swing.SwingUtilities;
import net.miginfocom.swing.MigLayout;
import sudoku.app.desktop.board.BoardKey;
import sudoku.app.desktop.board.BoardTyping;
import sudoku.app.desktop.board.BoardView;
import sudoku.app.desktop.board.DigitPad;
import sudoku.app.desktop.board.KeyedPanel;
import sudoku.app.desktop.board.StepMarks;
import sudoku.app.desktop.kit.Command;
import sudoku.app.desktop.kit.Dialog;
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
import sudoku.play.stats.Ranking;
import sudoku.play.store.Category;
import sudoku.play.wording.RuleText;
import sudoku.play.wording.StepText;
import sudoku.render.paint.BoardPicture;
import sudoku.render.paint.Typeface;

/** A class code's puzzle on the whole screen, for a projector. It has no clock, and is no game of anybody's. */
final class Whiteboard {
    private static final Words WORDS = Words.beside(Whiteboard.class);
    private static final int SIDE_PERCENT = 30;

    /** The preference that holds the code that was shown last. */
    static final String LAST_CODE = "whiteboard.code";

    private final Host host;
    private final Deal deal;
    private final Symbols symbols;
    private final JDialog screen;
    private final BoardView board = new BoardView(600, this::render);
    private final JLabel title = Ui.named("whiteboard-title", Ui.label(" ", "strong"));
    private final Paragraph text = Ui.named("whiteboard-text", new Paragraph("", 200, ""));
    private final BoardTyping typing = new BoardTyping(board, this::render);
    private final Demonstration lesson;
    private final DigitPad pad = new DigitPad(this::write);
    private final Optional<Podium> podium;
    private final JPanel cards = Ui.panel(new CardLayout());

    private Whiteboard(Host host, Window owner, Deal deal, Symbols wanted, Optional<Podium> podium) {
        this.podium = podium;
        this.host = host;
        this.deal = deal;
        symbols = wanted.on(deal.geometry().layout());
        lesson = new Demonstration(host.session(), deal);
        screen = Ui.named(
                "whiteboard",
                new JDialog(Dialog.windowOf(owner), WORDS.get("whiteboard.title"), JDialog.DEFAULT_MODALITY_TYPE));
    }

    static void open(Host host, Window owner, CodedPuzzle coded) {
        new Whiteboard(
                        host,
                        owner,
                        Deals.of(coded),
                        host.session().preferences().symbols(),
                        Optional.empty())
                .show(coded.code(), owner.getGraphicsConfiguration().getBounds());
    }

    /** Shows a puzzle of set work, which can have a podium. */
    static void openForClass(
            Host host, Window owner, CodedPuzzle coded, boolean pictures, Callable<List<Ranking.Place>> places) {
        Symbols wanted =
                pictures ? Symbols.PICTURES : host.session().preferences().symbols();
        new Whiteboard(host, owner, Deals.of(coded), wanted, Optional.of(new Podium(places)))
                .show(coded.code(), owner.getGraphicsConfiguration().getBounds());
    }

    private void show(String code, Rectangle bounds) {
        int side = Math.max(bounds.width * SIDE_PERCENT / 100, bounds.width - bounds.height - bounds.height / 12);
        float letters = bounds.height / 32f;
        host.session().preferences().set(LAST_CODE, code);
        JLabel codeLabel = Ui.named("whiteboard-code", Ui.label(code, ""));
        Font bold = Typeface.bold(100);
        codeLabel.setFont(bold.deriveFont(Math.min(
                4 * letters, 96f * side / codeLabel.getFontMetrics(bold).stringWidth(code))));
        title.setFont(Typeface.bold(1.15f * letters));
        text.setFont(Typeface.regular(letters));

        JPanel words = Ui.panel("insets 0, wrap, fill", "[grow, fill]", "[][][grow, fill][][][]");
        words.add(codeLabel, "wmin 0");
        words.add(title, "wmin 0");

        cards.add(Ui.scrolling(text), "text");
        words.add(cards, "hmin 0, h 0");
        pad.setSymbols(symbols);
        pad.show(deal.puzzle().size(), true, null);
        words.add(pad, "wmin 0, h " + Math.max(pad.leastHeight(), bounds.height / 4) + "px!");
        Command back = new Command(WORDS, "whiteboard.back", () -> {
            lesson.back();
            render();
        });
        Command next = new Command(WORDS, "whiteboard.next", () -> {
            lesson.forward(this::render, text::setText);
            render();
        });
        List.of(back, next)
                .forEach(step -> step.tip(WORDS.get("whiteboard.keys")).setEnabled(lesson.givesSteps()));
        words.add(
                touchRow(List.of(new Command(WORDS, "whiteboard.erase", () -> write(0)), back, next)),
                "wmin 0, h " + bounds.height / 13 + "px!");
        Command close = new Command(WORDS, "whiteboard.close", screen::dispose);
        List<Command> last = new ArrayList<>(List.of(close));
        podium.ifPresent(places -> last.add(0, podiumSwitch(places, letters)));
        words.add(touchRow(last), "wmin 0, h " + bounds.height / 16 + "px!");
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
        podium.ifPresent(Podium::stop);
        lesson.close();
    }

    /** The buttons leave the focus on the board, where the keys and a clicker act. */
    private static JPanel touchRow(List<Command> commands) {
        JPanel row = Ui.panel(new GridLayout(1, 0, UIScale.scale(6), 0));
        for (Command command : commands) {
            JButton button = Ui.button(command);
            button.setRequestFocusEnabled(false);
            button.setMargin(new Insets(2, 2, 2, 2));
            row.add(button);
        }
        return row;
    }

    private Command podiumSwitch(Podium places, float letters) {
        places.component().setFont(Typeface.bold(letters));
        JComponent shown = Ui.scrolling(places.component());
        cards.add(shown, "podium");
        return new Command(WORDS, "whiteboard.podium", () -> {
            ((CardLayout) cards.getLayout()).next(cards);
            if (shown.isVisible()) {
                places.read();
            } else {
                places.stop();
            }
        });
    }

    private void write(int digit) {
        typing.cancel();
        lesson.write(board.selection().cursor(), digit);
        render();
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
                    List.of(Message.verbatim(RuleText.shownAs(
                            symbols,
                            Deals.ruleOf(host.catalog(), deal),
                            deal.puzzle().size()))));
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
            ((CardLayout) cards.getLayout()).first(cards);
            podium.ifPresent(Podium::stop);
        }
        title.setText(heading);
        text.setText(said);
        if (lines.size() > 1) {
            SwingUtilities.invokeLater(() -> text.scrollRectToVisible(new Rectangle(0, text.getHeight() - 1, 1, 1)));
        }
    }
}
