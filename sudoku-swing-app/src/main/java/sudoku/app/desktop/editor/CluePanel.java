package sudoku.app.desktop.editor;

import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import javax.swing.DefaultComboBoxModel;
import javax.swing.JComboBox;
import javax.swing.JList;
import javax.swing.JPanel;
import javax.swing.JScrollPane;
import javax.swing.ListSelectionModel;
import sudoku.api.CellPattern;
import sudoku.api.Clue;
import sudoku.app.desktop.board.BoardView;
import sudoku.app.desktop.kit.Command;
import sudoku.app.desktop.kit.Paragraph;
import sudoku.app.desktop.kit.Ui;
import sudoku.engine.clue.Clues;
import sudoku.engine.clue.Pen;
import sudoku.play.config.Words;

/** The editor's page for clues: the kind to draw, its number, and the clues of the cursor's cell. */
final class CluePanel {
    private static final Words WORDS = EditorDialog.WORDS;

    private final ClueDrawing drawing;
    private final BoardView board;
    private final Runnable changed;
    private final JPanel panel = Ui.panel("insets 8 0 0 0, wrap, fill, gapy 5", "[grow, fill]", "[][][grow, fill][]");
    private final JComboBox<Pen> kinds =
            Ui.named("clue-kind", new JComboBox<>(Pen.all().toArray(Pen[]::new)));
    private final JComboBox<String> numbers = Ui.named("clue-number", new JComboBox<>());
    private final Paragraph tip = Ui.named("clue-tip", new Paragraph("", 350, "muted"));
    private final JList<Clue> here = Ui.named("clues-here", new JList<>());
    private final Command add;
    private final Command change;
    private final Command remove;
    private List<Clue> listed = List.of();
    private boolean showing;

    CluePanel(ClueDrawing drawing, BoardView board, Runnable changed) {
        this.drawing = drawing;
        this.board = board;
        this.changed = changed;
        add = command("clue.add", drawing::finish);
        change = command("clue.change", () -> chosen().ifPresent(drawing::pickUp));
        remove = command("clue.remove", () -> chosen().ifPresent(drawing::remove));
        kinds.setRenderer(Ui.renderer(pen -> Words.say(pen.title())));
        kinds.setMaximumRowCount(16);
        kinds.addActionListener(event -> act(() -> drawing.choose(kinds.getItemAt(kinds.getSelectedIndex()))));
        numbers.setPrototypeDisplayValue("0000");
        numbers.addActionListener(event -> act(() -> drawing.pick(Objects.toString(numbers.getSelectedItem(), ""))));
        here.setCellRenderer(
                Ui.renderer(clue -> Words.sentence(Clues.nameOf(clue)).replaceFirst("\\.$", "")));
        here.setSelectionMode(ListSelectionModel.SINGLE_SELECTION);
        here.addListSelectionListener(event -> act(() -> {}));
        Ui.onDoubleClick(here, change);
        panel.add(Ui.spokenAs(WORDS.get("clue.kind"), kinds), "split 3, wmin 0");
        panel.add(Ui.labelFor(WORDS.get("clue.number"), numbers), "growx 0");
        panel.add(numbers, "growx 0");
        panel.add(tip, "h 66::, aligny top");
        panel.add(new JScrollPane(Ui.spokenAs(WORDS.get("clue.here"), here)), "h 46:66:");
        panel.add(Ui.button(add), "split 3, sizegroup");
        panel.add(Ui.button(change), "sizegroup");
        panel.add(Ui.button(remove), "sizegroup");
    }

    JPanel panel() {
        return panel;
    }

    Optional<Clue> chosen() {
        return Optional.ofNullable(here.getSelectedValue());
    }

    /** Chooses the next kind, or with -1 the one before. */
    void turnKind(int by) {
        kinds.setSelectedIndex(Math.floorMod(kinds.getSelectedIndex() + by, kinds.getItemCount()));
    }

    void show() {
        showing = true;
        Pen pen = drawing.pen();
        kinds.setSelectedItem(pen);
        showNumbers(pen.numbersFor(drawing.cells(), board.selection().shape()));
        List<Clue> clues = drawing.cluesAt(board.selection().cursor());
        if (!clues.equals(listed)) {
            listed = clues;
            here.setListData(clues.toArray(Clue[]::new));
            here.setSelectedIndex(clues.isEmpty() ? -1 : 0);
        }
        Ui.styled(tip, drawing.fault().isPresent() ? "bad" : "muted")
                .setText(drawing.fault().map(Words::sentence).orElseGet(this::instruction));
        add.setEnabled(drawing.isUnderWay() || pen.pattern() == CellPattern.NONE);
        change.setEnabled(chosen().filter(clue -> !clue.cells().isEmpty())
                .flatMap(Pen::of)
                .isPresent());
        remove.setEnabled(chosen().isPresent());
        showing = false;
    }

    private void showNumbers(List<Integer> allowed) {
        String[] items = Stream.concat(Stream.of(""), allowed.stream().map(String::valueOf))
                .toArray(String[]::new);
        // A new model would close the list while the arrow keys move in it.
        if (items.length != numbers.getItemCount()
                || !items[items.length - 1].equals(numbers.getItemAt(items.length - 1))) {
            numbers.setModel(new DefaultComboBoxModel<>(items));
        }
        numbers.getModel().setSelectedItem(drawing.number());
        numbers.setEnabled(!allowed.isEmpty());
    }

    private String instruction() {
        Pen pen = drawing.pen();
        if (drawing.isUnderWay()) {
            return WORDS.get(pen.takesNumber() ? "clue.finish.number" : "clue.finish");
        }
        String how = Words.say(pen.instruction());
        return pen.pattern() == CellPattern.NONE
                ? how
                : WORDS.get(pen.takesNumber() ? "clue.begin.number" : "clue.begin", how);
    }

    private Command command(String key, Runnable deed) {
        return new Command(WORDS, key, () -> {
            board.requestFocusInWindow();
            act(deed);
        });
    }

    private void act(Runnable deed) {
        if (!showing) {
            deed.run();
            changed.run();
        }
    }
}
