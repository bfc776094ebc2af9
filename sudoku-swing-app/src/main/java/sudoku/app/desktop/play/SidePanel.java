package sudoku.app.desktop.play;

import com.formdev.flatlaf.FlatClientProperties;
import com.formdev.flatlaf.util.UIScale;
import java.awt.BorderLayout;
import java.awt.Dimension;
import java.awt.event.ComponentAdapter;
import java.awt.event.ComponentEvent;
import java.awt.event.ComponentListener;
import java.util.List;
import javax.swing.AbstractButton;
import javax.swing.JComponent;
import javax.swing.JLabel;
import javax.swing.JPanel;
import javax.swing.JScrollPane;
import sudoku.app.desktop.kit.Host;
import sudoku.app.desktop.kit.Names;
import sudoku.app.desktop.kit.Paragraph;
import sudoku.app.desktop.kit.Ui;
import sudoku.engine.game.Deal;
import sudoku.engine.game.Game;
import sudoku.engine.game.GameClock;
import sudoku.engine.text.PlainText;
import sudoku.play.config.Words;
import sudoku.play.session.Deals;
import sudoku.play.session.GameSession;
import sudoku.play.session.Preferences.Switch;
import sudoku.play.store.Category;
import sudoku.play.wording.RuleText;

/** Everything beside the board. It uses Swing's own layouts, since MigLayout would add a tenth to the launch. */
final class SidePanel {
    private static final Words WORDS = PlayView.WORDS;

    private static final int TOOL_GAP = 6;
    private static final int ROW_GAP = 6;
    private static final int LEAST_TRAY = 150;
    /** A title and three lines. */
    private static final int ROOM_FOR_A_TIP = 104;

    /** A title and a large button. */
    private static final int ROOM_FOR_A_SIMPLE_HINT = 116;

    private static final int LEAST_RULE = 48;
    private static final int PAD_PERCENT = 31;
    private static final int MOST_PAD = 300;

    private final Host host;
    private final JPanel middle = column();
    private final JPanel panel = column();
    private final JComponent coach;
    private final JLabel category = Ui.named("category", Ui.label("", "strong"));
    private final Paragraph rule = Ui.named("rule", new Paragraph("", 300, "muted caption"));
    private final Paragraph title = Ui.named("puzzle-name", new Paragraph("", 300, "accent"));
    private final JPanel heading = above(category, title);
    private final ClockFace clock = new ClockFace();
    private final JScrollPane rulePane = Ui.scrolling(rule);
    private final JPanel controls;
    private final JPanel fullHead;
    private final PlayCommands commands;
    private JPanel head;
    private final PadArea pad;
    private final JComponent tray;
    private final JPanel status = Ui.panel(new BorderLayout(UIScale.scale(TOOL_GAP), 0));
    private final JLabel gameName = Ui.named("game-name", Ui.label("", "muted caption"));
    private final JLabel saving = Ui.styled(
            Ui.named(
                    "saving",
                    new SteadyLabel(
                            List.of(WORDS.get("saving"), WORDS.get("saving.done"), WORDS.get("saving.failing")))),
            "muted caption");

    SidePanel(Host host, PlayCommands commands, PadArea pad, JComponent tray, JComponent coach) {
        this.host = host;
        this.pad = pad;
        this.tray = tray;
        this.coach = coach;
        status.add(gameName);
        status.add(saving, BorderLayout.EAST);
        saving.setHorizontalAlignment(JLabel.TRAILING);
        // The tools are above whatever may come and go, so that Hint never moves from under the pointer.
        controls = above(clockRow(commands), new ToolRows(commands));
        this.commands = commands;
        fullHead = above(heading, above(rulePane, controls));
        head = fullHead;
        panel.add(head, BorderLayout.NORTH);
        panel.add(middle);
        panel.add(status, BorderLayout.SOUTH);
        middle.add(pad, BorderLayout.NORTH);
        middle.add(coach);

        tray.setMinimumSize(UIScale.scale(new Dimension(0, LEAST_TRAY)));
    }

    void onResize(Runnable listener) {
        ComponentListener resized = new ComponentAdapter() {
            @Override
            public void componentResized(ComponentEvent event) {
                listener.run();
            }
        };
        List.of(middle, rule, title, pad).forEach(part -> part.addComponentListener(resized));
    }

    JPanel panel() {
        return panel;
    }

    void addToStatus(JComponent component) {
        status.add(component, BorderLayout.WEST);
    }

    /** The pad makes way if the coach needs more height for an explanation than there is beside it. */
    void render(int explanationHeight) {
        Game game = host.session().game();
        showSimple(host.session().preferences().isOn(Switch.SIMPLE_VIEW));
        fitRule();
        shareMiddle(game.isVisible() && game.isAssembling(), explanationHeight);
        renderClock();
    }

    String category() {
        return category.getText();
    }

    String rule() {
        return rule.getText();
    }

