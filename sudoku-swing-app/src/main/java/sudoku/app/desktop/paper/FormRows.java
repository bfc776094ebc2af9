package sudoku.app.desktop.paper;

import java.util.List;
import java.util.function.Function;
import javax.swing.JComboBox;
import javax.swing.JComponent;
import javax.swing.JPanel;
import sudoku.app.desktop.kit.Ui;
import sudoku.play.config.Words;

/** The labelled fields of the worksheet's form. */
final class FormRows {
    private static final Words WORDS = Words.beside(FormRows.class);

    private FormRows() {}

    static void row(JPanel panel, String key, JComponent field) {
        panel.add(Ui.labelFor(WORDS.get(key), field));
        panel.add(Ui.named(key, field), "w 150:200:");
    }

    static <T> JComboBox<T> choice(List<T> items, Function<T, String> textOf) {
        JComboBox<T> box = new JComboBox<>();
        items.forEach(box::addItem);
        box.setRenderer(Ui.renderer(textOf));
        return box;
    }

    static <T> T chosen(JComboBox<T> box) {
        return box.getItemAt(box.getSelectedIndex());
    }
}
