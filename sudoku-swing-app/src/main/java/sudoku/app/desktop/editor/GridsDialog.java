package sudoku.app.desktop.editor;

import java.awt.Window;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.swing.JComboBox;
import javax.swing.JPanel;
import javax.swing.JTextField;
import sudoku.api.Cell;
import sudoku.app.desktop.kit.Command;
import sudoku.app.desktop.kit.Dialog;
import sudoku.app.desktop.kit.Paragraph;
import sudoku.app.desktop.kit.StatusLine;
import sudoku.app.desktop.kit.Ui;
import sudoku.engine.board.BoardShape;
import sudoku.engine.text.BadInputException;
import sudoku.engine.text.PlainText;
import sudoku.play.config.Words;
import sudoku.play.session.Jobs;

/** Asks for a size, and for where the grids lie if there are several. */
final class GridsDialog {
    private static final Words WORDS = EditorDialog.WORDS;
    private static final int LARGEST = 25;

    private GridsDialog() {}

    static void open(Window owner, BoardShape present, Consumer<EditedPuzzle> chosen) {
        Dialog dialog = new Dialog(owner, "grids-dialog", WORDS.get("grids.title"));
        StatusLine status = new StatusLine(dialog);
        JComboBox<Integer> size = Ui.named(
                "size",
                new JComboBox<>(IntStream.rangeClosed(4, LARGEST).boxed().toArray(Integer[]::new)));
        size.setSelectedItem(present.size());
        JTextField corners = Ui.named(
                "corners",
                new JTextField(present.grids().stream().map(Cell::name).collect(Collectors.joining(" ")), 20));
        Jobs making = dialog.jobs();
        Command start = new Command(WORDS, "grids.start", () -> {
            int digits = size.getItemAt(size.getSelectedIndex());
            String typed = corners.getText();
            making.start(
                    () -> blank(digits, typed),
                    blank -> {
                        dialog.dispose();
                        chosen.accept(blank);
                    },
                    status::problem);
        });
        JPanel form = Ui.panel("insets 0, wrap 2, gapy 8", "[][grow, fill]", "");
        form.add(Ui.labelFor(WORDS.get("grids.size"), size));
        form.add(size);
        form.add(Ui.labelFor(WORDS.get("grids.corners"), corners));
        form.add(corners);
        form.add(new Paragraph(WORDS.get("grids.text"), 400, "muted"), "span, growx");
        form.add(status.component(), "span, growx");
        dialog.main(start).cancel().open(form, size);
    }

    /** Returns an empty puzzle, or throws a {@link BadInputException} that says which corner is at fault. */
    static EditedPuzzle blank(int size, String corners) {
        List<Cell> grids = Stream.of((corners.isBlank() ? "A1" : corners.strip()).split("[\\s,;]+"))
                .map(name -> cornerNamed(name, size))
                .distinct()
                .sorted()
                .toList();
        if (grids.isEmpty() || grids.get(0).row() > 0 || grids.stream().allMatch(corner -> corner.column() > 0)) {
            throw new BadInputException(WORDS.message("grids.adrift"));
        }
        if (grids.size() > LARGEST) {
            throw new BadInputException(WORDS.message("grids.many", LARGEST));
        }
        return EditedPuzzle.on(EditedBoard.blank(size, grids));
    }

    private static Cell cornerNamed(String name, int size) {
        try {
            Cell corner = Cell.named(name);
            if (Math.max(corner.row(), corner.column()) + size > LARGEST) {
                throw new BadInputException(WORDS.message("grids.beyond", corner.name(), LARGEST));
            }
            return corner;
        } catch (IllegalArgumentException e) {
            throw new BadInputException(WORDS.message("grids.no-cell", PlainText.excerpt(name, 12)), e);
        }
    }
}
