package sudoku.app.desktop.help;

import com.formdev.flatlaf.util.SystemInfo;
import com.formdev.flatlaf.util.UIScale;
import java.awt.Dimension;
import java.util.List;
import javax.swing.JPanel;
import javax.swing.JTabbedPane;
import sudoku.app.desktop.kit.Dialog;
import sudoku.app.desktop.kit.Host;
import sudoku.app.desktop.kit.Paragraph;
import sudoku.app.desktop.kit.Prompts;
import sudoku.app.desktop.kit.Ui;
import sudoku.engine.game.Deal;
import sudoku.play.config.Installation;
import sudoku.play.config.Words;
import sudoku.play.session.Deals;
import sudoku.play.wording.RuleText;

/** Help, in two pages. */
public final class HelpDialog {
    private static final Words WORDS = Words.beside(HelpDialog.class);
    private static final List<String> TOPICS = List.of("cells", "notes", "clock", "help", "hints", "levels", "saves");
    private static final List<String> KEYS = List.of(
            "move", "digit", "clear", "notes", "modes", "shift", "several", "fill", "undo", "pause", "check", "hint",
            "answer", "scroll", "repeat", "pieces", "zoom", "menus");

    private HelpDialog() {}

    public static void open(Host host) {
        JTabbedPane tabs = Ui.named("help-pages", new JTabbedPane());
        tabs.addTab(WORDS.get("rules"), Ui.scrollingByKeyboard(WORDS.get("rules"), rules(host)));
        tabs.addTab(WORDS.get("keys"), Ui.scrollingByKeyboard(WORDS.get("keys"), keys(host)));
        tabs.setPreferredSize(UIScale.scale(new Dimension(660, 440)));
        new Dialog(host.frame(), "help-dialog", WORDS.get("title")).close().open(tabs, tabs);
    }

    /** The teacher's guide to a school folder. */
    public static void guide(Host host) {
        JTabbedPane tabs = Ui.named("guide-pages", new JTabbedPane());
        addGuidePage(tabs, "guide.before", List.of("classes", "changes", "work", "old"));
        addGuidePage(tabs, "guide.during", List.of("start", "glance", "board", "term", "away"));
        tabs.setPreferredSize(UIScale.scale(new Dimension(760, 440)));
        new Dialog(host.frame(), "guide-dialog", WORDS.get("guide.title"))
                .close()
                .open(tabs, tabs);
    }

    private static void addGuidePage(JTabbedPane tabs, String title, List<String> topics) {
        JPanel page = Ui.panel("insets 4 12 12 12, wrap, gapy 2", "[grow, fill]", "");
        for (String topic : topics) {
            page.add(Ui.label(WORDS.get("guide." + topic), "strong"), "gaptop 10");
            page.add(new Paragraph(WORDS.get("guide." + topic + ".text"), 500, ""));
        }
        tabs.addTab(WORDS.get(title), Ui.scrollingByKeyboard(WORDS.get(title), page));
    }

    public static void about(Host host) {
        Prompts.tell(
                host.frame(),
                WORDS.get("about"),
                WORDS.get(
                        "about.text",
                        Installation.version(),
                        host.installation().dataDir()));
    }

    private static JPanel rules(Host host) {
        JPanel page = Ui.panel("insets 12, wrap, gapy 2", "[grow, fill]", "");
        page.add(Ui.label(WORDS.get("rules.aim"), "strong"));
        Deal deal = host.session().game().seen();
        String rule = Deals.ruleOf(host.catalog(), deal);
        String aim = deal.isChecked()
                ? WORDS.get("rules.aim.text", rule)
                : rule + "\n\n" + Words.say(RuleText.ofUnchecked(deal));
        page.add(new Paragraph(aim.strip(), 500, ""));
        for (String topic : TOPICS) {
            if (topic.equals("hints") && !host.session().hints().areAllowed()) {
                continue;
            }
            page.add(Ui.label(WORDS.get("rules." + topic), "strong"), "gaptop 10");
            page.add(new Paragraph(WORDS.get("rules." + topic + ".text"), 500, ""));
        }
        return page;
    }

    private static JPanel keys(Host host) {
        String control = SystemInfo.isMacOS ? "Cmd" : "Ctrl";
        JPanel page = Ui.panel("insets 12, wrap 2, gap 18 7", "[][grow, fill]", "[top]");
        for (String key : KEYS) {
            if (key.equals("hint") && !host.session().hints().areAllowed()) {
                continue;
            }
            page.add(Ui.label(WORDS.get("key." + key, control), "accent"));
            page.add(new Paragraph(WORDS.get("key." + key + ".text"), 300, ""));
        }
        return page;
    }
}
