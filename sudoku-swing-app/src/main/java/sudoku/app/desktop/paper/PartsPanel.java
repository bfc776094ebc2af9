package sudoku.app.desktop.paper;

import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import javax.swing.DefaultComboBoxModel;
import javax.swing.DefaultListModel;
import javax.swing.JComboBox;
import javax.swing.JList;
import javax.swing.JPanel;
import javax.swing.JScrollPane;
import javax.swing.JSpinner;
import javax.swing.SpinnerNumberModel;
import javax.swing.text.DefaultFormatter;
import sudoku.api.Variant;
import sudoku.app.desktop.kit.Command;
import sudoku.app.desktop.kit.EventThread;
import sudoku.app.desktop.kit.Host;
import sudoku.app.desktop.kit.Names;
import sudoku.app.desktop.kit.Ui;
import sudoku.engine.generate.PuzzleOrder;
import sudoku.engine.generate.Reach;
import sudoku.engine.logic.core.Technique;
import sudoku.engine.puzzle.Level;
import sudoku.play.config.Words;
import sudoku.play.session.Jobs;
import sudoku.play.session.Preferences;
import sudoku.render.print.SheetPart;
import sudoku.render.print.Worksheet;

/** What goes on a worksheet: the part that is being chosen, and those that were put on it before. */
final class PartsPanel {
    private static final Words WORDS = Words.beside(PartsPanel.class);

    private final JPanel panel = Ui.panel("insets 8 0 0 0, wrap 2, gapy 6", "[][grow, fill]", "");
    private final JComboBox<Variant> variant;
    private final JComboBox<PuzzleOrder> level = FormRows.choice(List.of(), PartsPanel::nameOf);
    private final JSpinner count = new JSpinner(new SpinnerNumberModel(4, 0, Worksheet.MOST_PUZZLES, 1));
    private final DefaultListModel<SheetPart> kept = new DefaultListModel<>();
    private final JList<SheetPart> keptList = Ui.named("parts", new JList<>(kept));
    private final Jobs probing = EventThread.jobs();
    private final Runnable changed;

    PartsPanel(Host host, Preferences preferences, Optional<PuzzleOrder> wanted, Runnable addOwn, Runnable changed) {
        this.changed = changed;
        variant = FormRows.choice(host.catalog().variants(), Names::variant);
        preferences
                .get("sheet.variant")
                .or(preferences::variantId)
                .flatMap(host.catalog()::find)
                .ifPresent(variant::setSelectedItem);
        PuzzleOrder first = wanted.or(() -> preferences.get("sheet.level").flatMap(RememberedParts::orderWithId))
                .orElseGet(() -> PuzzleOrder.at(preferences.level()));
        level.addItem(first);
        if (wanted.isEmpty()) {
            kept.addAll(RememberedParts.read(preferences.get("sheet.parts").orElse(""), host.catalog()));
        }
        preferences
                .get("sheet.count")
                .filter(text -> text.matches(kept.isEmpty() ? "[1-9]\\d{0,2}" : "\\d{1,3}"))
                .map(Integer::valueOf)
                .ifPresent(count::setValue);
        ((DefaultFormatter) ((JSpinner.DefaultEditor) count.getEditor())
                        .getTextField()
                        .getFormatter())
                .setCommitsOnValidEdit(true);
        keptList.setCellRenderer(Ui.renderer(PartsPanel::describe));
        Command remove = new Command(WORDS, "part.remove", this::removeSelected);
        remove.setEnabled(false);
        keptList.addListSelectionListener(event -> remove.setEnabled(!keptList.isSelectionEmpty()));

        FormRows.row(panel, "variant", variant);
        FormRows.row(panel, "level", level);
        FormRows.row(panel, "count", count);
        panel.add(Ui.button(new Command(WORDS, "part.add", this::keepChosen)), "span, split 3, growx");
        panel.add(Ui.button(new Command(WORDS, "part.own", addOwn)), "growx");
        panel.add(Ui.button(remove), "growx");
        panel.add(new JScrollPane(Ui.spokenAs(WORDS.get("parts"), keptList)), "span, growx, h 30:96:, w 100:200:");

        variant.addActionListener(event -> offerLevels());
        level.addActionListener(event -> changed.run());
        count.addChangeListener(event -> changed.run());
    }

    JPanel panel() {
        return panel;
    }

    List<SheetPart> parts(boolean symmetric) {
        return Stream.concat(Collections.list(kept.elements()).stream(), Stream.of(chosen()))
                .filter(part -> part.count() > 0)
                .map(part -> part instanceof SheetPart.Fresh fresh
                        ? new SheetPart.Fresh(
                                fresh.variant(), fresh.order().withSymmetry(symmetric), fresh.count(), true)
                        : part)
                .toList();
    }

    /** Puts a part on the sheet, after which the fields add nothing until a count is set again. */
    void keep(SheetPart part) {
        kept.addElement(part);
        count.setValue(0);
        changed.run();
    }

    /** Finds out in the background what the chosen board can reach. */
    void offerLevels() {
        Variant board = FormRows.chosen(variant);
        probing.start(() -> Reach.of(board), this::showLevels, reason -> changed.run());
    }

    void close(Preferences preferences) {
        probing.cancel();
        PuzzleOrder order = FormRows.chosen(level);
        preferences.set("sheet.variant", FormRows.chosen(variant).id());
        preferences.set("sheet.level", RememberedParts.idOf(order));
        preferences.set("sheet.parts", RememberedParts.write(Collections.list(kept.elements())));
        preferences.set("sheet.count", String.valueOf(count.getValue()));
    }

    private void showLevels(List<PuzzleOrder> reachable) {
        PuzzleOrder before = FormRows.chosen(level);
        level.setModel(new DefaultComboBoxModel<>(reachable.toArray(PuzzleOrder[]::new)));
        level.setSelectedItem(reachable.contains(before) ? before : PuzzleOrder.at(Level.EASY));
    }

    private SheetPart chosen() {
        return new SheetPart.Fresh(FormRows.chosen(variant), FormRows.chosen(level), (Integer) count.getValue(), true);
    }

    private void keepChosen() {
        if (chosen().count() > 0) {
            keep(chosen());
        }
    }

    private void removeSelected() {
        keptList.getSelectedValuesList().forEach(kept::removeElement);
        changed.run();
    }

    private static String nameOf(PuzzleOrder order) {
        return Words.say(order.technique().map(Technique::title).orElseGet(order.level()::title));
    }

    private static String describe(SheetPart part) {
        return part instanceof SheetPart.Fresh fresh
                ? WORDS.get("part.fresh", part.count(), Names.variant(fresh.variant()), nameOf(fresh.order()))
                : WORDS.get("part.from-file", part.count());
    }
}
