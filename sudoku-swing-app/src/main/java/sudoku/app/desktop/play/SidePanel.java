package sudoku.app.desktop.play;

import com.formdev.flatlaf.util.UIScale;
import java.awt.Insets;
import java.util.List;
import javax.swing.AbstractButton;
import javax.swing.JComponent;
import javax.swing.JLabel;
import javax.swing.JPanel;
import javax.swing.JToggleButton;
import sudoku.app.config.Words;
import sudoku.app.desktop.board.DigitPad;
import sudoku.app.desktop.kit.Command;
import sudoku.app.desktop.kit.Host;
import sudoku.app.desktop.kit.Names;
import sudoku.app.desktop.kit.Paragraph;
import sudoku.app.desktop.kit.Ui;
import sudoku.app.play.Deals;
import sudoku.app.play.GameSession;
import sudoku.app.play.Preferences.Switch;
import sudoku.app.store.Category;
import sudoku.engine.game.Deal;
import sudoku.engine.game.Game;
import sudoku.engine.game.GameClock;
import sudoku.engine.puzzle.Grid;
import sudoku.engine.text.PlainText;

/** Everything beside the board. */
final class SidePanel {
    private static final Words WORDS = PlayView.WORDS;

    private static final int LEAST_PAD = 108;
    private static final int PAD_PERCENT = 31;
    private static final int MOST_PAD = 300;
    private static final int GAP = 8;

    private final Host host;
    private final JPanel panel = Ui.panel("insets 0, wrap, fill, hidemode 3, gapy " + GAP, "[grow, fill]", "");
    private final JLabel category = Ui.named("category", Ui.label("", "strong"));
    private final Paragraph rule = Ui.named("rule", new Paragraph("", 300, "muted caption"));
    private final ClockFace clock = new ClockFace();
    private final DigitPad pad;
    private final JComponent tray;
    private final JPanel tools = Ui.panel("insets 0, wrap 3, gap 6, hidemode 3", "[grow, fill, sg]", "");
    private final JPanel coachRoom = Ui.panel("insets 0, fill", "[grow, fill]", "[grow, fill]");
    private final JPanel status = Ui.panel("insets 0", "[grow][]", "");
    private final JLabel gameName = Ui.named("game-name", Ui.label("", "muted caption"));
    private final JLabel saving = Ui.styled(
            Ui.named(
                    "saving",
                    new SteadyLabel(
                            List.of(WORDS.get("saving"), WORDS.get("saving.done"), WORDS.get("saving.failing")))),
            "muted caption");

    SidePanel(Host host, PlayCommands commands, DigitPad pad, JComponent tray, JComponent coach) {
        this.host = host;
        this.pad = pad;
        this.tray = tray;
        AbstractButton pause = Ui.button(commands.pause);
        pause.setRequestFocusEnabled(false);
        tools.add(tool(Ui.bound(new JToggleButton(), commands.notes)));
        for (Command command : List.of(commands.erase, commands.hint, commands.undo, commands.redo, commands.check)) {
            tools.add(tool(Ui.button(command)));
        }
        coachRoom.add(coach, "wmin 0");
        status.add(gameName, "wmin 0");
        status.add(saving);
        saving.setHorizontalAlignment(JLabel.TRAILING);
        panel.add(category, "wmin 0");
        panel.add(rule, "gaptop 0");
        panel.add(clock, "split 2, growx");
        panel.add(pause, "w 116:pref, h 34!, growx 0");
        // Above whatever may come and go, so that Hint never moves from under the pointer.
        panel.add(tools, "wmin 0");
        panel.add(pad, "h " + LEAST_PAD + ":" + PAD_PERCENT + "%:" + MOST_PAD);
        panel.add(tray, "h 150:300:, growy, pushy 2000");
        panel.add(coachRoom, "h min:96:, growy, pushy, wmin 0");
        panel.add(status, "wmin 0, hmin 16");
    }

    JPanel panel() {
        return panel;
    }

    JPanel statusRow() {
        return status;
    }

    /** The pad makes way if the coach needs more height for an explanation than there is beside it. */
    void render(boolean forNotes, int explanationHeight) {
        GameSession session = host.session();
        Game game = session.game();
        boolean showsTray = game.isVisible() && game.isAssembling();
        Grid digits = game.position().digits();
        int size = game.puzzle().size();

        pad.show(
                size,
                game.isRunning(),
                game.isVisible() && !showsTray
                        ? digit -> Math.max(0, size - digits.cellsWith(digit).size())
                        : null);
        pad.setForNotes(forNotes);
        pad.setVisible(!showsTray && (explanationHeight == 0 || explanationHeight <= roomBesidePad()));
        tray.setVisible(showsTray);
        renderClock();
    }

    String category() {
        return category.getText();
    }

    void renderNames() {
        Deal deal = host.session().game().deal();
        category.setText(Names.category(host.catalog(), Category.of(deal)));
        rule.setText(Deals.ruleOf(host.catalog(), deal));
    }

    void renderSaving() {
        GameSession session = host.session();
        gameName.setText(nameOf(session));
        saving.setText(
                switch (session.saving()) {
                    case NOT_NEEDED -> "";
                    case UNDER_WAY -> WORDS.get("saving");
                    case SAVED -> WORDS.get("saving.done");
                    case FAILING -> WORDS.get("saving.failing");
                });
    }

    void renderClock() {
        Game game = host.session().game();
        boolean shown = host.session().preferences().isOn(Switch.SHOW_CLOCK) || game.state() == Game.State.SOLVED;
        clock.setText(shown ? GameClock.format(game.elapsed()) : "");
    }

    private int roomBesidePad() {
        int padHeight = Math.max(
                UIScale.scale(LEAST_PAD), Math.min(UIScale.scale(MOST_PAD), panel.getHeight() * PAD_PERCENT / 100));
        return coachRoom.getHeight() - (pad.isVisible() ? 0 : padHeight + UIScale.scale(GAP));
    }

    private static String nameOf(GameSession session) {
        String code = session.game().deal().classCode();
        String name = PlainText.oneLine(session.name().orElse(""));
        return code == null ? name : (WORDS.get("class-code", code) + "   " + name).strip();
    }

    private static AbstractButton tool(AbstractButton button) {
        button.setMargin(new Insets(7, 3, 7, 3));
        button.setIconTextGap(5);
        // A click leaves the focus on the board, so that typing goes on and Space still pauses.
        button.setRequestFocusEnabled(false);
        return button;
    }
}
