package sudoku.app.desktop.paper;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import javax.swing.JCheckBox;
import javax.swing.JComboBox;
import javax.swing.JComponent;
import javax.swing.JPanel;
import javax.swing.JTabbedPane;
import javax.swing.JTextField;
import sudoku.app.desktop.kit.Host;
import sudoku.app.desktop.kit.Ui;
import sudoku.engine.board.Symbols;
import sudoku.engine.generate.PuzzleOrder;
import sudoku.engine.text.BadInputException;
import sudoku.play.config.Words;
import sudoku.play.session.Preferences;
import sudoku.render.print.Paper;
import sudoku.render.print.PrintedBoard;
import sudoku.render.print.SheetPart;
import sudoku.render.print.SheetPuzzles;
import sudoku.render.print.Worksheet;

/** The choices that make a worksheet. They are kept for the next one. */
final class WorksheetForm {
    private static final Words WORDS = Words.beside(WorksheetForm.class);

    private final Preferences preferences;
    private final JTabbedPane tabs = Ui.named("sheet-pages", new JTabbedPane());
    private final PartsPanel parts;
    private final JTextField title = new JTextField(16);
    private final JComboBox<Integer> perPage = FormRows.choice(Worksheet.PER_PAGE, String::valueOf);
    private final JComboBox<Paper> paper =
            FormRows.choice(List.of(Paper.values()), each -> WORDS.get("paper." + each.id()));
    private final JComboBox<Symbols> symbols =
            FormRows.choice(List.of(Symbols.values()), each -> Words.say(each.title()));
    private final JCheckBox solutions = box("solutions");
    private final JCheckBox coordinates = box("coordinates");
    private final JCheckBox symmetric = box("symmetric");
    private final JCheckBox forEachPupil = box("each-pupil");
    private final Runnable changed;
    private List<String> pupils = List.of();

    WorksheetForm(Host host, Optional<PuzzleOrder> wanted, Runnable addOwn, Runnable changed) {
        this.changed = changed;
        preferences = host.session().preferences();
        parts = new PartsPanel(host, preferences, wanted, addOwn, changed);
        title.setText(preferences.get("sheet.title").orElseGet(Worksheet::defaultTitle));
        restore("sheet.per-page", perPage, 4);
        restore("sheet.paper", paper, Paper.usual());
        restore("sheet.symbols", symbols, Symbols.NUMBERS);
        JPanel page = Ui.panel("insets 8 0 0 0, wrap 2, gapy 5", "[][grow, fill]", "");
        FormRows.row(page, "heading", title);
        FormRows.row(page, "per-page", perPage);
        FormRows.row(page, "paper", paper);
        FormRows.row(page, "symbols", symbols);
        for (JCheckBox box : boxes()) {
            box.setSelected(preferences
                    .get("sheet." + box.getName())
                    .map("true"::equals)
                    .orElse(box.equals(solutions)));
            box.addActionListener(event -> changed.run());
            page.add(box, "span");
        }
        forEachPupil.setEnabled(false);
        tabs.addTab(WORDS.get("parts"), parts.panel());
        tabs.addTab(WORDS.get("look"), page);
        Ui.onEdit(title, changed);
        List.of(perPage, paper, symbols).forEach(box -> box.addActionListener(event -> changed.run()));
    }

    JComponent panel() {
        return tabs;
    }

    PartsPanel parts() {
        return parts;
    }

    Paper paper() {
        return FormRows.chosen(paper);
    }

    void offerPupils(List<String> names) {
        pupils = names;
        forEachPupil.setEnabled(!names.isEmpty());
        if (forEachPupil.isSelected() && !names.isEmpty()) {
            changed.run();
        }
    }

    /** Returns the work of making the worksheet as it is chosen now, which may call a plugin or be refused. */
    Supplier<Worksheet> worksheet(long seed) {
        List<SheetPart> chosen = parts.parts(symmetric.isSelected());
        List<String> names = forEachPupil.isSelected() ? pupils : List.of();
        String heading = title.getText();
        int places = FormRows.chosen(perPage);
        boolean answers = solutions.isSelected();
        PrintedBoard look = new PrintedBoard(FormRows.chosen(symbols), coordinates.isSelected());
        return () -> {
            if (chosen.isEmpty()) {
                throw new BadInputException(WORDS.message("parts.none"));
            }
            return new Worksheet(heading, new SheetPuzzles(chosen, names, seed), places, answers, look);
        };
    }

    void close() {
        parts.close(preferences);
        preferences.set("sheet.title", title.getText());
        Map.of("sheet.per-page", perPage, "sheet.paper", paper, "sheet.symbols", symbols)
                .forEach((key, box) -> preferences.set(key, String.valueOf(box.getSelectedItem())));
        boxes().forEach(box -> preferences.set("sheet." + box.getName(), String.valueOf(box.isSelected())));
    }

    private List<JCheckBox> boxes() {
        return List.of(solutions, coordinates, symmetric, forEachPupil);
    }

    private <T> void restore(String key, JComboBox<T> box, T usual) {
        box.setSelectedItem(IntStream.range(0, box.getItemCount())
                .mapToObj(box::getItemAt)
                .filter(item -> preferences.get(key).equals(Optional.of(String.valueOf(item))))
                .findFirst()
                .orElse(usual));
    }

    private static JCheckBox box(String key) {
        return Ui.named(key, new JCheckBox(WORDS.get(key)));
    }
}