    /** Returns the variant, the level and the rule. */
    String introduction() {
        return (title.isVisible() ? title.getText() + ". " : "") + category() + ". " + rule.getText();
    }

    /** Pages through long rules, for players with no mouse. */
    void scrollRule(int pages) {
        Ui.scroll(rulePane, pages);
    }

    void renderNames() {
        Deal deal = host.session().game().seen();
        String name = Words.say(deal.publication().caption().name());
        category.setText(Names.category(host.catalog(), Category.of(deal)));
        title.setText(name);
        title.setVisible(!name.isEmpty());
        String text = RuleText.shownAs(
                GamePicture.symbolsOf(host.session()),
                Deals.ruleOf(host.catalog(), deal),
                deal.puzzle().size());
        if (!text.equals(rule.getText())) {
            // A setter's rules are read again and again, where ours are only a reminder.
            Ui.styled(rule, deal.publication().hasRulesInWords() ? "" : "muted caption")
                    .setText(text);
        }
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
        String time = game.state() == Game.State.SOLVED
                ? GameClock.format(game.elapsed())
                : GameClock.formatSeconds(game.elapsed());
        clock.setText(game.help().study() ? WORDS.get("clock.study") : shown ? time : "");
    }

    /** Set work may turn the simple view on for one game, so the panel can change in either direction. */
    private void showSimple(boolean simple) {
        if (simple == (head == fullHead)) {
            panel.remove(head);
            head = simple ? new SimpleTools(commands) : fullHead;
            panel.add(head, BorderLayout.NORTH);
            gameName.setVisible(!simple);
            saving.setVisible(!simple);
            panel.revalidate();
            panel.repaint();
        }
    }

    /** The rule has all the room that the pad and a tip can spare, and scrolls if a board has yet more kinds of mark. */
    private void fitRule() {
        int others = heading.getPreferredSize().height
                + controls.getPreferredSize().height
                + pad.heightFor(0)
                + status.getPreferredSize().height
                + UIScale.scale(ROOM_FOR_A_TIP + 5 * ROW_GAP);
        int room = panel.getParent() == null ? 0 : panel.getParent().getParent().getHeight() - others;
        int height = Math.min(rule.getPreferredSize().height, Math.max(UIScale.scale(LEAST_RULE), room));
        if (!rulePane.isPreferredSizeSet() || height != rulePane.getPreferredSize().height) {
            rulePane.setPreferredSize(new Dimension(0, height));
            rulePane.setMinimumSize(new Dimension(0, height));
            panel.revalidate();
        }
    }

    private void shareMiddle(boolean showsTray, int explanationHeight) {
        int forTip = Math.max(
                UIScale.scale(head == fullHead ? ROOM_FOR_A_TIP : ROOM_FOR_A_SIMPLE_HINT),
                coach.getMinimumSize().height);
        int room = middle.getHeight() - UIScale.scale(ROW_GAP);
        int share = head == fullHead
                ? Math.min(UIScale.scale(MOST_PAD), panel.getHeight() * PAD_PERCENT / 100)
                : panel.getWidth();
        int forPad = Math.max(pad.heightFor(0), Math.min(pad.heightFor(share), room - forTip));
        pad.setPreferredSize(new Dimension(0, forPad));
        pad.setVisible(!showsTray && (explanationHeight == 0 || explanationHeight <= room - forPad));
        coach.setPreferredSize(new Dimension(0, Math.min(forTip, room - UIScale.scale(LEAST_TRAY))));
        if (showsTray != middle.isAncestorOf(tray)) {
            middle.remove(tray);
            middle.add(coach, showsTray ? BorderLayout.SOUTH : BorderLayout.CENTER);
            if (showsTray) {
                middle.add(tray);
            }
            middle.revalidate();
        } else if (pad.isVisible() && pad.getHeight() != forPad) {
            middle.revalidate();
        }
    }

    private static JPanel column() {
        return Ui.panel(new BorderLayout(0, UIScale.scale(ROW_GAP)));
    }

    private static JPanel above(JComponent upper, JComponent lower) {
        JPanel both = column();
        both.add(upper, BorderLayout.NORTH);
        both.add(lower);
        return both;
    }

    private JPanel clockRow(PlayCommands commands) {
        AbstractButton pause = Ui.button(commands.pause);
        pause.setRequestFocusEnabled(false);
        pause.putClientProperty(FlatClientProperties.MINIMUM_WIDTH, 116);
        JPanel row = Ui.panel(new BorderLayout());
        row.add(clock);
        row.add(pause, BorderLayout.EAST);
        return row;
    }

    private static String nameOf(GameSession session) {
        String code = session.game().deal().classCode();
        String title = Words.say(session.game().deal().publication().caption().name());
        String name = PlainText.oneLine(
                session.name().filter(given -> !given.equals(title)).orElse(""));
        return code == null ? name : (WORDS.get("class-code", code) + "   " + name).strip();
    }
}
