package sudoku.app.desktop.play;

import com.formdev.flatlaf.util.UIScale;
import java.awt.Component;
import java.awt.Dimension;
import java.awt.Graphics;
import java.awt.GridBagConstraints;
import java.awt.GridBagLayout;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import javax.swing.JComponent;
import javax.swing.SwingUtilities;
import javax.swing.Timer;
import org.jspecify.annotations.Nullable;
import sudoku.app.desktop.assemble.PieceInHand;
import sudoku.app.desktop.board.BoardTyping;
import sudoku.app.desktop.board.BoardView;
import sudoku.app.desktop.board.DigitPad;
import sudoku.app.desktop.board.KeyedPanel;
import sudoku.app.desktop.kit.Host;
import sudoku.app.desktop.kit.Screens;
import sudoku.app.desktop.kit.Ui;
import sudoku.app.desktop.play.Advice.Kind;
import sudoku.app.desktop.play.Advice.Tone;
import sudoku.engine.board.CellSet;
import sudoku.engine.game.Game;
import sudoku.engine.game.Help;
import sudoku.engine.game.Position;
import sudoku.play.config.Words;
import sudoku.play.input.InstantCheck;
import sudoku.play.session.GameSession;
import sudoku.play.session.Preferences.Switch;
import sudoku.render.paint.BoardPicture;

/** The playing screen. It puts the parts together, and shows the session's game in them whenever that changes. */
public final class PlayView extends KeyedPanel {
    static final Words WORDS = Words.beside(PlayView.class);
    /** Often enough for the seconds to look even. */
    private static final int TICK_MILLIS = 100;

    // In pixels that zoom leaves alone, since on a full screen they could grow only at the board's cost.
    private static final int MARGIN = 14;
    private static final int GAP = 20;

    final BoardView board = new BoardView(500, this::render);
    final transient Coach coach = new Coach(this::render, this::shorten);
    final transient InputModes modes = new InputModes(this::render);
    final transient DigitInput input;
    final transient Checking checking;
    final transient HintCards hints;
    final transient WalkthroughCards walkthrough;

    private final transient BoardTyping typing = new BoardTyping(board, this::render);
    private final transient GameSession session;
    private final transient PointerInput pointer;
    private final transient Celebration celebration;
    private final transient PieceInHand assembling;
    private final transient PlayCommands commands;
    private final transient SidePanel side;
    private final Cover cover;
    private final Timer ticks = new Timer(TICK_MILLIS, event -> tick());
    private final transient Clashes clashes;
    private final transient Tips tips;
    private final transient Narrator narrator;
    private final PadArea pad;
    private final transient Onward onward;
    private final transient SimpleWords simple;
    private final transient InstantCheck mistakes;
    private transient @Nullable Game shownGame;
    private transient @Nullable Position shownPosition;
    private Game.State shownState = Game.State.READY;
    private transient Help shownHelp = Help.NONE;
    private transient List<Object> shownHints = List.of();
    private boolean wasAssembling;
    private transient @Nullable Runnable afterFirstPaint;

    public PlayView(Host host, Onward onward) {
        super(new GridBagLayout());
        setPreferredSize(UIScale.scale(new Dimension(1000, 630)));
        setMinimumSize(UIScale.scale(new Dimension(760, 480)));
        session = host.session();
        this.onward = onward;
        simple = new SimpleWords(session);
        mistakes = new InstantCheck(session);
        clashes = new Clashes(session);
        tips = new Tips(session, clashes);
        narrator = new Narrator(session, board, clashes);
        input = new DigitInput(session, board, coach, typing);
        pointer = new PointerInput(session, board, input, modes, this::render);
        board.addMouseListener(pointer);
        checking = new Checking(session, coach);
        hints = new HintCards(session, coach);
        walkthrough = new WalkthroughCards(session, coach);
        celebration = new Celebration(session, coach, onward, this::render);
        assembling = new PieceInHand(session, board, this, this::render);
        commands = new PlayCommands(host, this);
        cover = new Cover(commands.pause);
        pad = new PadArea(new DigitPad(pointer::padPressed), commands.zoomToNotes);
        side = new SidePanel(host, commands, pad, assembling.tray(), coach.room());
        GridBagConstraints afterGap = new GridBagConstraints();
        afterGap.insets.left = GAP;
        add(new BoardArea(board, cover));
        add(Ui.scrolling(side.panel()), afterGap);
        side.onResize(this::render);
        onKey(pointer::keyPressed);
        onKey(new PlayKeys(session, this, assembling)::pressed);
        sessionChanged();
    }

    public PlayCommands commands() {
        return commands;
    }

    public void addToStatus(JComponent component) {
        side.addToStatus(component);
    }

    /** Returns where the keyboard belongs: on the board, or on Start or Resume. */
    public Component home() {
        return session.game().isVisible() ? board : cover.button();
    }

