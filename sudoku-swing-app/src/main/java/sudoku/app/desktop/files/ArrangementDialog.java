package sudoku.app.desktop.files;

import java.awt.Component;
import java.awt.Window;
import java.util.Comparator;
import java.util.function.Consumer;
import javax.swing.JLabel;
import javax.swing.JList;
import javax.swing.JPanel;
import javax.swing.JScrollPane;
import sudoku.app.desktop.board.PictureView;
import sudoku.app.desktop.kit.Command;
import sudoku.app.desktop.kit.Dialog;
import sudoku.app.desktop.kit.Paragraph;
import sudoku.app.desktop.kit.Ui;
import sudoku.engine.pieces.Assembly;
import sudoku.engine.pieces.Assembly.Arrangement;
import sudoku.engine.puzzle.Puzzle;
import sudoku.play.config.Words;
import sudoku.render.paint.BoardPicture;

/** Pictures of the ways in which some pieces fit, to pick one from. */
final class ArrangementDialog {
    private static final Words WORDS = Opening.WORDS;

    private ArrangementDialog() {}

    static void choose(Window owner, Assembly assembly, Consumer<Puzzle> chosen) {
        Dialog dialog = new Dialog(owner, "arrangements", WORDS.get("arrangements.title"));
        JList<Arrangement> list = new JList<>(assembly.arrangements().stream()
                .sorted(Comparator.comparing(arrangement -> !arrangement.unique()))
                .toArray(Arrangement[]::new));
        Command open = new Command(WORDS, "list.open", () -> {
            dialog.dispose();
            chosen.accept(list.getSelectedValue().puzzle());
        });
        Ui.chooseFrom(Ui.named("arrangement-list", list), dialog.getTitle(), open);
        list.setLayoutOrientation(JList.HORIZONTAL_WRAP);
        list.setVisibleRowCount(0);
        list.setCellRenderer(ArrangementDialog::thumbnail);
        list.setSelectedIndex(0);
        list.addListSelectionListener(event -> open.setEnabled(!list.isSelectionEmpty()));

        int shown = assembly.arrangements().size();
        String key = assembly.solvable() > shown ? "arrangements.some" : "arrangements.all";
        JPanel content = Ui.panel("insets 0, wrap, fill", "[grow, fill]", "[][grow, fill]");
        content.add(new Paragraph(WORDS.get(key, assembly.solvable(), shown), 400, ""));
        content.add(
                new JScrollPane(list),
                shown > 3 ? "w 300:740:, h 200:420:" : "w 300:" + (shown * 240 + 20) + ":, h 270");
        dialog.main(open).cancel().open(content, list);
    }

    private static Component thumbnail(
            JList<? extends Arrangement> list, Arrangement arrangement, int index, boolean selected, boolean focused) {
        PictureView picture = new PictureView(216);
        picture.setPicture(BoardPicture.tinted(arrangement.puzzle()));
        JLabel caption =
                Ui.label(WORDS.get(arrangement.unique() ? "arrangement.one" : "arrangement.several", index + 1), "");
        caption.setForeground(selected ? list.getSelectionForeground() : list.getForeground());
        JPanel card = Ui.panel("insets 10, wrap", "[center]", "");
        card.setOpaque(true);
        card.setBackground(selected ? list.getSelectionBackground() : list.getBackground());
        card.add(picture);
        card.add(caption);
        return Ui.spokenAs(caption.getText(), card);
    }
}
