package sudoku.app.desktop.editor;

import java.awt.KeyboardFocusManager;
import java.awt.event.KeyEvent;
import java.awt.event.MouseEvent;
import java.util.EnumMap;
import java.util.Map;
import java.util.function.BiConsumer;
import java.util.stream.Stream;
import javax.swing.JCheckBox;
import javax.swing.JLabel;
import javax.swing.JPanel;
import javax.swing.JScrollPane;
import javax.swing.JTextArea;
import javax.swing.JTextField;
import javax.swing.SwingConstants;
import sudoku.app.desktop.kit.Ui;
import sudoku.engine.published.Caption;
import sudoku.engine.puzzle.Geometry;
import sudoku.play.config.Words;

/** The editor's page for the puzzle's words, and for the rules about the whole board. */
final class RulesPanel implements Tool {
    private static final Words WORDS = EditorDialog.WORDS;

    private final JPanel panel =
            Ui.panel("insets 8 0 0 0, wrap 2, fill, gapy 3", "[][grow, fill]", "[][][grow, fill][]");
    private final JTextField title = Ui.named("puzzle-title", new JTextField());
    private final JTextField author = Ui.named("puzzle-author", new JTextField());
    private final JTextArea rules = Ui.named("puzzle-rules", new JTextArea());
    private final Map<BoardRule, JCheckBox> switches = new EnumMap<>(BoardRule.class);

    RulesPanel(BiConsumer<BoardRule, Boolean> turn) {
        rules.setLineWrap(true);
        rules.setWrapStyleWord(true);
        // Tab then leaves the text, as it does the fields.
        rules.setFocusTraversalKeys(KeyboardFocusManager.FORWARD_TRAVERSAL_KEYS, null);
        rules.setFocusTraversalKeys(KeyboardFocusManager.BACKWARD_TRAVERSAL_KEYS, null);
        panel.add(Ui.labelFor(WORDS.get("words.title"), title));
        panel.add(title, "wmin 0");
        panel.add(Ui.labelFor(WORDS.get("words.author"), author));
        panel.add(author, "wmin 0");
        JLabel rulesLabel = Ui.labelFor(WORDS.get("words.rules"), rules);
        rulesLabel.setVerticalAlignment(SwingConstants.TOP);
        panel.add(rulesLabel, "gaptop 3");
        panel.add(new JScrollPane(rules), "wmin 0, h 40:56:");
        JPanel boxes = Ui.panel("insets 0, wrap 2, gapy 0", "[grow][grow]", "");
        for (BoardRule rule : BoardRule.values()) {
            JCheckBox box = Ui.named(rule.key(), new JCheckBox(WORDS.get(rule.key())));
            box.addActionListener(event -> turn.accept(rule, box.isSelected()));
            switches.put(rule, box);
            boxes.add(box);
        }
        panel.add(boxes, "span, growx");
    }

    JPanel panel() {
        return panel;
    }

    void onEdit(Runnable edited) {
        Stream.of(title, author, rules).forEach(field -> Ui.onEdit(field, edited));
    }

    Caption caption() {
        return new Caption(title.getText(), author.getText(), rules.getText());
    }

    void setCaption(Caption caption) {
        title.setText(caption.title());
        author.setText(caption.author());
        rules.setText(caption.rules());
        rules.setCaretPosition(0);
    }

    void show(Geometry board) {
        switches.forEach((rule, box) -> {
            box.setEnabled(rule.suits(board));
            box.setSelected(rule.isOn(board));
        });
    }

    /** Enter in a field must not start the game. */
    @Override
    public boolean keyPressed(KeyEvent event) {
        return event.getKeyCode() == KeyEvent.VK_ENTER && event.getComponent() instanceof JTextField;
    }

    @Override
    public void press(MouseEvent event, int cell) {}

    @Override
    public void drag(MouseEvent event) {}

    @Override
    public void putDown() {}
}