    public void tell(String title, String text, boolean good) {
        coach.say(Advice.of(Kind.NEWS, good ? Tone.GOOD : Tone.BAD, title, text));
    }

    public void afterFirstPaint(Runnable task) {
        afterFirstPaint = task;
    }

    public String category() {
        return side.category();
    }

    public void pluginsChanged() {
        side.renderNames();
        refreshHome();
    }

    /** Brings up to date what the cover offers. */
    public void refreshHome() {
        if (!session.game().isVisible()) {
            Runnable show = () -> cover.offer(onward.occasion(), onward.offers());
            show.run();
            onward.reconsider(show);
        }
    }

    /** Leaves the window to something else, or takes it back. Meanwhile no command reaches the game. */
    public void setAway(boolean away) {
        setVisible(!away);
        render();
        refreshHome();
    }

    /** Stops the clock, once a figure that waits for a second has been entered. */
    public void pause() {
        typing.finish();
        session.game().pause();
    }

    /** Stops all work, for a view that is being replaced. */
    public void retire() {
        typing.cancel();
        ticks.stop();
        tips.retire();
        walkthrough.cancel();
    }

    /** Takes up where a view in another language or zoom left off, if it showed the same game. */
    public void continueFrom(PlayView old) {
        if (old.shownGame != shownGame) {
            return;
        }
        board.select(old.board.selection());
        modes.set(old.modes.current());
        checking.continueFrom(old.checking);
        if (old.coach.is(Kind.HINT)) {
            session.hints().shown().ifPresent(hints::show);
        } else if (old.coach.is(Kind.WALKTHROUGH)) {
            walkthrough.continueFrom(old.walkthrough);
        }
        render();
    }

    public void sessionChanged() {
        Game game = session.game();
        boolean otherGame = game != shownGame;
        // Objects.equals checks identity first, which spares the launch a record's slow first comparison.
        boolean moved = !Objects.equals(game.position(), shownPosition);
        List<Object> hintsNow =
                List.of(session.hints().areAllowed(), session.hints().codeCopied());

        side.renderSaving();
        if (!otherGame
                && !moved
                && game.state() == shownState
                && Objects.equals(game.help(), shownHelp)
                && hintsNow.equals(shownHints)) {
            return;
        }
        boolean justSolved =
                game.state() == Game.State.SOLVED && (otherGame || moved || shownState != Game.State.SOLVED);
        boolean justAssembled = wasAssembling && !game.isAssembling() && !otherGame;
        boolean otherRecord = otherGame || game.help().isAssisted() != shownHelp.isAssisted();
        shownGame = game;
        shownPosition = game.position();
        shownState = game.state();
        shownHelp = game.help();
        shownHints = hintsNow;
        wasAssembling = game.isAssembling();
        if (otherGame || justAssembled) {
            board.reset(game.geometry().shape(), wasAssembling ? 0 : firstEmptyCell(game));
            checking.forget();
        }
        if (otherGame || justAssembled || game.deal().publication().fog().isPresent()) {
            side.renderNames();
        }
        if (otherRecord) {
            tips.findRecord(this::render);
        }
        refreshHome();
        if (justSolved) {
            tips.whenSolved(celebration.summary());
        }
        if (otherGame || !game.isRunning()) {
            typing.cancel();
            pointer.closePad();
        }
        if (otherGame || moved || !game.isRunning()) {
            assembling.letGo();
        }
        if (otherGame || moved) {
            walkthrough.cancel();
            checking.afterMove();
            coach.clear();
            checking.judgeIfFull();
        }
        if (!session.hints().areAllowed()) {
            walkthrough.cancel();
            if (coach.is(Kind.HINT) || coach.is(Kind.WALKTHROUGH)) {
                coach.clear();
            }
        }
        if (justSolved && !otherGame) {
            celebration.start(board);
        } else if (justAssembled) {
            coach.say(Advice.of(Kind.REMARK, Tone.GOOD, WORDS.get("assembled"), WORDS.get("assembled.text")));
        }
        renderBoard();
        if (moved && !otherGame) {
            board.paintNow();
        }
        renderBesideBoard();
    }

    /** Shows the game as it is now, under the preferences as they are now. */
    public void render() {
        renderBoard();
        renderBesideBoard();
    }

    private void renderBoard() {
        Game game = session.game();
        boolean visible = game.isVisible();
        boolean flipped = visible == cover.isVisible();
        boolean showsTray = visible && game.isAssembling();
        if (simple.isOn()) {
            modes.set(InputMode.DIGITS);
        }
        commands.render(isVisible());
        cover.render(
                game, simple.isOn(), side.introduction(), coach.advice().filter(advice -> advice.kind() == Kind.NEWS));
        showBoard(visible ? picture(game) : null);
        board.allowSeveral(!showsTray && !simple.isOn());
        if (showsTray != isAncestorOf(assembling.tray())) {
            revalidate();
        }
        assembling.render();
        if (flipped) {
            // The focus moves before its owner is hidden, or Swing would pick the next button.
            (visible ? board : cover).setVisible(true);
            home().requestFocusInWindow();
        }
        board.setVisible(visible);
        cover.setVisible(!visible);
    }

