package sudoku.app.desktop.games;

import java.text.Collator;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Collectors;
import javax.swing.DefaultComboBoxModel;
import javax.swing.JComboBox;
import javax.swing.JComponent;
import javax.swing.JPanel;
import sudoku.app.desktop.kit.Host;
import sudoku.app.desktop.kit.Ui;
import sudoku.play.config.Language;
import sudoku.play.config.Words;
import sudoku.play.session.Deals;
import sudoku.play.store.Category;

/** Narrows a table to the rows of one variant. It offers only the variants that have rows. */
public final class VariantFilter<R> {
    private static final Words WORDS = Words.beside(VariantFilter.class);

    private final JComboBox<String> choice = Ui.named("variant-filter", new JComboBox<>());
    private final JPanel panel = Ui.panel("insets 0", "", "");
    private final Host host;
    private final Function<R, Category> categoryOf;
    private final Consumer<List<R>> show;
    private List<R> rows = List.of();
    /** Looking a name up is too slow to do for each of thousands of rows. */
    private Map<Category, String> names = Map.of();

    /** {@code show} gets the rows that pass, whenever they or the choice change. */
    public VariantFilter(Host host, Function<R, Category> categoryOf, Consumer<List<R>> show) {
        this.host = host;
        this.categoryOf = categoryOf;
        this.show = show;
        choice.setRenderer(Ui.renderer(name -> name));
        choice.setMaximumRowCount(14);
        choice.addItem(WORDS.get("filter.all"));
        choice.addActionListener(event -> showChosen());
        panel.add(Ui.labelFor(WORDS.get("variant"), choice));
        panel.add(choice, "w 220!");
    }

    public JComponent component() {
        return panel;
    }

    /** Takes all the rows, and keeps the choice if it still has any. */
    public void fill(List<R> all) {
        rows = all;
        names = all.stream()
                .map(categoryOf)
                .distinct()
                .collect(Collectors.toMap(category -> category, category -> Deals.variantOf(host.catalog(), category)));
        DefaultComboBoxModel<String> offered = new DefaultComboBoxModel<>();
        offered.addElement(WORDS.get("filter.all"));
        names.values().stream()
                .distinct()
                .sorted(Collator.getInstance(Language.current().locale()))
                .forEach(offered::addElement);
        offered.setSelectedItem(offered.getElementAt(Math.max(0, offered.getIndexOf(choice.getSelectedItem()))));
        choice.setModel(offered);
        showChosen();
    }

    private void showChosen() {

        String chosen = choice.getItemAt(choice.getSelectedIndex());
        boolean all = choice.getSelectedIndex() == 0;
        show.accept(rows.stream()
                .filter(row -> all || chosen.equals(names.get(categoryOf.apply(row))))
                .toList());
    }
}
