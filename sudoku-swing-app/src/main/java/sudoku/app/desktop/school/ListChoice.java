package sudoku.app.desktop.school;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import javax.swing.DefaultListModel;
import javax.swing.JList;
import javax.swing.JPanel;
import javax.swing.JScrollPane;
import javax.swing.JTextField;
import sudoku.app.desktop.kit.Command;
import sudoku.app.desktop.kit.Dialog;
import sudoku.app.desktop.kit.Paragraph;
import sudoku.app.desktop.kit.Ui;
import sudoku.engine.text.PlainText;
import sudoku.play.school.NameSearch;
import sudoku.play.school.Pupil;

/** Asks for one of many things, from a list that filters as one types. */
final class ListChoice {
    private ListChoice() {}

    record Option<T>(T value, String text) {}

    static Option<Pupil> of(Pupil pupil) {
        return new Option<>(pupil, pupil.name() + " (" + PlainText.oneLine(pupil.className()) + ")");
    }

    static <T> Optional<T> among(Dialog owner, String question, List<Option<T>> options) {
        Dialog dialog = new Dialog(owner, "choice", owner.getTitle());
        JTextField filter = Ui.named("choice-filter", new JTextField(20));
        DefaultListModel<Option<T>> shown = new DefaultListModel<>();
        JList<Option<T>> list = Ui.named("choices", new JList<>(shown));
        List<T> chosen = new ArrayList<>();
        Command choose = new Command(SchoolDialog.WORDS, "choice.choose", () -> {
            chosen.add(list.getSelectedValue().value());
            dialog.dispose();
        });
        Runnable fill = () -> {
            shown.clear();
            shown.addAll(NameSearch.filter(options, Option::text, filter.getText()));
            list.setSelectedIndex(0);
            choose.setEnabled(!list.isSelectionEmpty());
        };
        list.setCellRenderer(Ui.<Option<T>>renderer(Option::text));
        list.addListSelectionListener(event -> choose.setEnabled(!list.isSelectionEmpty()));
        Ui.chooseFrom(list, question, choose);
        Ui.onEdit(filter, fill);
        fill.run();
        JPanel content = Ui.panel("insets 0, wrap, fill", "[grow, fill]", "[][][grow, fill]");
        content.add(new Paragraph(question, 440, ""));
        content.add(Ui.labelFor(SchoolDialog.WORDS.get("picker.filter"), filter), "split 2, growx 0");
        content.add(filter);
        content.add(new JScrollPane(list), "w 200:440:, h 80:240:");
        dialog.main(choose).cancel().open(content, filter);
        return chosen.stream().findFirst();
    }
}