    private void renderBesideBoard() {
        Game game = session.game();
        boolean visible = game.isVisible();
        // Home has the simple view to itself, since none of the buttons beside it would work.
        getComponent(1).setVisible(visible || !simple.isOn() || coach.is(Kind.NEWS));
        coach.render(visible, visible ? tip() : Optional.empty(), simple.isOn(), home());
        narrator.tellPlay(modes.current(), typing.state());
        narrator.tellCard(coach.advice(), visible ? tips.ofClues(board.selection()) : Optional.empty());

        pad.render(session, modes.current(), board.selection().isSeveral(), pointer.chosen(), typing.state());
        side.render(coach.explanationHeight());
        if (game.isRunning()) {
            ticks.start();
        } else {
            ticks.stop();
        }
    }

    /** The board is as wide as it is high, unless the side panel is at its narrowest. Loose pieces need a wider one. */
    @Override
    public void doLayout() {
        int width = getWidth() - 2 * MARGIN - GAP;
        int height = getHeight() - 2 * MARGIN;
        int leastSide = Math.max(UIScale.scale(300), isAncestorOf(assembling.tray()) ? width * 46 / 100 : 0);
        int forBoard = Math.min(height, width - leastSide);
        int forSide = Math.max(leastSide, Math.min(UIScale.scale(440), width - forBoard));
        getComponent(0).setPreferredSize(new Dimension(forBoard, height));
        getComponent(1).setPreferredSize(new Dimension(forSide, height + MARGIN / 2));
        super.doLayout();
    }

    @Override
    protected void paintChildren(Graphics g) {
        super.paintChildren(g);
        assembling.paintDraggedPiece(g);
        if (afterFirstPaint != null) {
            Screens.flushSoon();
            SwingUtilities.invokeLater(afterFirstPaint);
            afterFirstPaint = null;
        }
    }

    /** While a piece floats over the side panel, the clock's repaints must go through here or they would cut it. */
    @Override
    protected boolean isPaintingOrigin() {
        return assembling.isCarrying();
    }

    /** Pages through the card or, while that holds only a tip, through the rules as well. */
    void scroll(int pages) {
        coach.scroll(pages);
        if (coach.advice().isEmpty() || coach.is(Kind.NEWS)) {
            side.scrollRule(pages);
        }
    }

    /** Has a screen reader repeat the card, or if that holds only a tip, the rule as well. */
    void sayAgain() {
        board.say(coach.advice().isEmpty() ? side.introduction() : "");
        coach.advice().or(this::tip).map(Narrator::wordsOf).ifPresent(board::say);
    }

    private Optional<Advice> tip() {
        return tips.current(board.selection(), modes.current(), side.rule());
    }

    private Advice shorten(Advice advice) {
        return simple.shorten(advice);
    }

    void erase() {
        if (session.game().isAssembling()) {
            assembling.takeOut();
        } else {
            input.erase(modes.current());
        }
    }

    private BoardPicture picture(Game game) {
        BoardPicture picture = game.isAssembling()
                ? assembling.picture().symbols(GamePicture.symbolsOf(session))
                : clashes.mark(GamePicture.inPlay(
                                session, board, modes.current() == InputMode.COLOURS ? 0 : pointer.chosen()))
                        .wrong(checking.marked().or(mistakes.look()))
                        .focus(celebration.wave())
                        .firstFigure(typing.state().waiting());
        return coach.advice().map(advice -> advice.marks().apply(picture)).orElse(picture);
    }

    /** A large board shows whole until there is something small to read on it. */
    private void showBoard(@Nullable BoardPicture picture) {
        Game game = session.game();
        boolean tooSmall = !game.isAssembling()
                && board.isTooSmallForNotes(
                        picture == null ? BoardPicture.of(game.puzzle()).labelled() : picture);
        boolean hasSmallPrint =
                picture != null && tooSmall && (modes.current() != InputMode.DIGITS || picture.hasNotes());
        board.allowZoom(hasSmallPrint
                && session.preferences().isOn(Switch.ZOOM_TO_NOTES)
                && (game.isRunning() || coach.is(Kind.WALKTHROUGH)));
        board.setPicture(picture);
        commands.zoomToNotes.setEnabled(tooSmall);
        pad.renderLoupe(
                hasSmallPrint && !simple.isOn(), picture, board.selection().cursor());
    }

    private void tick() {
        session.tick();
        side.renderClock();
    }

    /** A published board may begin with a margin, or with fog. */
    private static int firstEmptyCell(Game game) {
        CellSet open = game.position().digits().cellsWith(0).and(game.deal().cellsToFill());
        CellSet lit = open.minus(game.cellsUnderFog());
        return Math.max(0, (lit.isEmpty() ? open : lit).first());
    }
}
